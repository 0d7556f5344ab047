//! What `view` puts in a page, and where it puts the page. `tests/browser/` looks at it in a browser.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{Ran, answer, finish, knockon, refused, run};

const GAME: &str = "ABBAA\n2\n2 B\n0 C\n";

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

/// A folder that holds `game.txt`.
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game.txt"), GAME).unwrap();
    folder
}

fn run_in(folder: &TempDir, args: &str) -> Ran {
    finish(knockon(args).current_dir(folder))
}

fn read(folder: &TempDir, name: impl AsRef<Path>) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_zuma_page_holds_the_events() {
    let page = answer("zuma view -o -", GAME);
    let events = json!({
        "game": "zuma",
        "name": null,
        "run": 3,
        "track": "ABBAA",
        "shots": { "at": [2, 0], "color": "BC", "count": [2, 0] },
        "pops": { "at": [1, 0], "color": "BA", "count": [3, 3] },
    });
    assert_eq!(data(&page), events);
    assert_eq!(answer("zuma view --live -o -", "ABBAA\n2 B\n0 C\n"), page);
}

#[test]
fn an_accordion_page_says_how_many_cards_moved() {
    let steps = |rules: &str| {
        let page = answer(&format!("accordion view --cards 3 --rules {rules} -o -"), "2C 5H 2H\n#");
        data(&page)["decks"][0]["steps"].take()
    };
    let first = json!([2, 1, 1, "suit"]);
    assert_eq!(
        steps("uva"),
        json!([null, null, null, first, [1, 0, 1, "rank"], [1, 0, 1, "suit"]])
    );
    assert_eq!(steps("classic"), json!([null, null, null, first, [1, 0, 2, "rank"]]));
}

#[test]
fn a_page_holds_the_first_100_decks_or_any_one() {
    for (decks, more) in [(100, false), (101, true)] {
        let ran = run("accordion view -o -", answer(&format!("accordion gen --decks {decks}"), ""));
        assert_eq!(data(&ran.out)["decks"].as_array().unwrap().len(), 100);
        assert_eq!(data(&ran.out)["more"], more);
        assert_eq!(ran.err.contains("first 100 decks"), more);
    }
    let decks = answer("accordion gen --decks 101", "");
    assert_eq!(data(&answer("accordion view --deck 101 -o -", &decks))["decks"][0]["number"], 101);
    refused("accordion view --deck 102 -o -", &decks, &["no deck 102"]);
    refused("accordion view -o -", "#\n", &["no decks"]);
}

#[test]
fn a_page_holds_a_million_beads_and_shots_and_no_more() {
    let (track, shots) = ("AB".repeat(500_000), "0 C\n".repeat(1_000_000));
    assert!(answer("zuma view --live -o -", format!("{track}\n{shots}")).ends_with("</html>\n"));
    refused("zuma view --live -o -", format!("{track}A\n"), &["more than 1000000 beads"]);
    refused("zuma view --live -o -", format!("A\n{shots}0 C\n"), &["more than 1000000 shots"]);
}

#[test]
fn a_page_replaces_a_file_and_names_its_input_without_the_folder() {
    let folder = folder();
    fs::write(folder.path().join("page.html"), "old").unwrap();
    let ran = run_in(&folder, "zuma view ./game.txt -o page.html");
    assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, "", ""));
    assert_eq!(data(&read(&folder, "page.html"))["name"], "game.txt");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_refusal_leaves_every_file_as_it_was() {
    let folder = folder();
    fs::write(folder.path().join("bad.txt"), "AB\n2\n0 A\n9 A\n").unwrap();
    for (args, says) in [
        ("bad.txt -o game.txt", "bad.txt:4"),
        ("bad.txt -o new.html", "bad.txt:4"),
        ("game.txt -o ./game.txt", "it is the input"),
        ("game.txt -o missing/new.html", "cannot write missing/new.html"),
        ("game.txt -o .", "cannot write ."),
    ] {
        let ran = run_in(&folder, &format!("zuma view {args}"));
        assert!(ran.status == 2 && ran.err.contains(says), "{args}: {ran:?}");
        assert_eq!(read(&folder, "game.txt"), GAME);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn an_output_is_put_beside_the_right_one() {
    let folder = folder();
    let against = |output: &str, flags: &str| {
        fs::write(folder.path().join("mine.txt"), output).unwrap();
        let ran = run_in(&folder, &format!("zuma view game.txt --against ./mine.txt -o - {flags}"));
        data(&ran.out)["against"].take()
    };
    let wrong = against("-\r\nCC\r\n", "");
    assert_eq!(
        json!([wrong["name"], wrong["verdict"], wrong["wrong"], wrong["lines"][1]["text"]]),
        json!(["mine.txt", "WA", 2, "CC"])
    );
    assert_eq!(against("-\nC\n", "")["wrong"], Value::Null);
    assert_eq!(against("-\nC\nD\n", "")["lines"][1]["after"], "\nD");
    assert_eq!(against("-\n", "")["wrong"], 2);
    assert_eq!(against("C\n", "--final")["isFinal"], true);

    let ran = run_in(&folder, "zuma view game.txt --against mine.txt -o mine.txt");
    assert!(ran.status == 2 && read(&folder, "mine.txt") == "C\n", "{ran:?}");
    refused("zuma view --final", GAME, &["--against"]);
    refused("zuma view --against -", GAME, &["only one of the two"]);
    refused("accordion view --against mine.txt --rules classic", "", &["--rules uva"]);
}

#[test]
fn the_first_wrong_deck_is_always_on_the_page() {
    let (folder, decks) = (folder(), answer("accordion gen --decks 120", ""));
    let right = answer("accordion run", &decks);
    let mut lines = Vec::from_iter(right.lines());
    lines[109] = "2 piles remaining: 26 26";
    fs::write(folder.path().join("decks"), decks).unwrap();
    fs::write(folder.path().join("mine"), lines.join("\n")).unwrap();
    let view =
        |flags| run_in(&folder, &format!("accordion view decks --against mine -o - {flags}"));

    let page = data(&view("").out);
    assert_eq!(
        (&page["decks"][99]["number"], &page["against"]["wrong"]),
        (&json!(110), &json!(110))
    );
    assert_eq!(page["against"]["lines"][99]["text"], lines[109]);
    assert_eq!(data(&view("--deck 7").out)["against"]["lines"], json!([{ "text": lines[6] }]));
    assert!(view("--deck 121").err.contains("no deck 121"));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use assert_cmd::Command;

    use super::*;

    /// Runs a script in which `$0` is the command.
    fn shell(folder: &TempDir, script: &str) -> Ran {
        let args = ["-c", script, env!("CARGO_BIN_EXE_knockon")];
        finish(Command::new("sh").args(args).current_dir(folder).env("KNOCKON_LANG", "en"))
    }

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file() {
        let folder = folder();
        let script = r#"echo old >page; ulimit -f 8; "$0" zuma view game.txt -o page"#;
        let ran = shell(&folder, script);
        assert!(ran.status == 2 && ran.err.contains("cannot write page"), "{ran:?}");
        assert_eq!(read(&folder, "page"), "old\n");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn the_input_is_known_by_any_name() {
        for script in [
            r#""$0" zuma view -o game.txt <game.txt"#,
            r#"ln game.txt other; "$0" zuma view game.txt -o other"#,
            r#"ln -s game.txt other; "$0" zuma view game.txt -o other"#,
        ] {
            let ran = shell(&folder(), script);
            assert!(ran.status == 2 && ran.err.contains("it is the input"), "{script}: {ran:?}");
        }
    }

    #[test]
    fn a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode() {
        let folder = folder();
        let view = r#""$0" zuma view game.txt -o"#;
        shell(&folder, &format!("umask 027; touch old; chmod 604 old; {view} new; {view} old"));
        let mode = |name| fs::metadata(folder.path().join(name)).unwrap().permissions().mode();
        assert_eq!((mode("new") & 0o777, mode("old") & 0o777), (0o640, 0o604));
        assert_eq!(read(&folder, "old"), read(&folder, "new"));
    }

    #[test]
    fn a_link_stays_a_link_whether_or_not_its_target_exists() {
        let folder = folder();
        let link = folder.path().join("site/link");
        fs::create_dir(folder.path().join("site")).unwrap();
        symlink("page.html", &link).unwrap();
        for _ in 0..2 {
            assert_eq!(run_in(&folder, "zuma view game.txt -o site/link").status, 0);
            assert!(link.is_symlink());
            assert_eq!(data(&read(&folder, "site/page.html"))["track"], "ABBAA");
        }
    }

    #[test]
    fn streams_are_written_to_and_not_replaced() {
        let (folder, page) = (folder(), answer("zuma view -o -", GAME));
        let view = r#""$0" zuma view <game.txt -o"#;
        assert_eq!(answer("zuma view -o /dev/stdout", GAME), page);
        assert_eq!(shell(&folder, &format!("mkfifo pipe; {view} pipe & cat pipe")).out, page);
        shell(&folder, &format!("echo first >log; {view} /dev/fd/1 >>log"));
        assert_eq!(read(&folder, "log"), format!("first\n{page}"));
    }

    #[test]
    fn a_name_cannot_end_the_script_that_holds_it() {
        let (folder, name) = (folder(), "<!--<script>\"'\\\n.txt");
        fs::write(folder.path().join(name), GAME).unwrap();
        let page = finish(knockon("zuma view -o -").arg(folder.path().join(name))).out;
        assert_eq!(data(&page)["name"], name.replace('\n', r"\n"));
        assert!(!page.contains("<!--<script>"));
    }

    /// Views the game with a launcher that only passes on its argument, through the pipe `opened`.
    #[cfg(target_os = "linux")]
    fn launch(display: &str, then: &str) -> Ran {
        let script = format!(
            r#"mkfifo opened; printf '#!/bin/sh\necho "$1" >opened\n' >xdg-open; chmod +x xdg-open
            unset WAYLAND_DISPLAY WSL_DISTRO_NAME
            page=$(DISPLAY={display} TMPDIR=$PWD PATH=$PWD "$0" zuma view game.txt) && {then}"#
        );
        shell(&folder(), &script)
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn with_no_desktop_the_path_is_printed() {
        let ran = launch("", r#"cat "$page""#);
        assert_eq!(data(&ran.out)["track"], "ABBAA");
        assert!(ran.err.contains("no browser"), "{}", ran.err);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn on_a_desktop_the_page_is_opened_without_waiting() {
        let ran = launch("mock", r#"test "$(timeout 10 cat opened)" = "$page""#);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    }
}
