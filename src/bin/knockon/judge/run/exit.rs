//! What an exit status means, in plain words.

use std::process::ExitStatus;

use knockon::check::End;
use knockon::{Message, message};

/// The ways in which a system stops a program.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Crash {
    BadAccess,
    StackOverflow,
    Division,
    Abort,
    IllegalInstruction,
    #[cfg_attr(windows, expect(dead_code, reason = "only a signal tells of this"))]
    Killed,
    DamagedHeap,
    MissingLibrary,
}

/// Windows ends a program that crashes with one of these codes.
const EXCEPTIONS: [(u32, Crash); 12] = [
    (0xC000_0005, Crash::BadAccess),
    (0xC000_00FD, Crash::StackOverflow),
    (0xC000_0094, Crash::Division),
    (0xC000_0095, Crash::Division),
    (0xC000_0409, Crash::Abort),
    (0x4000_0015, Crash::Abort),
    (0xC000_001D, Crash::IllegalInstruction),
    (0x8000_0003, Crash::IllegalInstruction),
    (0xC000_0374, Crash::DamagedHeap),
    (0xC000_0135, Crash::MissingLibrary),
    (0xC000_0139, Crash::MissingLibrary),
    (0xC000_007B, Crash::MissingLibrary),
];

pub fn end(status: ExitStatus) -> End {
    if status.success() {
        return End::Finished;
    }
    End::Failed { status: status.to_string(), meaning: meaning(status) }
}

/// The end of a program that we had to stop, with the reason.
pub fn stopped(why: Message) -> End {
    End::Failed { status: "stopped".into(), meaning: Some(why) }
}

/// Whether it touched memory that is not its own, as it does when its stack is full.
pub fn is_bad_access(status: ExitStatus) -> bool {
    matches!(crash(status), Some(Crash::BadAccess | Crash::StackOverflow))
}

fn meaning(status: ExitStatus) -> Option<Message> {
    Some(match crash(status) {
        Some(Crash::BadAccess) => message!("exit.bad-access"),
        Some(Crash::StackOverflow) => message!("exit.stack-overflow"),
        Some(Crash::Division) => message!("exit.division"),
        Some(Crash::Abort) => message!("exit.abort"),
        Some(Crash::IllegalInstruction) => message!("exit.illegal-instruction"),
        Some(Crash::Killed) => message!("exit.killed"),
        Some(Crash::DamagedHeap) => message!("exit.damaged-heap"),
        Some(Crash::MissingLibrary) => message!("exit.missing-library"),
        None => message!("exit.not-zero", code = status.code()?.to_string()),
    })
}

fn crash(status: ExitStatus) -> Option<Crash> {
    #[cfg(unix)]
    if let Some(signal) = signal(status) {
        use rustix::process::Signal;
        return match Signal::from_named_raw(signal)? {
            Signal::SEGV | Signal::BUS => Some(Crash::BadAccess),
            Signal::FPE => Some(Crash::Division),
            Signal::ABORT => Some(Crash::Abort),
            Signal::ILL | Signal::TRAP => Some(Crash::IllegalInstruction),
            Signal::KILL => Some(Crash::Killed),
            _ => None,
        };
    }
    let code = status.code()?.cast_unsigned();
    EXCEPTIONS.iter().find(|(known, _)| *known == code).map(|(_, crash)| *crash)
}

/// A shell or a sandbox passes on its child's signal as a status: 128 plus the signal's number.
#[cfg(unix)]
fn signal(status: ExitStatus) -> Option<i32> {
    let passed_on = status.code().filter(|code| (129..160).contains(code)).map(|code| code - 128);
    std::os::unix::process::ExitStatusExt::signal(&status).or(passed_on)
}
