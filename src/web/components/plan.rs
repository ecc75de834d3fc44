//! Draws a lesson plan for its teacher: the aims, and each page with its time and its notes. The
//! teacher's dialog and the printed plan show the same parts.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{MessageId, id, message};
use zongheng_draw::lo_shu;
use zongheng_state::activity::{Activity, ActivityPage, Text};
use zongheng_state::{PaperSize, Screen};

use crate::web::board::{drawn, still_board};
use crate::web::ui::Ui;

/// Returns the plan laid out for paper.
pub(super) fn printed_plan(ui: &Ui, plan: &Activity, paper: PaperSize) -> Html {
    html! {
        <section class={classes!("paper", "ink", "printed-plan", paper.id())}>
            <h2><span>{ plan.name(ui.language) }</span><span>{ facts(ui, plan) }</span></h2>
            { aims(ui, plan) }
            { timetable(ui, plan, |_| Html::default()) }
        </section>
    }
}

/// Returns the plan's audience and length in one line.
pub(super) fn facts(ui: &Ui, plan: &Activity) -> String {
    let audience = plan.plan.as_ref().map(|plan| plan.audience.get(ui.language).trim().to_owned());
    let minutes = i64::from(plan.minutes());
    let length = (minutes > 0).then(|| ui.text(&message!("plan-minutes", minutes)).to_string());
    audience
        .into_iter()
        .chain(length)
        .filter(|fact| !fact.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Returns the lists of the plan's aims, and of what pupils need to know first.
pub(super) fn aims(ui: &Ui, plan: &Activity) -> Html {
    let Some(plan) = &plan.plan else { return Html::default() };
    let list = |title: MessageId, texts: &[Text]| {
        let item = |text: &Text| html! { <li>{ text.get(ui.language) }</li> };
        html! { if !texts.is_empty() { <div><h3>{ ui.word(title) }</h3><ul>{ for texts.iter().map(item) }</ul></div> } }
    };
    html! { <div class="plan-aims">{ list(id!("plan-aims"), &plan.aims) }{ list(id!("plan-prerequisites"), &plan.prerequisites) }</div> }
}

/// Returns a row for each page, with the minutes of the lesson that it takes up. `command` gives
/// the button at the head of the row with an index.
pub(super) fn timetable(ui: &Ui, plan: &Activity, command: impl Fn(usize) -> Html) -> Html {
    let mut clock = 0_i64;
    let row = |(index, page): (usize, &ActivityPage)| {
        let span = page.minutes.map(|minutes| {
            let start = clock;
            clock += i64::from(minutes);
            message!("plan-span", start, end = clock)
        });
        let key = page.key_in_words(ui.language).map(|answer| message!("plan-answer", answer));
        html! {
            <li>
                <div class="plan-when">
                    <b>{ ui.text(&message!("studio-page", page = index + 1)) }</b>
                    if let Some(span) = span { <span>{ ui.text(&span) }</span> }
                    if let Some(role) = page.role { <span class="role">{ ui.word(role.label()) }</span> }
                    { command(index) }
                </div>
                <div class="plan-picture">{ picture(page) }</div>
                <div class="plan-words">
                    <p class="plan-text">{ page.text.get(ui.language) }if let Some(key) = key { { " " }<span>{ ui.text(&key) }</span> }</p>
                    <p>{ page.notes.get(ui.language) }</p>
                </div>
            </li>
        }
    };
    let rows: Html = plan.pages.iter().enumerate().map(row).collect();
    html! { <ol class="timetable">{ rows }</ol> }
}

/// Returns a page's board. A replay that opens on an empty board is shown at its end.
pub(super) fn picture(page: &ActivityPage) -> Html {
    if !page.has_board() {
        return html! { if page.has_turtle { { drawn(lo_shu()) } } };
    }
    let opening = Some(Screen::of(&page.opened()).picture).filter(|own| !own.pieces.is_empty());
    opening.or_else(|| page.last_picture()).as_ref().map(still_board).unwrap_or_default()
}
