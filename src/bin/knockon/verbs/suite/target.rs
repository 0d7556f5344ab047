//! Where a suite goes: a folder or a zip. Neither loses what someone has put there or edited.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::record::{self, Checksum, Record};
use crate::system::save::{self, Draft};
use crate::terminal::language::tr;
use crate::terminal::messages;

/// A file's path in the suite, and what writes its bytes.
pub type Item<'a> = (String, &'a dyn Fn(&mut dyn Write) -> io::Result<()>);

pub trait Target {
    /// Writes files that belong together, as a case's input and its answer do.
    fn write(&mut self, items: &[Item]) -> Result<()>;

    /// Hears of files that are left out. An earlier run may have written them.
    fn leave_out(&mut self, _items: &[Item]) -> Result<()> {
        Ok(())
    }

    /// Returns the paths of the files that were kept as they were.
    fn finish(self: Box<Self>) -> Result<Vec<String>>;
}

pub struct Folder<'a> {
    path: &'a Path,
    record: Record,
    /// The files of an earlier run in this layout, which this run has not come to.
    stale: BTreeSet<String>,
    kept: Vec<String>,
}

impl<'a> Folder<'a> {
    pub fn open(path: &'a Path, mut record: Record, old: Option<Record>) -> Result<Self> {
        make_folder(path)?;
        let mut stale = BTreeSet::new();
        if let Some(old) = old {
            let is_inside = |it: &&String| {
                Path::new(it).components().all(|it| matches!(it, Component::Normal(_)))
            };
            stale.extend(
                old.files.keys().filter(is_inside).filter(|_| old.layout == record.layout).cloned(),
            );
            record.files = old.files;
        }
        Ok(Self { path, record, stale, kept: Vec::new() })
    }

    /// Whether a file is there, and is neither as we wrote it nor as we would write it now.
    fn is_edited(&self, name: &str, new: Option<u32>) -> Result<bool> {
        let path = self.path.join(name);
        if !path.exists() {
            return Ok(false);
        }
        let sum = Checksum::of(|out| io::copy(&mut File::open(&path)?, out).map(drop))
            .with_context(|| tr!("source.unreadable", file = messages::name(&path)))?;
        let is_ours = [self.record.files.get(name).copied(), new].contains(&Some(sum));
        let is_case = [".in", ".out", ".ans"].iter().any(|end| name.ends_with(end));
        let is_sealed =
            || !is_case && fs::read_to_string(&path).is_ok_and(|it| record::is_sealed(&it));
        Ok(!is_ours && !is_sealed())
    }

    /// The checksums that the files would get, or `None` if they must stay as they are.
    fn claim(&mut self, items: &[Item]) -> Result<Option<Vec<u32>>> {
        let (mut sums, mut edited) = (Vec::new(), Vec::new());
        for (name, write) in items {
            self.stale.remove(name);
            let sum = *sums.push_mut(Checksum::of(write)?);
            edited.extend(self.is_edited(name, Some(sum))?.then(|| name.clone()));
        }
        let is_free = edited.is_empty();
        self.kept.append(&mut edited);
        Ok(is_free.then_some(sums))
    }

    fn record(&self) -> Result<Draft> {
        let mut draft = Draft::create(&self.path.join(record::FILE))?;
        writeln!(draft, "{}", serde_json::to_string_pretty(&self.record)?)?;
        Ok(draft)
    }
}

impl Target for Folder<'_> {
    /// The record changes with the files, so it is true even after Ctrl-C or a full disk.
    fn write(&mut self, items: &[Item]) -> Result<()> {
        let Some(sums) = self.claim(items)? else { return Ok(()) };
        let mut drafts = Vec::new();
        for ((name, write), sum) in items.iter().zip(sums) {
            let path = self.path.join(name);
            make_folder(path.parent().unwrap_or(self.path))?;
            write(drafts.push_mut(Draft::create(&path)?))?;
            self.record.files.insert(name.clone(), sum);
        }
        drafts.push(self.record()?);
        Ok(save::together(drafts, &[])?)
    }

    fn leave_out(&mut self, items: &[Item]) -> Result<()> {
        let paths = Vec::from_iter(items.iter().map(|(name, _)| self.path.join(name)));
        if paths.iter().any(|path| path.exists()) && self.claim(items)?.is_some() {
            items.iter().for_each(|(name, _)| _ = self.record.files.remove(name));
            save::together(vec![self.record()?], &paths)?;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<Vec<String>> {
        let mut edited = Vec::new();
        for name in &self.stale {
            edited.extend(self.is_edited(name, None)?.then(|| name.clone()));
        }
        // An edited input keeps its answer, and the other way round.
        let stem = |name: &str| Path::new(name).with_extension("");
        self.stale.retain(|name| edited.iter().all(|it| stem(it) != stem(name)));
        self.record.files.retain(|name, _| !self.stale.contains(name));
        let stale = Vec::from_iter(self.stale.iter().map(|name| self.path.join(name)));
        save::together(vec![self.record()?], &stale)?;
        Ok([self.kept, edited].concat())
    }
}

/// The name under which a zip's record has the one checksum of all its files.
const ALL: &str = "*";

pub struct Zip {
    zip: ZipWriter<Draft>,
    record: Record,
    sum: u32,
}

impl Zip {
    /// A zip is written whole, so one that is not just as we wrote it is refused.
    pub fn open(path: &Path, record: Record, old: Option<Record>) -> Result<Self> {
        if path.is_file() {
            let sum = old.and_then(|old| old.files.get(ALL).copied());
            let is_ours = sum.is_some() && sum == checksum(path).ok();
            ensure!(is_ours, tr!("suite.edited-zip", file = messages::name(path)));
        }
        make_folder(path.parent().unwrap_or(path))?;
        Ok(Self { zip: ZipWriter::new(Draft::create(path)?), record, sum: 0 })
    }
}

fn checksum(path: &Path) -> Result<u32> {
    let mut zip = ZipArchive::new(File::open(path)?)?;
    (0..zip.len()).try_fold(0_u32, |sum, index| {
        let one = Checksum::of(|out| io::copy(&mut zip.by_index(index)?, out).map(drop))?;
        Ok(sum.wrapping_add(one))
    })
}

impl Target for Zip {
    fn write(&mut self, items: &[Item]) -> Result<()> {
        for (name, write) in items {
            self.sum = self.sum.wrapping_add(Checksum::of(write)?);
            self.zip.start_file(name, SimpleFileOptions::default())?;
            let mut out = BufWriter::new(&mut self.zip);
            write(&mut out)?;
            out.into_inner().map_err(io::IntoInnerError::into_error)?;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<Vec<String>> {
        self.record.files = BTreeMap::from([(ALL.into(), self.sum)]);
        self.zip.set_comment(serde_json::to_string(&self.record)?)?;
        self.zip.finish()?.finish()?;
        Ok(Vec::new())
    }
}

fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| tr!("suite.no-folder", folder = messages::name(folder)))
}
