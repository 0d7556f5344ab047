//! What a judge would refuse of a program that passes here, and what to submit it as.
//!
//! Each remark about a dialect rests on a build in that dialect.

use std::io;

use knockon::check::judges::{Dialect, Languages, OnlineJudge};
use knockon::check::{End, Location};
use knockon::{Message, message};

use super::{Build, java, python};
use crate::judge::code::Kind;
use crate::judge::run::{Said, Words, with};

impl Build {
    pub fn remarks(&self, judge: &OnlineJudge) -> io::Result<Vec<Message>> {
        let (Some(languages), judge) = (&judge.languages, judge.name) else {
            return Ok(Vec::new());
        };
        let refused = |dialect: String, said: &Said| {
            self.refusal(said).map(|place| message!("submit.refused", judge, dialect, place))
        };
        let mut remarks = Vec::new();
        match (self.code.kind(), languages.python) {
            (Kind::C | Kind::Cpp, _) => remarks.extend(self.native_remark(judge, languages)?),
            (Kind::Java, _) => {
                let class = self.code.main_class().filter(|class| class != "Main");
                remarks.extend(class.map(|class| message!("submit.main-class", judge, class)));
                if let Some(release) = languages.java.map(|it| it.to_string()) {
                    let said = java::compile(self, &self.sources()?, &["--release", &release])?;
                    remarks.extend(refused(format!("Java {release}"), &said));
                }
            }
            (Kind::Python, Some(release)) => {
                let said = python::check(self, release)?;
                remarks.extend(refused(format!("Python 3.{release}"), &said));
            }
            (Kind::Python, None) => remarks.push(message!("submit.absent", judge, name = "Python")),
            (Kind::Rust, _) => remarks.push(message!("submit.absent", judge, name = "Rust")),
        }
        Ok(remarks)
    }

    /// Nothing, if the judge's plain choice for this language takes it.
    fn native_remark(&self, judge: &str, languages: &Languages) -> io::Result<Option<Message>> {
        let is_c = self.code.kind() == Kind::C;
        let own = if is_c { languages.c } else { languages.cpp };
        let Some((plain, newer)) = own.split_first() else { return Ok(None) };
        let Some(place) = self.refusal(&self.parse(plain, if is_c { "c" } else { "c++" })?) else {
            return Ok(None);
        };
        let mut remark = message!("submit.refused", judge, dialect = plain.name, place);
        for dialect in if is_c { languages.cpp } else { newer } {
            let said = self.parse(dialect, "c++")?;
            if said.end == End::Finished {
                return Ok(Some(message!("submit.as", refusal = remark, dialect = dialect.name)));
            }
            // What the newest dialect refuses is the least to change.
            if let Some(place) = self.refusal(&said).filter(|_| !is_c) {
                remark = message!("submit.refused", judge, dialect = dialect.name, place);
            }
        }
        Ok(Some(remark))
    }

    /// Compiles as far as finding errors, with none of the user's flags, which a judge lacks too.
    fn parse(&self, dialect: &Dialect, language: &str) -> io::Result<Said> {
        let flags = [dialect.flag, "-fsyntax-only", "-w", "-DONLINE_JUDGE", "-x", language];
        let mut words: Words = with(&self.tool, flags);
        words.extend(super::headers::flags(self));
        words.extend(self.code.units().map(|file| (&file.alias).into()));
        self.compile(&self.sources()?, &words)
    }

    /// The first error in the user's own source, such as `main.c:3 (expected ';')`.
    fn refusal(&self, said: &Said) -> Option<String> {
        let error = (said.end != End::Finished).then(|| self.code.compile_error(&said.words))?;
        let Location { file, line, what, .. } = error.location?;
        Some(format!("{file}:{line} ({what})"))
    }
}
