//! Building and starting Java.

use std::env::consts::EXE_EXTENSION;
use std::io;
use std::path::Path;

use knockon::check::End;

use super::Build;
use crate::judge::MIB;
use crate::judge::run::{Folder, Said, Words, with};

/// `javac` starts quickly, and speaks English. It joins strings as Java 8 does, since the newer way
/// adds tens of milliseconds to the start of each run.
pub const COMPILER_FLAGS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData \
    -J-Duser.language=en -J-Dfile.encoding=UTF-8 -encoding UTF-8 -XDstringConcat=inline -g \
    -proc:none -nowarn -cp . -d .";

/// These spare a quarter of a short run, by compiling less. A long one would be slower.
const QUICK_START: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:CompileThresholdScaling=20"];
/// The largest input, in bytes, that makes a short run.
const SHORT: usize = 2048;

/// The command that runs the program on an input of `size` bytes.
pub fn command_for(build: &Build, size: usize) -> Words {
    let (java, rest) = build.command.split_at(1);
    with(&with(java, QUICK_START.iter().filter(|_| size <= SHORT)), rest)
}

pub fn build(build: &mut Build) -> io::Result<Said> {
    build.command = command(build);
    let first = compile(build, &build.folder, &[])?;
    let Some(code) = build.code.without_old_imports().filter(|_| first.end != End::Finished) else {
        return Ok(first);
    };
    // If the imports were needed, the first errors say so best.
    let original = std::mem::replace(&mut build.code, code);
    build.folder = build.sources()?;
    let second = compile(build, &build.folder, &[])?;
    if second.end == End::Finished {
        return Ok(second);
    }
    build.code = original;
    Ok(first)
}

pub fn compile(build: &Build, folder: &Folder, flags: &[&str]) -> io::Result<Said> {
    let files = build.code.files().iter().map(|file| &file.alias);
    build.compile(folder, &with(&with(&build.tool, flags), files))
}

fn command(build: &Build) -> Words {
    // The `java` on the PATH may be older than `javac`, so the one beside that is taken.
    let beside = Path::new(&build.tool[0]).with_file_name("java").with_extension(EXE_EXTENSION);
    let java = if beside.is_absolute() && beside.is_file() { beside.into() } else { "java".into() };
    let (heap, stack) = (build.memory.max(8 * MIB), build.memory.clamp(8 * MIB, 64 * MIB));
    let options = format!(
        "{} -XX:+UseSerialGC -Xmx{}m -Xss{}m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp .",
        options(build.memory),
        heap.div_ceil(MIB),
        stack / MIB,
    );
    with(&with(&[java], options.split(' ')), build.code.main_class())
}

/// Left alone, Java lets garbage pile up in proportion to the machine's memory, and prints its own
/// warnings on standard output. `heap` is the most that its heap may hold, in bytes.
pub fn options(heap: u64) -> String {
    let young = (heap / MIB / 8).clamp(2, 32);
    format!(
        "-Xmn{young}m -XX:-UsePerfData -XX:+IgnoreUnrecognizedVMOptions \
         -XX:+DisplayVMOutputToStderr -Xlog:disable"
    )
}
