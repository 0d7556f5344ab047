//! The whole trial by mutants: how many sentences of `check` are false, and how many reports have
//! no lead. It needs Linux, `cc` and `c++`.
//!
//! ```sh
//! cargo bench --bench mutants                   # all of them
//! cargo bench --bench mutants -- zuma_list 10   # every tenth of one program
//! cargo bench --bench mutants -- --inside       # what recordings say of the lists; needs gdb
//! ```

#[cfg(target_os = "linux")]
#[path = "../tests/mutants"]
mod mutants {
    mod edits;
    pub mod inside;
    mod run;
    pub mod trial;
    mod truth;
}

#[cfg(target_os = "linux")]
fn main() {
    let (flags, words): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|it| it.starts_with("--"));
    // Without that flag, `cargo test` is only asking whether this builds.
    if flags.iter().any(|it| it == "--bench") {
        let step = words.get(1).map_or(1, |it| it.parse().expect("the step is a number"));
        let name = words.first().map_or("", String::as_str);
        if flags.iter().any(|it| it == "--inside") {
            print!("{}", mutants::inside::run(name, step));
        } else {
            print!("{}", mutants::trial::run(name, step));
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The trial by mutants needs Linux.");
}
