//! The shell lines with which users build and run their own file.

use std::env::consts::EXE_EXTENSION;
use std::path::Path;

use super::{Build, native};
use crate::judge::code::Kind;
use crate::judge::shell;

impl Build {
    /// Shell lines that build the user's own file, if it needs that, and run it on a saved input.
    pub fn commands(&self, input: &Path) -> Vec<String> {
        let (code, source) = (&self.code, Path::new(&self.code.main().name));
        let (tool, file) = (shell::quote(&self.typed), shell::quote_file(source));
        let stem = Path::new(source.file_stem().unwrap_or_default());
        let program = shell::quote(Path::new(".").join(stem).with_added_extension(EXE_EXTENSION));
        let (build, run) = match code.kind() {
            Kind::C | Kind::Cpp => {
                let flags = native::flags(self, &self.dialect, &[]).unwrap_or_default();
                let units = code.units().map(|unit| shell::quote_file(Path::new(&unit.name)));
                let flags = shell::join(flags.iter().skip(1));
                let units = Vec::from_iter(units).join(" ");
                let maths = if code.kind() == Kind::C { " -lm" } else { "" };
                (Some(format!("{tool} {flags} {units} -o {program}{maths}")), program)
            }
            Kind::Rust => {
                let edition = shell::join(&self.dialect);
                (Some(format!("{tool} {edition} -O {file} -o {program}")), program)
            }
            Kind::Python => (None, format!("{tool} {file}")),
            // `javac` refuses a file that is not named for its public class, and `java` does not.
            Kind::Java if !source.ends_with(&code.main().alias) => (None, format!("java {file}")),
            Kind::Java => {
                let class = shell::quote(code.main_class().unwrap_or_default());
                (Some(format!("{tool} -encoding UTF-8 -d . {file}")), format!("java {class}"))
            }
        };
        build.into_iter().chain([shell::redirect(&run, input)]).collect()
    }
}
