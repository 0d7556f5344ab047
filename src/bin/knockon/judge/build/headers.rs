//! `bits/stdc++.h`, which only GCC has, and which takes most of the time of a build.
//!
//! Where it is missing, ours stands in. For a class it is precompiled once, from none of their code,
//! and each compiler may read the result. GCC passes that over if it does not suit a program.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use knockon::check::End;

use super::{Build, native};
use crate::judge::code::{Code, Kind};
use crate::judge::run::{Folder, Words, with};

const HEADER: &str = "bits/stdc++.h";
/// The standard headers that each version of C++ added, by its `__cplusplus`.
const STANDARD: [(u32, &str); 4] = [
    (
        0,
        "algorithm bitset cassert cctype cerrno cfloat climits clocale cmath complex csetjmp csignal \
         cstdarg cstddef cstdio cstdlib cstring ctime cwchar cwctype deque exception fstream functional \
         iomanip ios iostream istream iterator limits list locale map memory new numeric ostream queue \
         set sstream stack stdexcept streambuf string typeinfo utility valarray vector",
    ),
    (
        201_103,
        "array atomic chrono cinttypes condition_variable cstdint forward_list future initializer_list \
         mutex random ratio regex thread tuple type_traits unordered_map unordered_set",
    ),
    (201_703, "any charconv optional string_view variant"),
    (202_002, "bit compare concepts numbers ranges span"),
];
/// Precompiling takes as long as three builds, so it waits until this many have wanted it.
const WORTH_IT: u64 = 3;
/// The result takes some 100 MiB, and is made only if the disk has many times that, in bytes.
const ROOM: u64 = 2 << 30;

/// Whether a header is one of the standard's for C++, such as `vector`.
pub fn is_standard(name: &str) -> bool {
    STANDARD.iter().any(|(_, names)| names.split(' ').any(|it| it == name))
}

fn is_used(code: &Code) -> bool {
    code.kind() == Kind::Cpp && code.files().iter().any(|file| file.text.contains(HEADER))
}

fn needs_stand_in(build: &Build) -> bool {
    !build.is_gcc && is_used(&build.code) && build.code.files().iter().all(|it| it.alias != HEADER)
}

pub fn add_stand_in(build: &Build, folder: &Folder) -> io::Result<()> {
    if !needs_stand_in(build) {
        return Ok(());
    }
    let text = STANDARD.map(|(since, names)| {
        let lines = String::from_iter(names.split(' ').map(|name| format!("#include <{name}>\n")));
        format!("#if __cplusplus >= {since}\n{lines}#endif\n")
    });
    folder.write(HEADER, &text.concat())
}

/// The flags with which a compiler finds the precompiled header, or else the stand-in.
pub fn flags(build: &Build) -> Words {
    match shared(build) {
        Some(folder) => vec!["-I".into(), folder.into()],
        None if needs_stand_in(build) => with(&[], ["-idirafter", "."]),
        None => Vec::new(),
    }
}

fn shared(build: &Build) -> Option<&PathBuf> {
    build.headers.as_ref().filter(|_| build.is_gcc && is_used(&build.code))
}

/// Precompiles the header for builds with these `flags`, if this is the build that makes it pay.
/// Others do not wait for it.
pub fn precompile(build: &Build, name: &str, flags: &[&str]) -> io::Result<()> {
    let Some(shared) = shared(build) else { return Ok(()) };
    // GCC tries each file in a folder with this name.
    let variants = shared.join(HEADER).with_added_extension("gch");
    let is_our_turn = || {
        let mut tally = File::options().append(true).create(true).open(shared.join(name))?;
        tally.write_all(b"|")?;
        let is_due = tally.metadata()?.len() >= WORTH_IT && free_space(shared) >= ROOM;
        io::Result::Ok(is_due && File::create_new(shared.join(format!("{name}.begun"))).is_ok())
    };
    if !is_our_turn().unwrap_or(false) {
        return Ok(());
    }
    let folder = build.launcher.new_folder()?;
    folder.write("all.hpp", &format!("#include <{HEADER}>\n"))?;
    let usual = native::dialects(Kind::Cpp).next().unwrap_or_default();
    let words = with(&with(&native::flags(build, &usual, &[])?, flags), ["all.hpp", "-o", name]);
    if build.compile(&folder, &words)?.end == End::Finished {
        // Without it, builds are only slower.
        let _ = fs::create_dir_all(&variants);
        let _ = fs::rename(folder.path().join(name), variants.join(name));
    }
    Ok(())
}

#[cfg(unix)]
fn free_space(folder: &std::path::Path) -> u64 {
    rustix::fs::statvfs(folder).map_or(0, |disk| disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn free_space(_folder: &std::path::Path) -> u64 {
    0
}
