//! Building C and C++.

use std::env::consts::EXE_SUFFIX;
use std::io;

use anyhow::Result;
use knockon::check::End;

use super::{Build, PROGRAM, headers, stack_flag, tools};
use crate::judge::code::{Code, Kind, regex};
use crate::judge::run::{Folder, Said, Words, with};

const JUDGE_FLAGS: [&str; 3] = ["-O2", "-DONLINE_JUDGE", "-D_OJ_"];
const WARNING_FLAGS: [&str; 4] = ["-Wformat", "-Wuninitialized", "-Wreturn-type", "-Warray-bounds"];

/// The dialects that judges have between them, as flags. The first that builds a program is used.
/// C++14 has no `std::size` to clash with a global, and C++11 still has `gets`.
const CPP_DIALECTS: &[&str] =
    &["-std=gnu++17", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98", "-std=gnu++20"];
/// The second takes what GCC only warned of before version 14, such as `main()` with no `int`.
const C_DIALECTS: &[&str] = &[
    "-std=gnu17",
    "-std=gnu11 -fcommon -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion \
     -Wno-incompatible-pointer-types -Wno-return-mismatch",
    "-std=gnu89 -fcommon",
];

/// The dialects to try for a program. The first is tried with the brief header first, if that may do.
pub fn dialects(code: &Code) -> Vec<Words> {
    let all = if code.kind() == Kind::C { C_DIALECTS } else { CPP_DIALECTS };
    let brief = headers::brief_flags(code).map(|flags| with(&flags, [all[0]]));
    brief.into_iter().chain(all.iter().map(|flags| with(&[], flags.split(' ')))).collect()
}

/// Builds in the first dialect that takes the program. If none does, gives the fewest errors.
pub fn build(build: &mut Build) -> Result<Said> {
    let words = command(build, &build.dialect, &WARNING_FLAGS, &[], PROGRAM)?;
    let first = build.compile(&build.folder, &words)?;
    if !matches!(first.end, End::Failed { .. }) || is_hopeless(build.code.kind(), &first) {
        return Ok(first);
    }
    let mut best = first;
    let others = dialects(&build.code).split_off(1);
    for some in others.chunks(build.launcher.lanes) {
        let tried = build.launcher.side_by_side(some, |dialect| attempt(build, dialect))?;
        for (dialect, (folder, said)) in some.iter().zip(tried) {
            if said.end == End::Finished {
                (build.dialect, build.folder) = (dialect.clone(), folder);
                return Ok(said);
            }
            best = if errors(&said) < errors(&best) { said } else { best };
        }
    }
    Ok(best)
}

fn attempt(build: &Build, dialect: &Words) -> io::Result<(Folder, Said)> {
    let folder = build.sources()?;
    let said = build.compile(&folder, &command(build, dialect, &WARNING_FLAGS, &[], PROGRAM)?)?;
    Ok((folder, said))
}

/// Whether the first error is one in every dialect, so that no other is worth the wait. Only in C
/// does the dialect matter to the linker.
fn is_hopeless(kind: Kind, said: &Said) -> bool {
    let slips = regex!("error: (expected '[;,}]'|stray|missing term|extended char)|fatal error: ");
    let linker = regex!("error: (ld returned|linker command)");
    let first = said.words.lines().find(|line| line.contains("error: ")).unwrap_or_default();
    slips.is_match(first) || kind == Kind::Cpp && linker.is_match(first)
}

/// How many errors it found in the program. An old compiler that refuses the dialect found nothing.
fn errors(said: &Said) -> usize {
    let refusal = regex!("error: (unrecognized command|unknown argument|invalid value)");
    if refusal.is_match(&said.words) || !matches!(said.end, End::Failed { .. }) {
        return usize::MAX;
    }
    // An error in the source says more than the linker's report of the same.
    let in_source = regex!(r":\d+: error: ").find_iter(&said.words).count();
    if in_source == 0 { usize::MAX - 1 } else { in_source }
}

/// Compiles and links. The user's own flags come after `first` and before `last`.
pub fn command(
    build: &Build,
    dialect: &Words,
    first: &[&str],
    last: &[&str],
    name: &str,
) -> io::Result<Words> {
    let mut words = with(&with(&build.tool, dialect), JUDGE_FLAGS.iter().chain(first));
    words.extend(tools::flags(build.code.kind()).map_err(io::Error::other)?);
    words.extend(last.iter().map(Into::into));
    words.extend(headers::flags(build));
    words.extend(build.code.units().map(|file| (&file.alias).into()));
    words.extend(["-o", &format!("{name}{EXE_SUFFIX}"), "-lm"].map(Into::into));
    words.extend(cfg!(windows).then(|| "-static".into()));
    words.extend(stack_flag(build.memory).map(Into::into));
    words.extend(tools::variable("LDFLAGS").map_err(io::Error::other)?);
    Ok(words)
}
