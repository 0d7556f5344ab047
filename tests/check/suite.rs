//! The files that `suite` writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::student::{Folder, verb};
use crate::support::{Ran, finish, knockon, refused};

fn write(problem: &str, flags: &str) -> Folder {
    let folder = Folder::new();
    suite(folder.path(), &format!("{} {flags} .", verb(problem, "suite")));
    folder
}

fn suite(folder: &Path, args: &str) -> Ran {
    let ran = finish(knockon(args).current_dir(folder));
    assert_eq!((ran.status, ran.out.as_str()), (0, ""), "{}", ran.err);
    ran
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// Asserts that a folder holds only legal inputs and their answers, and counts the pairs.
fn count_cases(problem: &str, folder: &Path, extension: &str) -> usize {
    let files: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    let inputs = Vec::from_iter(files.iter().filter(|file| file.extension().unwrap() == "in"));
    for input in &inputs {
        knockon(&verb(problem, "validate")).arg(input).assert().success();
        let output = knockon(&verb(problem, "run")).arg(input).output().unwrap().stdout;
        assert!(output == fs::read(input.with_extension(extension)).unwrap(), "{input:?}");
    }
    assert_eq!(files.len(), 2 * inputs.len());
    inputs.len()
}

#[test]
fn every_case_is_legal_and_has_its_answer() {
    for (problem, count) in [("accordion", 16), ("zuma", 57), ("zuma --final", 83)] {
        assert_eq!(count_cases(problem, write(problem, "").path(), "out"), count);
    }
}

#[test]
fn the_icpc_layout_sets_the_sample_apart() {
    let folder = write("accordion", "--layout icpc");
    let count = |part| count_cases("accordion", &folder.path().join(part), "ans");
    assert_eq!(["data/sample", "data/secret"].map(count), [1, 15]);
}

#[test]
fn the_seed_decides_the_cases() {
    let [first, again, other] = ["--seed 7", "--seed 7", "--seed 8"]
        .map(|flags| write("accordion", flags).read("09-random-10.in"));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn a_file_is_no_folder() {
    refused("accordion suite Cargo.toml", "", &["cannot make the folder Cargo.toml"]);
}

#[test]
fn poj_always_says_piles() {
    let [uva, poj] = ["", "--judge poj"].map(|it| write("accordion", it).read("03-one-pile.out"));
    assert_eq!([uva, poj], ["1 pile remaining: 52\n", "1 piles remaining: 52\n"]);
}

#[test]
fn long_answers_are_left_out_and_named_even_over_an_older_suite() {
    let folder = write("accordion", "");
    let said = suite(folder.path(), "accordion suite . --max-output 0.01").err;
    let left_out = Vec::from_iter(said.lines().filter_map(|line| line.strip_prefix("left out ")));
    assert!(left_out.last().unwrap().starts_with("16-random-1000, whose answer is "), "{said}");
    assert_eq!(count_cases("accordion", folder.path(), "out"), 16 - left_out.len());
    for (name, bytes) in files(folder.path()) {
        assert!(name.extension().unwrap() == "in" || bytes.len() <= 10_485, "{name:?}");
    }
}

#[test]
fn a_limit_on_answers_is_a_positive_number() {
    for limit in ["0", "-1", "NaN", "8M"] {
        refused(&format!("zuma suite unused --max-output={limit}"), "", &["at least 0.001"]);
    }
}

#[test]
fn a_package_says_what_its_judge_needs() {
    let folder = Folder::new();
    let said = suite(folder.path(), "accordion suite poj --layout package --judge poj").err;
    assert!(said.contains("wrote a package of 16 cases to poj;") && !said.contains("warning"));
    let settings = folder.read("poj/problem.yaml");
    for line in
        ["validator_flags: case_sensitive space_change_sensitive", "memory: 10", "output: 8"]
    {
        assert!(settings.lines().any(|it| it.trim() == line), "{line} in {settings}");
    }
    assert_eq!(folder.read("poj/.timelimit"), "1\n");
    let statement = folder.read("poj/problem_statement/problem.en.tex");
    assert!(statement.contains("even if only one pile") && !statement.contains("in place of"));

    let said = suite(folder.path(), "accordion suite Week-1 --layout package").err;
    assert!(said.contains("rename Week-1 before"), "{said}");
}

#[test]
fn a_package_is_renewed_but_for_what_the_teacher_edited() {
    const EDITED: [&str; 2] = ["problem.yaml", "problem_statement/problem.zh.tex"];
    let folder = write("accordion", "--layout package");
    let edited = EDITED.map(|name| format!("\n{}", folder.read(name)));
    for (name, text) in EDITED.iter().zip(&edited) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let statement = folder.read("problem_statement/problem.en.tex");
    fs::remove_file(folder.path().join("problem_statement/problem.en.tex")).unwrap();
    let said = suite(folder.path(), "accordion suite . --layout package").err;
    assert_eq!(EDITED.map(|name| folder.read(name)), edited);
    assert!(said.contains("problem.yaml, which may hold your edits"), "{said}");
    assert!(!said.contains(".timelimit"), "{said}");
    assert_eq!(folder.read("problem_statement/problem.en.tex"), statement);
}

#[test]
fn another_problems_package_is_left_alone() {
    let folder = write("accordion", "--layout package");
    let cases = || files(&folder.path().join("data/secret"));
    let before = cases();
    // Without its uuid, a package is known by its statements.
    for settings in [folder.read("problem.yaml"), "name: Mine\n".into()] {
        fs::write(folder.path().join("problem.yaml"), &settings).unwrap();
        for args in [
            "zuma suite . --layout package",
            "zuma suite . --layout icpc --final --lang zh",
            "accordion suite . --layout package --judge poj",
        ] {
            let ran = finish(knockon(args).current_dir(folder.path()));
            assert!(ran.status == 2 && ran.err.contains("`knockon accordion suite`"), "{ran:?}");
        }
        assert!(cases() == before && folder.read("problem.yaml") == settings);
    }
}

/// Runs `knockon ARGS` in a folder, under a limit such as `-f 8`.
#[cfg(target_os = "linux")]
fn limited(folder: &Path, limit: &str, args: &str) -> Ran {
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", &format!(r#"ulimit {limit}; "$0" {args}"#), env!("CARGO_BIN_EXE_knockon")]);
    finish(shell.current_dir(folder).env("KNOCKON_LANG", "en"))
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_each_case_whole() {
    let folder = write("accordion", "");
    let before = files(folder.path());
    let ran = limited(folder.path(), "-f 32", "accordion suite . --seed 2");
    assert!(ran.status == 2 && ran.err.contains("cannot write"), "{ran:?}");
    assert_ne!(files(folder.path()), before);
    assert_eq!(count_cases("accordion", folder.path(), "out"), 16);
}

#[test]
#[cfg(target_os = "linux")]
fn the_longest_answer_needs_little_memory_and_gets_its_output_limit() {
    let folder = Folder::new();
    let ran = limited(folder.path(), "-d 65536", "zuma suite zuma --layout package");
    assert!(ran.status == 0 && ran.err.contains("`--max-output 4`"), "{ran:?}");
    assert!(folder.read("zuma/problem.yaml").contains("output: 287\n"));
}

/// Inputs at the limits and just past them, and small ones with each byte changed, dropped or doubled.
fn doubtful_inputs(problem: &str, folder: &Folder) -> Vec<Vec<u8>> {
    let sample = folder.read("data/sample/01-sample.in").into_bytes();
    let mut inputs = vec![Vec::new(), sample.clone()];
    for at in 0..sample.len() {
        let byte = sample[at];
        for new in [&[][..], &[byte, byte], &[byte + 1], &[b'0', byte], &[b'\r', byte], b" ", b"B"]
        {
            inputs.push([&sample[..at], new, &sample[at + 1..]].concat());
        }
    }
    let most = if problem == "zuma" { 10_000 } else { 500_000 };
    for size in [most, most + 1].into_iter().filter(|_| problem != "accordion") {
        inputs.push(format!("{}\n0\n", &"AB".repeat(size)[..size]).into());
        inputs.push(format!("\n{size}\n{}", "0 A\n".repeat(size)).into());
    }
    inputs
}

#[test]
#[ignore = "needs g++"]
fn a_packages_validator_agrees_with_ours() {
    for (problem, limit) in
        [("accordion", None), ("zuma", Some(10_000)), ("zuma --final", Some(500_000))]
    {
        let folder = write(problem, "--layout package --max-output 0.001");
        let validator = folder.path().join("validate");
        let mut compiler = assert_cmd::Command::new("g++");
        compiler.args(["-std=c++11", "-Wall", "-Werror", "input_validators/validate.cpp", "-o"]);
        compiler.arg(&validator).current_dir(folder.path()).assert().success();
        for input in doubtful_inputs(problem, &folder) {
            let is_valid = match limit {
                Some(limit) => knockon::zuma::validate(&input[..], limit).is_ok(),
                None => knockon::accordion::validate(&input[..], 52).is_ok(),
            };
            let ran = finish(assert_cmd::Command::new(&validator).write_stdin(input.clone()));
            assert_eq!(
                ran.status,
                if is_valid { 42 } else { 43 },
                "{:.200}",
                input.escape_ascii().to_string()
            );
        }
    }
}
