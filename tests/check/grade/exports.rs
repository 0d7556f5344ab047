//! Submissions as course systems export them.

use super::*;

/// Replaces some bytes of a zip with as many others.
fn patched(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(old.len()).position(|it| it == old) {
        zip[at..at + old.len()].copy_from_slice(new);
    }
    zip
}

#[test]
#[ignore = "needs g++"]
fn each_kind_of_export_gives_one_row_a_student() {
    let (right, list) = (RIGHT.as_bytes(), b"#include \"list.h\"\nint first() { return 0; }");
    let main = format!("#include \"list.h\"\nint zero = first();\n{RIGHT}");
    let project = zip(&[
        (r"Cards\Cards.sln", b""),
        (r"Cards\Cards\main.cpp", main.as_bytes()),
        (r"Cards\include\List.h", b"inline int first() { return 0; }"),
        (r"Cards\x64\Debug\Cards.txt", b"built"),
        (r"__MACOSX/Cards/._main.cpp", b"int main("),
    ]);
    let export = zip(&[
        ("week 3/GBK_.zip", &project),
        ("week 3/lisi_4021_77310_main.cpp", main.as_bytes()),
        ("week 3/lisi_4021_77311_list.h", b"int first();"),
        ("week 3/lisi_LATE_4021_77312_list-1.cpp", list),
        ("week 3/Wang Wu_55_assignsubmission_file/cards.cpp", right),
        ("week 3/Wang Wu_55_assignsubmission_file/cards(1).cpp", b"int main() {}"),
        ("week 3/../../zhao.txt", right),
    ]);
    let folder = Folder::new();
    // As UTF-8, these bytes would be Hebrew and Greek.
    put(
        &folder,
        "export.zip",
        patched(patched(export, b"GBK_", b"\xd6\xa3\xce\xb0"), b"zhao", b"\xd5\xd4\xc1\xf9"),
    );
    let ran = grade(&folder, &format!("export.zip --json {}", few_decks(&folder)));
    let moodle = "Wang Wu_55_assignsubmission_file";
    assert_eq!(
        rows(&ran, "name verdict"),
        [&format!("{moodle} AC"), "lisi_4021 AC", "赵六.txt AC", "郑伟.zip AC"]
    );
    assert!(
        rows(&ran, "note")[0].starts_with(&format!("graded week 3/{moodle}/cards.cpp,")),
        "{}",
        ran.out
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn an_archive_past_a_limit_is_refused_for_that_student_alone() {
    let nested = (0..4).fold(zip(&[("a.rs", b"")]), |inner, _| zip(&[("again.zip", &inner)]));
    let claiming = |size: u32| {
        patched(
            zip(&[("a.rs", &[b' '; 777])]),
            &[9, 3, 0, 0, 4, 0],
            &[&size.to_le_bytes()[..], &[4, 0]].concat(),
        )
    };
    let names = Vec::from_iter((0..20_001).map(|number| number.to_string()));
    let many = zip(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..]))));
    let folder =
        class(&[("fine.rs", BROKEN), ("paper.docx", ""), ("packed.RAR", ""), ("torn.zip", "PK")]);
    for (name, bytes) in
        [("deep", nested), ("huge", claiming(1 << 30)), ("liar", claiming(5)), ("many", many)]
    {
        put(&folder, &format!("class/{name}.zip"), bytes);
    }
    fs::create_dir(folder.path().join("class/empty")).unwrap();
    let marks = rows(&grade(&folder, "class --json"), "name score note");
    let expected = [
        ("deep.zip null", "more than 3 deep"),
        ("empty null", "no file"),
        ("fine.rs 0.0", "null"),
        ("huge.zip null", "limit of 16 MiB"),
        ("liar.zip null", ""),
        ("many.zip null", "limit of 20000 files"),
        ("packed.RAR null", "unpack it"),
        ("paper.docx null", "no program"),
        ("torn.zip null", "damaged"),
    ];
    assert_eq!(marks.len(), expected.len(), "{marks:?}");
    for (mark, (start, why)) in marks.iter().zip(expected) {
        assert!(mark.starts_with(start) && mark.contains(why), "{mark}");
    }
}

#[test]
fn a_zip_of_one_project_is_one_submission() {
    let folder = Folder::new();
    put(&folder, "late.zip", zip(&[("main.rs", b"fn"), ("list.h", b"")]));
    assert_eq!(rows(&grade(&folder, "late.zip --json"), "name verdict"), ["late.zip CE"]);
}

#[test]
fn a_submission_is_a_students_only_if_it_has_their_number_alone() {
    let folder = class(&[
        ("monday/2023001.rs", BROKEN),
        ("monday/2023001(1).rs", BROKEN),
        ("monday/20230021.rs", BROKEN),
        ("monday/2023003_2023004.rs", BROKEN),
    ]);
    put(&folder, "class/cards.zip", zip(&[("2023002/main.rs", b"fn")]));
    let roster =
        "Class 3\r\n姓名\t学号\r\n张三\t2023001\r\n李四\t2023002\r\nBo\t2023003\r\nDi\t2023004\r\n";
    let unicode_text =
        format!("\u{feff}{roster}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    put(&folder, "roster.txt", unicode_text);
    let ran = grade(&folder, "class --roster roster.txt --json");
    let expected = [
        "2023001 张三 CE",
        "2023002 李四 CE",
        "2023003 Bo null",
        "2023004 Di null",
        "null monday/20230021.rs CE",
        "null monday/2023003_2023004.rs CE",
    ];
    assert_eq!(rows(&ran, "id name verdict"), expected);
    assert!(rows(&ran, "note")[5].ends_with("2023003, 2023004"), "{}", ran.out);
}
