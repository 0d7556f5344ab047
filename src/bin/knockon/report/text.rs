//! A finding, for the person who wrote the program. The most useful statement comes first.

use anstyle::AnsiColor;
use knockon::check::{CompileError, Departure, Failure, Fault, Finding, Location, Task, Verdict};
use knockon::trace::Printer;
use knockon::{Message, message};

use super::layout::{Layout, WIDTH, cut, printable, quoted};
use super::save::SavedFiles;
use super::{difference, ending};
use crate::terminal::language::{self, tr};

/// The most lines of an input, of steps and of a compiler's words that are shown in full.
const INPUT_LINES: usize = 10;
const STEP_LINES: usize = 16;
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
                report.locations(&tr!("check.hidden"), &pass.location);
            }
            Finding::NotBuilt(error) => report.compile_error(error),
            Finding::Failed(failure) => {
                report.failure = Some(failure);
                report.failure(failure);
            }
        }
        report.paragraphs(&tr!("check.remarks"), finding.remarks());
        report
    }

    pub fn text(self) -> String {
        self.layout.text
    }

    /// After a comparison: how to learn more, and how to watch the replay.
    pub fn add_next_steps(&mut self, files: Option<&SavedFiles>) {
        if let Some(failure) = self.failure {
            self.layout.text += &ending::of_comparison(self.task, failure, files);
        }
    }

    fn headline(&mut self, verdict: Verdict, words: &Message) {
        let color = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
        let code = self.layout.painted(verdict.code(), color.on_default().bold());
        self.layout.line(&format!("{code}: {}", worded(words)));
    }

    fn compile_error(&mut self, error: &CompileError) {
        self.headline(Verdict::CompileError, &message!("verdict.not-built"));
        self.paragraphs(&tr!("check.to-do"), &error.advice);
        self.locations(&tr!("check.where"), &error.location);
        self.layout.heading(&tr!("check.compiler"));
        self.layout.ends_of(error.words.trim_end().lines().map(foreign), COMPILER_LINES, 0);
    }

    fn failure(&mut self, failure: &Failure) {
        let fault = failure.deepest();
        self.headline(failure.verdict, &failure.headline);
        let meaning = failure.run.as_ref().and_then(|run| run.end.meaning());
        if let Some(meaning) = meaning.filter(|_| fault.location.is_none()) {
            self.layout.prose(&worded(meaning));
        }
        for (index, mistake) in failure.mistakes().enumerate() {
            let title =
                if index == 0 { tr!("check.mistake") } else { tr!("check.another-mistake") };
            self.paragraphs(&title, [&mistake.advice]);
        }
        // A wrong line before a crash is nearer to the cause than the crash is.
        if failure.verdict != Verdict::WrongAnswer && fault.difference.is_some() {
            self.input_and_output(failure);
            self.places(failure);
        } else {
            self.places(failure);
            self.input_and_output(failure);
        }
        match &fault.departure {
            Some(departure) => self.departure(departure),
            None => self.steps(failure),
        }
        self.when(failure);
    }

    fn places(&mut self, failure: &Failure) {
        self.locations(&tr!("check.where"), failure.faults().flat_map(|it| &it.location));
        let is_new = |warning: &&Location| {
            let mut places = failure.faults().flat_map(|it| &it.location);
            !places.any(|it| (it.line, &it.what) == (warning.line, &warning.what))
        };
        self.locations(&tr!("check.warns"), failure.warnings.iter().filter(is_new));
    }

    /// What any judge could show, and what we noticed in it.
    fn input_and_output(&mut self, failure: &Failure) {
        let (layout, size) = (&mut self.layout, failure.size.clone());
        layout.heading(&match &failure.case {
            Some(case) => tr!("check.input-from", size, case),
            None => tr!("check.input", size),
        });
        layout.ends_of(failure.input.lines().map(|line| quoted(line, WIDTH)), INPUT_LINES - 2, 2);

        let (wrong, is_untidy) =
            (&failure.deepest().difference, failure.verdict == Verdict::Presentation);
        if let Some(it) = wrong {
            let title = match *wrong == failure.fault.difference {
                true => tr!("check.line", line = it.line),
                false => tr!("check.line-aside", line = it.line),
            };
            difference::line(layout, title, it, is_untidy);
        }
        let [due, printed] = [&failure.answer, &failure.output].map(|it| it.text.lines().count());
        let is_flood = !failure.output.is_whole;
        let says_all =
            wrong.is_some() && (printed <= due || is_flood) && failure.second_fault.is_none();
        if !says_all && !is_untidy && difference::is_short(&failure.answer) {
            difference::whole(layout, &failure.answer, &failure.output);
        }
        let errors = failure.run.as_ref().map_or("", |run| run.errors.trim_end());
        if !errors.is_empty() && !is_untidy && failure.verdict != Verdict::WrongAnswer {
            layout.heading(&tr!("check.errors"));
            // Only the end was kept, so it is not known how many lines came before.
            let earlier = errors.lines().count().saturating_sub(ERROR_LINES);
            if earlier > 0 {
                layout.indented("…");
            }
            errors.lines().skip(earlier).for_each(|line| layout.indented(&foreign(line)));
        }
        self.paragraphs(&tr!("check.notes"), failure.faults().flat_map(|it| &it.notes));
    }

    fn steps(&mut self, failure: &Failure) {
        let printer = Printer::new(language::current()).color(self.layout.has_color);
        let steps = self.task.steps(failure, printer);
        if !steps.is_empty() {
            self.layout.heading(&tr!("check.steps"));
            // A long game is for `view`, so only a glimpse of it is worth the room.
            let first = if steps.lines().count() <= STEP_LINES { STEP_LINES } else { 4 };
            self.layout.ends_of(steps.lines().map(String::from), first, 4);
        }
    }

    fn when(&mut self, failure: &Failure) {
        let Fault { trigger, passes, is_format_aside, .. } = failure.deepest();
        let mut lines = Vec::from_iter(trigger.iter().map(worded));
        let mut shown = None;
        match passes {
            Some(passes) if matches!(self.task, Task::Accordion(_)) => {
                lines.extend(change_of_decks(&failure.input, passes));
            }
            Some(passes)
                if passes.lines().count() <= INPUT_LINES
                    && passes.lines().all(|it| it.len() <= WIDTH) =>
            {
                lines.push(tr!("check.passes"));
                shown = Some(passes);
            }
            _ => {}
        }
        if !lines.is_empty() {
            self.layout.heading(&if *is_format_aside {
                tr!("check.when-aside")
            } else {
                tr!("check.when")
            });
        }
        lines.iter().for_each(|line| self.layout.prose(line));
        for line in shown.iter().flat_map(|input| input.lines()) {
            self.layout.indented(&format!("  {}", quoted(line, WIDTH)));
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
        rows.push((tr!("departure.its-sizes"), it.its_sizes.clone()));
        self.layout.table(&rows);
        it.why_no_move.iter().for_each(|sentence| self.layout.prose(&worded(sentence)));
        self.layout.prose(&tr!("departure.method", dealt = it.dealt));
    }

    fn locations<'b>(&mut self, title: &str, locations: impl IntoIterator<Item = &'b Location>) {
        let layout = &mut self.layout;
        let source_line = |line: usize, code: &str| format!("{line:>5} | {}", foreign(code.trim()));
        for (index, it) in locations.into_iter().enumerate() {
            if index == 0 {
                layout.heading(title);
            }
            layout.indented(&tr!("check.place", file = printable(&it.file), line = it.line));
            layout.indented(&source_line(it.line, &it.code));
            layout.prose(&worded(&it.what));
            if !it.values.is_empty() {
                let values = it.values.iter().map(|(name, value)| format!("{name} = {value}"));
                layout.prose(&tr!("check.values", values = Vec::from_iter(values).join(", ")));
            }
            for caller in &it.callers {
                let (file, line) = (printable(&caller.file), caller.line);
                layout.indented(&tr!("check.caller", file, line));
                layout.indented(&source_line(line, &caller.code));
            }
        }
    }

    fn paragraphs<'b>(&mut self, title: &str, messages: impl IntoIterator<Item = &'b Message>) {
        for (index, message) in messages.into_iter().enumerate() {
            if index == 0 {
                self.layout.heading(title);
            }
            self.layout.prose(&worded(message));
        }
    }
}

/// How decks that pass differ from those that fail: two cards change places, or a deck is gone.
fn change_of_decks(fails: &str, passes: &str) -> Option<String> {
    if passes.len() < fails.len() {
        let key = if fails.ends_with(passes) {
            "check.passes-less-first"
        } else {
            "check.passes-less-last"
        };
        return Some(worded(&message!(key)));
    }
    let cards = (1_usize..).zip(fails.split_whitespace().zip(passes.split_whitespace()));
    let changed = Vec::from_iter(cards.filter(|(_, (old, new))| old != new));
    let [(at, (card, _)), (other_at, (other, _))] = changed[..] else { return None };
    Some(tr!("check.passes-exchanged", at, card, other_at, other))
}

fn worded(message: &Message) -> String {
    message.text(language::current())
}

/// A line of source code, or of a compiler's or a program's words.
fn foreign(line: &str) -> String {
    cut(&printable(&line.replace('\t', "    ")), 2 * WIDTH)
}
