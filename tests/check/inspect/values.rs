//! The values that are shown under a line.

use super::*;

/// The values of each step on a line, as JSON.
fn values_on(film: &Value, line: usize) -> Vec<String> {
    let steps = film["steps"].as_array().unwrap().iter().filter(|it| it["line"] == line);
    steps.map(|it| film["values"][it["values"].as_u64().unwrap() as usize].to_string()).collect()
}

#[test]
#[ignore = "needs gdb"]
fn an_object_that_is_passed_by_value_is_read_anew_in_each_call() {
    let source = "#include <string>\nint size(std::string s) {\n    return s.size();\n}\n\
                  int main() {\n    return size(\"one\") - size(\"two\");\n}\n";
    let values = values_on(&film("zuma", "a.cpp", source, GAME), 3).concat();
    assert!(values.contains("one") && values.contains("two"), "{values}");
}

#[test]
#[ignore = "needs a JDK"]
fn the_step_of_a_java_loop_is_not_put_down_to_its_body() {
    let source = "public class Main { public static void main(String[] words) {\n\
                  for (int i = 0; i < 2; i++)\nSystem.out.print(i);\n\
                  for (int j : new int[] {0, 1})\nSystem.out.print(j);\n} }\n";
    let film = film("zuma", "Main.java", source, GAME);
    assert_eq!(values_on(&film, 3), [r#"[["i","0"]]"#, r#"[["i","1"]]"#]);
    assert_eq!(values_on(&film, 5)[..2], [r#"[["j","0"]]"#, r#"[["j","1"]]"#]);
}

#[test]
#[ignore = "needs gdb"]
fn a_write_is_shown_even_if_its_line_changes_the_index() {
    let source = "int a[4], b[4], n;\nint main() {\na[++n] = 7;\nb[n] = 8, n = 3;\nreturn 0;\n}";
    let film = film("zuma", "a.c", source, GAME);
    for (line, change) in [(3, "0 → 7"), (4, "0 → 8")] {
        assert!(values_on(&film, line).join(" ").contains(change), "{:?}", values_on(&film, line));
    }
}

#[test]
#[ignore = "needs gdb"]
fn no_line_is_missed_and_no_value_is_another_variables() {
    let source = "int main() {\nint a = 1, b = 2;\nunsigned long long size = 0;\nsize--;\n\
        while (a > 1 && b) { a--; }\nwhile (b > 2 && a) { b--; }\n\
        if (a) {\nint b = 7;\na = b;\n}\nreturn 0;\n}";
    let film = film("zuma", "a.cpp", source, GAME);
    assert!(values_on(&film, 4)[0].contains("0 → 18446744073709551615"));
    assert_eq!(values_on(&film, 6).len(), 1);
    assert!(!values_on(&film, 9)[0].contains("7 → 2"), "{:?}", values_on(&film, 9));
}

#[test]
#[ignore = "needs gdb"]
fn an_iterator_to_an_erased_bead_is_shown_as_freed() {
    let source = "#include <list>\nint main() {\nstd::list<char> track(2, 'A');\n\
        std::list<char>::iterator it = track.begin();\ntrack.erase(it);\nreturn it == track.end();\n}";
    let values = values_on(&film("zuma", "a.cpp", source, GAME), 6).join(" ");
    assert!(values.contains("@freed") && !values.contains("&'"), "{values}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_bead_behind_the_last_sentinel_has_no_place_in_the_track() {
    let film = film("zuma", "Main.java", &program("PastTheEnd.java"), "AA\n3\n0 B\n2 A\n1 C\n");
    let values = values_on(&film, 42).pop().unwrap();
    assert!(values.contains("C@out"), "{values}");
}

#[test]
#[ignore = "needs gdb"]
fn a_pointer_does_not_change_when_its_freed_memory_is_used_again() {
    let source = "struct N { int x; };\nint main() {\nN *p = new N(), *q;\ndelete p;\n\
        q = p ? new N() : 0;\nreturn q == p;\n}";
    let values = values_on(&film("zuma", "a.cpp", source, GAME), 5).join(" ");
    assert!(values.contains("@freed") && !values.contains("@freed →"), "{values}");
}
