//! Reading a source file, with the headers or modules beside it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path};

use anyhow::{Result, anyhow, bail, ensure};

use crate::judge::code::{Code, Kind};
use crate::judge::{MIB, shell};
use crate::terminal::language::tr;
use crate::terminal::messages;

/// No source file is larger than this many bytes.
const LARGEST: u64 = 4 * MIB;

/// Unless it stands `alone`, its own headers or modules are taken from its folder. A link that leads
/// out of that folder is not followed: it could name a classmate's work, or a private file.
pub fn read(path: &Path, name: &str, alone: bool) -> Result<Code> {
    ensure!(!path.is_dir(), tr!("build.folder", file = name));
    let Some(kind) = Kind::of(name) else {
        if let Some((source, ending)) = name.rsplit_once('.')
            && ending.eq_ignore_ascii_case("txt")
            && Kind::of(source).is_some()
        {
            bail!(tr!("build.text-file", file = name, source));
        }
        let program = shell::quote(Path::new(".").join(path));
        bail!(tr!("build.unknown", file = name, program));
    };
    let bytes = read_file(path).map_err(|error| {
        anyhow!(tr!("build.unreadable", file = name, error = messages::reason(&error)))
    })?;
    let folder = path::absolute(path).ok().and_then(|path| path.parent()?.canonicalize().ok());
    let neighbour = |name: &str| {
        let folder = folder.as_ref().filter(|_| !alone)?;
        let file = path.with_file_name(name).canonicalize().ok()?;
        (file.starts_with(folder) && file.is_file()).then(|| read_file(&file).ok())?
    };
    Ok(Code::read(kind, name, &bytes, neighbour))
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST {
        Err(io::Error::other(tr!("build.too-large")))
    } else {
        Ok(bytes)
    }
}
