//! `trace`: every step, for a person or as JSON.

pub mod accordion;
pub mod zuma;

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use knockon::trace::Printer;

use crate::terminal::language::{self, tr};
use crate::terminal::output;

#[derive(clap::Args)]
struct TraceArgs {
    /// Print events as JSON, one a line
    #[arg(long)]
    json: bool,
    /// The first step to print
    #[arg(long, value_name = "STEP")]
    from: Option<u64>,
    /// The last step to print
    #[arg(long, value_name = "STEP")]
    to: Option<u64>,
}

impl TraceArgs {
    /// The steps to print. Step 0 is the start, which has no event.
    fn steps(&self) -> Result<RangeInclusive<u64>> {
        let (from, to) = (self.from.unwrap_or(0), self.to.unwrap_or(u64::MAX));
        ensure!(from <= to, tr!("step.backward", from, to));
        Ok(from.max(1)..=to)
    }
}

fn printer() -> Printer {
    Printer::new(language::current()).color(output::has_color())
}
