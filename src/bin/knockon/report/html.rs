//! Scripts of `web/` and the data that they show, as a single HTML file.
//!
//! There is no bundler, so `cargo install` needs no Node. Each script stays a module of its own: an
//! import map gives it a name, such as `web/viewer/index.js`, and a `data:` address with its text.

use anyhow::{Context, Result};
use include_dir::{Dir, File, include_dir};
use knockon::Language;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::terminal::language;

/// A folder of `web/`: its name, and its files.
pub type Folder = (&'static str, Dir<'static>);

/// The folders that every page holds.
static VIEWER: [Folder; 2] = [
    ("common", include_dir!("$CARGO_MANIFEST_DIR/web/common")),
    ("viewer", include_dir!("$CARGO_MANIFEST_DIR/web/viewer")),
];

/// How the keys of the messages that every page holds begin.
const MESSAGES: [&str; 3] = ["viewer.", "count.", "language"];

/// A kind of page, which is built on the viewer.
pub struct Template {
    /// Its first three script elements are empty. They get the data, the words and the import map.
    pub html: &'static str,
    /// The folders that it holds beside the viewer's.
    pub folders: &'static [Folder],
    /// How the keys of its own messages begin.
    pub messages: &'static [&'static str],
}

/// The page that shows a replay.
pub fn page(replay: &impl Serialize) -> Result<String> {
    let html = include_str!("../../../../web/viewer/page/index.html");
    Template { html, folders: &[], messages: &[] }.fill(replay)
}

impl Template {
    /// The page that shows this data.
    pub fn fill(&self, data: &impl Serialize) -> Result<String> {
        let mut page = String::new();
        let mut rest = self.html;
        for json in [serde_json::to_string(data)?, self.words(), self.import_map()] {
            let (before, after) = rest.split_once("</script>").context("the template is broken")?;
            // Only a `<` can end a script element early, and JSON has one only inside a string.
            page.extend([before, &json.replace('<', r"\u003c"), "</script>"]);
            rest = after;
        }
        Ok(page + rest)
    }

    /// The messages in every language, and the language to start in if the user named one.
    fn words(&self) -> String {
        let is_used =
            |key: &str| MESSAGES.iter().chain(self.messages).any(|it| key.starts_with(it));
        let messages = Value::from_iter(Language::all().map(|language| {
            (language.code(), Value::from_iter(language.messages().filter(|(key, _)| is_used(key))))
        }));
        let language = language::explicit().map(Language::code);
        json!({ "messages": messages, "language": language }).to_string()
    }

    fn import_map(&self) -> String {
        let mut imports = Map::new();
        for (folder, files) in VIEWER.iter().chain(self.folders) {
            for file in scripts(files) {
                let name = format!("web/{folder}/{}", file.path().display());
                let address = address(&name, &String::from_utf8_lossy(file.contents()));
                imports.insert(name, address.into());
            }
        }
        json!({ "imports": imports }).to_string()
    }
}

/// The scripts in a folder, at any depth.
fn scripts<'a>(folder: &Dir<'a>) -> Vec<&'a File<'a>> {
    let own = folder.files().filter(|file| file.path().extension().is_some_and(|it| it == "js"));
    own.chain(folder.dirs().flat_map(scripts)).collect()
}

/// A `data:` address that holds a module.
fn address(name: &str, text: &str) -> String {
    // In an address, `%`, `#` and `?` have meanings, and line ends are dropped.
    let text = with_full_names(name, text).replace('%', "%25").replace('#', "%23");
    let text = text.replace('?', "%3F").replace('\n', "%0A");
    format!("data:text/javascript;charset=utf-8,{text}//%23 sourceURL={name}")
}

/// Writes each import as the import map names it, since a `data:` address has no folder.
fn with_full_names(name: &str, text: &str) -> String {
    let folders = Vec::from_iter(name.rmatch_indices('/').map(|(slash, _)| &name[..=slash]));
    // `../../` comes before `../`, which it starts with.
    folders.iter().enumerate().rev().fold(text.to_owned(), |text, (up, folder)| {
        let way = if up == 0 { "./".to_owned() } else { "../".repeat(up) };
        text.replace(&format!(" from \"{way}"), &format!(" from \"{folder}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_get_their_full_names() {
        let text = r#"a from "./a.js"; b from "../b.js"; c from "../../common/c.js";"#;
        assert_eq!(
            with_full_names("web/viewer/zuma/show.js", text),
            r#"a from "web/viewer/zuma/a.js"; b from "web/viewer/b.js"; c from "web/common/c.js";"#
        );
    }
}
