//! An Accordion program: how it keeps its piles, and where they leave the rules.

mod faults;
mod game;
pub mod piles;
mod row;
mod rules;
mod search;

use self::game::Game;
pub use self::search::LESSON;
use super::recording::Recording;
use super::subject::last;
use super::{Claim, Inside, Statement, decks, links};
use crate::accordion::Judge;
use crate::message;

impl Inside {
    /// `None` if its piles are not found.
    pub(super) fn study_piles(
        &mut self,
        judge: Judge,
        departs_at: Option<usize>,
        lesson: Option<Recording>,
    ) -> Option<()> {
        let subject = &mut self.subject;
        let game = Game::first_wrong(&subject.recording, &decks(&self.input)?, judge)?;
        let lesson = lesson.zip(decks(LESSON)).and_then(|(recording, decks)| {
            Some((Game::first_wrong(&recording, &decks, judge)?, recording))
        });
        let mut games = vec![(&game, &subject.recording)];
        games.extend(lesson.as_ref().map(|it| (&it.0, &it.1)));
        let piles = search::find(&games);
        let list = piles.as_ref().map(|it| it.list.clone());
        let list = list.or_else(|| search::longest_chain(&subject.recording));
        // One that moves a card while it is still dealing does not lay out the whole deck first.
        let is_dealer = piles.as_ref().is_some_and(|piles| {
            games.iter().any(|it| row::Replay::new(piles, it.0, it.1).moves_as_it_deals())
        });
        let back = games.iter().find_map(|it| links::back_link(list.as_ref()?, it.1));
        (subject.piles, subject.list, subject.back) = (piles, list, back);
        self.deck = Some(game.play.deck);

        let subject = &self.subject;
        let Some(piles) = &subject.piles else {
            self.summary = message!("inside.no-piles");
            self.statements = self.faults_of_links(&[], usize::MAX);
            let card = game.play.deck.cards().get(departs_at?.checked_sub(1)?)?;
            self.statements.extend(faults::around_card(subject, *card));
            return None;
        };
        let (run, name) = (row::Replay::new(piles, &game, &subject.recording), piles.title());
        let (faults, until) = run.faults(subject, is_dealer);
        let mut statements = self.faults_of_links(&run.pauses(), until);
        // What a freed node holds is anyone's guess, and so is a row with one in it.
        if statements.iter().all(|it| it.claim != Claim::FreedNode) {
            let most = if statements.is_empty() { usize::MAX } else { 3 };
            statements.extend(
                faults.into_iter().map(|it| Statement { lines: last(it.lines, most), ..it }),
            );
        }
        let key = match piles.list.next() {
            Some(link) if link.array.is_some() => "inside.holder-piles-indices",
            Some(_) => "inside.holder-piles-chain",
            None => "inside.holder-piles",
        };
        self.summary = message!(key, name = &name);
        if piles.cards.is_none() {
            let (first, second) = (self.summary.clone(), message!("inside.only-sizes"));
            self.summary = message!("viewer.sentences", first, second);
        }
        self.holder = Some(name);
        (self.changes, self.unfinished) = (run.changes(subject), run.unfinished());
        self.replay_steps =
            [0].into_iter().chain(game.play.moves.iter().map(|it| it.step)).collect();
        (self.statements, self.ends) = (statements, [vec![game.steps.start], run.made].concat());
        Some(())
    }
}
