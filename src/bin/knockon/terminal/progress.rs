//! Telling someone who waits what is going on.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use annotate_snippets::Level;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use knockon::Message;

use crate::terminal::{language, messages};

/// With no terminal for a spinner, a plain line is printed this often.
const LINE_PERIOD: Duration = Duration::from_secs(10);

pub enum Progress {
    Spinner(ProgressBar),
    Lines { doing: Option<Message>, last: Instant },
    Silent,
}

impl Progress {
    pub fn new() -> Self {
        if !io::stderr().is_terminal() {
            return Self::Lines { doing: None, last: Instant::now() };
        }
        let style = ProgressStyle::with_template("{msg} {spinner}");
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        spinner.set_style(style.expect("the template is valid").tick_chars(r"-\|/ "));
        spinner.enable_steady_tick(Duration::from_millis(100));
        Self::Spinner(spinner)
    }

    pub fn announce(&mut self, message: &Message) {
        match self {
            Self::Spinner(spinner) => spinner.set_message(message.text(language::current())),
            Self::Lines { doing, .. } => *doing = Some(message.clone()),
            Self::Silent => {}
        }
        self.tick();
    }

    /// Prints a warning, clear of the spinner.
    pub fn warn(&self, message: &Message) {
        let print = || messages::plain(Level::WARNING, &message.text(language::current()));
        if let Self::Spinner(spinner) = self { spinner.suspend(print) } else { print() }
    }

    /// Prints a plain line, if one is due.
    pub fn tick(&mut self) {
        if let Self::Lines { doing: Some(doing), last } = self
            && last.elapsed() >= LINE_PERIOD
        {
            messages::say(doing.text(language::current()));
            *last = Instant::now();
        }
    }
}
