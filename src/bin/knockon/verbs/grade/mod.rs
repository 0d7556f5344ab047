//! `grade`: checking every submission in a folder.

use anyhow::{Result, bail};

use crate::shared::Status;

#[derive(clap::Args)]
pub struct AccordionArgs {}

#[derive(clap::Args)]
pub struct ZumaArgs {}

pub fn accordion(_: &AccordionArgs) -> Result<Status> {
    bail!("`grade` is not built yet")
}

pub fn zuma(_: &ZumaArgs) -> Result<Status> {
    bail!("`grade` is not built yet")
}
