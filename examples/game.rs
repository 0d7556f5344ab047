//! The library inside a game: play by hand, draw each step, undo, ask for a hint, save and load.
//!
//! ```sh
//! cargo run --example game
//! ```

use std::error::Error;
use std::time::Instant;

use knockon::accordion::{self, Deck, Event, Rules, Step};
use knockon::trace::{self, Trace, Writer};
use knockon::zuma::{self, Bead, Chain, Shot, Track};
use knockon::{Budget, Solution, Time};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    accordion()?;
    zuma()
}

fn accordion() -> Result<()> {
    // A hasty player deals six cards, and makes any move that turns up.
    let mut game = accordion::Replay::new(Deck::seeded(1, 1, 30), Rules::Classic);
    for _ in 0..6 {
        game.deal().inspect(draw_step);
        let first = game.table().moves().next();
        if let Some(chosen) = first {
            draw_step(&game.play(chosen)?);
        }
    }

    // Take steps back until the game can be won, then follow the hints.
    let hints = loop {
        match accordion::solve_table(game.table(), Budget::hint())? {
            Solution::Won(events) => break events,
            _ => println!("undo: {}", game.undo().ok_or("the deck is lost")?.message()),
        }
    };
    for event in hints {
        draw_step(&game.apply(event)?);
    }
    assert!(game.table().is_won());

    // Save it as a trace, load it, and go to any step.
    let mut saved = Vec::new();
    Writer::new(&mut saved).accordion(1, &game, ..)?;
    let Some(Trace::Accordion(mut loaded)) = trace::read(saved)?.pop() else { unreachable!() };
    assert_eq!(loaded.steps(), game.steps());
    println!("step 5: {}\n", loaded.seek(5));
    Ok(())
}

/// A step says all that an animation needs, so a game need not know the rules.
fn draw_step(step: &Step) {
    match step.event {
        Event::Deal { card } => println!("{card} lands in place {}", step.pile),
        Event::Move { card, from, to, .. } => {
            let gap = if step.closes_gap { ", and the gap closes" } else { "" };
            println!("{card} tops a stack of {} that flies from {from} to {to}{gap}", step.cards);
        }
    }
}

fn zuma() -> Result<()> {
    let first = Track::from_beads(beads("RRYYBBYRGG")).ok_or("the track is too long")?;
    let mut game = zuma::Replay::new(first);
    let began = Instant::now();
    for bead in beads("BWGWW") {
        let chain = game.shoot(aim(game.track(), bead))?;
        game.stamp(Time::from(began.elapsed()));
        println!("shot {} scores {:>2}: {}", chain.shot(), score(&chain), game.track());
    }

    // An undo gives back the chain, to run its animation backward and take its score off.
    let chain = game.undo().ok_or("there is nothing to undo")?;
    let restored = String::from_iter(chain.beads().map(Bead::letter));
    println!("undo costs {}, and shows {restored} at {:?}", score(&chain), chain.range());

    // A saved game holds its times and your own data, and `knockon zuma view` can show it.
    game.meta = serde_json::json!({ "player": "Li" });
    let saved = serde_json::to_vec(&game)?;
    let mut loaded = zuma::Replay::read(&saved[..])?;
    assert_eq!(loaded, game);
    println!("step 2: {}", loaded.seek(2));
    Ok(())
}

fn beads(letters: &str) -> impl Iterator<Item = Bead> {
    letters.chars().filter_map(Bead::new)
}

/// Each pop of a chain is worth more than the last.
fn score(chain: &Chain) -> usize {
    (1..).zip(chain.pops()).map(|(link, pop)| link * pop.count).sum()
}

/// A greedy player, which tries every place without playing it.
fn aim(track: &Track, bead: Bead) -> Shot {
    let chains = (0..=track.len()).filter_map(|at| track.preview(Shot { at, bead }).ok());
    chains.max_by_key(score).map_or(Shot { at: 0, bead }, |chain| chain.shot())
}

#[test]
fn both_games_are_played_saved_and_loaded() {
    main().unwrap();
}
