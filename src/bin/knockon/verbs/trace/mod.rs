//! `trace`: every step, for a person or as JSON.

pub mod accordion;
pub mod zuma;

use std::ops::RangeInclusive;

use anstyle::Style;
use anyhow::{Result, ensure};

use crate::shared::output;

/// The version of the JSON events.
const FORMAT: u32 = 1;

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
        ensure!(from <= to, "--from {from} is after --to {to}");
        Ok(from.max(1)..=to)
    }
}

/// Styles that vanish where color is not wanted.
#[derive(Clone, Copy)]
pub struct Paint {
    has_color: bool,
}

impl Paint {
    pub fn for_stdout() -> Self {
        Self { has_color: output::has_color() }
    }

    pub fn style(self, style: Style) -> Style {
        if self.has_color { style } else { Style::new() }
    }
}
