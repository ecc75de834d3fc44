//! Draws an activity as the pupil sees it: the bar that turns its pages, and each page's text,
//! question and outcome. The page's board is drawn by the same components as any other board.

mod hand_in;
pub(super) mod question;
mod summary;
mod who;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{id, message};
use zongheng_draw::lo_shu;
use zongheng_state::activity::scorm::Delivery;
use zongheng_state::activity::{PageOutcome, PageRecord, Pupils, Purpose, Run, RunAction};
use zongheng_state::{Action, Controls, Dialog, Keeping, Offer, SessionAction};

use super::header::{language_list, theme_list};
use super::icons::Icon;
use super::layout::Layout;
use super::popover::Popover;
use super::widgets::{button, icon_button, offers};
use crate::web::board::drawn;
use crate::web::links::Links;
use crate::web::ui::Ui;

/// The most pages for which the bar shows a row of outcome marks. A longer row would not fit.
const MOST_MARKS: usize = 20;

/// The symbol for a written answer that no teacher has marked.
pub(super) const WRITTEN: &str = "✎";

/// Returns the action that turns to the page with the index `page`.
const fn turn(page: usize) -> Action {
    Action::Run(RunAction::Turn(page))
}

/// Returns the symbol for a page's outcome, so that colour is not the only signal.
pub(super) const fn outcome_symbol(outcome: PageOutcome) -> &'static str {
    match outcome {
        PageOutcome::Alone => "✓",
        PageOutcome::Hinted => "(✓)",
        PageOutcome::Shown => "○",
        PageOutcome::Open => "–",
    }
}

/// Returns the bar that replaces the header during an activity, with its page buttons and its menu.
pub(super) fn bar(ui: &Ui, run: &Run, delivery: Option<Delivery>, layout: Layout) -> Html {
    let settings = run.session.settings;
    let (count, page) = (run.activity.pages.len(), run.page);
    let mark = |(index, record): (usize, &PageRecord)| html! { <i class={classes!(record.outcome().id(), (index == page).then_some("here"))} /> };
    let leave = match run.purpose {
        Purpose::Doing => (settings.controls == Controls::Full && delivery.is_none()).then(|| {
            icon_button(ui, Icon::Close, id!("activity-leave"), Some(Action::Run(RunAction::Leave)))
        }),
        Purpose::Preview => {
            Some(button(ui, "leave", id!("preview-leave"), Action::Run(RunAction::Leave)))
        }
        Purpose::Review => {
            Some(button(ui, "leave", id!("review-leave"), Action::Run(RunAction::Leave)))
        }
    };
    let title = if run.purpose == Purpose::Review {
        run.record.name.clone()
    } else {
        run.activity.name(ui.language)
    };
    let position = if page < count {
        message!("activity-place", page = page + 1, count)
    } else if run.ends_with_summary() && delivery.is_none() {
        message!("summary")
    } else {
        message!("hand-in")
    };
    let is_own_device = run.purpose == Purpose::Doing && delivery.is_none();
    let has_pages = !run.is_asking_who();
    html! {
        <header class="header activity-bar">
            { leave }
            <@{if run.session.surroundings.is_page { "h1" } else { "div" }} class="title">{ title }</@>
            if has_pages {
                if !layout.is_narrow && count <= MOST_MARKS { <span class="marks" aria-hidden="true">{ for run.record.pages.iter().enumerate().map(mark) }</span> }
                { icon_button(ui, Icon::Back, id!("page-back"), page.checked_sub(1).map(turn)) }
                <span class="place" role="status">{ ui.text(&position) }</span>
                { icon_button(ui, Icon::Next, id!("page-next"), (page < count).then(|| turn(page + 1))) }
            }
            <Popover icon={Icon::Menu} label={ui.word(id!("menu"))}>
                <div class="menu stack">
                    if run.has_board() && run.purpose != Purpose::Review { { button(ui, "", id!("page-restart"), Action::Run(RunAction::Restart)) } }
                    if has_pages { { button(ui, "", id!("hand-in"), Action::Run(RunAction::HandIn)) } }
                    { button(ui, "", if settings.is_presenting { id!("stop-presenting") } else { id!("present") }, Action::Session(SessionAction::Present(!settings.is_presenting))) }
                    if is_own_device && has_pages {
                        { button(ui, "", id!("keep-elsewhere"), Action::SetDialog(Some(Dialog::KeepWork))) }
                        { button(ui, "", id!("who-switch"), Action::Run(RunAction::AskWho)) }
                    }
                    if is_own_device { { button(ui, "", id!("next-pupil"), Action::SetDialog(Some(Dialog::NextPupil))) } }
                    { button(ui, "", id!("guide"), Action::SetDialog(Some(Dialog::Guide))) }
                </div>
                <label class="setting">{ ui.word(id!("language")) }{ language_list(ui) }</label>
                <label class="setting">{ ui.word(id!("theme")) }{ theme_list(ui, settings.theme) }</label>
            </Popover>
        </header>
    }
}

/// Returns the warning that stays under the bar while the pupil's work is not being stored or
/// delivered.
pub(super) fn banner(ui: &Ui, run: &Run, delivery: Option<Delivery>, keeping: Keeping) -> Html {
    let hand_in = Offer { label: message!("hand-in"), action: Action::Run(RunAction::HandIn) };
    let warning = match delivery {
        Some(Delivery::Failed) => {
            Some((message!("delivery-failed"), run.current().map(|_| hand_in)))
        }
        Some(Delivery::NotRecorded) => Some((message!("delivery-not-recorded"), None)),
        Some(_) => None,
        None => keeping.failure().map(|text| (text, Some(Offer::keep_work()))),
    };
    html! {
        <div class="banner" role="alert">
            if let Some((text, offer)) = warning { <p>{ ui.prose(&[text]) }</p>{ offers(ui, offer.as_slice()) } }
        </div>
    }
}

/// Returns the current page's text, question and outcome, with `picker` under them. Before the
/// first page it asks who is working, and after the last page it shows a summary or the hand-in screen.
pub(super) fn page(
    ui: &Ui,
    run: &Run,
    pupils: &Pupils,
    delivery: Option<Delivery>,
    links: &Links,
    picker: Html,
) -> Html {
    if run.is_asking_who() {
        let (pupils, count) = (pupils.known(&run.record.activity), run.activity.pages.len());
        return html! { <who::Who ui={ui.clone()} {pupils} {count} /> };
    }
    let Some((page, _)) = run.current() else {
        let is_summary = run.ends_with_summary() && delivery.is_none();
        return if is_summary {
            summary::summary(ui, run, pupils)
        } else {
            hand_in::hand_in(ui, run, delivery, links)
        };
    };
    let text = page.text.get(ui.language);
    html! {
        <>
            if page.has_turtle && !page.has_board() { <div class="illustration" role="img" aria-label={ui.word(id!("turtle"))}>{ drawn(lo_shu()) }</div> }
            <section key={run.page} class="page-panel">
                if !text.trim().is_empty() { <p class="page-text" tabindex="0">{ text }</p> }
                { question::inputs(ui, run) }
                { question::outcome(ui, run) }
                { picker }
            </section>
        </>
    }
}
