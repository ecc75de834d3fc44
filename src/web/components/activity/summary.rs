//! Draws what follows the last page: how each page went and what was found out. A child who has
//! worked through a path alone also gets one thing to do next.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{id, message};
use zongheng_state::activity::{NextStep, PageOutcome, PageRecord, Pupils, Run, RunAction};
use zongheng_state::{Action, Origin, read_link};

use super::{WRITTEN, outcome_symbol, turn};
use crate::web::components::widgets::button;
use crate::web::ui::Ui;

/// The board on which a child who has finished every path starts a rule of her own.
const OWN_RULE: &str = "#method=rule&n=7&step=end";

/// Returns the last screen of a path of the course.
pub(super) fn summary(ui: &Ui, run: &Run, pupils: &Pupils) -> Html {
    let (own, count) = run.score();
    let (label, action) = match run.next_step(pupils) {
        NextStep::Page(page) => (message!("next-step-page", page = page + 1), turn(page)),
        NextStep::Path(id, title) => (
            message!("next-step-path", title = title.get(ui.language)),
            Action::StartActivity(id.into()),
        ),
        NextStep::OwnRule => {
            (message!("next-step-rule"), Action::Open(read_link(OWN_RULE), Origin::Script))
        }
    };
    let title = if run.is_finished() { id!("summary-finished") } else { id!("summary-unfinished") };
    html! {
        <section key="summary" class="page-panel hand-in stack">
            <h2>{ ui.word(title) }</h2>
            <p>{ ui.text(&message!("summary-score", own, count)) }</p>
            { findings(ui, run) }
            <button type="button" class="button primary next-step" onclick={ui.on(action)}>{ ui.text(&label) }</button>
            { pages(ui, run) }
            <div class="shelf">
                { button(ui, "", id!("summary-hand-in"), Action::Run(RunAction::HandIn)) }
                { button(ui, "", id!("who-switch"), Action::Run(RunAction::AskWho)) }
            </div>
        </section>
    }
}

/// Returns the list of what the activity has taught. It would give answers away, so it waits until
/// every page is done.
pub(super) fn findings(ui: &Ui, run: &Run) -> Html {
    html! {
        if run.is_finished() && !run.activity.summary.is_empty() {
            <div class="card findings">
                <h3>{ ui.word(id!("summary-findings")) }</h3>
                <ul>{ for run.activity.summary.iter().map(|text| html! { <li>{ text.get(ui.language) }</li> }) }</ul>
            </div>
        }
    }
}

/// Returns a tile for each page, and a reminder of each answer that was begun and not given.
pub(super) fn pages(ui: &Ui, run: &Run) -> Html {
    let reminder = |page: usize| {
        let text = if run.is_written(page) {
            message!("hand-in-unsaved", page = page + 1)
        } else {
            message!("hand-in-unchecked", page = page + 1)
        };
        html! { <div class="setting warning">{ ui.text(&text) }{ button(ui, "", id!("hand-in-go-check"), turn(page)) }</div> }
    };
    let tile = |(page, record): (usize, &PageRecord)| {
        let (outcome, symbol) = match record.outcome() {
            outcome if outcome != PageOutcome::Open && run.is_written(page) => {
                (id!("outcome-written"), WRITTEN)
            }
            outcome => (outcome.label(), outcome_symbol(outcome)),
        };
        let label = ui.text(&message!("page-outcome", page = page + 1, outcome));
        html! {
            <button type="button" class={classes!("button", record.outcome().id())} aria-label={&label} title={&label} onclick={ui.on(turn(page))}>
                { page + 1 }{ " " }{ symbol }
            </button>
        }
    };
    let has_writing = (0..run.record.pages.len()).any(|page| run.is_written(page));
    html! {
        <>
            <div class="page-tiles">{ for run.record.pages.iter().enumerate().map(tile) }</div>
            { for run.record.unchecked_pages().map(reminder) }
            <p class="note">{ ui.word(id!("outcome-key")) }if has_writing { { " " }{ ui.word(id!("outcome-key-written")) } }</p>
        </>
    }
}
