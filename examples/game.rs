//! The library inside a game: record shots as they are played, save the record, load it and seek.
//!
//! ```sh
//! cargo run --example game
//! ```

use std::error::Error;
use std::fs::{self, File};

use knockon::zuma::{Bead, Record, Replay, Shot, Track};

fn main() -> Result<(), Box<dyn Error>> {
    // Play. Each chain says what to animate and what to score.
    let mut game = Replay::new("RRYYBBYRGG".parse()?);
    for bead in "BWGWW".chars().filter_map(Bead::new) {
        let chain = game.shoot(aim(game.track(), bead))?;
        let points: usize = (1..).zip(chain.pops()).map(|(link, pop)| link * pop.count).sum();
        println!("shot {} scores {points:>2}: {}", chain.shot(), game.track());
    }

    // Save. A record prints in the judge's format, so `knockon zuma view` can show the file.
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("game.txt");
    fs::write(&path, game.record().to_string())?;

    // Load, and go to any step.
    let mut replay = Replay::try_from(Record::read(File::open(&path)?)?)?;
    assert_eq!(replay.track(), game.track());
    for step in [2, 0, 4] {
        println!("step {step}: {}", replay.seek(step));
    }
    Ok(())
}

/// A simple player: beside the first bead of that color, or else at the front.
fn aim(track: &Track, bead: Bead) -> Shot {
    Shot { at: track.iter().position(|other| other == bead).unwrap_or(0), bead }
}

#[test]
fn the_saved_game_loads() {
    main().unwrap();
}
