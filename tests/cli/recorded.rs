//! Traces and saved games, as the input of every verb.

use std::fs;

use serde_json::{Value, json};

use crate::support::{answer, finish, knockon, refused, run};

const ZUMA_TRACE: &str = r#"{"event":"start","format":1,"game":"zuma","track":"ABB","meta":{"player":"Li","level":2}}
{"event":"shot","step":1,"at":0,"color":"C","time":400}
{"event":"shot","step":2,"at":2,"color":"B","time":1250.5999999046326}
{"event":"pop","step":2,"at":2,"count":3,"color":"B"}
{"event":"end","track":"CA"}
"#;
const ZUMA_SAVED: &str = r#"{"format":1,"game":"zuma","meta":{"player":"Li","level":2},"record":{"track":"ABB",
"shots":[{"at":0,"bead":"C","time":400},{"at":2,"bead":"B","time":1250.5999999046326}]},"step":2}"#;

/// Forced play would have moved AD.
const ACCORDION_TRACE: &str = r#"{"event":"start","format":1,"game":"accordion","rules":"classic","deck":1,"cards":["QD","AD","AS"],"table":[],"meta":"Li"}
{"event":"deal","step":1,"card":"QD","time":5}
{"event":"deal","step":2,"card":"AD"}
{"event":"deal","step":3,"card":"AS","time":90}
{"event":"end","piles":[1,1,1]}
"#;
const ACCORDION_SAVED: &str = r#"{"format":1,"game":"accordion","meta":"Li","start":{"rules":"classic","piles":[],"undealt":["QD","AD","AS"]},
"events":[{"event":"deal","card":"QD","time":5},{"event":"deal","card":"AD"},{"event":"deal","card":"AS","time":90}],"step":3}"#;

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn every_verb_opens_zuma() {
    for input in [ZUMA_TRACE, ZUMA_SAVED] {
        assert_eq!(answer("zuma run", input), "CABB\nCA\n");
        assert_eq!(answer("zuma run --final", input), "CA\n");
        assert_eq!(answer("zuma trace --json", input), ZUMA_TRACE);
        let page = data(&answer("zuma view -o -", input));
        assert_eq!(
            [&page["times"], &page["meta"]["player"]],
            [&json!([400, 1250.5999999046326]), &json!("Li")]
        );
        refused("zuma validate", input, &["exact format"]);
        refused("accordion run", input, &["use `knockon zuma`"]);

        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("game"), input).unwrap();
        for (output, status) in [("CABB\nCA\n", 0), ("CABB\nC\n", 1)] {
            let ran =
                finish(knockon("zuma compare game -").current_dir(&folder).write_stdin(output));
            assert_eq!(ran.status, status, "{ran:?}");
        }
    }
}

#[test]
fn every_verb_opens_accordion_as_it_was_played() {
    for input in [ACCORDION_TRACE, ACCORDION_SAVED] {
        assert_eq!(answer("accordion run", input), "3 piles remaining: 1 1 1\n");
        assert_eq!(answer("accordion trace --json", input), ACCORDION_TRACE);
        assert_eq!(answer("accordion trace --json --live", input), ACCORDION_TRACE);
        assert_eq!(answer("accordion trace --live", input), answer("accordion trace", input));
        let deck = data(&answer("accordion view -o -", input))["decks"][0].take();
        assert_eq!([&deck["times"], &deck["meta"]], [&json!([5, null, 90]), &json!("Li")]);
        assert!(
            answer("accordion solve", input).starts_with("deck 1 at step 3, classic rules: won")
        );
        let solved = answer("accordion trace --json --solve", input);
        assert!(solved.contains(r#""time":90"#) && solved.contains(r#""piles":[3]"#), "{solved}");
        refused("accordion run --rules uva", input, &["played by classic rules"]);
        refused("zuma run", input, &["use `knockon accordion`"]);
    }
}

#[test]
fn steps_that_were_undone_are_shown_with_a_note() {
    let ran = run("zuma view -o -", ZUMA_SAVED.replace(r#""step":2"#, r#""step":1"#));
    assert_eq!(
        [&data(&ran.out)["step"], &data(&ran.out)["shots"]["at"]],
        [&json!(1), &json!([0, 2])]
    );
    assert!(ran.err.contains("saved at step 1"), "{}", ran.err);

    let saved = ACCORDION_SAVED.replace(r#""step":3"#, r#""step":1"#);
    let ran = run("accordion run", &saved);
    assert!(ran.out.starts_with("3 piles") && ran.err.contains("saved at step 1"), "{ran:?}");
    assert!(answer("accordion solve", saved).starts_with("deck 1 at step 1"));
}

#[test]
fn only_a_live_trace_may_stop_short() {
    for (game, trace, lines, last) in
        [("zuma", ZUMA_TRACE, 3, "CA\n"), ("accordion", ACCORDION_TRACE, 4, "1 1 1\n")]
    {
        let short = String::from_iter(trace.split_inclusive('\n').take(lines));
        refused(&format!("{game} run"), &short, &["without an `end`", "use `--live`"]);
        assert!(answer(&format!("{game} run --live"), &short).ends_with(last));
        assert_eq!(answer(&format!("{game} trace --live --json"), &short), trace);
    }
}
