//! Gives the presenter's controls, panels and second window the values that they show.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::text::half_ems;
use zongheng_draw::{Density, Viewport, smallest_lettering};
use zongheng_state::activity::Run;
use zongheng_state::projector::{Click, ProjectorPanel};
use zongheng_state::{Action, Theme};

use super::page_events::press;
use crate::web::components::layout::Layout;
use crate::web::components::present::{
    Annotations, Notes, QrPanel, Switches, ink_tools, notes, sequels, switches, use_fullscreen,
    use_notes_window, use_stopwatches,
};
use crate::web::links::Links;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

/// The smallest lettering that can be read from the back of a classroom, as a share of the screen's
/// height.
const LEGIBLE: f64 = 0.02;
/// The share of the screen's width that each of two boards gets in `present.css`.
const PAIR_WIDTH: f64 = 0.487;
/// The share of the screen's height that two boards get under a text of up to two lines.
const PAIR_HEIGHT: f64 = 0.68;
/// The share of the screen's height that two boards get under a question or a longer text.
const CROWDED_PAIR_HEIGHT: f64 = 0.5;
/// The width of two lines of a page's text above two boards, in Latin letters.
const TWO_LINES: i32 = 110;

/// Returns the snapshot as a projector shows it. Two boards stay side by side only if their
/// lettering is then legible.
pub(super) fn projected(snapshot: &Rc<Snapshot>, layout: Layout) -> Rc<Snapshot> {
    let state = &snapshot.state;
    let stays_paired = snapshot.beside.is_some() && !is_one_at_a_time(snapshot, layout);
    if !state.session().settings.is_presenting || stays_paired {
        return snapshot.clone();
    }
    let (screen, page) = (state.projected_screen().into(), snapshot.page.clone());
    Rc::new(Snapshot { state: state.clone(), screen, beside: None, page })
}

/// Returns whether two boards must be shown one at a time. Dense boards are compared for their
/// patterns and not for their numbers, so they always stay side by side.
fn is_one_at_a_time(Snapshot { state, screen, beside, .. }: &Snapshot, layout: Layout) -> bool {
    let page = state.run.as_ref().and_then(Run::current);
    let is_crowded = page.is_some_and(|(page, _)| {
        page.question.is_some() || half_ems(page.text.get(state.session().language())) > TWO_LINES
    });
    let height = if is_crowded { CROWDED_PAIR_HEIGHT } else { PAIR_HEIGHT };
    let mut pictures = beside.iter().chain([&**screen]).map(|screen| &screen.picture);
    layout.is_wide
        && Density::of_picture(&screen.picture) == Density::Sparse
        && pictures.any(|picture| {
            smallest_lettering(picture, PAIR_WIDTH * layout.aspect_ratio(), height)
                .is_none_or(|size| size < LEGIBLE)
        })
}

/// `Presenter` is what presenting adds to the screen. All of it is empty at other times.
#[derive(Default)]
pub(super) struct Presenter {
    /// The controls that join the bar under the board.
    pub switches: Html,
    /// The action of the button for the next step, which does what the clicker does.
    pub onward: Option<Action>,
    /// The layer of strokes, the panels, and the portal to the second window.
    pub overlays: Html,
}

/// Returns what presenting adds to the screen of a snapshot that has been [`projected`].
#[hook]
pub(super) fn use_presenter(ui: &Ui, snapshot: &Rc<Snapshot>, theme: Theme) -> Presenter {
    let Snapshot { state, screen, beside, .. } = &**snapshot;
    let (session, run) = (state.session(), state.run.as_ref());
    let is_presenting = session.settings.is_presenting;
    let on_key = {
        let (snapshot, dispatch) = (snapshot.clone(), ui.dispatch.clone());
        Callback::from(move |event| press(&event, &snapshot.state, &dispatch))
    };
    let (notes_host, toggle_notes_window) = use_notes_window(ui, is_presenting, on_key);
    let fullscreen = use_fullscreen(ui, is_presenting, notes_host.is_some());
    let attempt = run.map(|run| run.record.attempt.clone());
    let stopwatches = use_stopwatches(is_presenting, attempt, run.map(|run| run.page));
    if !is_presenting || state.printing.shown.is_some() {
        return Presenter::default();
    }

    let (links, strokes) = (&Links::to(snapshot), state.strokes());
    let (tool, panel, forward) =
        (state.projector.tool, state.projector.panel, state.cue(Click::Forward));
    let has_second_method = session.replay().is_some_and(|replay| replay.second().is_some());
    let values = Switches {
        links,
        has_board: run.is_none_or(Run::has_board),
        is_one_of_two: has_second_method && beside.is_none(),
        is_drawing: tool.is_some(),
        fullscreen,
        has_notes_window: notes_host.is_some(),
        toggle_notes_window,
    };
    let portal = notes_host.map(|host| {
        let cues = [state.cue(Click::Back), forward.clone()];
        create_portal(notes(ui, Notes { run, session, screen, theme, stopwatches, cues }), host)
    });
    let fragment = (panel == Some(ProjectorPanel::QrCode)).then(|| state.class_fragment());
    let overlays = html! {
        <>
            if tool.is_some() || !strokes.is_empty() {
                <Annotations ui={ui.clone()} strokes={strokes.clone()} {tool} viewport={Viewport::of(&screen.picture)} />
            }
            { tool.map(|tool| ink_tools(ui, tool, !strokes.is_empty())) }
            if let Some(ProjectorPanel::Sequels(chosen)) = panel { { sequels(ui, &state.sequels(), chosen) } }
            <QrPanel ui={ui.clone()} {fragment} page={links.public_page().to_owned()} />
            { portal }
        </>
    };
    Presenter {
        switches: switches(ui, session, values),
        onward: forward.map(|_| Action::Click(Click::Forward)),
        overlays,
    }
}
