//! What a test's program is told, and all that it can do besides computing.

use std::io::Write;
use std::time::Duration;

/// The arguments after the kind of program: each is `name` or `name=number`.
pub struct Faults(pub Vec<String>);

impl Faults {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|it| it == name)
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.0.iter().find_map(|it| it.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
    }
}

/// A real process, or a fake one in which time and memory are only counted. Writing prints.
pub trait World: Write {
    fn read(&mut self) -> String;
    fn spend(&mut self, time: Duration);
    fn hold(&mut self, bytes: usize);

    fn hang(&mut self) {
        self.spend(Duration::from_secs(60));
    }
}
