//! The viewer of `web/viewer/` and one replay, as a single HTML file.
//!
//! Each script stays a module of its own: an import map gives it a name, and a `data:` address that
//! holds its text. A new script must be added to [`MODULES`].

use anyhow::{Context, Result};
use knockon::Language;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::terminal::language;

/// The path and the text of each of these files of `web/viewer/`.
macro_rules! files {
    ($($path:literal)*) => {
        &[$(($path, include_str!(concat!("../../../../web/viewer/", $path)))),*]
    };
}

const MODULES: &[(&str, &str)] = files! {
    "against.js" "chains.js" "controls.js" "difference.js" "dom.js" "help.js" "index.js" "keys.js"
    "layout.js" "motion.js" "player.js" "stage.js" "steps.js" "text.js" "words.js"
    "accordion/faces.js" "accordion/grid.js" "accordion/poses.js" "accordion/replay.js"
    "accordion/show.js" "accordion/style.js" "accordion/table.js" "accordion/words.js"
    "page/address.js" "page/main.js"
    "styles/buttons.js" "styles/controls.js" "styles/layout.js" "styles/panels.js"
    "styles/sheet.js" "styles/theme.js"
    "zuma/beads.js" "zuma/course.js" "zuma/launcher.js" "zuma/painter.js" "zuma/replay.js"
    "zuma/rope.js" "zuma/show.js" "zuma/stage.js" "zuma/style.js" "zuma/words.js"
};

const TEMPLATE: &str = include_str!("../../../../web/viewer/page/index.html");

/// How the keys of the messages that the viewer uses begin.
const MESSAGES: [&str; 3] = ["viewer.", "count.", "language"];

/// The page that shows a replay.
pub fn page(replay: &impl Serialize) -> Result<String> {
    let mut page = String::new();
    let mut rest = TEMPLATE;
    for json in [serde_json::to_string(replay)?, words().to_string(), import_map().to_string()] {
        let (before, after) = rest.split_once("</script>").context("the template is broken")?;
        // Only a `<` can end a script element early, and JSON has one only inside a string.
        page.extend([before, &json.replace('<', r"\u003c"), "</script>"]);
        rest = after;
    }
    Ok(page + rest)
}

/// The viewer's messages in every language, and the language to start in if the user named one.
fn words() -> Value {
    let is_used = |key: &str| MESSAGES.iter().any(|start| key.starts_with(start));
    let messages = Value::from_iter(Language::all().map(|language| {
        (language.code(), Value::from_iter(language.messages().filter(|(key, _)| is_used(key))))
    }));
    json!({ "messages": messages, "language": language::explicit().map(Language::code) })
}

fn import_map() -> Value {
    let entry = |&(path, text)| (format!("viewer/{path}"), address(path, text).into());
    json!({ "imports": Map::from_iter(MODULES.iter().map(entry)) })
}

/// A `data:` address that holds a module.
fn address(path: &str, text: &str) -> String {
    // Such an address has no folder, so in `zuma/show.js`, `./rope.js` must be written as the name
    // that the import map gives it: `viewer/zuma/rope.js`.
    let folder = path.trim_end_matches(|letter| letter != '/');
    let text = text
        .replace(r#" from "./"#, &format!(r#" from "viewer/{folder}"#))
        .replace(r#" from "../"#, r#" from "viewer/"#);
    // In an address, `%`, `#` and `?` have meanings, and line ends are dropped.
    let text = text.replace('%', "%25").replace('#', "%23").replace('?', "%3F");
    let text = text.replace('\n', "%0A");
    format!("data:text/javascript;charset=utf-8,{text}//%23 sourceURL=viewer/{path}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_holds_every_module_that_is_imported() {
        let map = import_map();
        let modules = map["imports"].as_object().unwrap();
        let lines = modules.values().flat_map(|address| address.as_str().unwrap().split("%0A"));
        // An import of types alone is in a comment, and ends otherwise.
        let names = lines.filter_map(|line| line.split_once(r#" from ""#)?.1.strip_suffix(r#"";"#));
        let names = Vec::from_iter(names);
        assert!(names.contains(&"viewer/zuma/rope.js"));
        for name in names {
            assert!(modules.contains_key(name), "{name} is not in MODULES");
        }
    }
}
