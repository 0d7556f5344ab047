//! A replay with a program's output beside the right one, for the viewer.

use std::mem;

use super::by_hand::{ByHand, WrongMove};
use super::marks::{body, marks};
use super::{CompareError, Compared, Source, compare};
use crate::accordion::{self, Deck, Event, Judge, Replay, Rules};
use crate::check::task::either;
use crate::check::{Failure, Finding, Task};
use crate::message;
use crate::trace::against::{Departure, Printed, Worded};
use crate::trace::{AccordionView, Against, Origin, View, ZumaView};
use crate::zuma::{Record, Version};

/// The most bytes that are kept of the text between two answers.
const MOST_AROUND: usize = 240;
/// Lines are marked until the right ones come to this many bytes. A short output can stand beside
/// an answer of many gigabytes.
const MOST_MARKED: usize = 200 << 20;

impl Task {
    /// The replay of an input, with an output and all that [`Self::compare`] finds in it.
    ///
    /// Of Accordion it holds only `deck`, if that is given. Otherwise it holds the first decks, as
    /// many as a page does, and the first wrong one is always among them.
    ///
    /// # Errors
    ///
    /// As for [`Self::compare`], or the input cannot be shown.
    pub fn view_against(
        self,
        input: &str,
        output: &[u8],
        deck: Option<u64>,
    ) -> Result<View, CompareError> {
        let (Compared { finding, wrong_move }, lines) = self.lines(input, output, self.source())?;
        let departure = wrong_move.map(|WrongMove { step, what, cards }| Departure {
            step,
            what: Some(what),
            cards: cards.into(),
        });
        self.view(input, Some(Against { departure, ..self.against(&finding, lines) }), deck)
    }

    /// The replay of a failure's input. The program's output is beside it, if all of it was kept.
    /// `None` if the input has no decks, or is too large for a page.
    pub fn view_failure(self, failure: &Failure) -> Option<View> {
        let (input, output) = (&failure.input, &failure.output);
        if !output.is_whole {
            return self.view(input, None, None).ok();
        }
        let (_, lines) = self.lines(input, output.text.as_bytes(), Source::Run).ok()?;
        let mut against = self.against(&Finding::Failed(Box::new(failure.clone())), lines);
        against.departure = failure.deepest().departure.as_ref().and_then(|it| {
            let step = step_of_deal(input, against.wrong?, it.dealt)?;
            Some(Departure { step, what: None, cards: Vec::new() })
        });
        self.view(input, Some(against), None).ok()
    }

    fn lines(
        self,
        input: &str,
        output: &[u8],
        source: Source,
    ) -> Result<(Compared, Lines), CompareError> {
        either!(self, it => lines(&it, input, (output, source)))
    }

    fn against(self, finding: &Finding, Lines { printed, due }: Lines) -> Against {
        let (mut report, mut wrong, mut is_second_fault) = (Vec::new(), None, false);
        match finding {
            Finding::Passed(pass) => report.extend([&pass.headline].into_iter().chain(&pass.notes)),
            Finding::Failed(failure) => {
                report.push(&failure.headline);
                report.extend(failure.mistakes().map(|it| &it.advice));
                report.extend(failure.faults().flat_map(|it| it.trigger.iter().chain(&it.notes)));
                // A run that was cut short has no wrong line, and goes wrong after its last.
                let answered = printed.iter().filter(|it| it.text.is_some()).count();
                let difference = failure.deepest().difference.as_ref();
                wrong = Some(difference.map_or(answered + 1, |it| it.answer_line).min(due));
                is_second_fault = failure.second_fault.is_some();
            }
            Finding::NotBuilt(_) => {}
        }
        Against {
            name: None,
            verdict: finding.verdict().code(),
            report: report.into_iter().cloned().map(Worded).collect(),
            lines: printed.into_iter().map(Some).collect(),
            wrong,
            is_second_fault,
            is_final: matches!(self, Self::Zuma(Version::Final, _)),
            departure: None,
        }
    }

    fn view(
        self,
        input: &str,
        against: Option<Against>,
        deck: Option<u64>,
    ) -> Result<View, CompareError> {
        Ok(match self {
            Self::Accordion(judge) => View::Accordion(accordion_view(judge, input, against, deck)?),
            Self::Zuma(..) => View::Zuma(zuma_view(input, against)?),
        })
    }
}

/// What a program printed for each line of the answer, as far as it came.
struct Lines {
    printed: Vec<Printed>,
    due: usize,
}

fn lines<E: ByHand>(
    problem: &E,
    input: &str,
    output: (&[u8], Source),
) -> Result<(Compared, Lines), CompareError> {
    let input = problem.parse(input.as_bytes())?;
    let (due, mut printed, mut around) = (problem.lines_due(&input), Vec::new(), String::new());
    let add = |around: &mut String, text: &str| {
        around
            .push_str(&text[..text.floor_char_boundary(MOST_AROUND.saturating_sub(around.len()))]);
    };
    let mut watch = |line: &str, label: Option<usize>| match label {
        Some(label) if printed.len() < due => {
            add(&mut around, &line[..label]);
            let text =
                if problem.is_strict() { &line[label..] } else { line[label..].trim_ascii_end() };
            // The space after a label is a part of it.
            let answer = if label > 0 { text.trim_start() } else { text };
            add(&mut around, &text[..text.len() - answer.len()]);
            printed.push(Printed {
                before: mem::take(&mut around),
                text: Some(answer.into()),
                ..Printed::default()
            });
        }
        _ => [line, "\n"].into_iter().for_each(|text| add(&mut around, text)),
    };
    let compared = compare(problem, &input, output, Some(&mut watch))?;

    let is_accepted = matches!(compared.finding, Finding::Passed(_));
    let is_complete = printed.len() == due;
    match printed.last_mut() {
        // An empty output passes for a blank line.
        None if is_accepted && due == 1 => {
            printed.push(Printed { text: Some(String::new()), ..Printed::default() })
        }
        _ if is_accepted || around.is_empty() => {}
        Some(last) if is_complete => last.after = format!("\n{}", body(&around)),
        _ => printed.push(Printed { before: body(&around).into(), ..Printed::default() }),
    }
    let mut bytes = 0;
    for (line, right) in printed.iter_mut().zip(problem.answer(&input)) {
        bytes += right.len();
        let Some(text) = line.text.as_ref().filter(|_| bytes < MOST_MARKED) else { break };
        line.marks = marks(body(&String::from_utf8_lossy(&right)), text);
    }
    Ok((compared, Lines { printed, due }))
}

fn accordion_view(
    judge: Judge,
    input: &str,
    mut against: Option<Against>,
    only: Option<u64>,
) -> Result<AccordionView, CompareError> {
    let decks: Vec<Deck> = accordion::Reader::new(input.as_bytes()).collect::<Result<_, _>>()?;
    let (count, most) = (decks.len() as u64, AccordionView::MAX_DECKS as u64);
    let numbers = match (only, against.as_ref().and_then(|it| Some(it.wrong? as u64))) {
        (Some(number), _) => vec![number],
        (None, Some(wrong)) if wrong > most => (1..most).chain([wrong]).collect(),
        (None, _) => (1..=count.clamp(1, most)).collect(),
    };
    let index = |number: u64| usize::try_from(number.checked_sub(1)?).ok();

    let mut view = AccordionView::new(Rules::Uva, judge);
    for &number in &numbers {
        let missing = || CompareError::Unfit(message!("view.no-such-deck", number, n = count));
        let &deck = index(number).and_then(|index| decks.get(index)).ok_or_else(missing)?;
        view.push(number, &Replay::forced(deck, Rules::Uva), Origin::Forced);
    }
    if let Some(Against { lines, .. }) = &mut against {
        *lines = numbers.iter().map(|&number| lines.get_mut(index(number)?)?.take()).collect();
    }
    (view.more, view.against) = (only.is_none() && count > most, against);
    Ok(view)
}

fn zuma_view(input: &str, against: Option<Against>) -> Result<ZumaView, CompareError> {
    let record: Record = input.parse()?;
    if record.track.len().max(record.shots.len()) > ZumaView::MAX_SIZE {
        return Err(CompareError::Unfit(message!("view.too-large", most = ZumaView::MAX_SIZE)));
    }
    let mut view = ZumaView::try_from(&record).map_err(|it| CompareError::Unfit(it.message()))?;
    view.against = against;
    Ok(view)
}

/// The step of forced play at which one of an input's decks has had so many cards dealt.
fn step_of_deal(input: &str, number: usize, dealt: usize) -> Option<usize> {
    let deck = accordion::Reader::new(input.as_bytes()).nth(number.checked_sub(1)?)?;
    let replay = Replay::forced(deck.ok()?, Rules::Uva);
    let mut deals = (1..).zip(replay.steps()).filter(|it| matches!(it.1.event, Event::Deal { .. }));
    Some(deals.nth(dealt.checked_sub(1)?)?.0)
}
