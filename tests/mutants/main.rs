//! The trial by mutants: each sentence of a report is held to what the faulty program really does.
#![cfg(all(target_os = "linux", feature = "cli"))]
#![allow(dead_code)]

mod edits;
mod run;

#[test]
fn the_programs_are_right_and_most_mutants_are_not() {
    let folder = tempfile::tempdir().unwrap();
    for program in edits::PROGRAMS {
        let mutants = edits::mutants(program);
        let executable = run::build(&mutants, folder.path());
        let mut unedited = mutants[0].clone();
        unedited.number = mutants.len();
        assert!(!run::Process::new(&unedited, &executable).is_faulty(), "{}", program.0);
        let sample = mutants.iter().step_by(mutants.len() / 8);
        let faulty = sample.filter(|it| run::Process::new(it, &executable).is_faulty());
        assert!(faulty.inspect(|it| println!("{it} of {}", mutants.len())).count() >= 4);
    }
}
