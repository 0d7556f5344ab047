//! An input's events, for the viewer.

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
    let (mut games, is_recorded) = (Vec::new(), input.checked(reader.is_recorded())?);
    while games.len() < AccordionView::MAX_DECKS
        && let Some(mut game) = input.checked(reader.next_game())?
    {
        while !is_recorded && game.play_forced().is_some() {}
        games.push(game);
    }
    let Some(first) = games.first() else {
        return Err(refusal(input, Code::BadInput, &message!("app.no-decks")));
    };
    let mut view = AccordionView::new(first.start().rules(), options.judge);
    for (number, game) in (1..).zip(&games) {
        view.push(number, game, if is_recorded { Origin::Played } else { Origin::Forced });
    }
    view.more = !matches!(reader.next_game(), Ok(None));
    view.name.clone_from(&options.name);
    Ok(view)
}

fn zuma(input: &Input) -> Result<ZumaView> {
    let mut reader = input.shots()?;
    let check = |size: u64| {
        let too_long = || message!("app.too-long-to-replay", n = ZumaView::MAX_SIZE);
        if size > ZumaView::MAX_SIZE as u64 {
            Err(refusal(input, Code::TooLarge, &too_long()))
        } else {
            Ok(())
        }
    };
    check(reader.declared().unwrap_or(0).max(reader.track().len() as u64))?;
    let mut view = ZumaView::new(reader.track()).recorded(reader.meta().clone(), reader.saved_at());
    for step in 1.. {
        let Some(chain) = input.checked(reader.play())? else { break };
        check(step)?;
        view.push_timed(&chain, reader.time());
    }
    view.name.clone_from(&input.options.name);
    Ok(view)
}

fn refusal(input: &Input, code: Code, message: &Message) -> Error {
    Error::new(code, message.text(input.options.language))
}
