//! A finding, for the person who wrote the program.

use anstyle::AnsiColor;
use knockon::check::{CompileError, Departure, Failure, Fault, Finding, Location, Task, Verdict};
use knockon::trace::Printer;
use knockon::{Message, message};

use super::difference;
use super::layout::{Layout, WIDTH, cut, printable, quoted};
use super::save::SavedFiles;
use crate::flags::task::command;
use crate::judge::{Runner, shell};
use crate::terminal::language::{self, tr};

/// The most lines of an input, of steps and of a compiler's words that are shown in full.
const INPUT_LINES: usize = 10;
const STEP_LINES: usize = 24;
const COMPILER_LINES: usize = 30;
/// How many of the last lines of standard error are shown.
const ERROR_LINES: usize = 12;

pub struct Report<'a> {
    task: Task,
    failure: Option<&'a Failure>,
    layout: Layout,
}

impl<'a> Report<'a> {
    pub fn new(task: Task, finding: &'a Finding, has_color: bool) -> Self {
        let mut report =
            Self { task, failure: None, layout: Layout { text: String::new(), has_color } };
        match finding {
            Finding::Passed(pass) => {
                report.headline(Verdict::Accepted, &pass.headline);
                pass.notes.iter().for_each(|note| report.layout.remark(&worded(note)));
                report.locations(&tr!("check.warns"), &pass.warnings);
                report.locations(&tr!("check.hidden"), pass.location.as_slice());
            }
            Finding::NotBuilt(error) => report.compile_error(error),
            Finding::Failed(failure) => {
                report.failure = Some(failure);
                report.evidence(failure);
                report.leads(failure);
            }
        }
        report.paragraphs(&tr!("check.remarks"), finding.remarks());
        report
    }

    pub fn text(self) -> String {
        self.layout.text
    }

    /// After a check: how to find a crash's line, run the program again, and watch the replay.
    pub fn add_commands(&mut self, runner: &Runner, files: &SavedFiles) {
        let Some(failure) = self.failure else { return };
        let fault = failure.deepest();
        let is_unexplained = fault.mistakes.is_empty() && fault.departure.is_none()
            || failure.verdict == Verdict::RuntimeError;
        if is_unexplained && fault.location.is_none() && failure.verdict != Verdict::Presentation {
            self.commands(&tr!("check.find-the-line"), runner.commands_to_locate(&files.input));
        }
        let mut lines = runner.commands_to_run(&files.input);
        lines.push(self.view(failure, files));
        self.commands(
            &if files.output.is_some() { tr!("check.saved-both") } else { tr!("check.saved") },
            lines,
        );
    }

    /// After a comparison: how to learn more, and how to watch the replay.
    pub fn add_next_steps(&mut self, files: Option<&SavedFiles>) {
        let Some(failure) = self.failure else { return };
        let is_unnamed = failure.deepest().mistakes.is_empty();
        if is_unnamed && failure.verdict != Verdict::Presentation {
            self.layout.remark(&tr!(
                "compare.try-check",
                command = command(self.task, "check") + " main.cpp"
            ));
        }
        self.commands(
            &tr!("check.watch"),
            Vec::from_iter(files.map(|files| self.view(failure, files))),
        );
    }

    fn commands(&mut self, purpose: &str, lines: Vec<String>) {
        if !lines.is_empty() {
            self.layout.remark(purpose);
            lines.iter().for_each(|line| self.layout.indented(line));
        }
    }

    fn view(&self, failure: &Failure, SavedFiles { input, output }: &SavedFiles) -> String {
        let mut words = match output {
            Some(_) => command(self.task, "view"),
            None => format!("knockon {} view", self.task.game()),
        };
        if let (Task::Accordion(_), decks @ 2..) = (self.task, failure.input.lines().count() / 2) {
            let deck =
                failure.deepest().difference.as_ref().map_or(decks, |it| it.answer_line.min(decks));
            words += &format!(" --deck {deck}");
        }
        let against = output.as_ref().map(|file| format!(" --against {}", shell::quote_file(file)));
        format!("{words} {}{}", shell::quote_file(input), against.unwrap_or_default())
    }

    fn headline(&mut self, verdict: Verdict, words: &Message) {
        let color = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
        let code = self.layout.painted(verdict.code(), color.on_default().bold());
        self.layout.line(&format!("{code}: {}", worded(words)));
    }

    fn compile_error(&mut self, error: &CompileError) {
        self.headline(Verdict::CompileError, &message!("verdict.not-built"));
        self.layout.heading(&tr!("check.compiler"));
        self.layout.ends_of(error.words.trim_end().lines().map(foreign), COMPILER_LINES, 0);
        self.locations(&tr!("check.where"), error.location.as_slice());
        self.paragraphs(&tr!("check.to-do"), &error.advice);
    }

    /// What any judge could show: the input, the output, and what should have happened.
    fn evidence(&mut self, failure: &Failure) {
        self.headline(failure.verdict, &failure.headline);
        let (layout, size) = (&mut self.layout, failure.size.clone());
        if let Some(meaning) = failure.run.as_ref().and_then(|run| run.end.meaning())
            && failure.deepest().location.is_none()
        {
            layout.prose(&worded(meaning));
        }
        layout.heading(&match &failure.case {
            Some(case) => tr!("check.input-from", size, case),
            None => tr!("check.input", size),
        });
        layout.ends_of(failure.input.lines().map(|line| quoted(line, WIDTH)), INPUT_LINES - 2, 2);

        let wrong = failure.deepest().difference.as_ref();
        if let Some(it) = wrong {
            let title = match wrong != failure.fault.difference.as_ref() {
                true => tr!("check.line-aside", line = it.line),
                false => tr!("check.line", line = it.line),
            };
            difference::line(layout, title, it, failure.verdict == Verdict::Presentation);
        }
        let is_one_line =
            [&failure.answer, &failure.output].iter().all(|it| it.text.lines().count() <= 1);
        let is_shown = wrong.is_some() && is_one_line && failure.second_fault.is_none();
        if !is_shown
            && difference::is_short(&failure.answer)
            && failure.verdict != Verdict::Presentation
        {
            difference::whole(layout, &failure.answer, &failure.output);
        }
        let has_finished = matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Presentation);
        if let Some(run) =
            failure.run.as_ref().filter(|run| !has_finished && !run.errors.trim().is_empty())
        {
            layout.heading(&tr!("check.errors"));
            layout.ends_of(run.errors.trim_end().lines().map(foreign), 0, ERROR_LINES);
        }
        let steps =
            self.task.steps(failure, Printer::new(language::current()).color(layout.has_color));
        if !steps.is_empty() {
            layout.heading(&tr!("check.steps"));
            // A long game is for `view`, so only a glimpse of it is worth the room.
            let first = if steps.lines().count() <= STEP_LINES { STEP_LINES } else { 4 };
            layout.ends_of(steps.lines().map(String::from), first, 4);
        }
    }

    /// What was found out about the cause. The most direct comes last, next to the prompt.
    fn leads(&mut self, failure: &Failure) {
        let Fault { departure, trigger, passes, .. } = failure.deepest();
        departure.iter().for_each(|it| self.departure(it));
        let fits = |input: &&String| {
            input.lines().count() <= INPUT_LINES && input.lines().all(|it| it.len() <= WIDTH)
        };
        let passes = passes.as_ref().filter(fits);
        if trigger.is_some() || passes.is_some() {
            let layout = &mut self.layout;
            layout.heading(&if failure.second_fault.is_some() {
                tr!("check.when-aside")
            } else {
                tr!("check.when")
            });
            trigger.iter().for_each(|it| layout.prose(&worded(it)));
            if let Some(input) = passes {
                layout.prose(&tr!("check.passes"));
                input
                    .lines()
                    .for_each(|line| layout.indented(&format!(" {}", quoted(line, WIDTH))));
            }
        }
        self.paragraphs(
            &tr!("check.notes"),
            &Vec::from_iter(failure.faults().flat_map(|it| it.notes.clone())),
        );
        self.locations(&tr!("check.warns"), &failure.warnings);
        let locations = Vec::from_iter(failure.faults().filter_map(|it| it.location.clone()));
        self.locations(&tr!("check.where"), &locations);
        for (index, mistake) in failure.mistakes().enumerate() {
            self.layout.heading(&if index == 0 {
                tr!("check.mistake")
            } else {
                tr!("check.another-mistake")
            });
            self.layout.prose(&worded(&mistake.advice));
        }
        let has_cause = failure.mistakes().next().is_some() || !locations.is_empty();
        if !has_cause && failure.run.is_some() && failure.verdict != Verdict::Presentation {
            self.layout.remark(&tr!("check.no-name"));
        }
    }

    fn departure(&mut self, it: &Departure) {
        self.layout.heading(&tr!("departure.title", dealt = it.dealt));
        let mut rows = vec![(tr!("departure.row"), it.row.clone())];
        if it.row.split(" | ").any(|pile| pile.contains(' ')) {
            rows.push((String::new(), tr!("departure.key")));
        }
        let mut moves = it.moves.iter().map(worded);
        rows.push((
            tr!("departure.moves"),
            moves.next().unwrap_or_else(|| tr!("departure.no-move")),
        ));
        rows.extend(moves.map(|later| (String::new(), later)));
        rows.push((tr!("departure.right-sizes"), it.right_sizes.clone()));
        rows.extend(it.its_sizes.clone().map(|sizes| (tr!("departure.its-sizes"), sizes)));
        self.layout.table(&rows);
        it.why_no_move
            .iter()
            .chain(&it.as_if)
            .for_each(|sentence| self.layout.prose(&worded(sentence)));
    }

    fn locations(&mut self, title: &str, locations: &[Location]) {
        if !locations.is_empty() {
            self.layout.heading(title);
        }
        for Location { file, line, code, what, .. } in locations {
            self.layout.indented(&tr!("check.place", file = printable(file), line = *line));
            self.layout.indented(&format!("{line:>5} | {}", foreign(code.trim())));
            self.layout.prose(&worded(what));
        }
    }

    fn paragraphs(&mut self, title: &str, messages: &[Message]) {
        if !messages.is_empty() {
            self.layout.heading(title);
        }
        messages.iter().for_each(|message| self.layout.prose(&worded(message)));
    }
}

fn worded(message: &Message) -> String {
    message.text(language::current())
}

/// A line of source code, or of a compiler's or a program's words.
fn foreign(line: &str) -> String {
    cut(&printable(&line.replace('\t', "    ")), 2 * WIDTH)
}
