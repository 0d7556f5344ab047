//! A finding as one JSON object. Its sentences are always in English.

use std::path::Path;

use knockon::check::inside::Inside;
use knockon::check::{End, Failure, Finding, Location, Usage};
use serde_json::{Value, json};

/// The most bytes of the program's output that are given.
const OUTPUT: usize = 4096;
/// A failure has all of these, and each is `null` where it is not known.
const FIELDS: [&str; 14] = [
    "case",
    "input",
    "file",
    "line",
    "expected",
    "got",
    "status",
    "stderr",
    "output",
    "location",
    "trigger",
    "passes",
    "departs_at",
    "inside",
];

/// `file` is where the failing input is saved.
pub fn json(finding: &Finding, file: Option<&Path>) -> String {
    json_with(finding, file, None)
}

/// The same, with what a recording of the failure shows.
pub fn json_with(finding: &Finding, file: Option<&Path>, inside: Option<&Inside>) -> String {
    let (mut rest, usage) = match finding {
        Finding::Passed(pass) => {
            (json!({ "location": pass.location.as_ref().map(location) }), pass.usage)
        }
        Finding::Failed(failure) => {
            (failed(failure, file, inside), failure.run.as_ref().map(|run| run.usage))
        }
        Finding::NotBuilt(error) => {
            let mut fields = Value::from_iter(FIELDS.map(|field| (field, Value::Null)));
            fields["mistakes"] = json!([]);
            fields["stderr"] = json!(error.words);
            fields["location"] = json!(error.location.as_ref().map(location));
            (fields, None)
        }
    };
    rest["remarks"] = Value::from_iter(finding.remarks().iter().map(ToString::to_string));
    rest["seconds"] = json!(usage.map(Usage::seconds));
    rest["memory"] = json!(usage.and_then(Usage::known_memory));
    // These two lead, where a map would sort them among the rest.
    let (verdict, mistake) = (finding.verdict(), json!(finding.mistake().map(|it| it.name)));
    format!("{{\"verdict\":\"{verdict}\",\"mistake\":{mistake},{}\n", &rest.to_string()[1..])
}

fn failed(failure: &Failure, file: Option<&Path>, inside: Option<&Inside>) -> Value {
    let (difference, output) = (failure.fault.difference.as_ref(), &failure.output.text);
    let (deepest, place) =
        (failure.deepest(), failure.faults().rev().find_map(|it| it.location.as_ref()));
    let mistakes =
        failure.mistakes().map(|it| json!({ "name": it.name, "advice": it.advice.to_string() }));
    let status = failure.run.as_ref().and_then(|run| match &run.end {
        End::Finished => Some(std::process::ExitStatus::default().to_string()),
        End::Failed { status, .. } => Some(status.clone()),
        _ => None,
    });
    json!({
        "mistakes": Vec::from_iter(mistakes),
        "case": failure.case,
        "input": failure.input,
        "file": file.map(Path::to_string_lossy),
        "line": difference.map(|it| it.line),
        "expected": difference.and_then(|it| it.expected.as_ref()),
        "got": difference.and_then(|it| it.got.as_ref()),
        "status": status,
        "stderr": failure.run.as_ref().map(|run| &run.errors),
        "output": output[..output.floor_char_boundary(OUTPUT)],
        "location": place.map(location),
        "trigger": deepest.trigger.as_ref().map(ToString::to_string),
        "passes": failure.fault.passes,
        "inside": inside.map(super::inside::json),
        "departs_at": deepest.departure.as_ref().map(|it| it.dealt),
    })
}

fn location(it: &Location) -> Value {
    let callers = it.callers.iter().map(|it| json!({ "file": it.file, "line": it.line }));
    json!({
        "file": it.file,
        "line": it.line,
        "what": it.what.to_string(),
        "callers": Vec::from_iter(callers),
        "values": Value::from_iter(it.values.clone()),
    })
}
