//! Recording a program line by line, for [`knockon::check::inside`] to study.
//!
//! Each language has a recorder in this folder. It runs confined, as the program does, with the
//! program's input as its own, and prints the recording.

use std::env::consts::{EXE_SUFFIX, OS};
use std::io;
use std::path::Path;
use std::time::Duration;

use knockon::check::inside::{Inside, MOST_BEADS, MOST_DECKS, Source, most_steps};
use knockon::check::{End, Failure, Limits, Task, Verdict};
use knockon::{Message, message};
use serde_json::json;

use super::MIB;
use super::build::{Build, java, native, tools};
use super::code::Kind;
use super::confine::Confinement;
use super::run::{Folder, Words, with};

/// What a recorder and its program may use together. One that is stopped keeps its steps so far.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(20), memory: 1024 * MIB, output: 64 * MIB };

/// In a recorder's command, this stands for the most steps that it may take.
const STEPS: &str = "<steps>";

/// The functions whose calls go to `watch.c`.
const WRAPPED: &str = "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,\
    --wrap=_ZNSt8ios_base15sync_with_stdioEb";

/// The recording, or a sentence that says why there is none.
pub type Look = Result<Inside, Message>;

/// Records a program on an input. That may be the input of a `failure`.
pub fn look(build: &Build, task: Task, input: &str, failure: Option<&Failure>) -> io::Result<Look> {
    let Some(inputs) = Inside::inputs(task, input) else {
        return Ok(Err(message!("inside.too-large", beads = MOST_BEADS, decks = MOST_DECKS)));
    };
    build.launcher.progress().announce(&message!("inside.doing", file = &build.code.main().name));
    let folder = build.sources()?;
    let recorder = match build.code.kind() {
        Kind::C | Kind::Cpp => gdb(build, &folder)?,
        Kind::Python => python(build, &folder)?,
        Kind::Java => rewritten_java(build, &folder)?,
        Kind::Rust => Err(message!("inside.no-rust")),
    };
    let words = match recorder {
        Ok(words) => words,
        Err(why) => return Ok(Err(why)),
    };
    let record = |input: &str, attempt: usize| {
        let steps = most_steps(input)[attempt].to_string();
        let words = Vec::from_iter(words.iter().map(|word| match word.to_str() {
            Some(text) if text.contains(STEPS) => text.replace(STEPS, &steps).into(),
            _ => word.clone(),
        }));
        let (_, printed) = build.record(&folder, &words, input.as_bytes(), LIMITS)?;
        Ok(String::from_utf8_lossy(&printed).into_owned())
    };
    let study = |recordings: &[String]| {
        let files = build.code.files().iter();
        let sources = files.map(|it| Source { name: it.name.clone(), text: it.text.clone() });
        let departs_at = failure.and_then(|it| Some(it.deepest().departure.as_ref()?.dealt));
        Inside::new(task, input, departs_at, sources.collect(), recordings)
    };
    // Nobody should wait for the rest of a run that has gone wrong, or for one that never ends.
    let attempt = usize::from(failure.is_none());
    let mut recordings = build.launcher.side_by_side(&inputs, |input| record(input, attempt))?;
    let mut inside = study(&recordings);
    // With no list to follow, more steps can only lead to a crash.
    let is_worth_more = |inside: &Inside| match failure.map(|it| it.verdict) {
        None | Some(Verdict::TimeLimit | Verdict::OutputLimit) => false,
        Some(Verdict::RuntimeError) => inside.is_too_short(),
        Some(_) => inside.is_too_short() && inside.holder.is_some(),
    };
    let [first, most] = most_steps(input);
    if first < most && inside.as_ref().is_some_and(is_worth_more) {
        recordings[0] = record(input, 1)?;
        inside = study(&recordings);
    }
    Ok(inside.ok_or(message!("inside.not-recorded")))
}

/// Builds the program for gdb, and gives the command that records it.
fn gdb(build: &Build, folder: &Folder) -> io::Result<Result<Words, Message>> {
    // Inside a wrap, that does the finding.
    let found = if matches!(build.launcher.confinement, Confinement::Wrap(_)) {
        Some("gdb".into())
    } else {
        tools::find(Path::new("gdb"))
    };
    let gdb = match (found, OS) {
        (_, "macos") => return Ok(Err(message!("inside.no-gdb.macos"))),
        (None, "windows") => return Ok(Err(message!("inside.no-gdb.windows"))),
        (None, _) => {
            return Ok(Err(message!(
                "inside.no-gdb",
                install = message!("install.package", package = "gdb")
            )));
        }
        (Some(gdb), _) => gdb,
    };
    let watch = if build.code.kind() == Kind::C { "knockon_watch.c" } else { "knockon_watch.cpp" };
    folder.write(watch, include_str!("watch.c"))?;
    folder.write("gdb_memory.py", include_str!("gdb_memory.py"))?;
    let files = json!(Vec::from_iter(aliases(build)));
    let script = format!("{}\nFILES = {files}\n", include_str!("gdb_record.py"));
    folder.write("knockon_record.py", &script)?;

    let flags = ["-O0", "-g", "-w", WRAPPED, watch];
    let words = native::command(build, &build.dialect, &[], &flags, "debug")?;
    let program = format!("./debug{EXE_SUFFIX}");
    let start = ["-nx", "-batch", "-iex", "set auto-load off", "-x", "knockon_record.py"];
    let rest = ["-ex", &format!("python record(FILES, {STEPS})"), &program];
    Ok(built(build, folder, &words)?.map(|()| with(&[gdb.into()], start.iter().chain(&rest))))
}

fn python(build: &Build, folder: &Folder) -> io::Result<Result<Words, Message>> {
    folder.write("knockon_record.py", include_str!("python_record.py"))?;
    let words = with(&build.tool, ["-B", "knockon_record.py", STEPS]);
    Ok(Ok(with(&words, aliases(build))))
}

fn rewritten_java(build: &Build, folder: &Folder) -> io::Result<Result<Words, Message>> {
    folder.write("KnockonRewrite.java", include_str!("KnockonRewrite.java"))?;
    folder.write("KnockonRecord.java", include_str!("KnockonRecord.java"))?;
    let Some((main, java)) = build.command.split_last() else {
        return Ok(Err(message!("inside.not-recorded")));
    };
    let options = java::options(LIMITS.memory) + " -XX:+UseSerialGC -XX:TieredStopAtLevel=1";
    let rewrite =
        with(&java[..1], options.split(' ').chain(["KnockonRewrite.java"]).chain(aliases(build)));
    let words = with(&with(java, ["knockon.KnockonRecord", STEPS]), [main]);
    Ok(built(build, folder, &rewrite)?.map(|()| words))
}

fn built(build: &Build, folder: &Folder, words: &Words) -> io::Result<Result<(), Message>> {
    let is_built = build.compile(folder, words)?.end == End::Finished;
    Ok(is_built.then_some(()).ok_or(message!("inside.not-recorded")))
}

fn aliases(build: &Build) -> impl Iterator<Item = &str> {
    build.code.files().iter().map(|file| file.alias.as_str())
}
