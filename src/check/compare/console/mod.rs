//! Finding a program's own lines in a copy of a whole console window.
//!
//! ```text
//! ann@pc:~$ g++ main.cpp      A command. Each starts a new passage.
//! ann@pc:~$ ./a.out           This passage is the run, since it has an answer.
//! ABBA                        Typed,
//! 2                           typed,
//! 0 C                         typed,
//! CABBA                       the program's own,
//! 1 D                         typed,
//! Segmentation fault          and how the run ended.
//! ann@pc:~$
//! ```
//!
//! A plain file is one passage, with nothing typed in it. Where a line could be either the
//! program's or the console's, the copy is refused: a guess could blame a right program.

mod commands;
mod endings;
mod typing;

use std::mem;

use self::commands::Command;
pub use self::endings::Ending;
use super::by_hand::ByHand;
use crate::check::leads::habits;
use crate::parse::shortened;
use crate::{Message, message};

/// A line with no line end.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// In the whole copy, from 1.
    pub number: usize,
    pub text: &'a str,
}

/// What one run of the program left in the window.
#[derive(Default)]
pub struct Run<'a> {
    /// What the program printed.
    pub lines: Vec<Line<'a>>,
    pub ending: Option<Ending<'a>>,
    /// Whether anything but the program wrote here.
    pub is_console: bool,
    /// Whether the console went on where the last line stopped, which proves that it had no end.
    pub lacks_last_end: bool,
    /// How many lines were taken for typed input, and the number of the last.
    pub typed: usize,
    pub last_typed: usize,
}

impl<'a> Run<'a> {
    /// Takes every line of `text` for the program's.
    pub fn plain(text: &'a str) -> Self {
        let lines = (1..).zip(text.lines()).map(|(number, text)| Line { number, text });
        Self { lines: lines.collect(), ..Self::default() }
    }

    /// Finds the run of `input` in a window, where `due` answers are expected.
    ///
    /// # Errors
    ///
    /// There are two runs, or it cannot be told whose a line is.
    pub fn find(
        problem: &impl ByHand,
        (input, due): (&str, usize),
        window: &'a str,
    ) -> Result<Self, Message> {
        let mut best: Vec<(Likeness, Passage)> = Vec::new();
        for mut passage in passages(problem, window) {
            passage.leave_out_noise(problem);
            passage.leave_out_typing(problem, input, due);
            let likeness = passage.likeness(problem);
            best.retain(|it| it.0 >= likeness);
            if best.iter().all(|it| it.0 == likeness) {
                best.push((likeness, passage));
            }
        }
        let (likeness, passage) = match &best[..] {
            [(Likeness::Answers | Likeness::Run, first), (_, second), ..] => {
                return Err(message!(
                    "compare.two-runs",
                    first = first.start,
                    second = second.start
                ));
            }
            [(Likeness::Launch, _), ..] => best.swap_remove(best.len() - 1),
            _ => best.swap_remove(0),
        };
        passage.doubt(problem, input, likeness).map_or(Ok(passage.run), Err)
    }
}

/// The lines from one command up to the next, or up to an IDE's last words.
#[derive(Default)]
struct Passage<'a> {
    /// The number of its first line.
    start: usize,
    command: Option<Command<'a>>,
    run: Run<'a>,
    /// Whether the console had the last word.
    is_closed: bool,
    is_ended_by_ide: bool,
}

/// How much a passage looks like the run. Least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Nothing,
    /// It starts a program, but shows no answer.
    Launch,
    /// Some other command printed one line like an answer. That may be `cat out.txt`, or `ls`.
    Answers,
    Run,
}

/// There is always at least one.
fn passages<'a>(problem: &impl ByHand, window: &'a str) -> Vec<Passage<'a>> {
    let is_answer = |text: &str| problem.read_line(text).answer.is_some();
    let (mut all, mut open) = (Vec::new(), Passage { start: 1, ..Passage::default() });
    // The last prompt, and the line above it, which in some shells is its first half.
    let (mut prompt, mut above) = (None, "");
    for line in Run::plain(window).lines {
        let lines = &mut open.run.lines;
        let mut next = Passage { start: line.number, ..Passage::default() };
        if let Some(ending) = endings::of_ide(line.text) {
            lines.pop_if(|it| it.text.starts_with("-----"));
            lines.pop_if(|it| it.text.is_empty());
            (open.run.ending, open.is_ended_by_ide) = (ending, true);
            next.start += 1;
        } else if let Some(command) = commands::find(line.text, prompt, lines, is_answer) {
            let previous = lines.last().map_or("", |it| it.text);
            let is_half =
                |it: &mut Line| commands::is_first_half(it.text, above) && !is_answer(it.text);
            if lines.pop_if(is_half).is_some() || command.follows_blank_line() {
                lines.pop_if(|it| it.text.is_empty());
            }
            if !command.unfinished.is_empty() {
                lines.push(Line { text: command.unfinished, ..line });
                open.run.lacks_last_end = true;
            } else if let Some(last) = lines.last_mut()
                // zsh and fish end an unfinished line with a mark.
                && let Some(text) = last.text.trim_end().strip_suffix(['%', '⏎'])
                && is_answer(text)
            {
                (last.text, open.run.lacks_last_end) = (text, true);
            }
            (prompt, above) = (command.prompt.or(prompt), previous);
            next.command = Some(command);
        } else {
            lines.push(line);
            continue;
        }
        (open.is_closed, open.run.is_console, next.run.is_console) = (true, true, true);
        all.push(mem::replace(&mut open, next));
    }
    all.push(open);
    all
}

impl Passage<'_> {
    /// Leaves out the words of a crash, and those of a compiler that the same command ran.
    fn leave_out_noise(&mut self, problem: &impl ByHand) {
        let run = &mut self.run;
        let count = run.lines.len();
        if let Some((at, ending)) = endings::in_lines(&run.lines) {
            // An IDE may show the last answers below the crash, since they come by another pipe.
            let late = run.lines.split_off(at);
            // Words or a rule right above a crash may be the runtime's, as `corrupted size` is.
            let is_words = |it: &mut Line| {
                (habits::is_prose(it.text) || it.text.starts_with("====="))
                    && problem.read_line(it.text).answer.is_none()
            };
            while run.lines.pop_if(is_words).is_some() {}
            run.lines.extend(late.into_iter().filter(|it| is_bare_answer(problem, it)));
            run.ending = Some(ending);
        }
        if self.command.is_some() && !run.lines.iter().any(|it| it.text.contains(": error")) {
            let early = run.lines.iter().take_while(|it| !is_bare_answer(problem, it)).count();
            let last = run.lines[..early].iter().rposition(|it| commands::is_compilers(it.text));
            run.lines.drain(..last.map_or(0, |last| last + 1));
        }
        run.lines.retain(|it| !endings::is_noise(it.text));
        run.is_console |= run.lines.len() < count;
    }

    fn is_input_redirected(&self) -> bool {
        self.command.as_ref().is_some_and(Command::redirects_input)
    }

    fn leave_out_typing(&mut self, problem: &impl ByHand, input: &str, due: usize) {
        if self.is_input_redirected() {
            return;
        }
        let run = &mut self.run;
        let typing = typing::find(&run.lines, input);
        let answers = typing.own.iter().filter(|it| problem.read_line(it.text).answer.is_some());
        // A program may print the first line too. And none can answer what it has not been given.
        let is_typed = match typing.count {
            0 => false,
            1 => run.ending.is_some() && typing.own.is_empty() || typing.is_whole && run.is_console,
            _ => typing.is_whole || answers.count() < due || self.command.is_some(),
        };
        if is_typed {
            (run.lines, run.is_console) = (typing.own, true);
            (run.typed, run.last_typed) = (typing.count, typing.last);
        }
    }

    fn likeness(&self, problem: &impl ByHand) -> Likeness {
        let answers = self.run.lines.iter().filter(|it| is_bare_answer(problem, it)).count();
        let has_run = answers > 0 || self.run.ending.is_some();
        let is_sure = answers > 1 || answers > 0 && self.run.typed > 0;
        match &self.command {
            Some(command) if command.is_ours() => Likeness::Nothing,
            Some(command) if !command.is_launch() && !is_sure => match has_run {
                true => Likeness::Answers,
                // cmd starts `main.exe` as `main`.
                false if self.run.typed > 0 && command.is_one_word() => Likeness::Launch,
                false => Likeness::Nothing,
            },
            _ if has_run => Likeness::Run,
            None if self.run.typed == 0 && !self.is_ended_by_ide => Likeness::Nothing,
            _ => Likeness::Launch,
        }
    }

    /// Why the passage cannot be trusted to show what the program printed.
    fn doubt(&self, problem: &impl ByHand, input: &str, likeness: Likeness) -> Option<Message> {
        let Run { lines, ending, is_console, typed, .. } = &self.run;
        let about = |key, it: &Line| message!(key, line = it.number, text = shortened(it.text));
        let is_answer = |it: &&Line| problem.read_line(it.text).answer.is_some();
        let texts = || lines.iter().filter(|it| !it.text.trim().is_empty());

        let again = typing::find(lines, input);
        if *typed > 0 && again.count > 1 {
            return Some(message!("compare.two-runs", first = self.start, second = again.first));
        }
        if !self.is_input_redirected()
            && let Some(it) = texts().find(|it| problem.looks_typed(it.text))
        {
            return Some(about("compare.other-input", it));
        }
        if ending.is_none() && texts().next().is_none() {
            return match &self.command {
                Some(it) if it.redirects_output() => {
                    Some(message!("compare.sent-to-file", line = self.start))
                }
                _ => (*is_console && likeness == Likeness::Nothing)
                    .then(|| message!("compare.no-run")),
            };
        }
        // Only the lines above and below all the answers could be a shell's that we do not know.
        let above = texts().take_while(|it| !is_answer(it));
        let mut edges = above.chain(texts().rev().take_while(|it| !is_answer(it)));
        let has_nothing_else = *is_console && ending.is_none() && !texts().any(|it| is_answer(&it));
        let unknown = edges.find(|it| {
            has_nothing_else && *typed == 0 || commands::may_be_prompt(it.text, *is_console)
        });
        // Old IDEs pause in the same words as `system("pause")`, and then say nothing more.
        let pause = texts().next_back().filter(|it| {
            *is_console && !self.is_closed && habits::printing(it.text).name == "press-enter"
        });
        unknown.or(pause).map(|it| about("compare.whose-line", it))
    }
}

fn is_bare_answer(problem: &impl ByHand, line: &Line) -> bool {
    let read = problem.read_line(line.text);
    read.answer.is_some() && read.extra.is_empty()
}
