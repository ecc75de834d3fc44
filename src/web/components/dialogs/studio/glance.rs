//! Draws the class at a glance: for each page that asks something, how many were right and the
//! commonest wrong answers.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::text::{id, message};
use zongheng_state::Action;
use zongheng_state::activity::{
    Activity, ActivityPage, Glance, Marks, PageQuestion, ResultsAction, Slip, Spotlight,
    StudioAction,
};

use crate::web::ui::Ui;

/// The number of wrong answers that a row names.
const SLIPS_IN_A_ROW: usize = 3;

/// Returns the action that shows the class's answers to a page.
pub(super) fn spotlight(activity: &str, page: usize, is_projected: bool) -> Action {
    let spotlight = Spotlight { activity: activity.into(), page, is_projected };
    Action::Studio(StudioAction::Results(ResultsAction::Spotlight(spotlight)))
}

/// Returns the indices of the pages that ask something.
pub(super) fn asking_pages(activity: &Activity, marks: &Marks) -> Vec<usize> {
    let asks = |&page: &usize| {
        activity.pages[page].question.is_some() || marks.is_scored.get(page) == Some(&true)
    };
    (0..activity.pages.len()).filter(asks).collect()
}

/// Returns how a page went, as a sentence and a bar.
pub(super) fn tally(ui: &Ui, page: &ActivityPage, glance: &Glance) -> Html {
    let &Glance { pupils, right_at_once, right_later, .. } = glance;
    let marked = glance.writings.iter().filter(|writing| writing.grade.is_some()).count();
    let (text, parts) = if page.question == Some(PageQuestion::Words) {
        let count = glance.writings.len();
        (message!("glance-written", count, pupils, marked), [marked, count - marked])
    } else {
        let count = right_at_once + right_later;
        (
            message!("glance-right", count, pupils, first = right_at_once),
            [right_at_once, right_later],
        )
    };
    let [strong, pale] = parts;
    html! {
        <span class="page-tally">
            <svg class="bar" viewBox={format!("0 0 {} 1", pupils.max(1))} preserveAspectRatio="none" aria-hidden="true">
                <rect width={strong.to_string()} height="1" /><rect x={strong.to_string()} width={pale.to_string()} height="1" />
            </svg>
            <span>{ ui.prose(&[text]) }</span>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct AtAGlanceProps {
    pub ui: Ui,
    /// The id of the activity.
    pub table: String,
    pub activity: Rc<Activity>,
    pub marks: Rc<Marks>,
}

/// Draws a row for each page, which opens all the answers to that page.
#[component]
pub(super) fn AtAGlance(AtAGlanceProps { ui, table, activity, marks }: &AtAGlanceProps) -> Html {
    let row = |index: usize| {
        let page = &activity.pages[index];
        let glance = marks.glance(index, page, ui.language);
        let slip = |slip: &Slip| html! { <span class="slip"><span>{ &slip.words }</span><small>{ format!("({})", ui.text(&message!("glance-pupils", count = slip.names.len()))) }</small></span> };
        html! {
            <li><button type="button" class="button exhibit" onclick={ui.on(spotlight(table, index, false))}>
                <span class="asked"><b>{ index + 1 }</b>{ " " }{ page.text.get(ui.language).trim().lines().last() }</span>
                { tally(ui, page, &glance) }
                if !glance.slips.is_empty() {
                    <span class="slips">{ ui.word(id!("glance-slips")) }{ for glance.slips.iter().take(SLIPS_IN_A_ROW).map(slip) }</span>
                }
            </button></li>
        }
    };
    html! { <ul class="glance" aria-label={ui.word(id!("glance"))}>{ for asking_pages(activity, marks).into_iter().map(row) }</ul> }
}
