//! Reading what a course system exports: a folder, a zip or one file, with more zips inside.
//!
//! Nothing is unpacked under its own name. A student's source files are read into memory, and a
//! zip inside a zip goes to a temporary file that has no name.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use knockon::text::decode_all;
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use crate::judge::MIB;
use crate::judge::code::Kind;
use crate::terminal::language::tr;
use crate::terminal::messages;

/// What tools make, which is no part of a student's work. Neither is a name that starts with a dot.
const GENERATED: [&str; 9] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "target",
    "Thumbs.db",
    "venv",
];
const HEADERS: [&str; 6] = ["h", "hh", "hpp", "hxx", "inc", "inl"];
/// The limits for one student: bytes of source and of zips, entries in zips, and zips within zips.
const MOST_SOURCE: u64 = 16 * MIB;
const MOST_ZIPPED: u64 = 256 * MIB;
const MOST_ENTRIES: usize = 20_000;
const MOST_NESTED: usize = 3;
/// A larger `.txt` file than this is data, and no program.
const LARGEST_TEXT: u64 = MIB / 4;
/// Folders on disk are searched this many levels deep.
const DEPTH: usize = 16;

pub struct Export {
    /// Of the folder or file itself.
    pub name: String,
    /// In order of path.
    pub entries: Vec<Entry>,
    zip: Option<Mutex<ZipArchive<File>>>,
}

pub struct Entry {
    /// From the top of the export, with `/` between the parts and after a folder.
    pub path: String,
    place: Place,
}

enum Place {
    Disk(PathBuf),
    Link(PathBuf),
    Zip(usize),
    /// A folder, a device or the like, which has nothing to read.
    Nowhere,
}

/// One student's files, each by its path.
#[derive(Default, Serialize, Deserialize)]
pub struct Files {
    /// Those that may be source code.
    pub texts: BTreeMap<String, String>,
    /// The links that were not followed.
    pub links: Vec<String>,
    pub others: Vec<String>,
}

impl Export {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            let real = path.canonicalize()?;
            let own = path.file_name().or(real.file_name()).unwrap_or_default();
            let name = decode_all(own.as_encoded_bytes()).into_owned();
            let (mut entries, mut zip) = (Vec::new(), None);
            if real.is_dir() {
                walk(&real, "", &mut entries)?;
            } else if extension(&name) == "zip" {
                let archive = ZipArchive::new(File::open(path)?).map_err(unreadable)?;
                entries = list(&archive)?;
                zip = Some(Mutex::new(archive));
            } else {
                ensure!(is_source(&name), tr!("grade.not-an-export"));
                entries.push(Entry { path: name.clone(), place: Place::Disk(real) });
            }
            entries.sort_by(|one, other| one.path.cmp(&other.path));
            Ok(Self { name, entries, zip })
        };
        open().with_context(|| tr!("source.unreadable", file = messages::name(path)))
    }

    pub fn is_zip(&self) -> bool {
        self.zip.is_some()
    }

    /// Reads one student's entries. A link is followed only if it leads to another of them.
    pub fn read(&self, entries: &[&Entry]) -> Result<Files> {
        let mut reader = Reader::default();
        for Entry { path, place } in entries {
            let file = match place {
                Place::Nowhere => continue,
                Place::Disk(file) => file.clone(),
                Place::Zip(index) => {
                    let zip = self.zip.as_ref().expect("only a zip has such entries");
                    let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                    reader.add_zipped(path, &mut zip, *index, 0)?;
                    continue;
                }
                Place::Link(link) => {
                    let target = link.canonicalize().unwrap_or_default();
                    let is_target =
                        |it: &&Entry| matches!(&it.place, Place::Disk(to) if *to == target);
                    if !entries.iter().any(is_target) {
                        reader.files.links.push(path.clone());
                        continue;
                    }
                    target
                }
            };
            let file = File::open(file).with_context(|| path.clone())?;
            reader.add(path, file.metadata()?.len(), || Ok(file), 0)?;
        }
        Ok(reader.files)
    }
}

/// Gathers one student's files, and counts them against the limits.
#[derive(Default)]
struct Reader {
    files: Files,
    source: u64,
    zipped: u64,
    entries: usize,
}

impl Reader {
    /// `nested` is how many of the student's own zips the file is in.
    fn add<R: Read>(
        &mut self,
        path: &str,
        size: u64,
        open: impl FnOnce() -> Result<R>,
        nested: usize,
    ) -> Result<()> {
        if extension(path) == "zip" {
            self.zipped = self.zipped.saturating_add(size);
            ensure!(self.zipped <= MOST_ZIPPED, tr!("export.large-zip", mib = MOST_ZIPPED / MIB));
            ensure!(nested < MOST_NESTED, tr!("export.deep", n = MOST_NESTED));
            let mut copy = tempfile::tempfile()?;
            copy_exactly(open()?, size, &mut copy)?;
            let mut zip = ZipArchive::new(copy).map_err(unreadable)?;
            self.entries += zip.len();
            ensure!(self.entries <= MOST_ENTRIES, tr!("export.many", n = MOST_ENTRIES));
            for entry in list(&zip)? {
                if let Place::Zip(index) = entry.place {
                    let path = format!("{path}/{}", entry.path);
                    self.add_zipped(&path, &mut zip, index, nested + 1)?;
                }
            }
        } else if is_source(path) && (extension(path) != "txt" || size <= LARGEST_TEXT) {
            self.source = self.source.saturating_add(size);
            ensure!(self.source <= MOST_SOURCE, tr!("export.large", mib = MOST_SOURCE / MIB));
            let mut bytes = Vec::new();
            copy_exactly(open()?, size, &mut bytes)?;
            self.files.texts.insert(path.into(), decode_all(&bytes).into());
        } else {
            self.files.others.push(path.into());
        }
        Ok(())
    }

    fn add_zipped(
        &mut self,
        path: &str,
        zip: &mut ZipArchive<File>,
        index: usize,
        nested: usize,
    ) -> Result<()> {
        let entry = zip.by_index_data(index)?;
        let (size, is_locked) = (entry.size(), entry.encrypted());
        if entry.is_symlink() {
            self.files.links.push(path.into());
            return Ok(());
        }
        let open = move || {
            ensure!(!is_locked, tr!("export.password"));
            { zip }.by_index(index).map_err(unreadable)
        };
        self.add(path, size, open, nested)
    }
}

/// A zip may claim that a file is smaller than it is.
fn copy_exactly(from: impl Read, size: u64, to: &mut impl Write) -> Result<()> {
    if io::copy(&mut from.take(size + 1), to)? != size {
        bail!(tr!("export.wrong-size"));
    }
    Ok(())
}

fn unreadable(error: zip::result::ZipError) -> anyhow::Error {
    anyhow::anyhow!(tr!("export.damaged", error = error.to_string()))
}

/// A zip's entries. Chinese Windows writes their names in GBK, and some tools write `\` for `/`.
fn list(zip: &ZipArchive<File>) -> Result<Vec<Entry>> {
    /// The flag by which an entry says that its name is UTF-8.
    const IS_UTF_8: u16 = 1 << 11;
    let mut names = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index)?;
        let name = Vec::from_iter(entry.name_raw().iter().copied().filter(|&byte| byte != b'\n'));
        names.push((name, entry.flags().as_u16() & IS_UTF_8 != 0));
    }
    // The others are decoded together, since one short name could be in either encoding.
    let unmarked = names.iter().filter(|(_, is_utf_8)| !is_utf_8).map(|(name, _)| &name[..]);
    let unmarked = Vec::from_iter(unmarked).join(&b'\n');
    let unmarked = decode_all(&unmarked);
    let mut unmarked = unmarked.split('\n');
    let entries = names.iter().enumerate().filter_map(|(index, (name, is_utf_8))| {
        let name = if *is_utf_8 { String::from_utf8_lossy(name) } else { unmarked.next()?.into() };
        let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        let parts = Vec::from_iter(parts);
        let (end, place) = if name.ends_with(['/', '\\']) {
            ("/", Place::Nowhere)
        } else {
            ("", Place::Zip(index))
        };
        let is_work = !parts.is_empty() && !parts.iter().any(|part| is_generated(part));
        is_work.then(|| Entry { path: parts.join("/") + end, place })
    });
    Ok(entries.collect())
}

fn walk(folder: &Path, prefix: &str, entries: &mut Vec<Entry>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = decode_all(entry.file_name().as_encoded_bytes()).into_owned();
        let (mut path, kind) = (format!("{prefix}{name}"), entry.file_type()?);
        let place = match kind {
            _ if is_generated(&name) => continue,
            _ if kind.is_file() => Place::Disk(entry.path()),
            _ if kind.is_symlink() => Place::Link(entry.path()),
            _ if kind.is_dir() && prefix.matches('/').count() < DEPTH => {
                path.push('/');
                // Opening it fails again when it is read, and that student's row then says why.
                walk(&entry.path(), &path, entries)
                    .map_or(Place::Disk(entry.path()), |()| Place::Nowhere)
            }
            _ => Place::Nowhere,
        };
        entries.push(Entry { path, place });
    }
    Ok(())
}

/// In lower case, without its dot.
pub fn extension(path: &str) -> String {
    Path::new(path).extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn is_source(path: &str) -> bool {
    let extension = extension(path);
    Kind::of(path).is_some() || extension == "txt" || HEADERS.contains(&&*extension)
}

fn is_generated(name: &str) -> bool {
    name.starts_with('.') || GENERATED.contains(&name)
}
