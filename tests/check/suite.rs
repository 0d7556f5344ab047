//! The files that `suite` writes.

use std::fs;
use std::path::{Path, PathBuf};

use crate::student::{Folder, verb};
use crate::support::{finish, knockon, refused};

fn write(problem: &str, flags: &str) -> Folder {
    let folder = Folder::new();
    let args = format!("{} {flags} .", verb(problem, "suite"));
    let ran = finish(knockon(&args).current_dir(folder.path()));
    assert_eq!((ran.status, ran.out.as_str()), (0, ""), "{}", ran.err);
    folder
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
    for (problem, count) in [("accordion", 16), ("zuma", 56), ("zuma --final", 82)] {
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
