//! The root component: which parts are on show, and how they are arranged.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::lesson::Centrepiece;
use zongheng_state::activity::Run;
use zongheng_state::{Action, Controls, Course, Edit, Help, Screen, State, Subject, View};

use super::activity;
use super::carry::use_carry;
use super::details::details;
use super::dialogs::dialogs;
use super::header::header;
use super::huge::Huge;
use super::layout::{Layout, use_layout};
use super::lessons::Counter;
use super::narration::{narration, notices};
use super::page_events::{press, use_page_events};
use super::picker::picker;
use super::present::use_presenting;
use super::printout::printout;
use super::refocus::{refocus, use_kept_focus};
use super::rule_editor::Editor;
use super::theme::use_theme;
use super::toolbar::toolbar;
use super::transport::transport;
use crate::web::board::{Board, BoardEvent, Typing};
use crate::web::components::lessons::SharedCounts;
use crate::web::components::present::switches;
use crate::web::dom::is_framed;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(in crate::web) struct AppProps {
    pub snapshot: Rc<Snapshot>,
    pub dispatch: Callback<Action>,
    /// Holds until the app has measured itself, which may be a frame after it is first drawn.
    pub first_layout: Layout,
}

#[component]
pub(in crate::web) fn App(AppProps { snapshot, dispatch, first_layout }: &AppProps) -> Html {
    let Snapshot { state, screen, beside, .. } = &**snapshot;
    let ui = &Ui { language: state.language(), dispatch: dispatch.clone() };
    let counts = use_state(SharedCounts::default);
    let root = use_node_ref();
    let layout = use_layout(&root, *first_layout);

    let theme = use_theme(state.settings.theme);
    let (onpointerdown, carried) = use_carry(ui, snapshot, &root);
    let (is_transport_shown, show_transport) = use_presenting(ui, state.settings.is_presenting);
    // A finger must not bring the controls back before its tap has landed, or the tap would press one.
    let onpointermove = state.settings.is_presenting.then(|| {
        let show_transport = show_transport.clone();
        Callback::from(move |event: PointerEvent| {
            if event.pointer_type() != "touch" {
                show_transport.emit(());
            }
        })
    });
    use_page_events(ui, snapshot, &root);
    use_kept_focus(&root, state, layout);

    let onkeydown = {
        let (snapshot, dispatch) = (snapshot.clone(), dispatch.clone());
        move |event: KeyboardEvent| press(&event, &snapshot.state, &dispatch)
    };
    let onclick = {
        let (root, view, is_presenting) =
            (root.clone(), state.view(), state.settings.is_presenting);
        move |event: MouseEvent| {
            show_transport.emit(());
            if let Some(root) = root.cast() {
                refocus(&root, &event, view, is_presenting);
            }
        }
    };

    // A small window may only be zoomed in, or share the screen with a keyboard, so it scrolls instead.
    let is_small_embed = layout.is_tiny && (!state.surroundings.is_page || is_framed());
    let run = state.run.as_ref();
    let is_full = run.map_or(
        state.settings.controls == Controls::Full
            && !state.settings.is_presenting
            && !is_small_embed,
        |run| run.has_picker,
    );
    let has_board = run.is_none_or(Run::has_board);

    let editor = state.rule_editor().filter(|_| is_full);
    let has_controls = state.course().is_some_and(Course::has_controls);
    let has_diagrams = state.course().map_or(!screen.panels.is_empty(), Course::has_panels);
    let has_panels = (has_controls || has_diagrams) && beside.is_none();
    let has_kit = screen.kit.is_some() || state.play().is_some_and(|play| play.sketch.is_some());
    // A replay can do without its panels, but a lesson's are what it is about.
    let has_reference = !screen.rules().is_empty() || screen.table.is_some();
    let has_details = (is_full
        || (state.settings.is_presenting || run.is_some() && layout.is_wide) && has_reference)
        && beside.is_none()
        || has_kit
        || has_panels && (state.course().is_some() || state.settings.is_presenting);
    // A pupil who is to make the moves must not page through them, but a teacher may.
    let hides_steps = state.view() == View::Try
        && !state.settings.is_presenting
        && (run.is_some() || state.settings.help != Help::All);
    let has_transport = has_board
        && !hides_steps
        && (state.course().is_none() || state.last_step() > 0 || state.settings.is_presenting);
    let class = classes!(
        "app",
        if layout.is_wide { "wide" } else { "tall" },
        theme.id(),
        layout.is_narrow.then_some("narrow"),
        layout.is_short.then_some("short"),
        layout.is_tiny.then_some("tiny"),
        state.settings.is_presenting.then_some("presenting"),
        is_transport_shown.then_some("awake"),
        state.printout.is_some().then_some("printing"),
        beside.is_some().then_some("paired"),
        (!has_details && run.is_none()).then_some("bare"),
        run.is_some().then_some("in-activity"),
        (!has_board).then_some("no-board"),
        state.is_at_front_door().then_some("with-doors"),
        screen.table.is_some().then_some("with-table"),
        has_kit.then_some("with-kit"),
        screen.answer.is_some().then_some("with-answer"),
        state.course().is_some().then_some("in-lesson"),
        state.course().is_some_and(Course::is_sweep).then_some("sweeping"),
        editor.is_some().then_some("editing"),
        (has_panels && has_details).then_some("with-panels"),
        (!has_diagrams).then_some("no-diagrams"),
        (!state.surroundings.is_page).then_some("embedded"),
    );
    let main_role = state.surroundings.is_page.then_some("main");
    let body = match &state.printout {
        Some(shown) => printout(ui, snapshot, shown),
        None => html! {
            <>
                if let Some(run) = run { { activity::bar(ui, state, run, layout) } } else if is_full { { header(ui, state, layout) } }
                <div class="main" role={main_role}>
                    if let Some(run) = run {
                        { activity::page(ui, snapshot, run, html! { if is_full { { picker(ui, state) } } }) }
                    } else if is_full {
                        { picker(ui, state) }
                    }
                    if let Some(editor) = editor { <Editor ui={ui.clone()} {editor} /> }
                    if let Some(beside) = beside {
                        <div class="pair">{ pane(ui, state, screen) }{ pane(ui, state, beside) }</div>
                    } else if has_board {
                        { centrepiece(ui, state, screen, &counts) }
                        { narration(ui, screen) }
                    }
                    { notices(ui, &state.notices) }
                    if has_board && has_details && screen.centrepiece == Centrepiece::Board { { details(ui, snapshot, layout) } }
                </div>
                if state.settings.controls != Controls::None && has_transport {
                    { match state.play() {
                        Some(play) => toolbar(ui, state, play, layout, switches(ui, snapshot)),
                        None => transport(ui, state, layout, switches(ui, snapshot)),
                    } }
                }
            </>
        },
    };
    html! {
        <div ref={root} {class} tabindex="-1" lang={state.language().tag()} data-controls={state.settings.controls.id()}
            {onkeydown} {onclick} {onpointerdown} {onpointermove}>
            { body }
            { dialogs(ui, snapshot) }
            { carried }
        </div>
    }
}

/// The board, or what stands in its place.
fn centrepiece(ui: &Ui, state: &State, screen: &Screen, counts: &SharedCounts) -> Html {
    let (&Subject { topic, method, .. }, n) = (&state.subject, state.size());
    match screen.centrepiece {
        Centrepiece::Board => board(ui, state, screen),
        Centrepiece::Counter => html! { <Counter ui={ui.clone()} {n} counts={counts.clone()} /> },
        Centrepiece::Huge => {
            html! { <Huge ui={ui.clone()} subject={Subject { topic, method, rule: state.shown_rule(), n }} /> }
        }
    }
}

fn board(ui: &Ui, state: &State, screen: &Screen) -> Html {
    let typing = screen.kit.as_ref().and(state.play()).map(|play| Typing {
        has_draft: !play.draft.is_empty(),
        holds_number: play.held.is_some(),
        chooses_many: play.chooses_many,
    });
    let on_event = (!screen.is_passive).then(|| {
        ui.dispatch.reform(|event| match event {
            BoardEvent::Tap(spot) => Action::Choose(spot),
            BoardEvent::AddToChosen(spot) => Action::Edit(Edit::AlsoChoose(spot)),
            BoardEvent::CursorMoved(spot) => Action::Point(spot),
            BoardEvent::Confirm => Action::Edit(Edit::Enter),
            BoardEvent::Typed(character) => Action::Edit(Edit::Type(character)),
        })
    });
    html! {
        <Board picture={Rc::new(screen.picture.clone())} language={state.language()} {typing} {on_event} revision={state.revision}
            glide_millis={state.playback.glide_millis()} is_next_step={state.previous_step.abs_diff(state.step()) == 1} />
    }
}

/// One of two methods side by side.
fn pane(ui: &Ui, state: &State, screen: &Screen) -> Html {
    let dispatch = if screen.is_passive { Callback::noop() } else { ui.dispatch.clone() };
    let ui = &Ui { language: ui.language, dispatch };
    html! {
        <section class={screen.is_passive.then_some("passive")}>
            <h2>{ screen.method.map(|method| ui.word(method.name)) }</h2>
            { board(ui, state, screen) }
            { narration(ui, screen) }
        </section>
    }
}
