//! The judge's output for an input.

use js_sys::Reflect;
use knockon::Game;
use knockon::accordion::play_all;
use knockon::zuma::Version;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::convert::to_js;
use crate::error::{Result, Warnings};
use crate::input::Input;

/// The default for `maxOutput`. Zuma's largest output within the judge's limits is 150 MB.
const MAX_OUTPUT: usize = 256 << 20;
/// Enough decks for `play_all` to reach its full speed.
const BATCH: usize = 4096;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    is_final: bool,
    is_cut: bool,
    warnings: Warnings,
}

/// The judge's output for an input. A fault in the input is thrown, with its `diagnostic`.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn answer(
    #[wasm_bindgen(unchecked_param_type = "Text")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "AnswerOptions")] options: JsValue,
) -> Result<JsValue> {
    let input = Input::new(&input, &options)?;
    let most = input.options.max_output.unwrap_or(MAX_OUTPUT);
    let mut output = Vec::new();
    let answer = match input.options.game {
        Game::Zuma => zuma(&input, &mut output, most)?,
        _ => accordion(&input, &mut output, most)?,
    };
    // The output goes around JSON, which would copy it twice more.
    let answer = to_js(&answer);
    let output = str::from_utf8(&output).expect("the judge's output is ASCII");
    Reflect::set(&answer, &"output".into(), &output.into())?;
    Ok(answer)
}

fn accordion(input: &Input, output: &mut Vec<u8>, most: usize) -> Result<Answer> {
    let (mut reader, mut decks, mut is_cut) = (input.decks()?, Vec::new(), false);
    let is_recorded = input.checked(reader.is_recorded())?;
    loop {
        let outcomes = if is_recorded {
            let game = input.checked(reader.next_game())?;
            Vec::from_iter(game.map(|mut game| game.seek(usize::MAX).outcome()))
        } else {
            decks.clear();
            input.checked(reader.read_batch(&mut decks, BATCH))?;
            play_all(&decks, reader.rules())
        };
        if outcomes.is_empty() {
            let warnings = Warnings::new(reader.warnings(), input.options.language);
            return Ok(Answer { is_final: false, is_cut, warnings });
        }
        for outcome in outcomes {
            is_cut = output.len() >= most;
            if !is_cut {
                outcome.write_line_for(input.options.judge, output);
            }
        }
    }
}

fn zuma(input: &Input, output: &mut Vec<u8>, most: usize) -> Result<Answer> {
    const WRITES: &str = "a Vec takes any bytes";
    let mut reader = input.shots()?;
    let is_large =
        |size: u64| input.options.is_final.unwrap_or(size > Version::EveryShot.limit() as u64);
    let mut is_final = is_large(reader.declared().unwrap_or(0).max(reader.track().len() as u64));
    let (mut is_cut, mut shots) = (false, 0);
    while !is_final && input.checked(reader.play())?.is_some() {
        // JSON has no count, so its size shows only now.
        shots += 1;
        (is_final, is_cut) = (is_large(shots), output.len() >= most);
        if is_final {
            output.clear();
            is_cut = false;
        } else if !is_cut {
            Version::EveryShot.write_line(reader.track(), output).expect(WRITES);
        }
    }
    input.checked(reader.play_out())?;
    if is_final {
        Version::Final.write_line(reader.track(), output).expect(WRITES);
    }
    let warnings = Warnings::new(reader.warnings(), input.options.language);
    Ok(Answer { is_final, is_cut, warnings })
}
