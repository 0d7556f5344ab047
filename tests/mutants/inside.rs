//! What a recording says of the linked-list mutants, held to what they really do.
//!
//! The truth owes nothing to the recorder: the mutant is built again, with a line that prints its
//! list just after the line that a sentence speaks of.

use std::fs;
use std::path::Path;
use std::process::Command;

use knockon::check::Finding;
use regex_lite::Regex;
use serde_json::Value;

use super::edits::{Mutant, PROGRAMS, mutants};
use super::run::{Process, build, task};

/// Prints a label, the track or the piles' sizes, and whether a back link is wrong. It ends a run
/// that goes on and on.
const PROBE: &str = r#"void probe(const char *label) { static int calls; if (++calls > 3000) exit(1); fputs(label, stderr); Node *p = head, *seen[99]; int n = 0, broken = 0; for (; p && n < 99; p = p->next) { int i = 0; while (i < n && seen[i] != p) i++; if (i < n) break; seen[n++] = p; if (p->next && p->next->prev != p) broken = 1; if (p != head && (p->next || !BARE(p))) { SHOW } } fprintf(stderr, "%s;%s\n", !p && n > 1 && BARE(seen[n - 1]) ? "" : "…", broken ? "broken" : ""); }"#;
const BEAD: &str = "fputc(p->bead >= 'A' && p->bead <= 'Z' ? p->bead : '?', stderr);";
const SIZE: &str = r#"if (p->size > 0) fprintf(stderr, "%d ", p->size);"#;

#[derive(Debug, Default)]
struct Tally {
    failing: usize,
    /// A sentence is about the faulty line itself.
    blamed: usize,
    /// That, or a sentence names the change that is spoiled.
    named: usize,
    /// The faulty line is among those that are printed with their values.
    shown: usize,
    false_sentences: Vec<String>,
}

struct Case<'a> {
    mutant: &'a Mutant,
    folder: &'a Path,
    input: String,
}

impl Case<'_> {
    /// The data of the page that `inspect` writes.
    fn film(&self) -> Value {
        let [source, input] = [self.mutant.file, "input"].map(|it| self.folder.join(it));
        fs::write(&source, self.mutant.source()).unwrap();
        fs::write(&input, &self.input).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_knockon"));
        command.arg(task(self.mutant).game().to_string()).arg("inspect").args([source, input]);
        let ran = command.args(["-o", "-"]).output().unwrap();
        assert!(ran.status.success(), "{}: {}", self.mutant, String::from_utf8_lossy(&ran.stderr));
        let page = String::from_utf8(ran.stdout).unwrap();
        let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
        serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
    }

    /// What the probe prints, labelled with the number of each of these lines, and with `end` after
    /// each shot or move. Also whether the run crashes or never ends.
    fn truth(&self, lines: &[usize]) -> (String, bool) {
        let is_zuma = self.mutant.file.starts_with("zuma");
        let right = PROGRAMS.iter().find(|it| it.0 == self.mutant.file).unwrap().1;
        let mut source = "#include <stdlib.h>\n".to_owned();
        // The last node is known by its holding nothing, since a mutant may move `tail`.
        let bare = if is_zuma { "(p->bead == 0)" } else { "(p->size == 0)" };
        source += &format!("#define BARE(p) {bare}\n");
        for ((number, line), right) in (1..).zip(self.mutant.source().lines()).zip(right.lines()) {
            source += line;
            if right.starts_with("//: void show") {
                source += &PROBE.replace("SHOW", if is_zuma { BEAD } else { SIZE });
            } else if right.contains("show()") || right.contains(r#"show("moved")"#) {
                source += r#"probe("end:");"#;
            } else if lines.contains(&number) || is_zuma && line.contains("->next = ") {
                source += &format!(r#" probe("{number}:");"#);
            }
            source += "\n";
        }
        let (file, program) = (self.folder.join(self.mutant.file), self.folder.join("probed"));
        fs::write(&file, source).unwrap();
        let mut compiler = Command::new(if is_zuma { "c++" } else { "cc" });
        assert!(compiler.arg("-w").arg(file).arg("-o").arg(&program).status().unwrap().success());
        let bounded = r#"ulimit -t 1; ulimit -v 500000; exec "$0" < "$1" > /dev/null"#;
        let mut shell = Command::new("sh");
        let ran = shell
            .args(["-c", bounded])
            .arg(program)
            .arg(self.folder.join("input"))
            .output()
            .unwrap();
        (String::from_utf8_lossy(&ran.stderr).into_owned(), !ran.status.success())
    }

    fn judge(&self, tally: &mut Tally) {
        let film = self.film();
        let line_of = |step: &Value| {
            film["steps"][step.as_u64().unwrap() as usize]["line"].as_u64().unwrap() as usize
        };
        let statements = film["statements"].as_array().unwrap();
        let changers = statements
            .iter()
            .filter(|it| it["what"]["en"].as_str().unwrap().starts_with("After line"));
        let (truth, crashes) = self.truth(&Vec::from_iter(changers.map(|it| line_of(&it["step"]))));
        let ends = Vec::from_iter(
            truth.lines().filter_map(|it| it.strip_prefix("end:")?.split(';').next()),
        );
        let (mut is_blamed, mut is_named, mut is_shown) = (false, false, false);
        for statement in statements {
            let (sentence, line) =
                (statement["what"]["en"].as_str().unwrap(), line_of(&statement["step"]));
            let sentence = sentence.replace("(empty)", "");
            let parts = |pattern: &str| Regex::new(pattern).unwrap().captures(&sentence);
            let mut after = truth.lines().filter_map(|it| it.strip_prefix(&format!("{line}:")));
            let code = self.mutant.source().lines().nth(line - 1).unwrap().to_owned();
            let (is_true, is_of_change) = if let Some(it) =
                parts(r"^After line \d+, (?:its track is|`head` reads) ([^. ]*)")
            {
                (
                    after.any(|state| {
                        // A list that never was whole has no known end to lose.
                        let track = state.split(';').next().unwrap();
                        track == &it[1]
                            || sentence.contains("reads") && track.trim_end_matches('…') == &it[1]
                    }),
                    true,
                )
            } else if parts("^After line .* still broken").is_some() {
                (after.any(|state| state.ends_with("broken")), true)
            } else if let Some(it) =
                parts(r"^(?:After s|S)hot (\d+) (?:ends with the|its) track (?:is )?([^.,]*)")
            {
                (ends.get(it[1].parse::<usize>().unwrap() - 1) == Some(&&it[2]), true)
            } else if parts(r"^Line \d+ frees").is_some() {
                (code.contains("delete") || code.contains("free"), true)
            } else if parts("rules.? (next move|have no move)").is_some() {
                (self.departs_after(&ends, film["ends"].as_array().unwrap().len() - 1), true)
            } else if let Some(it) = parts(r"That is in shot (\d+), with the track (\w*),") {
                let last = truth.lines().last().and_then(|it| it.split([':', ';']).nth(1));
                let is_in_shot = ends.len() + 1 == it[1].parse::<usize>().unwrap();
                (crashes && is_in_shot && last == Some(&it[2]), true)
            } else if parts("^It crashes").is_some() {
                (crashes, false)
            } else {
                (true, statement["fault"] == true)
            };
            tally.false_sentences.extend(
                (!is_true).then(|| format!("{}: {sentence}\n{}{ends:?}", self.mutant, self.input)),
            );
            is_blamed |= line == self.mutant.line;
            is_named |= is_of_change || line == self.mutant.line;
            is_shown |= statement["lines"]
                .as_array()
                .unwrap()
                .iter()
                .any(|it| line_of(it) == self.mutant.line);
        }
        if !is_named {
            println!(
                "not named: {}\n{}{} {}",
                self.mutant,
                self.input,
                film["summary"]["en"],
                statements.iter().map(|it| it["what"]["en"].to_string()).collect::<String>()
            );
        }
        tally.failing += 1;
        tally.blamed += usize::from(is_blamed);
        tally.named += usize::from(is_named);
        tally.shown += usize::from(is_shown);
    }

    /// Whether a program with these sizes after its moves makes no more than `made` right ones.
    fn departs_after(&self, sizes: &[&str], made: usize) -> bool {
        let trimmed =
            |sizes: &str| format!(" {sizes}").trim_end().trim_end_matches(" 1").to_owned();
        let deck = knockon::accordion::Reader::new(self.input.as_bytes()).next().unwrap().unwrap();
        let mut table = knockon::accordion::Table::new(deck, knockon::accordion::Rules::Uva);
        let mut right = Vec::new();
        while let Some(event) = table.advance() {
            if matches!(event, knockon::accordion::Event::Move { .. }) {
                right.push(trimmed(&String::from_iter(
                    table.piles().map(|it| format!("{} ", it.len())),
                )));
            }
        }
        let agreed = right.iter().zip(sizes).take_while(|it| *it.0 == trimmed(it.1)).count();
        agreed <= made && (made < right.len() || sizes.len() > made)
    }
}

/// Tries every `stride`th mutant of a program.
fn trial(file: &str, stride: usize) -> Tally {
    let (folder, mut tally) = (tempfile::tempdir().unwrap(), Tally::default());
    let all = mutants(PROGRAMS.into_iter().find(|it| it.0 == file).unwrap());
    let executable = build(&all, folder.path());
    for mutant in all.iter().skip(stride / 2).step_by(stride) {
        let (mut process, task) = (Process::new(mutant, &executable), task(mutant));
        if process.is_faulty()
            && let Finding::Failed(failure) = task.check(&mut process, task.limits(), 1).unwrap()
            && knockon::check::inside::Inside::inputs(task, &failure.input).is_some()
        {
            Case { mutant, folder: folder.path(), input: failure.input }.judge(&mut tally);
        }
    }
    tally
}

/// `EVERY=1` tries all the mutants, which takes about half an hour. `ONLY=accordion` tries that
/// game in place of Zuma, at many seconds a mutant.
#[test]
#[ignore = "needs gdb"]
fn a_recording_names_the_fault_or_the_change_that_it_spoils() {
    let every = std::env::var("EVERY").ok().map(|it| it.parse().unwrap());
    let is_zuma = !std::env::var("ONLY").is_ok_and(|game| game == "accordion");
    let (file, stride) = if is_zuma { ("zuma_list.cpp", 63) } else { ("accordion_list.c", 259) };
    let Tally { failing, blamed, named, shown, false_sentences } =
        trial(file, every.unwrap_or(stride));
    println!("{failing} fail: {named} named, {blamed} blamed, {shown} shown");
    assert!(failing > 0 && false_sentences.is_empty(), "{false_sentences:#?}");
    // An Accordion program that crashes prints no sizes, so only its links are checked.
    assert!(!is_zuma || 10 * named >= 8 * failing);
}
