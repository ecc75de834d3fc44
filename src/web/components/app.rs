//! The root component: which parts are on show, and how they are arranged.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::choice::Choice;

use super::carry::use_carry;
use super::details::Details;
use super::dialogs::Dialogs;
use super::header::header;
use super::huge::Huge;
use super::layout::{Layout, use_layout};
use super::lessons::Counter;
use super::narration::{narration, notices};
use super::page_events::{press, use_page_events};
use super::picker::Picker;
use super::present::use_presenting;
use super::refocus::{refocus, use_kept_focus};
use super::sheets::sheets;
use super::steady::steady;
use super::theme::use_theme;
use super::toolbar::toolbar;
use super::transport::transport;
use crate::lesson::Centrepiece;
use crate::state::{Action, Controls, Course, Edit, Subject, View};
use crate::web::board::{Board, BoardEvent, Typing};
use crate::web::dom::is_framed;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(in crate::web) struct AppProps {
    pub ui: Ui,
    /// Holds until the app has measured itself, which may be a frame after it is first drawn.
    pub first_layout: Layout,
}

#[component]
pub(in crate::web) fn App(AppProps { ui, first_layout }: &AppProps) -> Html {
    let root = use_node_ref();
    let layout = use_layout(&root, *first_layout);
    let state = &ui.state;
    let theme = use_theme(state.theme);
    let (onpointerdown, carried) = use_carry(ui, &root);
    let (is_transport_shown, show_transport) = use_presenting(ui);
    // A finger must not bring the controls back before its tap has landed, or the tap would press one.
    let onpointermove = state.is_presenting.then(|| {
        let show_transport = show_transport.clone();
        Callback::from(move |event: PointerEvent| {
            if event.pointer_type() != "touch" {
                show_transport.emit(());
            }
        })
    });
    use_page_events(ui, &root);
    use_kept_focus(&root, state, layout);

    let onkeydown = {
        let ui = ui.clone();
        move |event: KeyboardEvent| press(&event, &ui)
    };
    let onclick = {
        let (root, state) = (root.clone(), state.clone());
        move |event: MouseEvent| {
            show_transport.emit(());
            if let Some(root) = root.cast() {
                refocus(&root, &event, &state);
            }
        }
    };

    // A small window may only be zoomed in, or share the screen with a keyboard, so it scrolls instead.
    let is_small_embed = layout.is_tiny && (!state.surroundings.is_page || is_framed());
    let is_full = state.controls == Controls::Full && !state.is_presenting && !is_small_embed;
    let companion = ui.companion();
    let has_controls = state.course.as_ref().is_some_and(Course::has_controls);
    let has_diagrams =
        state.course.as_ref().map_or(!ui.screen.panels.is_empty(), Course::has_panels);
    let has_panels = (has_controls || has_diagrams) && companion.is_none();
    // A replay can do without its panels, but a lesson's are what it is about.
    let has_reference = !ui.screen.rules.is_empty() || ui.screen.table.is_some();
    let has_details = (is_full || state.is_presenting && has_reference) && companion.is_none()
        || ui.screen.kit.is_some()
        || has_panels && (state.course.is_some() || state.is_presenting);
    let has_transport = state.course.is_none() || state.last_step() > 0 || state.is_presenting;
    let class = classes!(
        "app",
        if layout.is_wide { "wide" } else { "tall" },
        theme.id(),
        layout.is_narrow.then_some("narrow"),
        layout.is_short.then_some("short"),
        layout.is_tiny.then_some("tiny"),
        state.is_presenting.then_some("presenting"),
        is_transport_shown.then_some("awake"),
        state.sheet.is_some().then_some("printing"),
        companion.is_some().then_some("paired"),
        (!has_details).then_some("bare"),
        ui.screen.table.is_some().then_some("with-table"),
        ui.screen.kit.is_some().then_some("with-kit"),
        state.course.is_some().then_some("in-lesson"),
        (has_panels && has_details).then_some("with-panels"),
        (!has_diagrams).then_some("no-diagrams"),
        (!state.surroundings.is_page).then_some("embedded"),
    );
    let main_role = state.surroundings.is_page.then_some("main");
    let body = match &state.sheet {
        Some(sheet) => sheets(ui, sheet),
        None => html! {
            <>
                if is_full { { steady(ui, layout, header) } }
                <div class="main" role={main_role}>
                    if is_full { { steady(ui, layout, |ui, _| html! { <Picker ui={ui.clone()} /> }) } }
                    if let Some(companion) = &companion {
                        <div class="pair">{ pane(ui, state.asks_beside()) }{ pane(companion, !state.asks_beside()) }</div>
                    } else {
                        { stage(ui) }
                        { narration(ui) }
                    }
                    { notices(ui) }
                    if has_details && ui.screen.centrepiece == Centrepiece::Board { <Details ui={ui.clone()} {layout} /> }
                </div>
                if state.controls != Controls::None && has_transport {
                    { if state.view == View::Play { toolbar(ui, layout) } else { transport(ui, layout) } }
                }
            </>
        },
    };
    html! {
        <div ref={root} {class} tabindex="-1" lang={state.language().tag()} data-controls={state.controls.id()}
            {onkeydown} {onclick} {onpointerdown} {onpointermove}>
            { body }
            <Dialogs ui={ui.clone()} />
            { carried }
        </div>
    }
}

/// The board, or what stands in its place.
fn stage(ui: &Ui) -> Html {
    let (Subject { topic, method, .. }, n) = (ui.state.subject, ui.state.size());
    match ui.screen.centrepiece {
        Centrepiece::Board => board(ui, false),
        Centrepiece::Counter => html! { <Counter ui={ui.clone()} /> },
        Centrepiece::Huge => html! { <Huge ui={ui.clone()} {topic} {method} {n} /> },
    }
}

fn board(ui: &Ui, is_passive: bool) -> Html {
    let (state, play) = (&ui.state, &ui.state.play);
    let typing = ui.screen.kit.as_ref().map(|_| Typing {
        has_draft: !play.draft.is_empty(),
        holds_number: play.held.is_some(),
        chooses_many: play.chooses_many,
    });
    let on_event = (!is_passive).then(|| {
        ui.dispatch.reform(|event| match event {
            BoardEvent::Tap(spot) => Action::Choose(spot),
            BoardEvent::AddToChosen(spot) => Action::Edit(Edit::AlsoChoose(spot)),
            BoardEvent::CursorMoved(spot) => Action::Point(spot),
            BoardEvent::Confirm => Action::Edit(Edit::Enter),
            BoardEvent::Typed(character) => Action::Edit(Edit::Type(character)),
        })
    });
    html! {
        <Board picture={Rc::new(ui.screen.picture.clone())} language={state.language()} {typing} {on_event} revision={state.revision}
            glide_millis={state.playback.glide_millis()} is_next_step={state.previous_step.abs_diff(state.step()) == 1} />
    }
}

/// One of two methods side by side.
fn pane(ui: &Ui, is_passive: bool) -> Html {
    html! {
        <section class={is_passive.then_some("passive")}>
            <h2>{ ui.state.subject.outline().map(|outline| ui.word(outline.name)) }</h2>
            { board(ui, is_passive) }
            { narration(ui) }
        </section>
    }
}
