//! The online judges: what each builds, and what it allows.
//!
//! The facts are from their own documents and lists of languages.

use std::time::Duration;

use super::task::Task;
use crate::accordion::Judge;

/// An online judge.
#[derive(Debug)]
pub struct OnlineJudge {
    /// As it calls itself.
    pub name: &'static str,
    /// The time for one run.
    pub time: Duration,
    /// The memory for one run, in bytes.
    pub memory: u64,
    /// Memory that Java's runtime may use beyond that, in bytes. The limit is for its heap.
    pub java_memory: u64,
    /// The same for Python's interpreter.
    pub python_memory: u64,
    /// What it builds, if that is known.
    pub languages: Option<Languages>,
}

/// What a judge builds. Each wants Java's `main` in a class `Main` with no package, and has no Rust.
#[derive(Debug)]
pub struct Languages {
    /// Its dialects of C. There are none if they are not known.
    pub c: &'static [Dialect],
    /// Its dialects of C++, oldest first.
    pub cpp: &'static [Dialect],
    /// Its release of Java, if that is known.
    pub java: Option<u32>,
    /// Its release of Python, such as 5 for 3.5, if it has one.
    pub python: Option<u32>,
}

/// A version of C or C++.
#[derive(Debug)]
pub struct Dialect {
    /// Such as `C++11`.
    pub name: &'static str,
    /// What asks GCC or Clang for it.
    pub flag: &'static str,
}

const ANSI_C: Dialect = Dialect { name: "ANSI C", flag: "-std=c89" };
const CPP_98: Dialect = Dialect { name: "C++98", flag: "-std=gnu++98" };
const CPP_11: Dialect = Dialect { name: "C++11", flag: "-std=gnu++11" };

/// Zuma is set by Tsinghua's judge, and by many others whose compilers differ.
const TSINGHUA: OnlineJudge = OnlineJudge {
    name: "Tsinghua",
    time: Duration::from_secs(2),
    memory: 256 << 20,
    java_memory: 96 << 20,
    python_memory: 16 << 20,
    languages: None,
};

const UVA: OnlineJudge = OnlineJudge {
    name: "UVa",
    languages: Some(Languages {
        c: &[ANSI_C],
        cpp: &[CPP_98, CPP_11],
        java: Some(8),
        python: Some(5),
    }),
    ..TSINGHUA
};

const POJ: OnlineJudge = OnlineJudge {
    name: "POJ",
    time: Duration::from_secs(1),
    memory: 10_000 << 10,
    languages: Some(Languages { c: &[], cpp: &[CPP_98], java: None, python: None }),
    ..TSINGHUA
};

impl OnlineJudge {
    /// The judge that sets a task. How strictly it compares is [`Task::is_strict`].
    pub fn of(task: Task) -> &'static Self {
        match task {
            Task::Accordion(Judge::Uva) => &UVA,
            Task::Accordion(Judge::Poj) => &POJ,
            Task::Zuma(..) => &TSINGHUA,
        }
    }
}
