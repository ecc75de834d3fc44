//! Pages to print.

use zongheng_core::board::Tone;
use zongheng_core::picture::Picture;
use zongheng_core::search::Count;
use zongheng_core::text::{Argument, Language, Message, id, message};

use super::{Printout, PrintoutKind};
use crate::Screen;
use crate::activity::paper;
use crate::play::answer::listed;
use crate::printout::exercise::Exercise;
use crate::replay::Replay;
use crate::state::State;

/// Two across and three down fit both A4 and Letter.
const PANELS_ON_A_PAGE: usize = 6;
/// In Latin letters. With more, a page has two panels.
const MOST_WORDS_IN_PANEL: usize = 400;
/// Of more phases than this, a strip shows an even selection.
const MOST_PHASES: usize = 12;

pub struct Page {
    pub heading: Vec<Message>,
    pub has_name_line: bool,
    /// What every panel asks, where that is the same.
    pub instruction: Vec<Message>,
    pub panels: Vec<PagePanel>,
}

pub struct PagePanel {
    pub number: usize,
    pub picture: Option<Picture>,
    pub has_turtle: bool,
    pub text: Vec<Message>,
}

pub fn pages(state: &State, printout: &Printout) -> Vec<Page> {
    let mut pages = Vec::new();
    if printout.kind == PrintoutKind::Strip {
        let method = Argument::Name(
            state.subject.outline().map_or(id!("auto-name"), |outline| outline.name),
        );
        paginate(
            &mut pages,
            &[message!("strip-heading", topic = state.subject.topic, method, n = state.subject.n)],
            false,
            phases(state),
        );
        return pages;
    }
    // The answers come after all the questions, on pages of their own.
    if let (Some(run), PrintoutKind::Activity) = (&state.run, printout.kind) {
        let (activity, language) = (&run.activity, state.language());
        let solved = printout.exercises.iter().map(|puzzle| answer(puzzle, 0));
        paginate(&mut pages, &[], true, paper::questions(activity, language));
        paginate(
            &mut pages,
            &[message!("sheet-heading", part = "key")],
            false,
            paper::answers(activity, language, solved),
        );
        return pages;
    }
    for is_key in [false, true] {
        for (puzzles, version) in printout.by_version().zip('A'..='Z') {
            let mut heading =
                vec![message!("sheet-heading", part = if is_key { "key" } else { "questions" })];
            heading.extend((printout.versions > 1).then(|| message!("sheet-version", version)));
            let panel = if is_key { answer } else { question };
            let panels = puzzles.iter().zip(1..).map(|(puzzle, number)| panel(puzzle, number));
            paginate(&mut pages, &heading, !is_key, panels.collect());
        }
    }
    pages
}

fn question(puzzle: &Exercise, number: usize) -> PagePanel {
    let work = puzzle.question();
    PagePanel { number, picture: Some(work.picture()), has_turtle: false, text: work.instruction() }
}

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
    PagePanel { number, picture: Some(picture), has_turtle: false, text }
}

fn paginate(
    pages: &mut Vec<Page>,
    heading: &[Message],
    has_name_line: bool,
    mut panels: Vec<PagePanel>,
) {
    while !panels.is_empty() {
        let is_wordy = |panel: &PagePanel| {
            Language::ENGLISH.say_all(&panel.text).width() > MOST_WORDS_IN_PANEL
        };
        let count =
            if panels.iter().take(PANELS_ON_A_PAGE).any(is_wordy) { 2 } else { PANELS_ON_A_PAGE };
        let mut own: Vec<_> = panels.drain(..panels.len().min(count)).collect();
        let mut instruction = Vec::new();
        if has_name_line && own.len() > 1 && own.iter().all(|panel| panel.text == own[0].text) {
            own.iter_mut().for_each(|panel| instruction = std::mem::take(&mut panel.text));
        }
        pages.push(Page { heading: heading.into(), has_name_line, instruction, panels: own });
    }
}

/// The board at the end of each phase, within the steps that the replay is kept to.
fn phases(state: &State) -> Vec<PagePanel> {
    let mut replay = state.replay().cloned().unwrap_or_else(|| Replay::new(state.subject.clone()));
    let Ok(track) = replay.first() else { return Vec::new() };
    let (first, last) = replay.range();
    let (first, last) = (first.min(track.last_step()), last.min(track.last_step()));
    let phase_ends = track.player.trace().phases().iter().skip(1).map(|phase| phase.first_step - 1);
    let mut ends: Vec<_> =
        phase_ends.filter(|step| (first..last).contains(step)).chain([last]).collect();
    if first > 0 && ends[0] != first {
        ends.insert(0, first);
    }
    let count = ends.len().min(MOST_PHASES);
    let panel = |number: usize| {
        replay.seek(ends[(number - 1) * (ends.len() - 1) / (count - 1).max(1)]);
        let screen = crate::replay::screen::first(state, &replay, None).with_overlay(state);
        let Screen { picture, phase, caption, .. } = screen;
        let name = phase.map(|phase| Argument::Message(phase.into()));
        PagePanel {
            number,
            picture: Some(picture),
            has_turtle: false,
            text: name
                .map(|name| message!("strip-phase", name))
                .into_iter()
                .chain(caption)
                .collect(),
        }
    };
    (1..=count).map(panel).collect()
}
