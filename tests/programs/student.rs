//! Programs for `check` to check: `student KIND FAULT…`. With no fault, each is right.
//!
//! The tests compile this with rustc alone, or call the same programs in a fake world. They share
//! nothing with knockon's models of mistakes.

mod accordion;
mod blocks;
mod unruly;
mod world;
mod zuma;

use std::io::{self, Write};
use std::time::Duration;
use std::{env, hint, thread};

use world::{Faults, World};

struct Process;

impl Write for Process {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

impl World for Process {
    fn read(&mut self) -> String {
        io::read_to_string(io::stdin()).unwrap()
    }

    fn spend(&mut self, time: Duration) {
        thread::sleep(time);
    }

    fn hold(&mut self, bytes: usize) {
        hint::black_box(vec![1_u8; bytes].leak());
    }
}

fn main() {
    let faults = Faults(env::args().skip(2).collect());
    match env::args().nth(1).as_deref() {
        Some("accordion") => accordion::main(&faults, &mut Process),
        Some("zuma") => zuma::main(&faults, &mut Process),
        Some("blocks") => blocks::main(&faults, &mut Process),
        _ => unruly::main(&faults),
    }
}
