//! Programs that solve nothing, and have to be stopped. None outlives a minute, whatever happens.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use crate::Faults;

pub fn main(faults: &Faults) {
    thread::spawn(|| {
        thread::sleep(Duration::from_secs(60));
        let _ = File::create("left");
        process::exit(9);
    });
    if let Some(mib) = faults.number("child") {
        start_child(mib, faults.has("escapes"));
    }
    let _held = black_box(vec![1_u8; faults.number("holds").unwrap_or(0) << 20]);
    use_stack(faults.number("stack").unwrap_or(0));
    // A test can tell that all have ended, since it can then have this lock to itself.
    let lock = File::create("alive").unwrap();
    lock.lock_shared().unwrap();
    if faults.has("reports") {
        println!("ready");
    }

    if faults.has("aborts") {
        eprintln!("{}last words", "chatter\n".repeat(1000));
        process::abort();
    }
    while faults.has("floods") {
        io::stdout().write_all(&[b'y'; 1 << 16]).unwrap();
    }
    while faults.has("hangs") {
        thread::park();
    }
    process::exit(faults.number("status").unwrap_or(0) as i32);
}

#[inline(never)]
fn use_stack(mib: usize) {
    #[inline(never)]
    fn one_more(mib: usize) {
        let mut room = [0_u8; 1 << 20];
        black_box(&mut room);
        use_stack(mib - 1);
        black_box(&room);
    }
    if mib > 0 {
        one_more(mib);
    }
}

fn start_child(mib: usize, escapes: bool) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["unruly", "hangs", "reports", &format!("holds={mib}")]).stdout(Stdio::piped());
    #[cfg(unix)]
    if escapes {
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    command.spawn().unwrap().stdout.unwrap().read_exact(&mut [0]).unwrap();
}
