//! One deck of a recorded run, and the rows that a program has while it plays that deck.

use std::ops::Range;

use super::piles::Piles;
use super::rules::{Play, Row};
use crate::accordion::{Deck, Judge, Rules, Table};
use crate::check::inside::recording::{Recording, Value};

/// One deck of a run.
pub struct Game {
    /// Counted from 1.
    pub number: usize,
    pub play: Play,
    /// The same, for a program whose cards cannot be read.
    pub hidden: Play,
    /// From the answer before it, to the line that starts to print its own.
    pub steps: Range<usize>,
    /// That answer, and whether it is right.
    pub answer: Option<(String, bool)>,
    /// The step that prints the first wrong character of that answer, or else the last step.
    pub misprint: usize,
}

impl Game {
    /// The first deck whose answer is wrong or missing, or else the first of all.
    pub fn first_wrong(recording: &Recording, decks: &[Deck], judge: Judge) -> Option<Self> {
        let mut offset = 0;
        let lines = recording.output.split_inclusive('\n').map(|line| {
            offset += line.len();
            (offset - line.len()..offset, line)
        });
        let mut answers = lines.filter(|it| it.1.contains("pile") && it.1.contains("remain"));
        let step = |printed| recording.moments().rfind(|now| now.printed().len() <= printed);
        let (mut games, mut start) = (Vec::new(), 0);
        for &deck in decks {
            let (mut right, (place, line)) = (Vec::new(), answers.next().unzip());
            Table::new(deck, Rules::Uva).play_out().write_line_for(judge, &mut right);
            let end = place.as_ref().and_then(|it| step(it.start)).unwrap_or(recording.last()).step;
            let answer = line.map(|it| (it.into(), it.trim().as_bytes() == right.trim_ascii()));
            let same =
                line.unwrap_or("").bytes().zip(&right).take_while(|it| it.0 == *it.1).count();
            let misprint = place.as_ref().and_then(|it| step(it.start + same));
            let play = Play::new(deck);
            games.push(Self {
                number: games.len() + 1,
                hidden: play.hidden(),
                play,
                steps: start..end + 1,
                answer,
                misprint: misprint.map_or(end, |it| it.step),
            });
            start = place.and_then(|it| step(it.end - 1)).map_or(end, |it| it.step) + 1;
        }
        let wrong = games.iter().position(|it| !it.is_right());
        games.into_iter().nth(wrong.unwrap_or(0))
    }

    pub fn is_right(&self) -> bool {
        self.answer.as_ref().is_some_and(|it| it.1)
    }
}

/// A row, and the steps for which the program has it.
pub struct Reading {
    pub steps: Range<usize>,
    pub row: Row,
    /// False once the list no longer reaches the sentinel that it ended with.
    pub is_whole: bool,
}

pub fn readings(piles: &Piles, game: &Game, recording: &Recording) -> Vec<Reading> {
    let (mut all, mut ends) = (Vec::<Reading>::new(), None::<[Value; 2]>);
    for now in game.steps.clone().map(|step| recording.at(step)) {
        if let Some(last) = all.last_mut().filter(|it| it.steps.end == now.step)
            && piles.list.is_unchanged(now)
        {
            last.steps.end += 1;
            continue;
        }
        let Some((nodes, _)) = piles.list.walk(now) else { continue };
        let row = piles.row(now, &nodes);
        ends.take_if(|[head, tail]| {
            nodes.first() != Some(head) || piles.margins[1] == 0 && piles.size.get(now, tail) > 0
        });
        if ends.is_none() && row.is_empty() && piles.list.next().is_some() {
            ends = nodes.clone().try_into().ok();
        }
        let is_whole = ends.as_ref().is_none_or(|[_, tail]| nodes.contains(tail));
        match all.last_mut() {
            Some(it) if it.row == row && it.is_whole == is_whole => it.steps.end = now.step + 1,
            _ => all.push(Reading { steps: now.step..now.step + 1, row, is_whole }),
        }
    }
    all
}
