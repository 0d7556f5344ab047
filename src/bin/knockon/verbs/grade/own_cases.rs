//! The cases of `--tests`: every `NAME.in` in a folder or a zip.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use knockon::check::{Task, Verdict};
use knockon::text::decode_all;
use zip::ZipArchive;

use crate::input::saved_output;
use crate::terminal::language::tr;
use crate::terminal::messages;
use crate::verbs::suite::record::Checksum;

/// A case's answer has its name, and one of these endings.
const ANSWERS: [&str; 2] = ["out", "ans"];

/// The files of a folder or a zip, each by its path with `/` between the parts.
pub struct Tests<'a> {
    top: &'a Path,
    zip: Option<ZipArchive<File>>,
    paths: Vec<String>,
}

impl<'a> Tests<'a> {
    pub fn open(top: &'a Path) -> Result<Self> {
        let mut tests = Self { top, zip: None, paths: Vec::new() };
        let mut list = || {
            if top.is_dir() {
                return Ok(walk(top, "", &mut tests.paths)?);
            }
            let zip = tests.zip.insert(ZipArchive::new(File::open(top)?)?);
            tests.paths = zip.file_names().flatten().map(Into::into).collect();
            anyhow::Ok(())
        };
        list().with_context(|| tr!("source.unreadable", file = messages::name(top)))?;
        tests.paths.retain(|path| !path.split('/').any(|part| part.starts_with('.')));
        // `2.in` comes before `10.in`.
        tests.paths.sort_by_cached_key(|path| {
            let number =
                Path::new(path).file_stem().and_then(|it| it.to_str()?.parse::<u64>().ok());
            (number, path.clone())
        });
        Ok(tests)
    }

    /// Each case's name and input.
    pub fn inputs(&mut self) -> Result<Vec<(String, String)>> {
        let stems = self.stems();
        ensure!(!stems.is_empty(), tr!("tests.none", folder = messages::name(self.top)));
        let last = |stem: &str| stem.rsplit('/').next().unwrap_or(stem).to_owned();
        let input = |stem: &String| {
            let is_unique = stems.iter().filter(|other| last(other) == last(stem)).count() == 1;
            let (path, mut bytes) = (format!("{stem}.in"), Vec::new());
            let read = self.file(&path).and_then(|mut file| file.read_to_end(&mut bytes));
            read.with_context(|| tr!("source.unreadable", file = self.name(&path)))?;
            Ok((if is_unique { last(stem) } else { stem.clone() }, decode_all(&bytes).into()))
        };
        stems.iter().map(input).collect()
    }

    /// Returns the number of cases, and their checksum. It fails if an input is not valid, or an answer is not the right one: the
    /// cases are then for another problem, or hold a slip.
    pub fn verify(&mut self, task: Task) -> Result<(usize, u32)> {
        let inputs = self.inputs()?;
        for (stem, (_, input)) in self.stems().iter().zip(&inputs) {
            let answer = ANSWERS
                .map(|end| format!("{stem}.{end}"))
                .into_iter()
                .find(|it| self.paths.contains(it));
            let name = self.name(&format!("{stem}.in"));
            let compared = match &answer {
                Some(path) => task.compare(input, self.file(path)?),
                None => task.compare(input, io::empty()),
            };
            let verdict =
                compared.map_err(|error| saved_output::explain(name.as_ref(), error))?.verdict();
            if let Some(answer) = answer {
                let is_right = matches!(verdict, Verdict::Accepted | Verdict::Presentation);
                ensure!(is_right, tr!("tests.wrong", answer = self.name(&answer), input = name));
            }
        }
        let sum =
            Checksum::of(|out| inputs.iter().try_for_each(|it| out.write_all(it.1.as_bytes())));
        Ok((inputs.len(), sum?))
    }

    fn stems(&self) -> Vec<String> {
        self.paths.iter().filter_map(|path| Some(path.strip_suffix(".in")?.into())).collect()
    }

    fn file(&mut self, path: &str) -> io::Result<Box<dyn Read + '_>> {
        Ok(match &mut self.zip {
            Some(zip) => Box::new(zip.by_name(path)?),
            None => Box::new(File::open(self.top.join(path))?),
        })
    }

    fn name(&self, path: &str) -> String {
        messages::name(&self.top.join(path))
    }
}

fn walk(folder: &Path, prefix: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            walk(&entry.path(), &format!("{path}/"), paths)?;
        } else {
            paths.push(path);
        }
    }
    Ok(())
}
