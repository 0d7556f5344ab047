//! The study of a recording, on a fake program that writes its own.

use knockon::check::inside::{Claim, Inside, Source};
use knockon::check::{Strictness, Task};
use knockon::zuma::{Record, Version};
use serde_json::{Map, Value, json};

const TASK: Task = Task::Zuma(Version::EveryShot, Strictness::Lenient);
/// The fake's source. Only its names and line numbers matter.
const SOURCE: &str = "\
while (shots--) {
    s = new Node{bead, p, p->next};
    p->next = s;
    s->next->prev = s;
    left = left->prev;
    if (count < 3) break;
    delete p;
    left->next = right; right->prev = left;
    print();";
const HEAD: usize = 10;
const TAIL: usize = 11;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    /// Line 4 does nothing, once the shots have begun.
    StaleLink,
    /// It sets no back link at all, and needs none.
    NoBackLinks,
    PopsFrom(usize),
    /// Line 8 does nothing.
    NeverUnlinks,
    PrintsBackward,
}

#[derive(Clone, Copy, Default)]
struct Node {
    bead: u8,
    prev: usize,
    next: usize,
    is_freed: bool,
}

struct Fake {
    fault: Fault,
    nodes: Vec<Node>,
    variables: Map<String, Value>,
    printed: String,
    recording: String,
}

fn to(node: usize) -> Value {
    if node == 0 { Value::Null } else { json!({ "to": node }) }
}

impl Fake {
    fn record(fault: Fault, input: &str) -> String {
        let (variables, printed, recording) = Default::default();
        let mut fake =
            Self { fault, nodes: vec![Node::default(); TAIL + 1], variables, printed, recording };
        (fake.nodes[HEAD].next, fake.nodes[TAIL].prev) = (TAIL, HEAD);
        let Record { track, shots } = input.parse().unwrap();
        for (at, bead) in track.iter().enumerate() {
            fake.insert(at, bead.letter(), false);
        }
        for shot in shots {
            fake.line(1);
            let node = fake.insert(shot.at, shot.bead.letter(), fault == Fault::StaleLink);
            fake.settle(node);
            fake.line(9);
            let mut beads =
                Vec::from_iter(fake.list().into_iter().map(|it| char::from(fake.nodes[it].bead)));
            if fault == Fault::PrintsBackward {
                beads.reverse();
            }
            fake.printed =
                if beads.is_empty() { "-".into() } else { String::from_iter(beads) } + "\n";
        }
        fake.line(1);
        fake.recording + r#"{"end":"exit"}"#
    }

    fn list(&self) -> Vec<usize> {
        let all =
            std::iter::successors(Some(self.nodes[HEAD].next), |&it| Some(self.nodes[it].next));
        all.take_while(|&it| it != TAIL).collect()
    }

    fn set(&mut self, name: &str, value: Value) {
        self.variables.insert(name.into(), value);
    }

    /// Records the step at which a line is about to run.
    fn line(&mut self, line: usize) {
        let mut objects = json!({
            "0": { "type": "", "fields": [["head", to(HEAD)]] },
            "1": { "type": "main", "fields": Vec::from_iter(&self.variables) },
        });
        for (id, node) in self.nodes.iter().enumerate().skip(HEAD) {
            let prev = to(if self.fault == Fault::NoBackLinks { 0 } else { node.prev });
            let fields =
                json!([["bead", { "char": node.bead }], ["prev", prev], ["next", to(node.next)]]);
            objects[id.to_string()] =
                json!({ "type": "Node", "fields": fields, "freed": node.is_freed });
        }
        let step = json!({ "calls": [[1, 0, line]], "objects": objects, "printed": std::mem::take(&mut self.printed) });
        self.recording += &format!("{step}\n");
    }

    fn insert(&mut self, at: usize, bead: char, is_stale: bool) -> usize {
        let prev = at.checked_sub(1).and_then(|it| self.list().get(it).copied()).unwrap_or(HEAD);
        let (node, next) = (self.nodes.len(), self.nodes[prev].next);
        self.set("p", to(prev));
        self.line(2);
        self.nodes.push(Node { bead: bead as u8, prev, next, is_freed: false });
        self.set("s", to(node));
        self.line(3);
        self.nodes[prev].next = node;
        self.line(4);
        if !is_stale {
            self.nodes[next].prev = node;
        }
        node
    }

    fn settle(&mut self, mut node: usize) {
        while node != HEAD {
            let (bead, mut left, mut right, mut run) =
                (self.nodes[node].bead, node, self.nodes[node].next, Vec::new());
            while self.nodes[left].bead == bead {
                self.set("left", to(left));
                self.line(5);
                run.push(left);
                left = self.nodes[left].prev;
            }
            while self.nodes[right].bead == bead {
                run.push(right);
                right = self.nodes[right].next;
            }
            self.set("count", json!(run.len()));
            self.line(6);
            if run.len() < if let Fault::PopsFrom(least) = self.fault { least } else { 3 } {
                return;
            }
            for gone in run {
                self.set("p", to(gone));
                self.line(7);
                self.nodes[gone].is_freed = true;
            }
            self.line(8);
            if self.fault == Fault::NeverUnlinks {
                return;
            }
            (self.nodes[left].next, self.nodes[right].prev, node) = (right, left, left);
        }
    }
}

fn recordings(fault: Fault, input: &str) -> Vec<String> {
    Inside::inputs(TASK, input).unwrap().into_iter().map(|it| Fake::record(fault, it)).collect()
}

fn study(input: &str, recordings: &[String]) -> Option<Inside> {
    Inside::new(
        TASK,
        input,
        None,
        vec![Source { name: "a.cpp".into(), text: SOURCE.into() }],
        recordings,
    )
}

fn inside(fault: Fault, input: &str) -> Inside {
    study(input, &recordings(fault, input)).unwrap()
}

fn wrong(inside: &Inside) -> (Claim, usize, String) {
    let wrong = inside.wrong().unwrap();
    (wrong.claim, wrong.line.line, wrong.what.to_string())
}

#[test]
fn a_right_program_has_its_changes_and_no_fault() {
    for fault in [Fault::None, Fault::NoBackLinks] {
        let inside = inside(fault, "AABB\n2\n2 B\n0 A\n");
        assert_eq!(inside.holder.as_deref(), Some("head"));
        let changes = inside.changes.iter().flat_map(|it| &it.its).map(|it| (it.0.line, &*it.1));
        assert_eq!(
            Vec::from_iter(changes),
            [(3, "AABB"), (3, "AABBB"), (8, "AA"), (3, "AAA"), (8, "")]
        );
        assert!(inside.statements.is_empty());
    }
}

#[test]
fn a_pop_too_many_is_a_wrong_change() {
    let what = "After line 8, its track is B. The rules stop at AAB.";
    assert_eq!(
        wrong(&inside(Fault::PopsFrom(2), "AB\n1\n0 A\n")),
        (Claim::WrongChange, 8, what.into())
    );
}

#[test]
fn a_missed_pop_has_the_lines_that_ran_instead() {
    let inside = inside(Fault::PopsFrom(4), "AAB\n1\n0 A\n");
    let wrong = inside.wrong().unwrap();
    assert!(wrong.what.to_string().contains("From AAAB, the rules pop AAA, which gives B."));
    let test = wrong.lines.iter().find(|it| it.line.line == 6).unwrap();
    assert_eq!((wrong.claim, &*test.values), (Claim::Missed, &[("count".into(), "3".into())][..]));
}

#[test]
fn a_broken_link_is_named_once_it_is_used() {
    let (claim, line, what) = wrong(&inside(Fault::StaleLink, "AA\n2\n1 B\n3 A\n"));
    assert_eq!((claim, line), (Claim::BrokenLink, 3));
    assert!(what.starts_with("After line 3, `s->next->prev` is not `s`: it is `p`."), "{what}");
    assert!(inside(Fault::StaleLink, "AA\n1\n1 B\n").statements.is_empty());
}

#[test]
fn a_freed_node_counts_only_if_the_list_keeps_it() {
    let (claim, line, what) = wrong(&inside(Fault::NeverUnlinks, "AA\n1\n0 A\n"));
    assert_eq!((claim, line), (Claim::FreedNode, 7));
    assert!(what.starts_with("Line 7 frees the node A@0"), "{what}");
}

#[test]
fn a_right_track_that_is_printed_wrongly_is_called_right() {
    let (claim, line, what) = wrong(&inside(Fault::PrintsBackward, "A\n1\n1 B\n"));
    assert_eq!((claim, line), (Claim::Misprint, 9));
    assert!(what.starts_with("After shot 1 its track is AB, which is right"), "{what}");
}

#[test]
fn with_no_lesson_nothing_is_claimed() {
    let input = "AB\n1\n0 A\n";
    let inside = study(input, &recordings(Fault::PopsFrom(2), input)[..1]).unwrap();
    assert!(inside.holder.is_none() && inside.wrong().is_none());
}

#[test]
fn a_recording_that_is_cut_short_blames_no_right_line() {
    let input = "AABB\n1\n2 B\n";
    let [whole, lesson] = recordings(Fault::None, input).try_into().unwrap();
    for (end, _) in whole.match_indices("\n") {
        let inside = study(input, &[whole[..end + 5].into(), lesson.clone()]).unwrap();
        assert!(inside.wrong().is_none(), "{:?}", inside.statements);
        assert!(inside.statements[0].what.to_string().starts_with("The recording stops"));
    }
}

/// The program can write on its recorder's output, so a recording may hold anything.
#[test]
fn a_forged_recording_causes_no_panic() {
    let input = "AA\n2\n1 B\n3 A\n";
    let real = recordings(Fault::StaleLink, input);
    for (from, into) in [
        (r#"{"to":12}"#, r#"{"own":1}"#),
        (r#"{"to":11}"#, r#"{"to":10}"#),
        (r#"{"to":13}"#, r#"{"to":999}"#),
        (r#"{"char":65}"#, "-9223372036854775808"),
        ("[[1,0,3]]", "[[77,5,0],[1,0,99]]"),
        (r#""type":"Node""#, r#""type":"Node","length":18446744073709551615,"chars":"é中""#),
        ("exit", "crash"),
    ] {
        let forged = [&real[0], &real[1]].map(|it| it.replace(from, into));
        assert_ne!(forged[0], real[0], "{from}");
        for recordings in [forged.clone(), [forged[0].clone(), real[1].clone()]] {
            assert!(study(input, &recordings).unwrap().film()["steps"].is_array());
        }
    }
}
