//! The `console` blocks of the README and the docs: each `$` line runs, and must print what
//! follows it. A line of `…` stands for the rest.

use std::path::Path;
use std::process::Command;
use std::{env, fs, iter};

/// Runs the blocks that pass a test, each page in a folder of its own. Returns how many commands.
fn run_blocks(is_wanted: impl Fn(&str) -> bool) -> usize {
    let binaries = Path::new(env!("CARGO_BIN_EXE_knockon")).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths(iter::once(binaries).chain(env::split_paths(&path))).unwrap();
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    let readmes = ["README.md", "README.zh-CN.md"].map(Into::into);
    for page in docs.filter(|it| it.extension().unwrap() == "md").chain(readmes) {
        let folder = tempfile::tempdir().unwrap();
        let examples = env::current_dir().unwrap().join("examples");
        std::os::unix::fs::symlink(examples, folder.path().join("examples")).unwrap();
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.filter(|it| is_wanted(it)).flat_map(|it| it.split("\n$ ").skip(1)) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            let line = line.replace("cargo run --release --", "knockon");
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(&folder);
            shell.env("PATH", &path).env_remove("CLICOLOR_FORCE").env("KNOCKON_LANG", "en");
            let output = shell.output().unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            let is_right = match expected.strip_suffix("\n…") {
                Some(start) => printed.starts_with(start),
                None => printed.trim_end() == expected,
            };
            assert!(is_right, "{}: `{line}` printed\n{printed}", page.display());
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_examples_print_what_they_show() {
    assert!(run_blocks(|block| !block.contains("parallel ") && !block.contains("main.cpp")) > 10);
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_recipe_for_many_machines_works() {
    assert!(run_blocks(|block| block.contains("parallel ")) > 0);
}

#[test]
#[ignore = "needs g++"]
fn both_readmes_show_a_real_report() {
    assert_eq!(run_blocks(|block| block.contains("main.cpp")), 2);
}
