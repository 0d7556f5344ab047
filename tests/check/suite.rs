//! The files that `suite` writes.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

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
    paths
        .filter(|path| !path.ends_with("knockon-suite"))
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect()
}

/// Asserts that a folder holds only legal inputs and their answers, and counts the pairs.
fn count_cases(problem: &str, folder: &Path, extension: &str) -> usize {
    let files: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    let files = Vec::from_iter(files.into_iter().filter(|path| !path.ends_with("knockon-suite")));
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
    for (problem, count) in [("accordion", 16), ("zuma", 58), ("zuma --final", 84)] {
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
fn a_fresh_seed_is_drawn_once_for_a_folder() {
    let [one, other] = ["", ""].map(|flags| write("accordion", flags));
    assert_ne!(one.read("09-random-10.in"), other.read("09-random-10.in"));
    let before = files(one.path());
    let said = suite(one.path(), "accordion suite .").err;
    assert!(files(one.path()) == before && !said.contains("kept"), "{said}");
    let seed = said.trim().rsplit(' ').next().unwrap();
    suite(other.path(), &format!("accordion suite . --seed {seed}"));
    assert!(files(other.path()).into_values().eq(before.into_values()));
}

#[test]
fn an_edited_case_is_kept_with_its_answer() {
    let folder = write("accordion", "--seed 1");
    let answers =
        || ["01-sample.out", "09-random-10.out", "16-random-1000.out"].map(|it| folder.read(it));
    let before = answers();
    for name in ["01-sample.in", "16-random-1000.in"] {
        fs::write(folder.path().join(name), "#\n").unwrap();
    }
    let said = suite(folder.path(), "accordion suite . --seed 2 --max-output 0.01").err;
    assert!(said.contains("01-sample.in, which may hold your edits"), "{said}");
    assert!(said.contains("01-sample.out is not the answer"), "{said}");
    assert_eq!(folder.read("01-sample.in"), "#\n");
    let ran = finish(knockon("accordion suite . --layout numbered").current_dir(folder.path()));
    assert!(ran.status == 2 && ran.err.contains("--layout oj"), "{ran:?}");
    assert!(answers().iter().zip(&before).map(|(new, old)| new == old).eq([true, false, true]));
}

#[test]
fn numbered_cases_have_no_gap_and_a_zip_holds_nothing_else() {
    let folder = write("accordion", "--layout numbered --seed 1");
    suite(folder.path(), "accordion suite . --layout numbered --max-output 0.001");
    let count = count_cases("accordion", folder.path(), "out");
    assert!(count < 16 && folder.path().join(format!("{count}.in")).exists());

    let path = folder.path().join("cases.zip");
    let [first, again] = [(); 2].map(|()| {
        suite(folder.path(), "accordion suite cases.zip --layout numbered");
        fs::read(&path).unwrap()
    });
    assert!(first == again);
    let zip = ZipArchive::new(File::open(&path).unwrap()).unwrap();
    let names = (1..=16).flat_map(|number| [format!("{number}.in"), format!("{number}.out")]);
    assert!(zip.file_names().map(Result::unwrap).eq(names));

    let mut edited =
        ZipWriter::new_append(File::options().read(true).write(true).open(&path).unwrap()).unwrap();
    edited.start_file("17.in", SimpleFileOptions::default()).unwrap();
    edited.finish().unwrap();
    let ran =
        finish(knockon("accordion suite cases.zip --layout numbered").current_dir(folder.path()));
    assert!(ran.status == 2 && ran.err.contains("left as it is"), "{ran:?}");
}

/// A package as the first release wrote it, with `--seed 7 --max-output 0.001`.
fn first_package(game: &str) -> Folder {
    let (folder, zip) = (Folder::new(), File::open(format!("tests/release/{game}-package.zip")));
    ZipArchive::new(zip.unwrap()).unwrap().extract(folder.path()).unwrap();
    folder
}

#[test]
fn the_first_releases_package_keeps_its_secret_data_and_its_edits() {
    let folder = first_package("zuma");
    let (secret, statement) =
        (files(&folder.path().join("data/secret")), "problem_statement/problem.zh.tex");
    let edited = folder.read(statement).replace("祖玛", "作业三");
    fs::write(folder.path().join(statement), &edited).unwrap();
    fs::write(folder.path().join(".timelimit"), "5\n").unwrap();
    suite(folder.path(), "zuma suite . --layout package --max-output 0.001");
    assert!(secret.iter().all(|(path, bytes)| fs::read(path).unwrap() == *bytes));
    assert_eq!(folder.read(statement), edited);
    assert_eq!(folder.read("domjudge-problem.ini"), "timelimit = 5\n");
    assert!(folder.read("problem.yaml").contains("validation: custom"));
}

#[test]
fn the_first_releases_seed_and_latex_still_come_out_the_same() {
    let folder = first_package("accordion");
    let statements =
        || ["en", "zh"].map(|it| folder.read(&format!("problem_statement/problem.{it}.tex")));
    let old = statements();
    let said =
        suite(folder.path(), "accordion suite . --layout package --seed 7 --max-output 0.001").err;
    assert!(!said.contains("kept"), "{said}");
    for (old, new) in old.iter().zip(statements()) {
        assert_eq!(old.split_once("\n% Once you edit").unwrap().0, new);
    }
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
    assert!(said.contains("poj has a package of 16 cases;") && !said.contains("warning"));
    let settings = folder.read("poj/problem.yaml");
    for line in
        ["validator_flags: case_sensitive space_change_sensitive", "memory: 10", "output: 8"]
    {
        assert!(settings.lines().any(|it| it.trim() == line), "{line} in {settings}");
    }
    assert_eq!(folder.read("poj/domjudge-problem.ini"), "timelimit = 1\n");
    let sample = folder.read("poj/data/sample/01-sample.ans");
    for form in ["en.md", "en.html", "html", "en.tex"] {
        let statement = folder.read(&format!("poj/problem_statement/problem.{form}"));
        assert!(statement.contains("even if only one pile") && !statement.contains("in place of"));
        assert_eq!(statement.contains(&sample), form != "en.tex");
    }
    assert!(folder.read("poj/problem_statement/problem.html").contains("<h2>样例输入</h2>"));

    let said = suite(folder.path(), "accordion suite Week-1 --layout package").err;
    assert!(said.contains("rename Week-1 before"), "{said}");
}

#[test]
fn a_zuma_package_compares_as_its_flags_say_and_fits_hydros_minute() {
    let folder = write("zuma", "--layout package --max-output 0.01");
    let checker = folder.path().join("output_validators/compare.cpp");
    assert!(
        checker.exists() && folder.path().join("submissions/accepted/extra-space.cpp").exists()
    );
    assert_eq!(folder.read("testdata/config.yaml").matches("input:").count(), 30);
    suite(folder.path(), "zuma suite . --layout package --max-output 0.01 --strict");
    assert!(
        !checker.exists() && !folder.path().join("submissions/accepted/extra-space.cpp").exists()
    );
    assert!(folder.read("problem.yaml").contains("space_change_sensitive"));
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
    assert_eq!(said.matches("kept").count(), 2, "{said}");
    assert_eq!(folder.read("problem_statement/problem.en.tex"), statement);
}

#[test]
fn another_problems_package_is_left_alone() {
    let folder = write("accordion", "--layout package");
    let cases = || files(&folder.path().join("data/secret"));
    let before = cases();
    let settings = folder.read("problem.yaml");
    // Without its record, a package is known by the uuid in its settings.
    for _ in 0..2 {
        for args in [
            "zuma suite . --layout package",
            "zuma suite . --layout icpc --final --lang zh",
            "accordion suite . --layout package --judge poj",
        ] {
            let ran = finish(knockon(args).current_dir(folder.path()));
            assert!(ran.status == 2 && ran.err.contains("`knockon accordion suite`"), "{ran:?}");
        }
        assert!(cases() == before && folder.read("problem.yaml") == settings);
        let _ = fs::remove_file(folder.path().join("knockon-suite"));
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
    let folder = write("accordion", "--seed 1");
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
    let ran = limited(folder.path(), "-d 65536", "zuma suite zuma --layout package --seed 1");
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

#[test]
#[ignore = "needs g++"]
fn a_packages_checker_forgives_only_blanks_at_the_ends() {
    let folder = write("zuma", "--layout package --max-output 0.001");
    let mut compiler = assert_cmd::Command::new("g++");
    compiler.args([
        "-std=c++11",
        "-Wall",
        "-Werror",
        "output_validators/compare.cpp",
        "-o",
        "compare",
    ]);
    compiler.current_dir(folder.path()).assert().success();
    fs::write(folder.path().join("answer"), "AB\n-\n").unwrap();
    let right = ["AB\n-\n", "AB\n-", "AB \t\r\n- \n\n \n"].map(|it| (it, 42));
    let wrong = ["", "AB\n", " AB\n-\n", "A B\n-\n", "AB\n\n-\n", "ab\n-\n", "AB\n-\n\nA"]
        .map(|it| (it, 43));
    for (output, status) in right.into_iter().chain(wrong) {
        let mut checker = assert_cmd::Command::new(folder.path().join("compare"));
        checker.args(["input", "answer", "."]).current_dir(folder.path()).write_stdin(output);
        assert_eq!(finish(&mut checker).status, status, "{output:?}");
    }
}
