//! `compare`: explaining the first wrong line of an output that was made elsewhere.

use anyhow::{Result, bail};

use crate::shared::Status;

#[derive(clap::Args)]
pub struct AccordionArgs {}

#[derive(clap::Args)]
pub struct ZumaArgs {}

pub fn accordion(_: &AccordionArgs) -> Result<Status> {
    bail!("`compare` is not built yet")
}

pub fn zuma(_: &ZumaArgs) -> Result<Status> {
    bail!("`compare` is not built yet")
}
