//! `validate`: holding a file to the judge's exact format.

use anyhow::Result;
use knockon::{Game, accordion, zuma};

use crate::shared::Status;
use crate::shared::flags::{CardsArg, FileArg};
use crate::shared::source::Source;

/// The most beads at the start, and the most shots, that the Zuma judge allows.
pub const fn zuma_limit(is_final: bool) -> usize {
    if is_final { 500_000 } else { 10_000 }
}

#[derive(clap::Args)]
pub struct AccordionArgs {
    #[command(flatten)]
    file: FileArg,
    #[command(flatten)]
    cards: CardsArg,
}

#[derive(clap::Args)]
pub struct ZumaArgs {
    #[command(flatten)]
    file: FileArg,
    /// Allow the large version's 500,000 beads and shots, not 10,000
    #[arg(long = "final")]
    is_final: bool,
}

pub fn accordion(args: &AccordionArgs) -> Result<Status> {
    let source = Source::open(&args.file, Game::Accordion)?;
    accordion::validate(&source, args.cards.cards).map_err(|fault| source.explain(fault))?;
    Ok(Status::Done)
}

pub fn zuma(args: &ZumaArgs) -> Result<Status> {
    let source = Source::open(&args.file, Game::Zuma)?;
    zuma::validate(&source, zuma_limit(args.is_final)).map_err(|fault| source.explain(fault))?;
    Ok(Status::Done)
}
