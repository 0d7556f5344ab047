//! What users of the first release rely on: its flags, and the files in `tests/release`.

use std::fs;

use knockon::accordion::{self, Table};
use knockon::trace::{self, Trace};
use knockon::zuma::Record;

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
    assert_eq!(games, [Trace::Zuma(record), Trace::Zuma(later)]);
}

/// The flags that `commands.txt` leaves out. Each line has the exit status that it must give.
#[test]
fn every_other_flag_is_still_taken() {
    let folder = tempfile::tempdir().unwrap();
    let inputs = [("deck", "QD AD\n"), ("game", "AA\n1\n0 A\n"), ("live", "AA\n0 A\n")];
    inputs.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let check = "--json --save failure --seed 2 --time-limit 9.5 --memory-limit 512 -- absent";
    for (status, args) in [
        (0, "--version"),
        (0, "completions fish"),
        (2, "accordion validate deck --cards 2"),
        (0, "accordion trace deck --cards 2 --solve --max-positions 99"),
        (0, "accordion view deck -o page --deck 1 --rules classic --cards 2"),
        (0, "accordion view deck --output page --solve --max-positions 99 --cards 2"),
        (0, "accordion solve deck --json --max-positions 99 --rules uva --cards 2 --threads 1"),
        (0, "accordion odds --play best --max-positions 99 --deals 1 --cards 2"),
        (0, "zuma run live --live --final"),
        (0, "zuma validate game --final"),
        (0, "zuma trace live --live"),
        (0, "zuma view live --live --output page"),
        (0, "zuma solve AA A --json --max-positions 99"),
        // These would take long, so they fail once their flags are taken.
        (2, &format!("accordion check {check}")),
        (2, &format!("zuma check --final {check}")),
        (2, "accordion suite deck --seed 2 --layout oj"),
        (2, "zuma suite game --seed 2 --layout icpc --final"),
    ] {
        let ran = finish(knockon(args).current_dir(&folder));
        assert!(ran.status == status && !ran.err.contains("try '--help'"), "{args}: {ran:?}");
    }
}
