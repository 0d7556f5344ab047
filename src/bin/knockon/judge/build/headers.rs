//! `bits/stdc++.h`, which only GCC has, and which takes most of the time of a build.
//!
//! Two thirds of that time goes on headers that homework never uses, such as `<regex>`. So a program
//! that has none of their names in it is built with a *brief* header in its place. It cannot tell the
//! difference: a global named `ratio` clashes with `std::ratio`, so that program gets the whole one.
//!
//! Where the compiler has no such header at all, a whole one of ours stands in.

use std::io;

use super::Build;
use crate::judge::code::{Code, Kind, regex};
use crate::judge::run::{Folder, Words, with};

const HEADER: &str = "bits/stdc++.h";
/// The flags with which a compiler finds the brief header first.
const BRIEF_FLAGS: [&str; 2] = ["-isystem", "knockon-brief"];
/// What the brief header always has.
const COMMON: &str = "algorithm array cassert cctype cerrno cfenv cfloat cinttypes climits clocale \
    cmath csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype \
    exception iostream iterator limits new numeric stdexcept string tuple typeinfo utility vector";
/// What it has if a name in the program holds the text beside it.
const ON_REQUEST: [(&str, &str); 12] = [
    ("bitset", "bitset"),
    ("deque", "deque"),
    ("forward_list", "forward_list"),
    ("fstream", "fstream"),
    ("list", "list"),
    ("map", "map"),
    ("queue", "queue"),
    ("set", "set"),
    ("sstream", "stringstream"),
    ("stack", "stack"),
    ("unordered_map", "unordered_"),
    ("unordered_set", "unordered_"),
];
/// The standard headers that each version of C++ added, by its `__cplusplus`.
const STANDARD: [(u32, &str); 4] = [
    (
        0,
        "algorithm bitset cassert cctype cerrno cfloat climits clocale cmath complex csetjmp csignal \
         cstdarg cstddef cstdio cstdlib cstring ctime cwchar cwctype deque exception fstream functional \
         iomanip ios iostream istream iterator limits list locale map memory new numeric ostream queue \
         set sstream stack stdexcept streambuf string typeinfo utility valarray vector",
    ),
    (
        201_103,
        "array atomic chrono cinttypes condition_variable cstdint forward_list future initializer_list \
         mutex random ratio regex thread tuple type_traits unordered_map unordered_set",
    ),
    (201_703, "any charconv optional string_view variant"),
    (202_002, "bit compare concepts numbers ranges span"),
];

/// Whether a header is one of the standard's for C++, such as `vector`.
pub fn is_standard(name: &str) -> bool {
    STANDARD.iter().any(|(_, names)| names.split(' ').any(|it| it == name))
}

/// Whether a name may be declared by the whole header, and not by the brief one.
fn is_rare(name: &str) -> bool {
    let part = regex!(
        "atomic|ATOMIC|chrono|codecvt|complex|condition_var|_distribution|_engine|future|gettext|\
         textdomain|memory_order|mutex|_lock|optional|nullopt|placeholder|pointer_|_pointers|_ptr|\
         ranlux|minstd|mt19937|regex|_match$|thread|variant|_cast$|_searcher|_array$|_shared|^make_[^pth]|\
         _header$|_money$|_chars|chars_|iosflags|_convert$|_reachable$|^bad_|^ratio|^is_bind|mbrto|rtomb"
    );
    let whole = regex!(
        "^(char8_t|align|any|arg|async|bind|conj|function|filesystem|imag|invoke|launch|lock|lock_guard|norm|\
         polar|proj|promise|quoted|real|g?slice|visit|w?[cs]match|match_results|call_once|once_flag|\
         atto|femto|pico|nano|micro|milli|centi|dec[ia]|hecto|kilo|mega|giga|tera|peta|exa|\
         set(w|fill|base|precision)|(get|put)_time|get_if|get_deleter|default_delete|cv_status|\
         generate_canonical|holds_alternative|kill_dependency|knuth_b|little_endian|mem_fn|not_fn|\
         monostate|owner_less|packaged_task|random_device|raw_storage_iterator|seed_seq|type_index|\
         scoped_allocator_adaptor)$"
    );
    part.is_match(name) || whole.is_match(name)
}

fn is_used(code: &Code) -> bool {
    let is_own = code.files().iter().any(|file| file.alias == HEADER);
    code.kind() == Kind::Cpp && !is_own && code.files().iter().any(|it| it.text.contains(HEADER))
}

/// The brief header for a program, if it would do.
fn brief(code: &Code) -> Option<String> {
    let names =
        Some(code.names()).filter(|it| is_used(code) && !it.iter().any(|it| is_rare(it)))?;
    let is_named = |part: &str| names.iter().any(|name| name.contains(part));
    let wanted = ON_REQUEST.into_iter().filter(|it| is_named(it.1)).map(|it| it.0);
    Some(includes(COMMON.split(' ').chain(wanted)))
}

fn includes<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.map(|name| format!("#include <{name}>\n")).collect()
}

/// The flags for a build with the brief header, if that would do.
pub fn brief_flags(code: &Code) -> Option<Words> {
    brief(code).map(|_| with(&[], BRIEF_FLAGS))
}

fn needs_stand_in(build: &Build) -> bool {
    !build.is_gcc && is_used(&build.code)
}

/// Adds those of our headers that a program may need.
pub fn add(build: &Build, folder: &Folder) -> io::Result<()> {
    if let Some(text) = brief(&build.code) {
        folder.write(&format!("{}/{HEADER}", BRIEF_FLAGS[1]), &text)?;
    }
    if needs_stand_in(build) {
        let text = STANDARD.map(|(since, names)| {
            format!("#if __cplusplus >= {since}\n{}#endif\n", includes(names.split(' ')))
        });
        folder.write(HEADER, &text.concat())?;
    }
    Ok(())
}

/// The flags with which a compiler finds the whole stand-in.
pub fn flags(build: &Build) -> Words {
    with(&[], if needs_stand_in(build) { &["-idirafter", "."][..] } else { &[] })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::collections::BTreeSet;
    use std::io::{Seek, Write};
    use std::process::Command;

    use super::*;

    const WHOLE: &str = "#include <bits/stdc++.h>\n";

    /// All that g++ prints for a source.
    fn compiled(flags: &str, source: &str) -> String {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(source.as_bytes()).and_then(|()| file.rewind()).unwrap();
        let mut compiler = Command::new("g++");
        compiler.args(["-std=gnu++17", "-xc++", "-"]).args(flags.split(' ')).env("LC_ALL", "C");
        let ran = compiler.stdin(file).output().unwrap();
        String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap()
    }

    /// Those of the words that a program sees after a header and `using namespace std`.
    fn declared<'a>(header: &str, words: &BTreeSet<&'a str>) -> BTreeSet<&'a str> {
        let uses = words.iter().enumerate().map(|(index, word)| {
            format!(
                "#ifndef {word}\n#line {index}\nnamespace n{index} {{ using ::{word}; }}\n#endif\n"
            )
        });
        let source = format!("{header}using namespace std;\n{}", String::from_iter(uses));
        let said = compiled("-fsyntax-only -fno-diagnostics-show-caret", &source);
        let unknown = regex!(r"<stdin>:(\d+):.*not been declared").captures_iter(&said);
        let unknown = BTreeSet::from_iter(unknown.map(|it| it[1].parse::<usize>().unwrap()));
        words.iter().enumerate().filter(|it| !unknown.contains(&it.0)).map(|it| *it.1).collect()
    }

    #[test]
    #[ignore = "needs g++"]
    fn a_name_that_only_the_whole_header_has_brings_its_header() {
        let text = compiled("-E -dD -P", WHOLE);
        let words = regex!(r"\b[A-Za-z]\w*").find_iter(&text).map(|it| it.as_str()).collect();
        let [whole, common] = [WHOLE, &includes(COMMON.split(' '))].map(|it| declared(it, &words));
        let others = Vec::from_iter(whole.difference(&common).filter(|name| !is_rare(name)));
        assert!(whole.contains("ratio") && others.contains(&&"multiset"));
        let is_left_out = |name: &&&str| {
            let source = format!("{WHOLE}int {name};");
            let header = brief(&Code::read(Kind::Cpp, "a.cpp", source.as_bytes(), |_| None));
            let own = name.replace("multi", "").replace("priority_", "");
            !header.unwrap().contains(&format!("<{own}>"))
        };
        assert_eq!(Vec::from_iter(others.into_iter().filter(is_left_out)), [&""; 0]);
    }
}
