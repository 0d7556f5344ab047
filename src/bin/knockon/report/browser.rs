//! Sending a page where the user asked: to a file, to standard output or to their browser.

use std::env;
use std::io::Write;
use std::path::Path;

use annotate_snippets::Level;
use anyhow::{Context, Result};

use crate::system::save;
use crate::terminal::language::tr;
use crate::terminal::{messages, output};

/// `output` is the value of `-o`.
pub fn publish(page: &str, output: Option<&Path>) -> Result<()> {
    match output {
        None => show(page),
        Some(path) if save::is_stdout(path) => {
            Ok(output::unbuffered()?.write_all(page.as_bytes())?)
        }
        Some(path) => Ok(save::write(path, page.as_bytes())?),
    }
}

/// Saves the page, prints its path, and opens it if there is a desktop to open it on.
fn show(page: &str) -> Result<()> {
    // The file outlives us, since a browser reads it when it likes, and again on a reload.
    let path = save::private(".html", page.as_bytes())
        .with_context(|| tr!("view.no-temporary", folder = messages::name(&env::temp_dir())))?;
    writeln!(output::unbuffered()?, "{}", path.display())?;
    // Detached, a launcher can neither hold us up nor take over the terminal.
    if !has_desktop() || open::that_detached(&path).is_err() {
        messages::plain(Level::NOTE, &tr!("view.no-browser"));
    }
    Ok(())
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
