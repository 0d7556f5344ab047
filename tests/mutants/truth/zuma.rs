//! What each sentence about a Zuma program claims.

use std::iter::repeat_with;

use knockon::zuma::{Record, Track};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{TRIED, Witness};

/// Small games in few colors, with any length of track and any index.
pub fn unseen() -> Vec<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(127);
    let mut below = move |bound: usize| random.next_u64() as usize % bound;
    let game = || {
        let (colors, mut first) = (2 + below(3), String::new());
        for _ in 0..below(9) {
            let letter = char::from(b'A' + below(colors) as u8);
            first.extend(
                [letter; 2]
                    .iter()
                    .take(1 + below(2))
                    .filter(|_| !first.ends_with(letter))
                    .collect::<Vec<_>>(),
            );
        }
        let mut track: Track = first.parse().unwrap();
        let count = [1, 1, 1, 1, 2, 2, 3, 4, 0, 11][below(10)];
        let mut text = format!("{first}\n{count}\n");
        for _ in 0..count {
            let (at, letter) = (below(track.len() + 1), char::from(b'A' + below(colors) as u8));
            text += &format!("{at} {letter}\n");
            track =
                after(&Record::read(format!("{track}\n1\n{at} {letter}\n").as_bytes()).unwrap());
        }
        text
    };
    repeat_with(game).take(3000).collect()
}

fn after(record: &Record) -> Track {
    let mut track = record.track.clone();
    record.shots.iter().for_each(|&shot| _ = track.shoot(shot).unwrap());
    track
}

/// One shot, and what became of it.
struct Shot {
    /// The track with the shot in it.
    landed: String,
    right: String,
    /// The track that the program really held afterwards.
    held: Option<String>,
    printed: String,
}

pub fn bears_out(witness: &Witness, key: &str) -> Option<bool> {
    let when = |facts: &[&str]| witness.goes_wrong_when(facts);
    let does = |facts: &[&str], claim: fn(&Shot) -> bool| shots(witness, facts).iter().all(claim);
    let is_shorter: fn(&Shot) -> bool =
        |it| it.held.as_ref().is_some_and(|held| held.len() < it.right.len());
    Some(match key.strip_prefix("advice.")? {
        "empty-first-line" => when(&["fact.empty-first-line"]),
        "shot-at-empty-track" => when(&["fact.shot-at-empty"]),
        "shot-at-front" => when(&["fact.shot-at-front"]),
        "shot-at-back" => when(&["fact.shot-at-back"]),
        "pop-of-all" => when(&["fact.pop-empties"]),
        "pop-at-front" => when(&["fact.pop-takes-first"]),
        "pop-at-back" => when(&["fact.pop-takes-last"]),
        "scan-at-front" => when(&["fact.run-reaches-first"]),
        "scan-at-back" => when(&["fact.run-reaches-last"]),
        "wraps" => when(&["fact.run-reaches-first", "fact.ends-alike"]),
        "no-dash" => does(&["fact.pop-empties"], |it| it.printed.trim().is_empty()),
        "not-dash" => does(&["fact.pop-empties"], |it| {
            it.held.as_deref() == Some("") && it.printed.trim() != "-"
        }),
        "no-chains" => does(&["fact.chain"], stops_early) && does(&["fact.no-chain"], is_right),
        "short-chains" => does(&["fact.long-chain"], |it| is_right(it) || stops_early(it)),
        "three" => does(&["fact.pop-of-four"], |it| !is_right(it)),
        "pair" => {
            does(&["fact.makes-pair"], is_shorter) || does(&["fact.gap-joins-pair"], is_shorter)
        }
        "pop-takes-left" => does(&["fact.no-chain", "fact.beads-left-of-pop"], is_shorter),
        "pop-takes-right" => does(&["fact.no-chain", "fact.beads-right-of-pop"], is_shorter),
        "wipes-at-back" => does(&["fact.pop-takes-last"], |it| it.held.as_deref() == Some("")),
        "lands-before-last" => does(&["fact.shot-at-back", "fact.no-pop"], |it| {
            is_exchanged(it, it.landed.len().saturating_sub(2))
        }),
        "lands-after-first" => {
            does(&["fact.shot-at-front", "fact.no-pop"], |it| is_exchanged(it, 0))
        }
        "track-without-shots" => !witness.process.watch("AB\n0\n", false).output.is_empty(),
        _ => return None,
    })
}

fn is_right(shot: &Shot) -> bool {
    shot.held.as_ref() == Some(&shot.right)
}

/// Some beads have popped, and a run of three is still there.
fn stops_early(shot: &Shot) -> bool {
    shot.held.as_ref().is_some_and(|held| {
        held.len() < shot.landed.len() && held.as_bytes().windows(3).any(|it| it == [it[0]; 3])
    })
}

/// The beads at `at` and after it have changed places, unless that made a run.
fn is_exchanged(shot: &Shot, at: usize) -> bool {
    let mut beads = shot.landed.clone().into_bytes();
    let end = beads.len().min(at + 2);
    beads[at..end].reverse();
    beads.windows(3).any(|it| it == [it[0]; 3])
        || shot.held.as_ref().is_some_and(|it| it.as_bytes() == beads)
}

/// The unseen games of one shot that have these facts.
fn shots(witness: &Witness, facts: &[&str]) -> Vec<Shot> {
    let games = witness.unseen().iter().filter(|it| it.steps.len() == 2 && it.has(facts));
    let shot = |input: &str| {
        let (record, ran) =
            (Record::read(input.as_bytes()).unwrap(), witness.process.watch(input, true));
        let mut landed = input.lines().next().unwrap().to_owned();
        landed.insert(record.shots[0].at, record.shots[0].bead.letter());
        let right = after(&record).iter().map(|bead| bead.letter()).collect();
        let (held, printed) =
            (held(&ran.shown).next(), String::from_utf8_lossy(&ran.output).into());
        Shot { landed, right, held, printed }
    };
    games.take(TRIED).map(|it| shot(&it.input)).collect()
}

fn held(shown: &str) -> impl Iterator<Item = String> {
    shown.lines().filter_map(|line| line.strip_prefix("track ").map(String::from))
}

/// Whether it had gone wrong by the report's wrong line: its track was wrong, or what it printed.
pub fn has_wrong_track(witness: &Witness) -> bool {
    let wrong = witness.failure.deepest().difference.as_ref().unwrap();
    let shown = witness.process.watch(&witness.failure.input, true).shown;
    let [expected, got] =
        [&wrong.expected, &wrong.got].map(|it| it.as_ref().unwrap().trim().replace('-', ""));
    held(&shown)
        .nth(wrong.answer_line - 1)
        .is_some_and(|held| held == got || held == expected || !got.is_ascii())
}
