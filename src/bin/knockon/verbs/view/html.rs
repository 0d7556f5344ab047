//! The files of `page/`, joined into one document.
//!
//! The scripts are ordinary modules, so that editors and checkers understand them. Here they become
//! one module, by standing end to end without their imports. So a file must follow those that it
//! imports, and share no top-level name with another; and an import must be one line of plain names.

use anyhow::{Context, Result};
use serde::Serialize;

/// The text of these files of `page/`.
macro_rules! files {
    ($($name:literal),*) => { &[$(include_str!(concat!("../../../../../web/viewer/", $name))),*] };
}

/// The files that draw something.
pub struct Front {
    styles: &'static [&'static str],
    scripts: &'static [&'static str],
}

const SHARED: Front = Front {
    styles: files!["page.css", "controls.css"],
    scripts: files![
        "dom.js",
        "motion.js",
        "phrase.js",
        "player.js",
        "address.js",
        "controls.js",
        "keys.js",
        "steps.js",
        "page.js"
    ],
};

pub const ACCORDION: Front = Front {
    styles: files!["accordion/table.css"],
    scripts: files![
        "accordion/replay.js",
        "accordion/words.js",
        "accordion/faces.js",
        "accordion/grid.js",
        "accordion/poses.js",
        "accordion/table.js",
        "accordion/main.js"
    ],
};

pub const ZUMA: Front = Front {
    styles: files!["zuma/stage.css"],
    scripts: files![
        "zuma/rope.js",
        "zuma/replay.js",
        "zuma/beads.js",
        "zuma/words.js",
        "zuma/course.js",
        "zuma/painter.js",
        "zuma/stage.js",
        "zuma/main.js"
    ],
};

pub fn page(game: &Front, data: &impl Serialize) -> Result<String> {
    let style = [SHARED.styles, game.styles].concat().concat();
    let script: String =
        SHARED.scripts.iter().chain(game.scripts).flat_map(|file| without_imports(file)).collect();
    // Only a `<` can end a script element early, and JSON has one only inside a string.
    let data = serde_json::to_string(data)?.replace('<', r"\u003c");

    let (mut page, mut rest) =
        (String::new(), include_str!("../../../../../web/viewer/index.html"));
    for (end, content) in [("</style>", style), ("</script>", data), ("</script>", script)] {
        let (before, after) = rest.split_once(end).context("the page's template is broken")?;
        page.extend([before, &content, end]);
        rest = after;
    }
    Ok(page + rest)
}

fn without_imports(module: &str) -> impl Iterator<Item = &str> {
    module.split_inclusive('\n').filter(|line| !line.starts_with("import "))
}
