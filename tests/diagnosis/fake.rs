//! Running a program of `tests/programs` as a function. Its time and memory are only counted.

use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::time::Duration;

use knockon::accordion::{self, Judge};
use knockon::check::{End, Failure, Finding, Limits, Program, Run, Strictness, Task, Usage};
use knockon::zuma::{self, Version};

use crate::programs::{self, world::Faults, world::World};

pub const ACCORDION: Task = Task::Accordion(Judge::Uva);
pub const ZUMA: Task = Task::Zuma(Version::EveryShot, Strictness::Lenient);
pub const STRICT: Task = Task::Zuma(Version::EveryShot, Strictness::Strict);
pub const FINAL: Task = Task::Zuma(Version::Final, Strictness::Lenient);

thread_local!(static IS_RUNNING: Cell<bool> = const { Cell::new(false) });

pub struct Fake {
    main: fn(&Faults, &mut dyn World),
    pub faults: Faults,
    pub source: Option<&'static str>,
    /// What every run takes, as starting a process does.
    pub startup: Duration,
    /// From this run on, counted from 0, it has no faults.
    pub mended_after: usize,
    /// The next this many runs that take over a second take a quarter of a second more.
    pub hiccups: usize,
    /// The input of each run so far.
    pub inputs: Vec<Vec<u8>>,
    elapsed: Duration,
    /// The time that went on runs before the first that was out of time.
    pub until_first_timeout: Duration,
    has_timed_out: bool,
}

impl Fake {
    /// A kind of program and its faults, such as `zuma no-dash`.
    pub fn new(words: &str) -> Self {
        // A crash is a panic, which is expected here and must not be printed.
        static QUIET: Once = Once::new();
        QUIET.call_once(|| {
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                if !IS_RUNNING.get() {
                    usual(info)
                }
            }));
        });
        let main = match words.split(' ').next() {
            Some("accordion") => programs::accordion::main,
            Some("blocks") => programs::blocks::main,
            _ => programs::zuma::main,
        };
        let faults = Faults(words.split(' ').skip(1).map(String::from).collect());
        Self {
            main,
            faults,
            source: None,
            startup: Duration::from_millis(2),
            mended_after: usize::MAX,
            hiccups: 0,
            inputs: Vec::new(),
            elapsed: Duration::ZERO,
            until_first_timeout: Duration::ZERO,
            has_timed_out: false,
        }
    }

    /// The finding. Any input in it must be legal.
    pub fn check(&mut self, task: Task) -> Finding {
        let finding = task.check(self, task.limits(), 1).unwrap();
        if let Finding::Failed(failure) = &finding {
            for input in failure.fault.passes.iter().chain([&failure.input]).map(String::as_bytes) {
                match task {
                    Task::Zuma(version, _) => zuma::validate(input, version.limit()).unwrap(),
                    _ => accordion::validate(input, 52).unwrap(),
                }
            }
        }
        finding
    }

    pub fn output(&mut self, input: &str) -> Vec<u8> {
        let mut output = Vec::new();
        self.run(input.as_bytes(), ZUMA.limits(), &mut output).unwrap();
        output
    }
}

impl Program for Fake {
    fn run(&mut self, input: &[u8], limits: Limits, output: &mut dyn Write) -> io::Result<Run> {
        match self.mended_after.checked_sub(1) {
            Some(left) => self.mended_after = left,
            None => self.faults.0.clear(),
        }
        let usage = Usage { time: self.startup, memory: 0 };
        let mut world = Counted { input: Some(input), output, printed: 0, limits, usage };
        IS_RUNNING.set(true);
        let ended = panic::catch_unwind(AssertUnwindSafe(|| (self.main)(&self.faults, &mut world)));
        IS_RUNNING.set(false);
        let crash = End::Failed { status: "signal: 6 (SIGABRT)".into(), meaning: None };
        let end =
            ended.map_or_else(|why| why.downcast().map_or(crash, |end| *end), |()| End::Finished);
        if self.hiccups > 0 && world.usage.time > Duration::from_secs(1) {
            self.hiccups -= 1;
            world.usage.time += Duration::from_millis(250);
        }
        self.inputs.extend((input.len() < 100).then(|| input.into()));
        self.elapsed += world.usage.time;
        self.has_timed_out |= end == End::OutOfTime;
        if !self.has_timed_out {
            self.until_first_timeout = self.elapsed;
        }
        let mut run = Run::new(end, world.usage);
        run.has_read = world.input.is_none();
        Ok(run)
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }

    fn file(&self) -> Option<&str> {
        self.source.and(Some("main.cpp"))
    }

    fn source(&self) -> Option<&str> {
        self.source
    }
}

struct Counted<'a> {
    input: Option<&'a [u8]>,
    output: &'a mut dyn Write,
    printed: u64,
    limits: Limits,
    usage: Usage,
}

fn stop_if(is_over: bool, end: End) {
    if is_over {
        panic::resume_unwind(Box::new(end));
    }
}

impl Write for Counted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.printed += bytes.len() as u64;
        stop_if(self.printed > self.limits.output, End::OutOfOutput);
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl World for Counted<'_> {
    fn read(&mut self) -> String {
        String::from_utf8(self.input.take().unwrap().into()).unwrap()
    }

    fn spend(&mut self, time: Duration) {
        self.usage.time = self.limits.time.min(self.usage.time + time);
        stop_if(self.usage.time == self.limits.time, End::OutOfTime);
    }

    fn hold(&mut self, bytes: usize) {
        self.usage.memory += bytes as u64;
        stop_if(self.usage.memory > self.limits.memory, End::OutOfMemory);
    }
}

/// A finding's verdict and the names of its mistakes, as in `WA extra-text no-dash`.
pub fn summary(finding: &Finding) -> String {
    let mut words = vec![finding.verdict().code()];
    if let Finding::Failed(failure) = finding {
        words.extend(failure.mistakes().map(|it| it.name));
    }
    words.join(" ")
}

#[track_caller]
pub fn failure(finding: Finding, expected: &str) -> Failure {
    assert_eq!(summary(&finding), expected, "{:.1500}", format!("{finding:?}"));
    let Finding::Failed(failure) = finding else { panic!("it passed") };
    *failure
}

/// Checks a program that must fail, and asserts its [`summary`].
#[track_caller]
pub fn finds(task: Task, program: &str, expected: &str) -> Failure {
    println!("{program}");
    failure(Fake::new(program).check(task), expected)
}
