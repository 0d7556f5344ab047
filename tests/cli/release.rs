//! What users of a release rely on: its flags, and the files in `tests/release`.

use std::fs;

use knockon::accordion::{self, Table};
use knockon::trace::{self, Trace};
use knockon::zuma::{self, Record};

use crate::support::{answer, finish, knockon};

fn stored(name: &str) -> String {
    fs::read_to_string(format!("tests/release/{name}")).unwrap()
}

#[test]
fn seeds_answers_traces_and_tallies_are_the_releases() {
    let commands = stored("commands.txt");
    let pinned = Vec::from_iter(commands.lines().filter_map(|line| line.split_once(" = ")));
    assert_eq!(pinned.len(), 19);
    for (file, args) in pinned {
        // None of these may depend on the language.
        let ran = finish(knockon(args).current_dir("tests/release").env("KNOCKON_LANG", "zh"));
        assert_eq!((ran.status, ran.out), (0, stored(file)), "knockon {args}");
    }
}

#[test]
fn its_tallies_open_whole() {
    for file in ["forced.json", "classic.json", "best.json"] {
        assert_eq!(answer("accordion odds --json --merge -", stored(file)), stored(file));
    }
}

#[test]
fn its_traces_open_whole() {
    let last_tables = |file: &str| -> Vec<Table> {
        let last = |game| match game {
            Trace::Accordion(mut replay) => replay.seek(usize::MAX).clone(),
            other => panic!("{other:?}"),
        };
        trace::read(stored(file)).unwrap().into_iter().map(last).collect()
    };
    let answers = last_tables("classic.jsonl").into_iter().map(|it| format!("{}\n", it.outcome()));
    assert_eq!(String::from_iter(answers), stored("classic.ans"));
    assert!(last_tables("solved.jsonl")[0].is_won());

    let decks = stored("decks.in");
    let deck = accordion::Reader::new(decks.as_bytes()).nth(1).unwrap().unwrap();
    let mut forced = accordion::Replay::forced(deck, Default::default());
    assert_eq!(last_tables("middle.jsonl"), [forced.seek(40).clone()]);

    let record: Record = stored("game.in").parse().unwrap();
    let track = stored("game.ans").lines().nth(18).unwrap().parse().unwrap();
    let later = Record { track, shots: record.shots[19..25].to_vec() };
    let games = trace::read(stored("game.jsonl") + &stored("later.jsonl")).unwrap();
    let records = games.iter().map(|game| match game {
        Trace::Zuma(replay) => replay.record(),
        other => panic!("{other:?}"),
    });
    assert_eq!(Vec::from_iter(records), [&record, &later]);

    assert_eq!(answer("zuma run", stored("game.jsonl")), stored("game.ans"));
    for (game, file) in [
        ("zuma", "game"),
        ("accordion", "forced"),
        ("accordion", "classic"),
        ("accordion", "solved"),
    ] {
        let trace = stored(&format!("{file}.jsonl"));
        assert_eq!(answer(&format!("{game} trace --json"), &trace), trace);
    }
}

#[test]
fn its_saved_games_open_whole() {
    for (file, record, track, hand) in [
        ("saved-zuma.json", "ABBAA\n2\n0 C\n3 B\n", "C", "None"),
        ("saved-hand.json", "RRWWRRBBRR\n2\n9 W\n6 B\n", "RRWWRRBBRWR", "Some([B, Y])"),
    ] {
        let game = zuma::Replay::read(stored(file).as_bytes()).unwrap();
        assert_eq!(game, serde_json::from_str(&stored(file)).unwrap());
        let found =
            [game.record().to_string(), game.track().to_string(), format!("{:?}", game.hand())];
        assert_eq!(found, [record, track, hand]);
    }
    let saved = stored("saved-accordion.json");
    let game = accordion::Reader::new(saved.as_bytes()).next_game().unwrap().unwrap();
    assert_eq!(game, serde_json::from_str(&saved).unwrap());
    let forced =
        accordion::Replay::forced("2H 5C 9C 9H KD".parse().unwrap(), accordion::Rules::Classic);
    assert_eq!((game.steps(), game.step()), (forced.steps(), forced.steps().len() - 2));
}

/// The flags that `commands.txt` leaves out. Each line has its exit status, and words that it prints
/// only once its flags are taken.
#[test]
fn every_other_flag_is_still_taken() {
    let folder = tempfile::tempdir().unwrap();
    let inputs = [("deck", "QD AD\n"), ("game", "AA\n1\n0 A\n"), ("live", "AA\n0 A\n")];
    inputs.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let check = "--json --save failure --seed 2 --time-limit 9.5 --memory-limit 512 -- ./absent";
    for (args, status, says) in [
        ("--version", 0, "knockon "),
        ("completions fish", 0, "complete -c knockon"),
        ("accordion validate deck --cards 2", 2, "expected a card or `#`"),
        ("accordion trace deck --cards 2 --solve --max-positions 99", 0, "1 pile remaining"),
        ("accordion view deck -o - --deck 1 --rules classic --cards 2", 0, r#""rules":"classic""#),
        (
            "accordion view deck --output - --solve --max-positions 99 --cards 2",
            0,
            r#""note":"won""#,
        ),
        (
            "accordion solve deck --json --max-positions 99 --rules uva --cards 2 --threads 1",
            0,
            "[[1,0]]",
        ),
        ("accordion odds --play best --max-positions 99 --deals 1 --cards 2", 0, "best play"),
        ("zuma run live --live --final", 0, "\n"),
        ("zuma validate game --final", 0, ""),
        ("zuma trace live --live", 0, "pop 3 A"),
        ("zuma view live --live --output -", 0, r#""track":"AA""#),
        ("zuma solve AA A --json --max-positions 99", 0, r#"[[0,"A"]]"#),
        // These would take long, so each is given a program or a folder that it cannot use.
        (&format!("accordion check {check}"), 2, "absent: No such file"),
        (&format!("zuma check --final {check}"), 2, "absent: No such file"),
        ("accordion suite deck/cases --seed 2 --layout oj", 2, "Not a directory"),
        ("zuma suite game/cases --seed 2 --layout icpc --final", 2, "Not a directory"),
    ] {
        let ran = finish(knockon(args).current_dir(&folder));
        let said = if status == 0 { &ran.out } else { &ran.err };
        assert!(ran.status == status && said.contains(says), "{args}: {ran:?}");
    }
}
