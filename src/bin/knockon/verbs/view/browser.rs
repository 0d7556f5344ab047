//! Showing a page that the user gave no name to.

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

use annotate_snippets::Level;
use anyhow::{Context, Result};

use crate::shared::{output, report};

/// Saves the page, prints its path, and opens it if there is a desktop to open it on.
pub fn show(page: &str) -> Result<()> {
    let path = keep(page)
        .with_context(|| format!("cannot write a page in {}", report::name(&env::temp_dir())))?;
    writeln!(output::unbuffered()?, "{}", path.display())?;
    // Detached, a launcher can neither hold us up nor take over the terminal.
    if !has_desktop() || open::that_detached(&path).is_err() {
        report::plain(Level::NOTE, "there is no browser here: open that file in one");
    }
    Ok(())
}

/// The file outlives us, since a browser reads it when it likes, and again on a reload.
fn keep(page: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("knockon-").suffix(".html").tempfile()?;
    file.write_all(page.as_bytes())?;
    Ok(file.keep()?.1)
}

/// Without one, launchers fall back on text browsers, which cannot show the page.
fn has_desktop() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) {
        !is_set("SSH_CONNECTION")
    } else {
        ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].into_iter().any(is_set)
    }
}
