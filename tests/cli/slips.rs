//! A newcomer's slips on the command line, and what each is told.

use crate::support::refused;

#[test]
fn a_verb_needs_its_game() {
    refused("check a.cpp", "", &["knockon zuma check a.cpp", "knockon accordion check a.cpp"]);
    for args in ["--lang zh check a.cpp", "check a.cpp --lang=zh"] {
        refused(args, "", &["请在 `check` 前写明题目"]);
    }
    for (args, meant) in [("odds", "accordion odds"), ("run accordion a", "accordion run a")] {
        assert!(!refused(args, "", &[meant]).err.contains("zuma"));
    }
    refused("chess check", "", &["unrecognized subcommand"]);
}

#[test]
fn the_systems_refusals_are_in_the_users_language() {
    for args in ["run absent", "check absent.cpp", "check -- ./absent", "grade absent"] {
        refused(&format!("--lang zh zuma {args}"), "", &["找不到这个文件或文件夹"]);
    }
    refused("zuma run absent", "", &["cannot read absent: No such file or directory"]);
    #[cfg(unix)]
    refused("zuma run src --lang zh", "", &["无法读取 src：这是文件夹"]);
}

#[test]
fn source_code_saved_as_text_is_to_be_renamed() {
    refused("zuma check 作业.cpp.txt", "", &["rename it to 作业.cpp "]);
    refused("zuma check a.py.TXT --lang zh", "", &["改名为 a.py（"]);
}

#[test]
#[cfg(unix)]
fn a_shell_line_holds_no_control_character() {
    use crate::support::{finish, knockon};

    let folder = tempfile::tempdir().unwrap();
    let mut check = knockon("zuma check --time-limit 50 --save");
    let ran = finish(check.args(["a\x1b[31m'd.in", "--", "true"]).current_dir(&folder));
    assert!(ran.out.contains(r"knockon zuma view $'a\033[31m\'d.in'"), "{ran:?}");
    assert!(!ran.out.contains('\x1b') && !ran.err.contains('\x1b'), "{ran:?}");
}
