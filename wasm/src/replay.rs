//! An input's events, for the viewer.

use knockon::accordion::Replay;
use knockon::trace::{AccordionView, Origin, ZumaView};
use knockon::{Game, Message, message};
use wasm_bindgen::prelude::*;

use crate::convert::to_js;
use crate::error::{Code, Error, Result};
use crate::input::Input;

/// An input's events, for `mount`. It has the first 100 decks, or up to 1,000,000 beads and shots.
#[wasm_bindgen(unchecked_return_type = "Replay")]
pub fn replay(
    #[wasm_bindgen(unchecked_param_type = "Text")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ReplayOptions")] options: JsValue,
) -> Result<JsValue> {
    let input = Input::new(&input, &options)?;
    Ok(match input.options.game {
        Game::Zuma => to_js(&zuma(&input)?),
        _ => to_js(&accordion(&input)?),
    })
}

fn accordion(input: &Input) -> Result<AccordionView> {
    let options = &input.options;
    let mut reader = input.decks()?;
    let mut games = Vec::new();
    while games.len() < AccordionView::MAX_DECKS
        && let Some(deck) = input.checked(reader.next().transpose())?
    {
        games.push(Replay::forced(deck, reader.rules()));
    }
    let Some(first) = games.first() else {
        return Err(refusal(input, Code::BadInput, &message!("app.no-decks")));
    };
    let mut view = AccordionView::new(first.start().rules(), options.judge);
    for (number, game) in (1..).zip(&games) {
        view.push(number, game, Origin::Forced);
    }
    view.more = reader.next().is_some();
    view.name.clone_from(&options.name);
    Ok(view)
}

fn zuma(input: &Input) -> Result<ZumaView> {
    let mut reader = input.shots()?;
    let size = reader.declared().unwrap_or(0).max(reader.track().len() as u64);
    if size > ZumaView::MAX_SIZE as u64 {
        let message = message!("app.too-long-to-replay", n = ZumaView::MAX_SIZE);
        return Err(refusal(input, Code::TooLarge, &message));
    }
    let mut view = ZumaView::new(reader.track());
    while let Some(chain) = input.checked(reader.play())? {
        view.push(&chain);
    }
    view.name.clone_from(&input.options.name);
    Ok(view)
}

fn refusal(input: &Input, code: Code, message: &Message) -> Error {
    Error::new(code, message.text(input.options.language))
}
