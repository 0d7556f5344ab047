//! A mutant's real list after each line that it runs.

use std::fs;
use std::process::Command;

use super::super::edits::{Mutant, PROGRAMS, closing};

/// Prints a line's number, the list, and what is wrong with its links. It ends a run that goes on
/// and on. The last node is the one that was `tail` when the list was first made.
const PROBE: &str = r#"void *freed[200]; int frees;
void probe(const char *label) {
    static int calls; static Node *end;
    Node *p = head, *seen[99]; int n = 0, broken = 0, gap = 0, is_whole = 0; char more[4000] = "";
    if (++calls > 30000) exit(1);
    if (!end && head && head->next == tail) end = tail;
    fputs(label, stderr);
    for (; p && n < 99; p = p->next) {
        int i = 0;
        while (i < n && seen[i] != p) i++;
        if (i < n) break;
        seen[n++] = p;
        if (p->next && p->next->prev != p) broken = 1;
        if (p == end) is_whole = 1;
        if (p != head && !p->prev) strcat(more, " no-prev");
        if (p != end && !p->next) strcat(more, " no-next");
        for (i = 0; i < frees; i++) if (freed[i] == p) { strcat(more, " freed"); break; }
        SHOW
    }
    fprintf(stderr, ";%s%s%s%s\n", more, is_whole ? "" : " lost", broken ? " broken" : "", gap ? " gap" : "");
}"#;
const BEAD: &str = "if (p == head && p->bead) strcat(more, \" bead-in-head\"); if (p->bead || (p != head && p->next)) fputc(p->bead >= 'A' && p->bead <= 'Z' ? p->bead : '?', stderr);";
const PILE: &str = r#"if (p->size > 0 && p->size <= 128) {
    for (i = 0; i < p->size; i++) {
        char rank = i < 60 ? p->rank[i] : 0, suit = i < 60 ? p->suit[i] : 0;
        fprintf(stderr, "%c%c ", rank && strchr("A23456789TJQK", rank) ? rank : '?', suit && strchr("CDHS", suit) ? suit : '?');
    }
    fputc('|', stderr);
} else if (p != head && p != end) gap = 1;"#;

/// The list at one moment.
pub struct State {
    /// The line that has just run, or 0 at the end of a shot.
    pub line: usize,
    /// Its beads, or each pile's cards and then a `|`.
    pub list: String,
    pub faults: String,
}

pub struct Truth {
    pub input: String,
    pub source: String,
    pub states: Vec<State>,
    /// Whether the run crashes or never ends.
    pub fails: bool,
}

impl Truth {
    pub fn of(mutant: &Mutant, input: &str) -> Self {
        let (folder, is_zuma) = (tempfile::tempdir().unwrap(), mutant.file.starts_with("zuma"));
        let right = PROGRAMS.iter().find(|it| it.0 == mutant.file).unwrap().1;
        let mut probed = "#include <stdlib.h>\n#include <string.h>\n".to_owned();
        for ((number, line), right) in (1..).zip(mutant.source().lines()).zip(right.lines()) {
            // A loop on one line may never come to its end.
            probed += &match line.trim_start().starts_with("for (") && line.ends_with(';') {
                true => {
                    let (head, body) = line.split_at(closing(line) + 1);
                    format!(r#"{head} {{ probe("{number}:"); {body} }}"#)
                }
                false => {
                    line.replace("delete p;", "{ if (frees < 200) freed[frees++] = p; delete p; }")
                }
            };
            if right.starts_with("//: void show") {
                probed += &PROBE.replace("SHOW", if is_zuma { BEAD } else { PILE });
            } else if right.contains("show()") {
                probed += r#"probe("0:");"#;
            } else if right.starts_with(' ')
                && right.ends_with(';')
                && probed.contains("void probe")
            {
                probed += &format!(r#" probe("{number}:");"#);
            }
            probed += "\n";
        }
        fs::write(folder.path().join(mutant.file), probed).unwrap();
        fs::write(folder.path().join("in"), input).unwrap();
        let compiler = if is_zuma { "c++" } else { "cc" };
        let script = format!(
            "{compiler} -w {} -o probed || exit 77; ulimit -t 2; ulimit -v 500000; ./probed < in > /dev/null",
            mutant.file
        );
        let ran = Command::new("sh").args(["-c", &script]).current_dir(&folder).output().unwrap();
        assert_ne!(ran.status.code(), Some(77), "{mutant}: {ran:?}");
        let state = |text: &str| {
            let (line, rest) = text.split_once(':')?;
            let (list, faults) = rest.split_once(';')?;
            Some(State { line: line.parse().ok()?, list: list.into(), faults: faults.into() })
        };
        let states = String::from_utf8_lossy(&ran.stderr).lines().filter_map(state).collect();
        Self { input: input.into(), source: mutant.source(), states, fails: !ran.status.success() }
    }

    /// The states just after a line.
    pub fn after(&self, line: &str) -> impl Iterator<Item = &State> {
        self.states.iter().filter(move |it| it.line.to_string() == line)
    }
}
