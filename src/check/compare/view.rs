//! A replay with a program's output beside the right one, for the viewer.

use crate::accordion::{self, Deck, Event, Judge, Replay, Rules};
use crate::check::{Failure, Finding, Task};
use crate::trace::{AccordionView, Against, Origin, View, ZumaView};
use crate::zuma::{Record, Version};
use crate::{Message, message, text};

/// Why a replay could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ViewError {
    /// The input is not valid.
    #[error(transparent)]
    Input(#[from] text::Error),
    /// The input lacks the deck that was asked for, or is too large for a page.
    #[error("{0}")]
    Unfit(Message),
}

impl Task {
    /// The replay of an input, with an output that [`Self::compare`] would take beside it.
    ///
    /// Of Accordion it holds only `deck`, if that is given. Otherwise it holds the first decks, as
    /// many as a page does, and the first wrong one is always among them.
    ///
    /// # Errors
    ///
    /// The input is not valid, or it cannot be shown.
    pub fn view_against(
        self,
        input: &str,
        output: &[u8],
        deck: Option<u64>,
    ) -> Result<View, ViewError> {
        self.view(input, Some(self.against(input, output)?), deck)
    }

    /// The replay of a failure's input. The program's output is beside it, if all of it was kept.
    /// `None` if the input has no decks, or is too large for a page.
    pub fn view_failure(self, failure: &Failure) -> Option<View> {
        let (input, output) = (&failure.input, &failure.output);
        let against = output.is_whole.then(|| self.against(input, output.text.as_bytes()));
        let mut against = against.transpose().ok()?;
        if let (Some(against), Some(departure)) = (&mut against, &failure.deepest().departure) {
            against.step =
                against.wrong.and_then(|deck| step_of_deal(input, deck, departure.dealt));
        }
        self.view(input, against, None).ok()
    }

    fn against(self, input: &str, output: &[u8]) -> Result<Against, text::Error> {
        let (finding, lines) = self.compare_lines(input, output)?;
        let wrong = match &finding {
            // Lines after the last right one belong to no step.
            Finding::Failed(failure) => {
                failure.deepest().difference.as_ref().filter(|it| it.expected.is_some())
            }
            _ => None,
        };
        Ok(Against {
            name: None,
            lines: lines.into_iter().map(Some).collect(),
            wrong: wrong.map(|it| it.answer_line as u64),
            is_final: matches!(self, Self::Zuma(Version::Final, _)),
            step: None,
        })
    }

    fn view(
        self,
        input: &str,
        against: Option<Against>,
        deck: Option<u64>,
    ) -> Result<View, ViewError> {
        Ok(match self {
            Self::Accordion(judge) => View::Accordion(accordion_view(judge, input, against, deck)?),
            Self::Zuma(..) => View::Zuma(zuma_view(input, against)?),
        })
    }
}

fn accordion_view(
    judge: Judge,
    input: &str,
    mut against: Option<Against>,
    only: Option<u64>,
) -> Result<AccordionView, ViewError> {
    let decks: Vec<Deck> = accordion::Reader::new(input.as_bytes()).collect::<Result<_, _>>()?;
    let (count, most) = (decks.len() as u64, AccordionView::MAX_DECKS as u64);
    let numbers = match (only, against.as_ref().and_then(|it| it.wrong)) {
        (Some(number), _) => vec![number],
        (None, Some(wrong)) if wrong > most => (1..most).chain([wrong]).collect(),
        (None, _) => (1..=count.clamp(1, most)).collect(),
    };
    let index = |number: u64| usize::try_from(number.checked_sub(1)?).ok();

    let mut view = AccordionView::new(Rules::Uva, judge);
    for &number in &numbers {
        let missing = || ViewError::Unfit(message!("view.no-such-deck", number, n = count));
        let &deck = index(number).and_then(|index| decks.get(index)).ok_or_else(missing)?;
        view.push(number, &Replay::forced(deck, Rules::Uva), Origin::Forced);
    }
    if let Some(Against { lines, .. }) = &mut against {
        *lines = numbers.iter().map(|&number| lines.get_mut(index(number)?)?.take()).collect();
    }
    (view.more, view.against) = (only.is_none() && count > most, against);
    Ok(view)
}

fn zuma_view(input: &str, against: Option<Against>) -> Result<ZumaView, ViewError> {
    let record: Record = input.parse()?;
    if record.track.len().max(record.shots.len()) > ZumaView::MAX_SIZE {
        return Err(ViewError::Unfit(message!("view.too-large", most = ZumaView::MAX_SIZE)));
    }
    let mut view = ZumaView::try_from(&record).map_err(|it| ViewError::Unfit(it.message()))?;
    view.against = against;
    Ok(view)
}

/// The step of forced play at which one of an input's decks has had so many cards dealt.
fn step_of_deal(input: &str, number: u64, dealt: usize) -> Option<u64> {
    let (_, deck) =
        (1..).zip(accordion::Reader::new(input.as_bytes())).find(|it| it.0 == number)?;
    let replay = Replay::forced(deck.ok()?, Rules::Uva);
    let mut deals = (1..).zip(replay.events()).filter(|it| matches!(it.1, Event::Deal { .. }));
    Some(deals.nth(dealt.checked_sub(1)?)?.0)
}
