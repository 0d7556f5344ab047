//! Real programs under the real recorders. These need more than Rust, so `.ci/run` asks for them.

mod piles;
mod values;

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::student::PATIENT;
use crate::support::{Ran, finish, knockon};

/// The first shot pops BBB and then AAA. The second pops CCC, and should then pop DDDD.
const GAME: &str = "EDDCABBAACDD\n2\n5 B\n3 C\n";
/// Right programs, for a test to put a fault in.
const ZUMA_LIST: &str = include_str!("../../mutants/programs/zuma_list.cpp");
const ACCORDION_LIST: &str = include_str!("../../mutants/programs/accordion_list.c");

fn program(name: &str) -> String {
    fs::read_to_string(format!("tests/programs/lists/{name}")).unwrap()
}

/// Runs the command in a new folder with these files.
fn run(args: &str, files: &[(&str, &str)]) -> Ran {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    finish(knockon(&format!("{args} {PATIENT}")).current_dir(folder.path()))
}

/// The data of the page for a source and an input.
fn film(game: &str, name: &str, source: &str, input: &str) -> Value {
    let files = [(name, source), ("in", input), ("ring.h", &program("ring.h"))];
    let ran = run(&format!("{game} inspect {name} in -o -"), &files);
    assert_eq!(ran.status, 0, "{name}: {}", ran.err);
    let (_, data) = ran.out.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

fn sentences(film: &Value) -> Vec<&str> {
    let all = film["statements"].as_array().unwrap();
    all.iter().map(|it| it["what"]["en"].as_str().unwrap()).collect()
}

#[track_caller]
fn opens_with(film: &Value, said: &str) {
    let sentences = sentences(film);
    assert!(sentences[0].starts_with(said), "{sentences:?}");
}

/// The holder is found, the right pops are not blamed, and the test that misses one is shown.
#[track_caller]
fn follows(name: &str, holder: &str) {
    let source = program(name);
    let film = film("zuma", name, &source, GAME);
    assert_eq!(film["list"], holder, "{name}");
    let start = "Shot 2 ends with the track EDDDD, so a pop is missed";
    assert!(sentences(&film)[0].starts_with(start), "{name}: {:?}", sentences(&film));
    let test = 1 + source.lines().position(|it| it.contains("== 3")).unwrap();
    let mut steps = film["statements"][0]["lines"].as_array().unwrap().iter();
    assert!(steps.any(|it| film["steps"][it.as_u64().unwrap() as usize]["line"] == test), "{name}");
}

#[test]
#[ignore = "needs gdb"]
fn rows_are_followed() {
    follows("string.cpp", "s");
    follows("array.c", "a");
    follows("vector.cpp", "game.beads");
    follows("library_list.cpp", "track");
}

#[test]
#[ignore = "needs gdb"]
fn chains_are_followed() {
    follows("single.c", "first");
    follows("ring.cpp", "ring.guard");
    follows("pool.c", "head");
}

#[test]
#[ignore = "needs python3"]
fn python_is_followed() {
    follows("text.py", "s");
    follows("linked.py", "track.head");
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_followed() {
    follows("Linked.java", "track.head");
}

#[test]
#[ignore = "needs gdb"]
fn a_report_names_the_line_that_leaves_a_link_stale() {
    let ran = run("zuma check a.cpp", &[("a.cpp", &program("stale_link.cpp"))]);
    let (_, inside) = ran.out.split_once("Inside your program").unwrap();
    assert!(inside.contains("After line 16, `s->nxt->pre` is not `s`"), "{inside}");
    assert!(inside.ends_with("knockon zuma inspect a.cpp failure.in\n"), "{inside}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn with_no_debugger_the_report_stands_and_says_what_to_install() {
    let folder = TempDir::new().unwrap();
    for tool in ["g++", "as", "ld"] {
        std::os::unix::fs::symlink(format!("/usr/bin/{tool}"), folder.path().join(tool)).unwrap();
    }
    fs::write(folder.path().join("a.cpp"), program("string.cpp")).unwrap();
    let mut command = knockon(&format!("zuma check a.cpp {PATIENT}"));
    let ran = finish(command.current_dir(folder.path()).env("PATH", folder.path()));
    let (report, inside) = ran.out.split_once("Inside your program").unwrap();
    assert!(report.starts_with("WA") && report.contains("runs of exactly three"), "{report}");
    assert!(inside.contains("install gdb"), "{inside}");
}

#[test]
#[ignore = "needs python3"]
fn json_has_the_holder_its_changes_and_the_wrong_line() {
    let ran =
        run("zuma check --json a.py", &[("a.py", &program("text.py").replace("== 3", ">= 2"))]);
    let inside = &serde_json::from_str::<Value>(&ran.out).unwrap()["inside"];
    assert_eq!(
        (&inside["holder"], &inside["wrong"]["line"]),
        (&"s".into(), &12.into()),
        "{inside}"
    );
    let lines = inside["changes"].as_array().unwrap().iter().map(|it| &it["line"]);
    assert_eq!(Vec::from_iter(lines), [2, 6, 12]);
}

#[test]
#[ignore = "needs gdb"]
fn a_report_gives_the_lines_and_values_before_a_wrong_change() {
    let source = program("free_list.c").replace("[nfree--]", "[--nfree]");
    let ran = run("zuma check a.c", &[("a.c", &source)]);
    let (_, inside) = ran.out.split_once("Inside your program").unwrap();
    assert!(inside.contains("the list that starts at `R[0]`"), "{inside}");
    assert!(inside.contains("39 | if (cnt < 3) break;") && inside.contains("cnt = "), "{inside}");
}

#[test]
#[ignore = "needs python3"]
fn a_crash_has_the_values_on_its_line() {
    let ran = run("zuma check --json a.py", &[("a.py", "s = input()\nat = 70\nprint(s[at])\n")]);
    let finding = serde_json::from_str::<Value>(&ran.out).unwrap();
    assert!(finding["location"]["values"].to_string().contains("70"), "{finding}");
    assert_eq!((&finding["verdict"], &finding["inside"]["holder"]), (&"RE".into(), &Value::Null));
}

#[test]
#[ignore = "needs gdb"]
fn an_endless_loop_ends_the_recording() {
    let film =
        film("zuma", "a.c", "int main(void) {\n    for (volatile int i = 0;; i = 0) {}\n}\n", GAME);
    opens_with(&film, "The recording stops at line 2");
}

#[test]
#[ignore = "needs gdb"]
fn a_list_in_a_class_is_named_by_its_head_and_not_by_a_cursor() {
    let film = film("zuma", "a.cpp", &program("template.cpp"), "AAB\n1\n2 A\n");
    assert_eq!(film["list"], "z.header");
    opens_with(&film, "After line 31, its track is AABA.");
}

#[test]
#[ignore = "needs gdb"]
fn a_head_that_is_moved_by_mistake_is_still_the_head() {
    let source = ZUMA_LIST.replace("i++) p = p->next", "i++) head = p->next");
    let film = film("zuma", "a.cpp", &source, "ABC\n1\n2 D\n");
    assert_eq!(film["list"], "head");
    opens_with(&film, "After line 74, its track is BC.");
}

#[test]
#[ignore = "needs gdb"]
fn a_node_that_is_linked_behind_an_old_tail_is_called_lost() {
    let film = film("zuma", "a.cpp", &program("old_tail.cpp"), "ABB\n2\n3 B\n1 C\n");
    let said = "Line 18 links a new node to `a`, which has been out of the list since line 31.";
    opens_with(&film, said);
}

#[test]
#[ignore = "needs python3"]
fn an_index_list_may_end_in_none() {
    let film = film("zuma", "a.py", &program("indices.py"), "ABCDEFGHIJ\n1\n10 K\n");
    assert_eq!(film["list"], "nxt[0]");
}

#[test]
#[ignore = "needs gdb"]
fn a_node_may_hold_a_whole_run() {
    let film = film("zuma", "a.cpp", &program("runs.cpp"), "ABBAA\n1\n2 B\n");
    let said = "After line 20, its track is AA. From AAA, the rules pop AAA";
    opens_with(&film, said);
}

#[test]
#[ignore = "needs gdb"]
fn a_hang_is_traced_to_a_node_that_links_to_itself() {
    let source = ZUMA_LIST.replace("node->prev = p;", "node->prev = node;");
    let film = film("zuma", "a.cpp", &source, "A\n1\n0 B\n");
    let said = "After line 15, the `prev` of the node B@0 is that node itself.";
    opens_with(&film, said);
    assert_eq!(film["back"], "prev");
}

#[test]
#[ignore = "needs gdb"]
fn what_only_looks_like_the_list_is_not_called_so() {
    let zuma = ZUMA_LIST.replace("p->next->prev = node", "p->next->next = node");
    let accordion = ACCORDION_LIST.replace("tail->prev->next = pile", "tail->prev->prev = pile");
    for (game, name, source) in [
        ("zuma", "a.cpp", zuma),
        ("accordion", "a.c", accordion),
        ("accordion", "a.c", program("unshifted.c")),
        ("accordion", "a.cpp", program("top_index.cpp")),
    ] {
        let ran = run(&format!("{game} check --json {name}"), &[(name, &source)]);
        let inside = &serde_json::from_str::<Value>(&ran.out).unwrap()["inside"];
        assert!(inside.is_object() && inside["holder"].is_null(), "{source}\n{inside}");
    }
}

#[test]
#[ignore = "needs gdb"]
fn a_list_that_is_cut_for_an_insertion_has_not_popped() {
    let ran = run("zuma check a.cpp", &[("a.cpp", &program("owned.cpp"))]);
    let report = Vec::from_iter(ran.out.split_whitespace()).join(" ");
    assert!(report.contains("1 26 (empty) 27 AAA AAA put A at 0"), "{}", ran.out);
}

#[test]
#[ignore = "needs python3"]
fn a_line_end_that_is_kept_as_a_bead_is_no_sentinel() {
    let film = film("zuma", "a.py", &program("line_end.py"), "AA\n1\n1 A\n");
    opens_with(&film, "Line 1 of its output is the first that is wrong.");
}

#[test]
#[ignore = "needs python3"]
fn with_no_list_to_follow_the_lines_before_the_wrong_output_are_shown() {
    let source = "input()\nfor _ in range(int(input())):\n    print(input()[-1])\n";
    let film = film("zuma", "a.py", source, GAME);
    opens_with(&film, "Line 1 of its output is the first");
}
