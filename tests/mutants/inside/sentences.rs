//! What each sentence about a program's inside claims. One that has no test here counts as false.

use knockon::accordion::{Card, Event, Reader, Rules, Table};
use regex_lite::Regex;

use super::probe::{State, Truth};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    WrongChange,
    Link,
    Missed,
    Misprint,
    /// This line takes a pointer out of the list.
    OffTheEnd,
    /// It crashes or hangs, and this step of the rules was due.
    Unfinished,
    /// Only a key, a line of a crash, or where a value comes from.
    Other,
}

impl Kind {
    pub fn names_a_change(self) -> bool {
        self != Self::Other
    }
}

/// Its kind, and whether it is true.
pub fn judge(sentence: &str, truth: &Truth) -> (Kind, bool) {
    let sentence = sentence.replace("(empty)", "");
    let parts = |pattern: &str| Regex::new(pattern).unwrap().captures(&sentence);
    let shots = Vec::from_iter(truth.after("0").map(|it| &*it.list));
    let ever = |claim: &dyn Fn(&State) -> bool| truth.states.iter().any(claim);
    if parts("it crashes at").is_some() && !truth.fails {
        (Kind::Other, false)
    } else if let Some(it) = parts(r"^After line (\d+), (?:its track is|`\w+` reads) ([^. …]*)") {
        // A last node that holds no bead may or may not be a sentinel, and so may a head that has one.
        let is_same = |state: &State| {
            let starts = 0..=usize::from(state.faults.contains("bead-in-head"));
            let mut lists = starts.map(|start| state.list[start..].trim_end_matches('?'));
            lists.any(|list| list == it[2].trim_end_matches('?'))
        };
        (Kind::WrongChange, truth.after(&it[1]).any(is_same))
    } else if let Some(it) =
        parts(r"^(?:After|In deck \d,) line (\d+).*? piles are (?:then )?(?:`(.*?)`)?")
    {
        let piles = it.get(2).map_or("", |it| it.as_str());
        (Kind::WrongChange, truth.after(&it[1]).any(|state| has_piles(state, piles)))
    } else if let Some(it) = parts(r"^After line (\d+), its piles hold (\d+) cards") {
        let count = |state: &State| sizes(&state.list).iter().sum::<usize>().to_string();
        (Kind::WrongChange, truth.after(&it[1]).any(|state| count(state) == it[2]))
    } else if let Some(it) = parts(r"^After line (\d+), the size of pile") {
        (Kind::WrongChange, truth.after(&it[1]).any(|state| state.faults.contains("gap")))
    } else if let Some(it) = parts(r"^After line (\d+), .* no longer reaches") {
        (Kind::WrongChange, truth.after(&it[1]).any(|state| state.faults.contains("lost")))
    } else if let Some(it) = parts(r"^After line (\d+), .* is not .* still broken") {
        (Kind::Link, truth.after(&it[1]).any(|state| state.faults.contains("broken")))
    } else if let Some(it) = parts(r"^After line (\d+), .* leads to a node that is freed") {
        (Kind::WrongChange, truth.after(&it[1]).any(|state| state.faults.contains("freed")))
    } else if let Some(it) = parts(r"^Line (\d+) puts the node .* its `(\w+)` is still null") {
        (
            Kind::Link,
            truth.fails
                && truth
                    .after(&it[1])
                    .any(|state| state.faults.contains(&format!("no-{}", &it[2]))),
        )
    } else if let Some(it) = parts(r"^Line (\d+) goes past the \w+ of the list: `.*?(\w+)` is null")
    {
        let code = truth.source.lines().nth(it[1].parse::<usize>().unwrap() - 1).unwrap();
        let is_last = sentence.contains("last node") == (&it[2] == "next");
        (Kind::OffTheEnd, truth.fails && is_last && code.contains(&it[2]))
    } else if let Some(it) = parts(r"^It ends with the track (\w*), before shot (\d+)") {
        let is_last = truth.states.last().is_some_and(|state| state.list == it[1]);
        (Kind::Missed, !truth.fails && is_last && shots.len() < it[2].parse().unwrap())
    } else if let Some(it) = parts(r"^After line (\d+), the `(\w+)` of .* is that node itself") {
        let code = truth.source.lines().nth(it[1].parse::<usize>().unwrap() - 1).unwrap();
        (Kind::Link, truth.fails && code.contains(&format!("->{} =", &it[2])))
    } else if parts("^The test on line").is_some() {
        (Kind::Other, truth.fails)
    } else if let Some(it) = parts(r"^Line (\d+) frees") {
        let code = truth.source.lines().nth(it[1].parse::<usize>().unwrap() - 1).unwrap();
        (Kind::Link, code.contains("delete") || code.contains("free"))
    } else if let Some(it) =
        parts(r"^(?:After (s)|S)hot (\d+) (?:ends with the|its) track (?:is )?([^.,]*)")
    {
        let kind = if it.get(1).is_some() { Kind::Misprint } else { Kind::Missed };
        (kind, shots.get(it[2].parse::<usize>().unwrap() - 1) == Some(&&it[3]))
    } else if let Some(it) = parts(r"^When the shots begin, its track is ([^.]*)") {
        (Kind::Missed, ever(&|state| state.list == it[1]))
    } else if let Some(it) = parts(r"That is in shot (\d+), with the track (\w*),") {
        // The probe ends a shot before the line that prints it.
        let is_done = sentence.contains("nothing more");
        let to_do = it[1].parse::<usize>().unwrap().checked_sub(shots.len());
        let is_in_shot = to_do == Some(1) || is_done && to_do == Some(0);
        let is_last = truth.states.last().is_some_and(|state| state.list == it[2]);
        let kind = if is_done { Kind::Other } else { Kind::Unfinished };
        (kind, truth.fails && is_in_shot && is_last)
    } else if let Some(it) =
        parts(r"piles (stay at|are then|from) (?:`(.*?)`)?, where the rules next ([^.]*)")
    {
        let piles = it.get(2).map_or("", |it| it.as_str());
        let rows = rows_before(&truth.input, &it[3]);
        let is_there = |state: &State| has_piles(state, piles) && starts_any(&rows, state, piles);
        (if &it[1] == "stay at" { Kind::Missed } else { Kind::Unfinished }, ever(&is_there))
    } else if parts("to the right sizes").is_some() {
        let (rows, is_misprint) = (rows_before(&truth.input, ""), sentence.starts_with("Its"));
        let is_over = |state: &State| rows.iter().any(|row| sizes(row) == sizes(&state.list));
        (if is_misprint { Kind::Misprint } else { Kind::Unfinished }, ever(&is_over))
    } else if parts("empty pile is still in").is_some() {
        (Kind::Link, ever(&|state| state.faults.contains("gap")))
    } else {
        let recorded = "^(In the recorded run|The recording stops|On line|`\\w+` is .* there|\
                        These lines are|Line \\d+ of its|6H×3@2 is|Each pile in|B@2 is|The input is saved)";
        (Kind::Other, parts(recorded).is_some())
    }
}

fn piles(list: &str) -> Vec<&str> {
    list.split_terminator('|').map(str::trim).collect()
}

fn sizes(list: &str) -> Vec<usize> {
    piles(list).iter().map(|pile| pile.split(' ').count()).collect()
}

/// Whether a state has the piles that a sentence shows, such as `… | 8S | …6C 6H 7H | ×2`.
fn has_piles(state: &State, shown: &str) -> bool {
    let (its, all) = (piles(&state.list), piles(shown));
    let [is_cut_before, is_cut_after] = [all.first(), all.last()].map(|it| it == Some(&"…"));
    let shown = Vec::from_iter(all.into_iter().filter(|&it| it != "…"));
    let is_same =
        |(its, shown): (&&str, &&str)| match (shown.strip_prefix('×'), shown.strip_prefix('…')) {
            (Some(size), _) => its.split(' ').count().to_string() == size,
            (_, Some(top)) => its.ends_with(top),
            _ => its == shown,
        };
    (0..=its.len()).any(|start| {
        let end = start + shown.len();
        let is_placed = (start > 0) == is_cut_before && (end < its.len()) == is_cut_after;
        is_placed && its.get(start..end).is_some_and(|its| its.iter().zip(&shown).all(is_same))
    })
}

/// Whether a state is the start of one of the rows: by its sizes, if that is all that is `shown`.
fn starts_any(rows: &[String], state: &State, shown: &str) -> bool {
    rows.iter().any(|row| match shown.contains('×') {
        true => sizes(row).starts_with(&sizes(&state.list)),
        false => row.starts_with(&state.list),
    })
}

/// The rules' row, with the cards still to deal, just before a step such as `deal 6H`. With no step,
/// the row at the end. There is one for each deck that has it.
fn rows_before(input: &str, step: &str) -> Vec<String> {
    let row = |table: &Table| {
        let pile =
            |cards: &[Card]| String::from_iter(cards.iter().map(|it| format!("{it} "))) + "|";
        table.piles().chain(table.undealt().chunks(1)).map(pile).collect()
    };
    let mut rows = Vec::new();
    for deck in Reader::new(input.as_bytes()) {
        let mut table = Table::new(deck.unwrap(), Rules::Uva);
        loop {
            let before = row(&table);
            let next = match table.advance() {
                Some(Event::Move { card, onto, .. }) => format!("move {card} onto {onto}"),
                Some(Event::Deal { card, .. }) => format!("deal {card}"),
                None => String::new(),
            };
            rows.extend((next == step).then_some(before));
            if next.is_empty() {
                break;
            }
        }
    }
    rows
}
