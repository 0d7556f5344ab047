//! What a wrong line is like: the track before its shot, say, or the right one less a bead.

use super::games::play;
use crate::check::finding::Difference;
use crate::zuma::Record;
use crate::{Message, message};

/// A plain way to get the wrong line. It says what the line is, and not how the program got it.
pub fn of(record: &Record, is_final: bool, wrong: &Difference) -> Option<Message> {
    if wrong.expected.is_none() && !is_final {
        return Some(message!("like.more-lines"));
    }
    let count = if is_final { record.shots.len() } else { wrong.answer_line };
    let (&shot, earlier) = record.shots.get(..count)?.split_last()?;
    let mut track = record.track.clone();
    earlier.iter().for_each(|&shot| _ = play(&mut track, shot));
    let before = String::from_iter(track.iter().map(|bead| bead.letter()));
    let chain = play(&mut track, shot);
    let [right, got] =
        [&wrong.expected, &wrong.got].map(|it| Some(it.as_ref()?.trim().replace('-', "")));
    let (right, got) = (right?, got.filter(|it| it.is_ascii() && !it.is_empty())?);

    let (at, letter) = (shot.at, shot.bead.letter());
    let mut stage = format!("{}{letter}{}", &before[..at], &before[at..]);
    for (done, pop) in chain.pops().enumerate() {
        if got == stage {
            let key = if done == 0 { "like.no-pop" } else { "like.some-pops" };
            return Some(message!(key, n = done, of = chain.pops().count()));
        }
        stage.replace_range(pop.at..pop.at + pop.count, "");
    }
    // Where the shot would have had to land, if the line is the track with one more bead.
    let same = got.bytes().zip(before.bytes()).take_while(|(a, b)| a == b).count();
    let added =
        got.get(same + 1..).filter(|&rest| rest == &before[same..]).map(|_| &got[same..=same]);
    Some(if got == right {
        return None;
    } else if got == before {
        message!("like.before")
    } else if added.is_some_and(|it| it.starts_with(letter)) {
        message!("like.other-index", got = same, at)
    } else if right.len() > 1 && got.chars().eq(right.chars().rev()) {
        message!("like.reversed")
    } else if right.get(1..) == Some(&got) {
        message!("like.lacks-first")
    } else if right.starts_with(&got) {
        message!("like.lacks-last", n = right.len() - got.len())
    } else if !right.is_empty() && got.starts_with(&right) {
        message!("like.goes-on", n = got.len() - right.len())
    } else {
        let at = right.bytes().zip(got.bytes()).position(|(due, its)| due != its)?;
        let is_only = right.len() == got.len() && right[at + 1..] == got[at + 1..];
        let (due, got) = (&right[at..=at], &got[at..=at]);
        is_only.then(|| message!("like.one-bead", at, got, due))?
    })
}

#[cfg(test)]
mod tests {
    use super::super::games::written;
    use super::*;

    #[test]
    fn a_wrong_line_is_told_in_words() {
        for (game, right, got, words) in [
            ("CABBAAD 3B", "CD", "CABBBAAD", "before anything pops"),
            ("CABBAAD 3B", "CD", "CAAAD", "after 1 of"),
            ("ABC 1D", "ADBC", "ABC", "before the shot"),
            ("ABC 1D", "ADBC", "ABDC", "index 2"),
            ("ABC 1D", "ADBC", "CBDA", "backwards"),
            ("ABC 1D", "ADBC", "DBC", "first bead"),
            ("ABC 1D", "ADBC", "AD", "last 2"),
            ("ABC 1D", "ADBC", "ADBCC", "1 more"),
            ("ABC 1D", "ADBC", "AABC", "index 1, where it has A for D"),
        ] {
            let (expected, got) = (Some(format!("{right}\n")), Some(format!("{got}\n")));
            let wrong = Difference { line: 1, answer_line: 1, expected, got };
            let said = of(&written(game), false, &wrong).unwrap().to_string();
            assert!(said.contains(words), "{said}");
        }
    }
}
