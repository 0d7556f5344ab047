//! The finding as one JSON object.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::judge::Verdict;
use super::problem::{Mistake, Problem};
use super::{Failure, Finding};
use crate::shared::program::{End, Usage};

pub fn write<P: Problem>(
    out: &mut impl Write,
    finding: &Finding<P::Input>,
    file: Option<&Path>,
) -> io::Result<()> {
    let (verdict, mistake, Usage { time, memory }, mut rest) = match finding {
        Finding::Passed(tally) => (Verdict::Accepted, None, tally.most, json!({})),
        Finding::Failed(failure) => {
            let Failure { trial, mistakes, .. } = &**failure;
            (trial.verdict, mistakes.first(), trial.run.usage, describe::<P>(failure, file))
        }
    };
    rest["seconds"] = json!(time.as_millis() as f64 / 1000.0);
    rest["memory"] = json!((memory > 0).then_some(memory));
    // These two lead, where a map would sort them among the rest.
    let (verdict, mistake) = (verdict.code(), json!(mistake.map(|it| it.name)));
    writeln!(out, r#"{{"verdict":"{verdict}","mistake":{mistake},{}"#, &rest.to_string()[1..])
}

fn describe<P: Problem>(failure: &Failure<P::Input>, file: Option<&Path>) -> Value {
    let Failure { case, trial, mistakes } = failure;
    let line = |bytes: &[u8]| (!bytes.is_empty()).then(|| json!(String::from_utf8_lossy(bytes)));
    let mistake = |Mistake { name, advice }: &Mistake| json!({ "name": name, "advice": advice });
    let difference = trial.difference();
    json!({
        "mistakes": Vec::from_iter(mistakes.iter().map(mistake)),
        "case": case,
        "input": P::text(&trial.input),
        "file": file.map(Path::to_string_lossy),
        "line": difference.as_ref().map(|it| it.line),
        "expected": difference.as_ref().and_then(|it| line(it.expected)),
        "got": difference.as_ref().and_then(|it| line(it.got)),
        "status": if let End::Exited(status) = trial.run.end { Some(status.to_string()) } else { None },
        "stderr": trial.run.errors,
    })
}
