//! Zuma as mistaken programs play it. With no fault it follows the rules.

use std::ops::Range;

use crate::zuma::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// An empty track is printed as this.
    Mark(String),
    /// The tracks printed are those that the other version asks for.
    OtherVersion,
    /// A shot pops at most this many runs.
    Pops(usize),
    Three(Three),
    Pair(Pair),
    /// A pop also takes the bead on this side of it.
    TakesNeighbour(Side),
    /// A pop that takes the last bead clears the whole track.
    WipesAtBack,
    /// A shot after the last bead lands before it.
    LandsBeforeLast,
    /// A shot at index 0 lands after the first bead.
    LandsAfterFirst,
    /// It prints the first track too: always, or only if there are no shots.
    PrintsFirstTrack {
        is_always: bool,
    },
    /// This and the rest are edges at which a program *slips*: once the game touches one, the
    /// program may print anything, crash or hang.
    EmptyFirstLine,
    ShotAtEmptyTrack,
    ShotAtFront(Empty),
    ShotAtBack(Empty),
    PopOfAll,
    /// The scan to the left goes on from the last bead, as a negative index does in Python. With no
    /// bound at all, it runs off a track that is all one color.
    Wraps {
        is_bounded: bool,
    },
    PopAtFront(Empty),
    PopAtBack(Empty),
    /// A run that the program measures reaches that end, whether or not it pops.
    ScanAtFront,
    ScanAtBack,
}

/// What a slip at one end does where the track is empty, or becomes so. Many programs treat that
/// case apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Empty {
    Spared,
    Slips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// What becomes of a run of more than three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Three {
    LosesThree,
    Stays,
}

/// Which runs of two pop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    /// One that the shot makes.
    Shot,
    /// One that the closing gap makes.
    Joined,
    /// Both of those.
    Made,
    /// Those, and one that only lies before the gap.
    BeforeGap,
    /// Those, and one that only lies after the gap.
    AfterGap,
    /// Any, leftmost first.
    Anywhere,
}

/// What a program with these faults prints, or `None` if it slips.
pub fn answer(record: &Record, is_final: bool, faults: &[Fault]) -> Option<String> {
    let has = |fault| faults.contains(&fault);
    let slips = |fault, happens: bool| (!(happens && has(fault))).then_some(());
    let slips_at_end = |fault: fn(Empty) -> Fault, happens: bool, is_empty: bool| {
        slips(fault(Empty::Slips), happens).and(slips(fault(Empty::Spared), happens && !is_empty))
    };
    let mark = faults
        .iter()
        .find_map(|it| if let Fault::Mark(mark) = it { Some(&mark[..]) } else { None });
    let mark = mark.unwrap_or(if is_final { "" } else { "-" });
    let is_final = is_final != has(Fault::OtherVersion);
    let line = |track: &[char]| match track {
        [] => format!("{mark}\n"),
        _ => String::from_iter(track) + "\n",
    };

    let mut track: Vec<char> = record.track.iter().map(|bead| bead.letter()).collect();
    let mut lines = String::new();
    slips(Fault::EmptyFirstLine, track.is_empty())?;
    let prints_first = |is_always| has(Fault::PrintsFirstTrack { is_always });
    if prints_first(true) || prints_first(false) && record.shots.is_empty() && !is_final {
        lines += &line(&track);
    }
    for shot in &record.shots {
        // After an earlier mistake, a legal shot may miss this track.
        track.get(..shot.at)?;
        slips(Fault::ShotAtEmptyTrack, track.is_empty())?;
        slips_at_end(Fault::ShotAtFront, shot.at == 0, track.is_empty())?;
        slips_at_end(Fault::ShotAtBack, shot.at == track.len(), track.is_empty())?;
        let falls_short = shot.at == track.len() && has(Fault::LandsBeforeLast);
        let (mut at, mut pops) = (shot.at.saturating_sub(usize::from(falls_short)), 0);
        at += usize::from(shot.at == 0 && !track.is_empty() && has(Fault::LandsAfterFirst));
        track.insert(at, shot.bead.letter());
        loop {
            // A gap has a bead to measure from on each side.
            let measured = at.saturating_sub(usize::from(pops > 0))..=at;
            for run in measured.filter_map(|at| run_at(&track, at)) {
                // The beads at the far end are counted too. That does no harm to a run that is too
                // short even with them, nor to one that is the whole track and pops in any case.
                let wrapped = track.iter().rev().take_while(|&&it| it == track[0]).count();
                let is_whole_pop = run.len() == track.len() && run.len() >= 3;
                let miscounts = wrapped > 0 && run.len() + wrapped >= 3 && !is_whole_pop;
                let miscounts = run.start == 0 && miscounts;
                slips(Fault::Wraps { is_bounded: true }, miscounts)?;
                slips(Fault::Wraps { is_bounded: false }, miscounts || run.len() == track.len())?;
                slips(Fault::ScanAtFront, run.start == 0)?;
                slips(Fault::ScanAtBack, run.end == track.len())?;
            }
            let Some(run) = next_pop(&track, at, pops, faults) else { break };
            let empties = run.len() == track.len();
            slips(Fault::PopOfAll, empties)?;
            slips_at_end(Fault::PopAtFront, run.start == 0, empties)?;
            slips_at_end(Fault::PopAtBack, run.end == track.len(), empties)?;
            let more = |side| usize::from(has(Fault::TakesNeighbour(side)));
            let run = match run.end == track.len() && has(Fault::WipesAtBack) {
                true => 0..run.end,
                false => {
                    run.start.saturating_sub(more(Side::Left))
                        ..track.len().min(run.end + more(Side::Right))
                }
            };
            (at, pops) = (run.start, pops + 1);
            track.drain(run);
        }
        if !is_final {
            lines += &line(&track);
        }
    }
    Some(if is_final { lines + &line(&track) } else { lines })
}

/// The beads that go next. `at` is the shot, or the gap once there have been pops.
fn next_pop(track: &[char], at: usize, pops: usize, faults: &[Fault]) -> Option<Range<usize>> {
    let has = |fault| faults.contains(&fault);
    let pair =
        faults.iter().find_map(|it| if let Fault::Pair(pair) = it { Some(*pair) } else { None });
    let run = match pair {
        _ if has(Fault::Pops(pops)) => return None,
        Some(Pair::Anywhere) => run_at(track, track.windows(2).position(|it| it[0] == it[1])?)?,
        _ if pops == 0 => run_at(track, at)?,
        Some(Pair::BeforeGap) => run_at(track, at.checked_sub(1)?)?,
        Some(Pair::AfterGap) => run_at(track, at)?,
        _ => run_at(track, at).filter(|run| run.start < at)?,
    };
    let pops_pair = match pair {
        Some(Pair::Shot) => pops == 0,
        Some(Pair::Joined) => pops > 0,
        other => other.is_some(),
    };
    match run.len() {
        1 => None,
        2 => pops_pair.then_some(run),
        4.. if has(Fault::Three(Three::Stays)) => None,
        4.. if has(Fault::Three(Three::LosesThree)) => Some(run.start..run.start + 3),
        _ => Some(run),
    }
}

fn run_at(track: &[char], at: usize) -> Option<Range<usize>> {
    let color = track.get(at)?;
    let before = track[..at].iter().rev().take_while(|&it| it == color).count();
    Some(at - before..at + track[at..].iter().take_while(|&it| it == color).count())
}

#[cfg(test)]
mod tests {
    use super::super::{Zuma, games};
    use super::*;
    use crate::check::games::problem::Problem;
    use crate::random::Random;
    use crate::zuma::Version;

    #[test]
    fn it_agrees_with_the_real_rules() {
        for stream in 0..300 {
            let record = games::popping(&mut Random::new(1, stream), 20, 30);
            for (version, is_final) in [(Version::EveryShot, false), (Version::Final, true)] {
                let zuma = Zuma { version, strictness: Default::default() };
                let real = zuma.answer(&record).flatten().collect();
                assert_eq!(answer(&record, is_final, &[]).map(String::into_bytes), Some(real));
            }
        }
    }
}
