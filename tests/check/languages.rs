//! Right programs in other languages pass. These need more than Rust, so `.ci/run` asks for them.

use std::process::Command;
use std::{fs, path};

use crate::student::{Folder, PATIENT, assert_is, verb};
use crate::support::{finish, knockon};

#[track_caller]
fn passes(problem: &str, source: &str) {
    let ran = finish(&mut knockon(&format!("{} {source} {PATIENT}", verb(problem, "check"))));
    assert!(ran.status == 0 && ran.out.starts_with("AC"), "{ran:?}");
}

#[test]
#[ignore = "needs g++"]
fn the_baselines_pass() {
    passes("accordion", "benches/baselines/accordion.cpp");
    passes("zuma", "benches/baselines/zuma_every_shot.cpp");
    passes("zuma --final", "benches/baselines/zuma_final.cpp");
}

#[test]
#[ignore = "needs python3"]
fn python_passes() {
    passes("accordion", "tests/programs/accordion.py");
    passes("zuma", "tests/programs/zuma.py");
}

#[test]
#[ignore = "needs a JDK"]
fn java_passes_with_options_of_its_own_and_a_missing_class_is_no_verdict() {
    let (folder, source) = (Folder::new(), "tests/programs/sources/Zuma.java");
    passes("zuma", source);

    let script = "exec java -XX:+UseSerialGC -Xmx32m Zuma";
    fs::write(folder.path().join("start.sh"), script).unwrap();
    let ran = folder.check(&format!("zuma check {PATIENT}"), &["java".into(), "Zuma".into()]);
    assert!(ran.status == 2 && ran.err.contains("no class Zuma"), "{ran:?}");

    let mut javac = Command::new("javac");
    javac.arg(path::absolute(source).unwrap()).args(["-d", "."]).current_dir(folder.path());
    assert!(javac.status().unwrap().success());
    let ran =
        folder.check(&format!("zuma check --json {PATIENT}"), &["sh".into(), "start.sh".into()]);
    assert_is(&serde_json::from_str(&ran.out).unwrap(), "AC");
}
