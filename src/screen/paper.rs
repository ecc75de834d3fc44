//! Pages to print.

use zongheng_core::board::Tone;
use zongheng_core::picture::Picture;
use zongheng_core::search::Count;
use zongheng_core::text::{Argument, Message, id, message};

use super::Screen;
use super::play::task;
use crate::state::{Action, Sheet, SheetKind, State, View};
use crate::task::Puzzle;

/// Two across and three down fit both A4 and Letter.
const PANELS_ON_A_PAGE: usize = 6;
/// Of more phases than this, a strip shows an even selection.
const MOST_PHASES: usize = 12;

pub(crate) struct Page {
    pub heading: Vec<Message>,
    pub has_name_line: bool,
    pub panels: Vec<Panel>,
}

pub(crate) struct Panel {
    pub number: usize,
    pub picture: Picture,
    pub text: Vec<Message>,
}

pub(crate) fn pages(state: &State, sheet: &Sheet) -> Vec<Page> {
    let mut pages = Vec::new();
    if sheet.kind == SheetKind::Strip {
        let method = Argument::Name(
            state.subject.outline().map_or(id!("auto-name"), |outline| outline.name),
        );
        paginate(
            &mut pages,
            &[message!("strip-heading", method, n = state.subject.n)],
            false,
            phases(state),
        );
        return pages;
    }
    // The answers come after all the questions, on pages of their own.
    for is_key in [false, true] {
        for (puzzles, version) in sheet.by_version().zip('A'..='Z') {
            let mut heading =
                vec![message!("sheet-heading", part = if is_key { "key" } else { "questions" })];
            heading.extend((sheet.versions > 1).then(|| message!("sheet-version", version)));
            let panel = if is_key { answer } else { question };
            let panels = puzzles.iter().zip(1..).map(|(puzzle, number)| panel(puzzle, number));
            paginate(&mut pages, &heading, !is_key, panels.collect());
        }
    }
    pages
}

fn question(puzzle: &Puzzle, number: usize) -> Panel {
    let work = puzzle.question();
    Panel { number, picture: work.picture(), text: task(&work) }
}

fn answer(puzzle: &Puzzle, number: usize) -> Panel {
    let (question, answer) = (puzzle.question(), puzzle.answer());
    let mut picture = answer.as_ref().unwrap_or(&question).picture();
    // In the key to a mistake, the mended cell stands out.
    if let Some(answer) = answer.as_ref().filter(|_| question.is_mending) {
        for piece in picture.pieces.iter_mut().map(|shown| &mut shown.piece) {
            let is_same = question.at(piece.at) == answer.at(piece.at);
            piece.tone = if is_same { Tone::Own } else { Tone::Given };
        }
    }
    let text = match (answer, puzzle.count) {
        (None, Count::None) => {
            let reason = question.contradiction().filter(|reason| reason.evidence.is_empty());
            [message!("key-none")]
                .into_iter()
                .chain(reason.into_iter().flat_map(|reason| reason.text))
                .collect()
        }
        (None, _) => vec![message!("key-not-found")],
        (Some(_), Count::One) => Vec::new(),
        (Some(_), Count::Many) => vec![message!("key-many")],
        (Some(_), _) => vec![message!("key-at-least-one")],
    };
    Panel { number, picture, text }
}

fn paginate(
    pages: &mut Vec<Page>,
    heading: &[Message],
    has_name_line: bool,
    mut panels: Vec<Panel>,
) {
    while !panels.is_empty() {
        let rest = panels.split_off(panels.len().min(PANELS_ON_A_PAGE));
        pages.push(Page {
            heading: heading.into(),
            has_name_line,
            panels: std::mem::replace(&mut panels, rest),
        });
    }
}

/// The board at the end of each phase.
fn phases(state: &State) -> Vec<Panel> {
    let mut state = state.clone();
    state.apply(Action::SetView(View::Watch));
    state.apply(Action::Show(state.subject));
    let Some(trace) = state.player().map(|player| player.trace()) else { return Vec::new() };
    let ends: Vec<_> = trace
        .phases()
        .iter()
        .skip(1)
        .map(|phase| phase.first_step - 1)
        .chain([trace.last_step()])
        .collect();
    let count = ends.len().min(MOST_PHASES);
    let panel = |number: usize| {
        state.apply(Action::Seek(ends[number * ends.len() / count - 1]));
        let Screen { picture, phase, caption, .. } = Screen::of(&state);
        let name = phase.map(|phase| Argument::Message(phase.into()));
        Panel {
            number,
            picture,
            text: name
                .map(|name| message!("strip-phase", name))
                .into_iter()
                .chain(caption)
                .collect(),
        }
    };
    (1..=count).map(panel).collect()
}
