//! What each sentence about an Accordion program claims.

use knockon::check::{Departure, Task};

use super::{TRIED, Witness};

/// Single decks of another seed than the check's: with few moves, shuffled, and won. Then pairs.
pub fn unseen(task: Task) -> Vec<String> {
    let decks = |name: &str| {
        let input = task.cases(127).find(|it| it.name.contains(name)).unwrap().input;
        let lines = Vec::from_iter(input.lines());
        Vec::from_iter(lines.chunks_exact(2).map(|deck| deck.join("\n") + "\n"))
    };
    let kinds = ["at-left-200", "at-right-200", "random-200", "wins"].map(decks);
    let singles =
        (0..200).flat_map(|index| kinds.iter().filter_map(move |kind| kind.get(index).cloned()));
    let pairs = kinds[0].iter().zip(&kinds[2]).take(TRIED).map(|(one, other)| one.clone() + other);
    singles.chain(pairs).map(|decks| decks + "#\n").collect()
}

/// Each pile's cards, two bytes each, from bottom to top.
type Row = Vec<Vec<u8>>;
/// From which pile, and onto which.
type Move = (usize, usize);

/// The first time in a game that a program did not do what the rules say.
struct Slip {
    row: Row,
    due: Option<Move>,
    /// `None` if it came to rest.
    next: Option<Row>,
    /// The last move since the deal.
    last: Option<Move>,
}

impl Slip {
    fn makes(&self, is_wanted: impl Fn(Move) -> bool) -> bool {
        let all = (0..self.row.len()).flat_map(|from| (0..from).map(move |to| (from, to)));
        all.filter(|&it| is_wanted(it)).any(|it| Some(moved(&self.row, it, 2)) == self.next)
    }

    /// It leaves such a move undone, and makes none or another that matches.
    fn misses(&self, is_wanted: impl Fn(Move) -> bool) -> bool {
        self.due.is_some_and(is_wanted)
            && (self.next.is_none() || self.makes(|it| fits(&self.row, it)))
    }
}

pub fn bears_out(witness: &Witness, key: &str) -> Option<bool> {
    let always = |claim: fn(&Slip) -> bool| {
        let decks = witness.unseen().iter().take(2 * TRIED);
        let slips = Vec::from_iter(decks.filter_map(|it| first_slip(witness, &it.input)));
        !slips.is_empty() && slips.iter().all(claim)
    };
    let (input, output) = (&witness.failure.input, &witness.failure.output.text);
    let lines = Vec::from_iter(input.lines());
    let alone = || lines.chunks_exact(2).all(|deck| witness.is_right(&(deck.join("\n") + "\n#\n")));
    let answers = |input: &str| {
        witness.process.watch(input, false).output.iter().filter(|&&it| it == b':').count()
    };
    Some(match key.strip_prefix("advice.")? {
        "plural" => witness.unseen().iter().take(2 * TRIED).any(|it| {
            let output = String::from_utf8_lossy(&witness.process.watch(&it.input, false).output)
                .into_owned();
            let is_right =
                |old, new| witness.is_answer(&it.input, output.replace(old, new).as_bytes());
            !is_right("", "") && (is_right("piles", "pile") || is_right("pile ", "piles "))
        }),
        "other-words" => output.lines().any(|line| !line.contains(" remaining:")),
        "state" => alone() && lines.len() > 3,
        "many-decks" => alone() && lines.len() > 7,
        "first-deck" | "last-deck" => answers(&witness.unseen().last().unwrap().input) == 1,
        "one-first" => always(|it| {
            it.due.is_some_and(|(from, to)| {
                to + 3 == from && it.makes(|made| made == (from, from - 1))
            })
        }),
        "only-one" => always(|it| it.misses(|(from, to)| from - to == 3)),
        "only-three" => always(|it| it.misses(|(from, to)| from - to == 1)),
        "suit-only" => plays(witness, |row, it| moved(row, it, 2), |card| [card[1]; 2]),
        "rank-only" => plays(witness, |row, it| moved(row, it, 2), |card| [card[0]; 2]),
        "top-stays" => plays(witness, under_top, |card| [card[0], card[1]]),
        "left-edge" => always(|it| it.misses(|(_, to)| to == 0)),
        "left-edge-one" => always(|it| it.misses(|due| due == (1, 0))),
        "left-edge-three" => always(|it| it.misses(|due| due == (3, 0))),
        "two-places" => always(|it| {
            it.makes(|(from, to)| from - to == 2) || it.misses(|(from, to)| from - to == 3)
        }),
        "four-places" => always(|it| {
            it.makes(|(from, to)| from - to == 4) || it.misses(|(from, to)| from - to == 3)
        }),
        "past-edge" => always(|it| it.makes(|made| made == (2, 0))),
        "wrong-pile-three" => always(|it| {
            it.due.is_some_and(|(from, to)| {
                from - to == 3 && it.makes(|made| made.0 == from && made.1 > to)
            })
        }),
        "wrong-pile-one" => always(|it| {
            it.due.is_some_and(|(from, to)| {
                from - to == 1 && it.makes(|made| made.0 == from && made.1 + 3 == from)
            })
        }),
        "whole-pile" => always(|it| {
            it.due.is_some_and(|due| it.next == Some(moved(&it.row, due, it.row[due.0].len())))
        }),
        "dealt-card" | "resumes" | "closed-gap" => {
            always(|it| it.last.is_some() && it.misses(|_| true))
        }
        "uncovered" => {
            always(|it| it.misses(|(from, _)| it.last.is_some_and(|last| last.0 >= from)))
        }
        "rightmost" => always(|it| it.due.is_some_and(|due| it.makes(|made| made.0 > due.0))),
        _ => return None,
    })
}

/// Whether the program prints what comes of making moves in this way, with cards seen in this way.
fn plays(witness: &Witness, make: fn(&Row, Move) -> Row, see: fn(&[u8]) -> [u8; 2]) -> bool {
    witness.unseen().iter().take(2 * TRIED).all(|it| {
        let cards = it.input.split_whitespace().take(52);
        let mut row = Row::from_iter(cards.map(|card| see(card.as_bytes()).into()));
        while let Some(next) = due(&row) {
            row = make(&row, next);
        }
        let sizes = String::from_iter(row.iter().map(|pile| format!(" {}", pile.len() / 2)));
        witness.process.watch(&it.input, false).output.ends_with(format!(":{sizes}\n").as_bytes())
    })
}

/// A move after which the pile has one more card, and the top card that it had.
fn under_top(row: &Row, (from, to): Move) -> Row {
    let mut next = moved(row, (from, to), 2);
    next[to] = [&row[to], top(&row[to])].concat();
    next
}

/// Whether the program had that row after that card.
pub fn departs(witness: &Witness, departure: &Departure) -> bool {
    let events = events(witness, &witness.failure.input);
    let sizes =
        |row: &[Vec<u8>]| row.iter().map(|pile| format!(" {}", pile.len() / 2)).collect::<String>();
    let its = format!(" {}", departure.its_sizes.trim_start_matches("… "));
    let rests = Vec::from_iter(events.iter().filter(|it| it.0 == "rests").map(|it| &it.1));
    if events.first().is_some_and(|it| it.0 == "laid") {
        // It lays out all the cards first, so those that come later must still lie as they were.
        let its = its + &" 1".repeat(52 - departure.dealt);
        return events.iter().any(|it| sizes(&it.1).ends_with(&its));
    }
    rests.get(departure.dealt - 1).is_some_and(|row| sizes(row).ends_with(&its))
}

/// What the program did, each with its row afterwards.
fn events(witness: &Witness, input: &str) -> Vec<(String, Row)> {
    let event = |line: &str| {
        let mut parts = line.split(" |");
        (parts.next().unwrap().to_owned(), parts.map(Vec::from).collect())
    };
    witness.process.watch(input, true).shown.lines().map(event).collect()
}

fn first_slip(witness: &Witness, input: &str) -> Option<Slip> {
    let (events, mut last) = (events(witness, input), None);
    for [(event, row), (next_event, next)] in events.array_windows() {
        if event == "rests" || row.iter().any(|pile| pile.len() < 2) {
            last = None;
            continue;
        }
        let (due, next) = (due(row), Some(next.clone()).filter(|_| next_event == "moved"));
        if due.map(|due| moved(row, due, 2)) != next {
            return Some(Slip { row: row.clone(), due, next, last });
        }
        last = due;
    }
    None
}

fn top(pile: &[u8]) -> &[u8] {
    &pile[pile.len() - 2..]
}

fn fits(row: &Row, (from, to): Move) -> bool {
    top(&row[from]).iter().zip(top(&row[to])).any(|(one, other)| one == other)
}

fn due(row: &Row) -> Option<Move> {
    let moves =
        (0..row.len()).flat_map(|from| [3, 1].map(|by| Some((from, from.checked_sub(by)?))));
    moves.flatten().find(|&it| fits(row, it))
}

fn moved(row: &Row, (from, to): Move, bytes: usize) -> Row {
    let mut row = row.clone();
    let staying = row[from].len() - bytes;
    let cards = row[from].split_off(staying);
    row[to].extend(cards);
    row.retain(|pile| !pile.is_empty());
    row
}
