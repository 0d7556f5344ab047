//! Programs for `check` to check: `student KIND FAULT…`. With no fault, each is right.
//!
//! The tests compile this with rustc alone. It shares nothing with knockon's models of mistakes.

mod accordion;
mod blocks;
mod unruly;
mod zuma;

use std::env;

/// The arguments after the kind: each is `name` or `name=number`.
pub struct Faults(Vec<String>);

impl Faults {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|it| it == name)
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.0.iter().find_map(|it| it.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
    }
}

fn main() {
    let faults = Faults(env::args().skip(2).collect());
    match env::args().nth(1).as_deref() {
        Some("accordion") => accordion::main(&faults),
        Some("zuma") => zuma::main(&faults),
        Some("blocks") => blocks::main(&faults),
        _ => unruly::main(&faults),
    }
}
