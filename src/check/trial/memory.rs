//! The runs of small inputs, kept so that none is made twice.
//!
//! A check asks for one run at a time. It may first say which inputs it is likely to ask for, and
//! those are then run side by side. A run counts only once it is asked for, so a report is the same
//! on any number of cores.

use std::collections::HashMap;
use std::io;

use crate::check::program::{End, Limits, Program, Run};

/// How many bytes are kept of an output that went over its limit.
const KEPT_OF_A_FLOOD: usize = 300 << 10;

#[derive(Default)]
pub struct Memory(HashMap<String, Remembered>);

struct Remembered {
    limits: Limits,
    run: Run,
    output: Vec<u8>,
}

impl Memory {
    /// Runs those of the inputs whose outcome under these limits is not known.
    pub fn learn(
        &mut self,
        program: &mut dyn Program,
        mut inputs: Vec<String>,
        limits: Limits,
    ) -> io::Result<()> {
        inputs.retain(|input| !self.knows(input, limits));
        inputs.sort();
        inputs.dedup();
        if inputs.is_empty() {
            return Ok(());
        }
        let runs = program.run_all(&Vec::from_iter(inputs.iter().map(String::as_bytes)), limits)?;
        for (input, (run, output)) in inputs.into_iter().zip(runs) {
            self.keep(input, limits, run, output);
        }
        Ok(())
    }

    /// The run of one input and its output, from memory if it is there.
    pub fn run(
        &mut self,
        program: &mut dyn Program,
        input: &str,
        limits: Limits,
    ) -> io::Result<(Run, &[u8])> {
        if !self.knows(input, limits) {
            let mut output = Vec::new();
            let run = program.run(input.as_bytes(), limits, &mut output)?;
            self.keep(input.into(), limits, run, output);
        }
        let Remembered { run, output, .. } = &self.0[input];
        Ok((run.clone(), output))
    }

    pub fn forget(&mut self, input: &str) {
        self.0.remove(input);
    }

    fn keep(&mut self, input: String, limits: Limits, run: Run, mut output: Vec<u8>) {
        if run.end == End::OutOfOutput {
            output.truncate(KEPT_OF_A_FLOOD);
            output.shrink_to_fit();
        }
        self.0.insert(input, Remembered { limits, run, output });
    }

    /// A run that was given up on says nothing of what more time or room would bring.
    fn knows(&self, input: &str, limits: Limits) -> bool {
        self.0.get(input).is_some_and(|it| {
            it.limits.memory == limits.memory
                && (it.run.end != End::OutOfTime || it.limits.time >= limits.time)
                && (it.run.end != End::OutOfOutput || it.limits.output >= limits.output)
        })
    }
}
