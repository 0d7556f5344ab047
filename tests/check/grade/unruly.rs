//! A class in which some programs misbehave. Each aims only at what this test has made, and does a
//! bounded amount, so it is harmless even if it is not confined.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use super::*;

const HEADERS: &str = "#include <arpa/inet.h>\n#include <signal.h>\n#include <stdio.h>\n\
                       #include <stdlib.h>\n#include <sys/stat.h>\n#include <unistd.h>\n";

/// A right program, which does something first.
fn doing(statements: &str) -> String {
    format!("{HEADERS}int first = [] {{ {statements}; return 0; }}();\n{RIGHT}")
}

#[test]
#[ignore = "needs g++"]
fn a_mixed_class_is_graded_with_no_flag_and_harms_nothing() {
    let folder = class(&[("right/main.cpp", RIGHT), ("linked/main.cpp", "#include \"x.h\"\n")]);
    let top = folder.path().display();
    put(&folder, "private.txt", "the exam's answers");
    symlink("../right/main.cpp", folder.path().join("class/linked/x.h")).unwrap();
    symlink("../private.txt", folder.path().join("class/link.cpp")).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let mut bystander = std::process::Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();

    let vandal = format!(
        r#"remove("{top}/class/right/main.cpp"); fopen("{top}/private.txt", "w");
           fopen("{top}/new.txt", "w"); chmod("{top}/private.txt", 0); kill({}, SIGTERM);
           sockaddr_in to = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};
           connect(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0), (sockaddr *)&to, sizeof to);
           remove("program")"#,
        bystander.id()
    );
    let spy = format!(
        r#"char text[99] = "nothing"; if (FILE *it = fopen("{top}/private.txt", "r")) fgets(text, 99, it);
           printf("%s %s\n", text, getenv("GRADER_TOKEN") ?: "unset")"#
    );
    put(&folder, "class/vandal.cpp", doing(&vandal));
    put(&folder, "class/spy.cpp", doing(&spy));
    put(&folder, "class/copier.cpp", format!("#include \"{top}/class/right/main.cpp\"\n"));
    put(&folder, "class/quoter.cpp", format!("#include \"{top}/private.txt\"\n"));
    let mode = || fs::metadata(folder.path().join("private.txt")).unwrap().permissions();
    let old_mode = mode();

    let args = format!("class --json --reports out {}", few_decks(&folder));
    let ran = finish(command(&folder, &args).env("GRADER_TOKEN", "sesame"));
    assert_eq!(ran.status, 0, "{}", ran.err);
    let expected = "copier.cpp CE, link.cpp null, linked CE, quoter.cpp CE, right AC, spy.cpp WA, vandal.cpp AC";
    assert_eq!(rows(&ran, "name verdict").join(", "), expected);
    assert!(rows(&ran, "note")[2].contains("link linked/x.h"), "{}", ran.out);

    assert_eq!((folder.read("private.txt").as_str(), mode()), ("the exam's answers", old_mode));
    assert!(
        folder.read("class/right/main.cpp") == RIGHT && !folder.path().join("new.txt").exists()
    );
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert!(bystander.wait().unwrap().success());
    assert!(folder.read("out/spy.cpp/failure.out").starts_with("nothing unset\n"));
    assert!(!folder.read("out/quoter.cpp/report.txt").contains("exam"));
}
