//! Showing on standard error that a long search is alive.
//!
//! A terminal gets a line that changes in place, and is cleared at the end. A file or a pipe gets a
//! plain line now and then.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use knockon::{Budget, Message, Progress};

use crate::terminal::language::tr;
use crate::terminal::messages;

/// A shorter search shows nothing.
const TERMINAL_WAIT: Duration = Duration::from_millis(500);
/// The time before the first plain line. The next come at twice the time, up to the longest gap.
const PLAIN_WAIT: Duration = Duration::from_secs(5);
const LONGEST_GAP: Duration = Duration::from_secs(60);

/// A line for each thread's search.
static LINES: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A budget that shows the progress of the search of the game with this `name`.
pub fn budget(max_positions: u64, name: &Message) -> Budget<'_> {
    let (start, mut due, mut line) = (Instant::now(), PLAIN_WAIT, None);
    Budget::new(max_positions).watch(move |progress| {
        let time = start.elapsed();
        let words = || words(name.clone(), progress, max_positions, time);
        if time >= TERMINAL_WAIT && !LINES.is_hidden() {
            line.get_or_insert_with(new_line).set_message(words());
        } else if time >= due {
            messages::say(words());
            due = time + time.min(LONGEST_GAP);
        }
        ControlFlow::Continue(())
    })
}

/// Prints with the changing lines out of the way.
pub fn print<T>(print: impl FnOnce() -> T) -> T {
    match LazyLock::get(&LINES) {
        Some(lines) => lines.suspend(print),
        None => print(),
    }
}

fn new_line() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
    LINES.add(ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear))
}

fn words(name: Message, progress: Progress, max_positions: u64, time: Duration) -> String {
    let [done, most] = [progress.positions, max_positions].map(|it| HumanCount(it).to_string());
    let seconds = time.as_secs();
    match progress.min_shots {
        0 => tr!("solve.progress", name, seconds, done, most),
        n => tr!("solve.progress-shots", name, seconds, done, most, n),
    }
}
