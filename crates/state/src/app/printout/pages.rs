//! Lays a printout out on pages.

use zongheng_core::board::Tone;
use zongheng_core::lesson::Control;
use zongheng_core::search::Count;
use zongheng_core::text::{Message, message};

use super::strip::strips;
use super::{Page, PageFigure, PagePanel, Printout, PrintoutKind};
use crate::activity::{Activity, paper};
use crate::app::printout::exercise::Exercise;
use crate::session::play::answer::listed;
use crate::{Screen, Session};

/// The number of panels on a page. Two across and three down fit both A4 and Letter.
const PANELS_ON_A_PAGE: usize = 6;

/// Returns the pages in order. The answers come after all the questions, on pages of their own.
pub fn pages(printout: &Printout, session: &Session, activity: Option<&Activity>) -> Vec<Page> {
    if let (Some(activity), PrintoutKind::Activity) = (activity, printout.kind) {
        let language = session.language();
        let solved = printout.exercises.iter().map(|puzzle| answer(puzzle, 0));
        let key = paper::answers(activity, language, solved);
        // An activity's panels can have any height, so the browser decides where each sheet ends.
        let page = |heading, has_name_line, panels| Page {
            title: activity.name(language),
            heading,
            has_name_line,
            instruction: Vec::new(),
            panels,
        };
        let mut pages = vec![page(Vec::new(), true, paper::questions(activity, language))];
        if !key.is_empty() {
            pages.push(page(vec![message!("sheet-heading", part = "key")], false, key));
        }
        return pages;
    }
    if printout.kind == PrintoutKind::Board {
        return vec![board_page(&printout.title, Screen::of(session))];
    }
    let mut pages = Vec::new();
    if printout.kind == PrintoutKind::Strip {
        for (heading, panels) in strips(session) {
            pages.extend(paginate(&printout.title, &[heading], false, panels));
        }
        return pages;
    }
    for is_key in [false, true] {
        for (puzzles, version) in printout.by_version().zip('A'..='Z') {
            let mut heading =
                vec![message!("sheet-heading", part = if is_key { "key" } else { "questions" })];
            heading.extend((printout.versions > 1).then(|| message!("sheet-version", version)));
            let panel = if is_key { answer } else { question };
            let panels = puzzles.iter().zip(1..).map(|(puzzle, number)| panel(puzzle, number));
            pages.extend(paginate(&printout.title, &heading, !is_key, panels.collect()));
        }
    }
    pages
}

/// Returns a page with the board on show. Its words are the caption, unless a lesson gives others.
fn board_page(title: &str, Screen { picture, caption, controls, .. }: Screen) -> Page {
    let words = controls.into_iter().find_map(|control| match control {
        Control::Print { heading, text, .. } => Some((vec![heading], vec![text])),
        _ => None,
    });
    let (heading, instruction) = words.unwrap_or((Vec::new(), caption));
    let panels =
        vec![PagePanel { figures: vec![PageFigure::board(picture)], ..PagePanel::default() }];
    Page { title: title.into(), heading, has_name_line: false, instruction, panels }
}

/// Returns an exercise's panel on the pupil's sheet.
fn question(puzzle: &Exercise, number: usize) -> PagePanel {
    let work = puzzle.question();
    PagePanel {
        number,
        text: work.instruction(),
        has_answer_line: work.question.is_some(),
        figures: vec![PageFigure::board(work.picture())],
        ..PagePanel::default()
    }
}

/// Returns an exercise's panel in the answer key.
fn answer(puzzle: &Exercise, number: usize) -> PagePanel {
    let (question, answer) = (puzzle.question(), puzzle.answer());
    let mut picture = answer.as_ref().unwrap_or(&question).picture();
    // In the key to a mistake, the mended cell stands out.
    if let Some(answer) = &answer
        && question.cells.is_mending()
    {
        for piece in picture.pieces.iter_mut().map(|shown| &mut shown.piece) {
            let is_same = question.cells.at(piece.at) == answer.cells.at(piece.at);
            piece.tone = if is_same { Tone::Own } else { Tone::Given };
        }
    }
    let values = &puzzle.work.answer;
    let text = match (answer, puzzle.count) {
        _ if !values.is_empty() => {
            vec![message!("answer-is", count = values.len(), values = listed(values))]
        }
        (Some(_), _) if question.question.is_some() => vec![message!("key-no-number")],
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
    PagePanel { number, text, figures: vec![PageFigure::board(picture)], ..PagePanel::default() }
}

/// Deals panels of one board each onto pages: six to a page, or two if any has much text.
fn paginate(
    title: &str,
    heading: &[Message],
    has_name_line: bool,
    mut panels: Vec<PagePanel>,
) -> Vec<Page> {
    let mut pages = Vec::new();
    while !panels.is_empty() {
        let is_wordy = panels.iter().take(PANELS_ON_A_PAGE).any(PagePanel::is_wide);
        let count = if is_wordy { 2 } else { PANELS_ON_A_PAGE };
        let mut own: Vec<_> = panels.drain(..panels.len().min(count)).collect();
        let mut instruction = Vec::new();
        if has_name_line && own.len() > 1 && own.iter().all(|panel| panel.text == own[0].text) {
            own.iter_mut().for_each(|panel| instruction = std::mem::take(&mut panel.text));
        }
        let (title, heading) = (title.into(), heading.into());
        pages.push(Page { title, heading, has_name_line, instruction, panels: own });
    }
    pages
}
