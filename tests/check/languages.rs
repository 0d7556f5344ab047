//! Right programs in other languages pass. These need more than Rust, so `.ci/run` asks for them.

use std::path;
use std::process::Command;

use crate::student::{Folder, PATIENT, assert_is};

#[test]
#[ignore = "needs g++"]
fn the_baselines_pass() {
    for (problem, name) in
        [("accordion", "accordion"), ("zuma", "zuma_every_shot"), ("zuma --final", "zuma_final")]
    {
        let folder = Folder::new();
        let (source, program) = (format!("benches/baselines/{name}.cpp"), folder.path().join(name));
        let built = Command::new("g++").args(["-O2", &source, "-o"]).arg(&program).status();
        assert!(built.unwrap().success());
        assert_is(&folder.finding(problem, PATIENT, &[program.into()]), "AC");
    }
}

#[test]
#[ignore = "needs python3"]
fn python_passes() {
    for game in ["accordion", "zuma"] {
        let script = path::absolute(format!("tests/programs/{game}.py")).unwrap();
        let program = ["python3".into(), script.into()];
        assert_is(&Folder::new().finding(game, PATIENT, &program), "AC");
    }
}
