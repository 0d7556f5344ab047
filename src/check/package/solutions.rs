//! A package's solutions. Each wrong one is the accepted one with a piece of its code replaced.

use crate::accordion::Judge;
use crate::check::Task;
use crate::zuma::Version;

const ACCORDION: &str = include_str!("accordion/solution.cpp");
const ZUMA_IN_A_STRING: &str = include_str!("zuma/string.cpp");
const ZUMA_IN_BLOCKS: &str =
    concat!(include_str!("zuma/track.cpp"), "\n", include_str!("zuma/blocks.cpp"));

const PILE_OR_PILES: &str = r#"(row.size() == 1 ? " pile" : " piles")"#;
const ALWAYS_PILES: &str = r#"" piles""#;
const PRINT_AFTER_A_SHOT: &str = r#"
        std::cout << (track.empty() ? "-" : track) << '\n';
    }"#;

/// A file's name, the comment at its top, the right code, and the wrong code in its place.
type Wrong = [&'static str; 4];

const WRONG_ACCORDION: [Wrong; 5] = [
    ["one-before-three", "It moves a card one place when it could go three.", "{3, 1}", "{1, 3}"],
    ["suit-only", "It does not match cards by rank.", "a[0] == b[0] || ", ""],
    [
        "whole-pile",
        "It moves a whole pile, and not just its top card.",
        "target.push_back(source.back());\n            source.pop_back();",
        "target.insert(target.end(), source.begin(), source.end());\n            source.clear();",
    ],
    ["capitals", "It prints a word in capitals.", "remaining:", "REMAINING:"],
    ["extra-space", "It ends each line with a space.", r"'\n'", r#"" \n""#],
];
const WRONG_AT_UVA: Wrong = ["plural", r#"It prints "1 piles"."#, PILE_OR_PILES, ALWAYS_PILES];
const WRONG_AT_POJ: Wrong = ["singular", r#"It prints "1 pile"."#, ALWAYS_PILES, PILE_OR_PILES];

const WRONG_EVERY_SHOT: [Wrong; 4] = [
    ["no-chains", "It stops after one pop.", "at = start;", "break;"],
    [
        "exactly-three",
        "It pops only three beads of a longer run.",
        "(start, end - start)",
        "(start, 3)",
    ],
    [
        "no-dash",
        "It prints an empty line for an empty track.",
        r#"(track.empty() ? "-" : track)"#,
        "track",
    ],
    [
        "empty-first-line",
        "It skips an empty first line, and takes the number of shots for the track.",
        "std::getline(std::cin, track)",
        "std::cin >> track",
    ],
];

const WRONG_FINAL: [Wrong; 4] = [
    ["no-chains", "It stops after one pop.", "size -= run;", "size -= run;\n            break;"],
    ["exactly-three", "It does not pop a run of four.", "run < 3", "run != 3"],
    [
        "pop-at-block-edge",
        "It misses a run that goes on in the block to the left.",
        "while (left.size() < 3 && i > 0) left = remove(--i) + left;\n            ",
        "",
    ],
    [
        "empty-first-line",
        "It skips an empty first line, and takes the number of shots for the track.",
        "std::getline(std::cin, beads)",
        "std::cin >> beads",
    ],
];

/// Each solution's folder and name, such as `wrong_answer/no-chains`, and its source.
pub fn all(task: Task) -> Vec<(String, String)> {
    let accordion = |judges_own| [WRONG_ACCORDION.as_slice(), &[judges_own]].concat();
    let (right, wrong) = match task {
        Task::Accordion(Judge::Poj) => {
            (edit(ACCORDION, PILE_OR_PILES, ALWAYS_PILES), accordion(WRONG_AT_POJ))
        }
        Task::Accordion(Judge::Uva) => (ACCORDION.into(), accordion(WRONG_AT_UVA)),
        Task::Zuma(Version::Final, _) => (ZUMA_IN_BLOCKS.into(), WRONG_FINAL.into()),
        Task::Zuma(Version::EveryShot, _) => (ZUMA_IN_A_STRING.into(), WRONG_EVERY_SHOT.into()),
    };
    let mut all = Vec::from_iter(wrong.into_iter().map(|[name, comment, old, new]| {
        (format!("wrong_answer/{name}"), format!("// {comment}\n{}", edit(&right, old, new)))
    }));
    if matches!(task, Task::Zuma(Version::Final, _)) {
        let print_at_the_end = "\n    }\n    std::cout << track << '\\n';";
        let slow = edit(ZUMA_IN_A_STRING, PRINT_AFTER_A_SHOT, print_at_the_end);
        let comment = "// It keeps the track in one string, so each shot moves most of the beads.";
        all.push(("time_limit_exceeded/one-string".into(), format!("{comment}\n{slow}")));
    }
    if matches!(task, Task::Zuma(..)) {
        let folder = if task.is_strict() { "wrong_answer" } else { "accepted" };
        let source = edit(&right, r"<< '\n'", r#"<< " \n""#);
        all.push((
            format!("{folder}/extra-space"),
            format!("// It ends each line with a space.\n{source}"),
        ));
    }
    all.push(("accepted/solution".into(), right));
    all
}

fn edit(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "{old}");
    source.replace(old, new)
}
