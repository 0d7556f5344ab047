//! Values that one shot leaves behind, and that a later shot goes wrong with.

use std::collections::HashSet;

use super::track::Replay;
use crate::check::inside::recording::Value;
use crate::check::inside::subject::{Subject, last};
use crate::check::inside::{Claim, Ran, Statement};
use crate::message;

impl Replay<'_> {
    /// The variables on some lines that an earlier shot has left as they are, which is easy to overlook.
    pub fn leftovers(&self, subject: &Subject, lines: &[Ran]) -> Vec<Statement> {
        let (mut seen, mut all) = (HashSet::new(), Vec::new());
        let mentions = |step, name: &str, must_set: bool| {
            let then = self.recording.at(step);
            subject.named(then, then).iter().any(|it| it.text == name && (it.is_set || !must_set))
        };
        for now in lines.iter().map(|it| self.recording.at(it.step)) {
            let shot = self.ends.partition_point(|&end| end <= now.step);
            let start = if shot >= 2 { self.ends[shot - 1] } else { continue };
            let named = subject.named(now, now);
            for it in named.iter().filter(|it| it.uses.is_empty()) {
                let value_at = |step| self.recording.at(step).variable_of(now, &it.text);
                let is_plain = matches!(it.value, Value::Int(_) | Value::To(_) | Value::Bool(_));
                let changed =
                    (self.ends[0]..now.step).rfind(|&step| value_at(step) != Some(&it.value));
                let is_read =
                    named.iter().find(|first| first.text == it.text).is_some_and(|it| !it.is_set);
                if let Some(step) = changed.filter(|&step| step < start && is_plain && is_read)
                    && value_at(step).is_some()
                    && !self.is_loop_head(step)
                    && mentions(step, &it.text, false)
                    // A line may give it the value that it already has.
                    && !(step + 1..now.step).any(|later| mentions(later, &it.text, true))
                    && seen.insert(it.text.clone())
                    && subject.values(now, now.after()).iter().any(|value| value.0 == it.text)
                {
                    let (setter, shot) =
                        (self.recording.at(step), self.ends.partition_point(|&end| end <= step));
                    let value = subject.show(now, &it.value);
                    let what = message!(
                        "inside.leftover",
                        name = &it.text,
                        value,
                        line = setter.call().line,
                        shot
                    );
                    all.push(subject.statement(
                        Claim::Leftover,
                        step,
                        what,
                        last(subject.trail(step.saturating_sub(3)..step + 1), 3),
                    ));
                }
            }
        }
        all.sort_by_key(|it| std::cmp::Reverse(it.step));
        all.truncate(2);
        if let [first, second] = &mut all[..]
            && first.step == second.step
        {
            first.lines.clear();
        }
        all
    }

    /// Whether a step is the head of the loop over the shots.
    fn is_loop_head(&self, step: usize) -> bool {
        self.ends.iter().any(|&end| self.recording.at(end).call() == self.recording.at(step).call())
    }
}
