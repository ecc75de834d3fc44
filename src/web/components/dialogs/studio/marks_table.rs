//! Draws one activity's marks as a table, with a row for each hand-in and a column for each page.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{id, message};
use zongheng_state::activity::{Grade, MarkedPage, MarkedPupil, Marks, PageRecord, ResultsAction};

use super::glance::spotlight;
use super::results::act;
use crate::web::components::activity::{WRITTEN, outcome_symbol};
use crate::web::components::icons::Icon;
use crate::web::ui::Ui;

/// The most cells that are shown at once. Drawing more would block the page.
const CELLS_AT_ONCE: usize = 500;

#[derive(PartialEq, Properties)]
pub(super) struct MarksTableProps {
    pub ui: Ui,
    /// The id of the activity.
    pub activity: String,
    pub marks: Rc<Marks>,
}

/// Draws the table, some rows at a time. A tap on a cell opens that pupil's work on that page.
#[component]
pub(super) fn MarksTable(MarksTableProps { ui, activity, marks }: &MarksTableProps) -> Html {
    let (pages, count, wanted) = (marks.is_scored.len(), marks.pupils.len(), use_state_eq(|| 0));
    let rows = CELLS_AT_ONCE / pages.max(10);
    let first = if *wanted < count { *wanted } else { 0 };
    let row = |(pupil, marked): (usize, &MarkedPupil)| {
        let cell = |(page, (&mark, record)): (usize, (&MarkedPage, &PageRecord))| {
            let (class, symbol) = match mark {
                MarkedPage::Confirmed(outcome) => (outcome.id(), outcome_symbol(outcome)),
                MarkedPage::Wrong => ("wrong", "✕"),
                MarkedPage::Unchecked => ("open", "?"),
                MarkedPage::Written(None) => ("open", WRITTEN),
                MarkedPage::Written(Some(Grade::Right)) => ("alone", "✎ 1"),
                MarkedPage::Written(Some(Grade::Partly)) => ("hinted", "✎ ½"),
                MarkedPage::Written(Some(Grade::Wrong)) => ("wrong", "✎ 0"),
                MarkedPage::NotSet => ("open", ""),
            };
            let label = ui.text(&message!(
                "review-outcome",
                outcome = mark.label(),
                hints = i64::from(record.hints),
                misses = i64::from(record.misses)
            ));
            let counts = (record.hints > 0 || record.misses > 0).then(
                || html! { <small>{ format!("{} · {}", record.hints, record.misses) }</small> },
            );
            let action = match mark {
                MarkedPage::Written(_) if !marked.is_replaced => spotlight(activity, page, false),
                _ => act(ResultsAction::Review { activity: activity.clone(), row: pupil, page }),
            };
            html! { <td><button type="button" {class} aria-label={&label} title={&label} onclick={ui.on(action)}>{ symbol }{ counts }</button></td> }
        };
        html! {
            <tr key={pupil}>
                <th scope="row">
                    { &marked.record.name }
                    if marked.is_replaced { <small>{ ui.word(id!("results-replaced")) }</small> }
                    if marked.hand_in > 1 { <small>{ ui.text(&message!("results-nth", count = marked.hand_in)) }</small> }
                    if let Some(name) = &marked.other_name { <small>{ ui.text(&message!("results-other-name", name = name.as_str())) }</small> }
                    if marked.has_namesake { <small>{ ui.word(id!("results-namesake")) }</small> }
                </th>
                <td>{ marks.total(marked) }</td>
                { for marked.pages.iter().zip(&marked.record.pages).enumerate().map(cell) }
            </tr>
        }
    };
    let go = |icon: Icon, label, to: Option<usize>| {
        let (wanted, label) = (wanted.setter(), ui.word(label));
        let onclick = to.map(|to| Callback::from(move |_| wanted.set(to)));
        html! { <button type="button" class="button square" aria-label={&label} title={&label} aria-disabled={to.is_none().then_some("true")} {onclick}>{ icon.view() }</button> }
    };
    html! {
        <>
            <div class="card marks-table" tabindex="0" role="group" aria-label={ui.word(id!("studio-results"))}>
                <table>
                    <thead><tr>
                        <th scope="col">{ ui.word(id!("pupil-name")) }</th><th scope="col">{ ui.word(id!("results-score")) }</th>
                        { for (1..=pages).map(|page| html! { <th scope="col">{ page }</th> }) }
                    </tr></thead>
                    <tbody>{ for marks.pupils.iter().enumerate().skip(first).take(rows).map(row) }</tbody>
                </table>
            </div>
            if count > rows {
                <div class="setting">
                    { go(Icon::Back, id!("results-earlier"), first.checked_sub(rows)) }
                    { ui.text(&message!("results-rows", first = first + 1, last = count.min(first + rows), count)) }
                    { go(Icon::Next, id!("results-later"), Some(first + rows).filter(|&next| next < count)) }
                </div>
            }
            <p class="note">{ ui.word(id!("outcome-key")) }{ " " }{ ui.word(id!("outcome-key-written")) }{ " " }{ ui.word(id!("results-key")) }</p>
        </>
    }
}
