//! Which cases are run, and what each fault costs.

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use knockon::check::{Depth, End, Group, Limits, Program, Run, Task, Usage};
use knockon::zuma::{Record, Version};

use super::*;
use crate::sources::ACCORDION;

fn zuma() -> Task {
    Task::Zuma(Version::EveryShot, Default::default())
}

/// A program that is a function from its input to its output and its end.
struct Function<F>(F, Duration);

impl<F: FnMut(&str, &mut dyn Write) -> End> Program for Function<F> {
    fn run(&mut self, input: &[u8], limits: Limits, output: &mut dyn Write) -> io::Result<Run> {
        let end = self.0(str::from_utf8(input).unwrap(), output);
        let time = if end == End::OutOfTime { limits.time } else { Duration::from_millis(5) };
        self.1 += time;
        Ok(Run::new(end, Usage { time, memory: 0 }))
    }

    fn elapsed(&self) -> Duration {
        self.1
    }
}

/// For each group, how many cases fail and how many there are.
fn failures(
    tests: &[(String, String)],
    program: impl FnMut(&str, &mut dyn Write) -> End,
) -> [(usize, usize); 4] {
    let program = &mut Function(program, Duration::ZERO);
    let grade = zuma().grade(program, zuma().limits(), 7, tests, Depth::Mistake).unwrap();
    Group::ALL
        .map(|it| (grade.of(it).filter(|(_, is_passed)| !is_passed).count(), grade.of(it).count()))
}

/// The small cases, and three large ones of which the last is the largest.
fn few_cases() -> Vec<(String, String)> {
    let usual = zuma().cases(7).take(35).map(|case| (case.name, case.input));
    usual.chain([("longest".into(), format!("{}\n1\n0 C\n", "AB".repeat(1000)))]).collect()
}

/// Plays rightly, but runs out of time on the longest track.
fn play(input: &str, output: &mut dyn Write, prompt: &str) -> End {
    let Record { mut track, shots } = Record::read(input.as_bytes()).unwrap();
    if track.len() > 1500 {
        return End::OutOfTime;
    }
    for shot in shots {
        track.shoot(shot).unwrap();
        let _ = output.write_all(prompt.as_bytes());
        let _ = Version::EveryShot.write_line(&track, &mut &mut *output);
    }
    End::Finished
}

#[test]
fn slowness_costs_only_its_own_case_and_a_prompt_only_the_format() {
    let slow = failures(&few_cases(), |input, output| play(input, output, ""));
    assert_eq!(slow.map(|(failed, _)| failed), [0, 0, 1, 0]);
    assert!(slow[0].1 >= 10 && slow[1].1 >= 15 && slow[2].1 == 3, "{slow:?}");
    let prompting = failures(&few_cases(), |input, output| play(input, output, "Next shot: "));
    assert_eq!(prompting.map(|(failed, _)| failed), [0, 0, 1, prompting[3].1]);
}

#[test]
fn exiting_with_1_is_a_fault_of_format_but_a_crash_is_not() {
    let ending = |status: &'static str| {
        failures(&few_cases(), move |input, output| match play(input, output, "") {
            End::Finished => End::Failed { status: status.into(), meaning: None },
            end => end,
        })
    };
    let (exited, crashed) = (ending("exit status: 1"), ending("signal: 11 (SIGSEGV)"));
    assert_eq!([exited[0].0, exited[3].0, crashed[0].0], [0, exited[3].1, crashed[0].1]);
}

#[test]
fn a_table_of_the_public_answers_earns_nothing_for_the_rules() {
    let small = zuma().cases(1).take(33).map(|case| {
        let mut answer = Vec::new();
        case.write_answer(&mut answer).unwrap();
        (case.input, answer)
    });
    let table = HashMap::<_, _>::from_iter(small);
    let [rules, ..] = failures(&[], |input, output| {
        let _ = table.get(input).map(|answer| output.write_all(answer));
        End::Finished
    });
    assert_eq!(rules.0, rules.1);
}

#[test]
fn the_teachers_cases_are_used_in_any_layout() {
    let folder = class(&[("a.rs", ACCORDION)]);
    let suite = "accordion suite cases.zip --layout numbered --seed 9";
    knockon(suite).current_dir(folder.path()).assert().success();
    assert_eq!(
        rows(&grade(&folder, "class --tests cases.zip --json"), "passed score seed"),
        ["16 100.0 9"]
    );

    put(&folder, "own/mine.in", include_str!("../../../examples/decks.txt"));
    let ran = grade(&folder, "class --tests own --json");
    assert_eq!(rows(&ran, "score size seed verdicts"), ["100.0 null null {mine:AC}"]);
    put(&folder, "own/mine.out", "3 piles remaining: 50 1 1\n");
    refuses(&folder, "class --tests own", "is not the right answer");
    put(&folder, "own/mine.in", "AS 1X\n");
    refuses(&folder, "class --tests own", "mine.in");
}
