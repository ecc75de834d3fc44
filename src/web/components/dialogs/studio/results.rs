//! Takes in what the pupils have handed in, and shows it as a table of pupils by pages.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{id, message};
use zongheng_state::Action;
use zongheng_state::activity::{
    MarkedPage, MarkedPupil, Marks, PageRecord, StudioAction, StudioView,
};

use super::{file_button, show};
use crate::web::components::activity::sign;
use crate::web::components::dialogs::{File, SaveButtons};
use crate::web::components::icons::Icon;
use crate::web::components::widgets::button;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

/// More cells than this at once would block the page while they are drawn.
const CELLS_AT_ONCE: usize = 500;
const MOST_PROBLEMS: usize = 30;

#[derive(PartialEq, Properties)]
pub(super) struct ResultsProps {
    pub ui: Ui,
    pub snapshot: Rc<Snapshot>,
}

#[component]
pub(super) fn Results(ResultsProps { ui, snapshot }: &ResultsProps) -> Html {
    let (class, area) = (&snapshot.state.studio.class, use_node_ref());
    let add = {
        let area = area.clone();
        ui.dispatch.reform(move |_| {
            let area = area.cast::<HtmlTextAreaElement>();
            let text = area.as_ref().map(HtmlTextAreaElement::value).unwrap_or_default();
            area.inspect(|area| area.set_value(""));
            Action::Studio(StudioAction::AddResults(text))
        })
    };
    let name = class.activity.as_ref().map(|(activity, _)| activity.name(ui.language));
    let found = class.marks.iter().flat_map(|marks| marks.problems());
    let problems: Vec<_> = class.problem.clone().into_iter().chain(found).collect();
    let count = problems.len();
    let more = (count > MOST_PROBLEMS)
        .then(|| message!("results-more-problems", count = count - MOST_PROBLEMS));
    html! {
        <>
            { name.as_ref().map(|name| html! { <h3>{ name }</h3> }) }
            <label class="labelled">{ ui.word(id!("results-paste")) }<textarea ref={area} class="field results-text" rows="2" autofocus=true /></label>
            <div class="shelf">
                <button type="button" class="button primary" onclick={add}>{ ui.word(id!("results-add")) }</button>
                { file_button(ui, id!("results-files"), true, StudioAction::AddResults) }
            </div>
            <div aria-live="polite">
                if snapshot.state.job().is_some() { <p>{ ui.word(id!("results-checking")) }</p> }
                if count > 0 { <ul class="warning problems">{ for problems.into_iter().take(MOST_PROBLEMS).chain(more).map(|problem| html! { <li>{ ui.text(&problem) }</li> }) }</ul> }
            </div>
            if let Some(marks) = class.marks.clone().filter(|marks| !marks.pupils.is_empty()) {
                <Table ui={ui.clone()} marks={marks.clone()} />
                <SaveButtons ui={ui.clone()} files={vec![File::Marks(name.unwrap_or_default(), marks, ui.language)]} link="" />
            }
            <p class="note">{ ui.word(id!("no-server-warning")) }{ " " }{ ui.word(id!("results-not-kept")) }</p>
            <div class="shelf">
                { button(ui, "", id!("studio-home"), show(StudioView::Home)) }
                { button(ui, "", id!("results-clear"), Action::Studio(StudioAction::ClearResults)) }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    ui: Ui,
    marks: Rc<Marks>,
}

#[component]
fn Table(TableProps { ui, marks }: &TableProps) -> Html {
    let (pages, count, wanted) = (marks.is_scored.len(), marks.pupils.len(), use_state_eq(|| 0));
    let rows = CELLS_AT_ONCE / pages.max(10);
    let first = if *wanted < count { *wanted } else { 0 };
    let row = |(pupil, marked): (usize, &MarkedPupil)| {
        let cell = |(page, (&mark, record)): (usize, (&MarkedPage, &PageRecord))| {
            let (class, sign) = match mark {
                MarkedPage::Confirmed(outcome) => (outcome.id(), sign(outcome)),
                MarkedPage::Wrong => ("wrong", "✕"),
                MarkedPage::Unchecked => ("open", "?"),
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
            html! { <td><button type="button" {class} aria-label={&label} title={&label} onclick={ui.on(Action::Studio(StudioAction::Review { pupil, page }))}>{ sign }{ counts }</button></td> }
        };
        html! {
            <tr key={pupil}>
                <th scope="row">{ &marked.record.name }if marked.hand_in > 1 { <small>{ ui.text(&message!("results-nth", count = marked.hand_in)) }</small> }</th>
                <td>{ marks.score(marked) }</td>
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
            <p class="note">{ ui.word(id!("outcome-key")) }{ " " }{ ui.word(id!("results-key")) }</p>
        </>
    }
}
