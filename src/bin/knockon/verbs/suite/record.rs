//! What `suite` remembers of a folder or a zip: the problem, the seed, and what each file held.
//!
//! A folder has it in a file. A zip has it in its comment, since some judges refuse a zip that
//! holds anything but cases.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use crate::terminal::language::tr;
use crate::terminal::messages;

/// It has no dot: `oj test` takes every name with one for a case, and Kattis refuses hidden files.
pub const FILE: &str = "knockon-suite";

#[derive(Serialize, Deserialize)]
pub struct Record {
    /// Such as `knockon zuma suite --final`.
    pub problem: String,
    pub layout: String,
    pub seed: u64,
    /// The [`Checksum`] of each file as it was written. A zip has one for all its files.
    pub files: BTreeMap<String, u32>,
}

impl Record {
    pub fn read(suite: &Path) -> Result<Option<Self>> {
        let file = suite.join(FILE);
        if suite.is_file() {
            let zip = File::open(suite).ok().and_then(|file| ZipArchive::new(file).ok());
            Ok(zip.and_then(|zip| serde_json::from_slice(zip.comment()).ok()))
        } else if file.exists() {
            let read = || anyhow::Ok(serde_json::from_slice(&fs::read(&file)?)?);
            read().with_context(|| tr!("source.unreadable", file = messages::name(&file)))
        } else {
            Ok(None)
        }
    }
}

/// Fifteen digits from the system's randomness: too many seeds to try, and exact in JSON.
pub fn fresh_seed() -> u64 {
    const LEAST: u64 = 10_u64.pow(14);
    LEAST + RandomState::new().hash_one(()) % (9 * LEAST)
}

/// FNV-1a of what is written to it, which unlike the standard library's hash is the same in every
/// release. Carriage returns are left out, since Git on Windows adds them.
pub struct Checksum(u32);

impl Checksum {
    pub fn of(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<u32> {
        let mut sum = Self(0x811c_9dc5);
        write(&mut sum).map(|()| sum.0)
    }
}

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes.iter().filter(|&&byte| byte != b'\r') {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The first packages had no record. Each text file ended with the checksum of its other lines.
pub fn is_sealed(file: &str) -> bool {
    let file = file.replace('\r', "");
    file.rsplit_once("\n\n").is_some_and(|(above, last_line)| {
        let sum = Checksum::of(|out| writeln!(out, "{above}")).unwrap_or_default();
        let seal = format!("Once you edit this file, knockon will not write over it. {sum:08x}\n");
        last_line.split_once(' ').is_some_and(|(_comment, rest)| rest == seal)
    })
}
