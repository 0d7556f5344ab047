//! `validate`: holding a file to the judge's exact format.

use anyhow::Result;
use knockon::{Game, accordion, zuma};

use crate::flags::{CardsArg, FileArg, FinalArg};
use crate::input::file::InputFile;
use crate::terminal::Status;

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
    #[command(flatten)]
    version: FinalArg,
}

pub fn accordion(args: &AccordionArgs) -> Result<Status> {
    let source = InputFile::open(&args.file, Game::Accordion)?;
    accordion::validate(&source, args.cards.cards).map_err(|fault| source.explain(fault))?;
    Ok(Status::Done)
}

pub fn zuma(args: &ZumaArgs) -> Result<Status> {
    let source = InputFile::open(&args.file, Game::Zuma)?;
    zuma::validate(&source, args.version.version().limit())
        .map_err(|fault| source.explain(fault))?;
    Ok(Status::Done)
}
