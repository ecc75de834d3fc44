//! Draws the studio's Results screen, which takes in the pupils' hand-ins and shows a table of
//! marks for each activity.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;
use zongheng_core::lesson::abridged;
use zongheng_core::text::{id, message};
use zongheng_state::activity::ClassResults;
use zongheng_state::activity::{Delivered, ResultsAction, ResultsTable, StudioAction, StudioView};
use zongheng_state::{Action, Keeping, State};

use super::marks_table::MarksTable;
use super::show;
use crate::web::components::dialogs::SaveButtons;
use crate::web::components::dialogs::form::file_button;
use crate::web::components::widgets::{button, flag, toggle};
use crate::web::export::Download;
use crate::web::files;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

/// Wraps an action on the results as an action of the app.
const fn act(action: ResultsAction) -> Action {
    Action::Studio(StudioAction::Results(action))
}

#[derive(PartialEq, Properties)]
pub(super) struct ResultsProps {
    pub ui: Ui,
    pub snapshot: Rc<Snapshot>,
}

/// Draws the box for pasted hand-ins, any problems in reading them, and the tables.
#[component]
pub(super) fn Results(ResultsProps { ui, snapshot }: &ResultsProps) -> Html {
    let (state, area) = (&snapshot.state, use_node_ref());
    let class = &state.studio.class;
    let add = {
        let area = area.clone();
        ui.dispatch.reform(move |_| {
            let area = area.cast::<HtmlTextAreaElement>();
            let text = area.as_ref().map(HtmlTextAreaElement::value).unwrap_or_default();
            area.inspect(|area| area.set_value(""));
            files::collect(vec![Delivered::pasted(&text, "")])
        })
    };
    let table = |table: &ResultsTable| {
        let name = table.name(ui.language);
        let has_twin =
            class.tables.iter().filter(|other| other.name(ui.language) == name).count() > 1;
        html! { <Section key={table.id.clone()} ui={ui.clone()} table={table.clone()} {has_twin} /> }
    };
    let problems = class.collection.problems();
    html! {
        <>
            <label class="labelled">{ ui.word(id!("results-paste")) }<textarea ref={area} class="field results-text" rows="2" autofocus=true /></label>
            <div class="shelf">
                <button type="button" class="button primary" onclick={add}>{ ui.word(id!("results-add")) }</button>
                { file_button(ui, id!("results-files"), true, files::collect) }
            </div>
            <div class="stack" aria-live="polite">
                <p class="results-news">{ ui.prose(&class.news) }</p>
                if state.job().is_some() { <p>{ ui.word(id!("results-checking")) }</p> }
                if !problems.is_empty() {
                    <div class="warning unread">
                        <b>{ ui.word(id!("results-unread")) }</b>
                        <ul class="problems" tabindex="0">{ for problems.iter().map(|problem| html! { <li>{ ui.text(problem) }</li> }) }</ul>
                        { button(ui, "", id!("results-dismiss"), act(ResultsAction::DismissUnread)) }
                    </div>
                }
            </div>
            <div class="stack">{ for class.tables.iter().map(table) }</div>
            <div class="stack">if !class.tables.is_empty() || ClassResults::are_on_device(&state.records) { { keeping(ui, state) } }</div>
            <p class="note">{ ui.word(id!("no-server-warning")) }</p>
            { button(ui, "", id!("studio-home"), show(StudioView::Home)) }
        </>
    }
}

/// Says how long the results will last, and offers the ways to make them last longer.
fn keeping(ui: &Ui, state: &State) -> Html {
    let is_on_device = ClassResults::are_on_device(&state.records);
    let (class, lifetime) = match ClassResults::keeping(&state.records) {
        Keeping::Kept if is_on_device => ("note", id!("results-kept-device")),
        Keeping::Kept => ("warning", id!("results-kept-tab")),
        _ => ("warning", id!("results-not-kept")),
    };
    let file =
        Download::results(&ui.word(id!("results-file-name")), &state.studio.class.collection);
    html! {
        <>
            <p {class}>{ ui.word(lifetime) }</p>
            <SaveButtons ui={ui.clone()} files={vec![file]} link="" />
            { toggle(ui, None, id!("results-keep"), is_on_device, act(ResultsAction::KeepOnDevice(!is_on_device))) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SectionProps {
    ui: Ui,
    table: ResultsTable,
    /// Whether another table has the same title, so that this one must name its version.
    has_twin: bool,
}

/// Draws one activity's title and table, with the buttons that save and remove the table.
#[component]
fn Section(&SectionProps { ref ui, ref table, has_twin }: &SectionProps) -> Html {
    let (name, count, is_removing) =
        (table.name(ui.language), table.hand_ins.len(), use_state_eq(|| false));
    let ask = |is_asking: bool| {
        let is_removing = is_removing.setter();
        Callback::from(move |_| is_removing.set(is_asking))
    };
    let body = match &table.activity {
        Some(_) if table.marks.pupils.is_empty() => Html::default(),
        Some(_) => {
            html! { <MarksTable ui={ui.clone()} activity={table.id.clone()} marks={table.marks.clone()} /> }
        }
        None => {
            let names =
                abridged(table.hand_ins.iter().map(|record| record.name.clone()).collect(), 60)
                    .join(", ");
            html! { <p class="warning">{ ui.text(&message!("results-unknown", names)) }</p> }
        }
    };
    let marked = table.activity.clone().filter(|_| table.marks.pupils.len() == count);
    let csv =
        marked.map(|(activity, _)| Download::marks(&name, &table.marks, &activity, ui.language));
    html! {
        <section class="stack results-section">
            <h3>{ &name }if has_twin { <small>{ ui.text(&message!("results-version", id = table.id.as_str())) }</small> }</h3>
            <div class="stack">{ body }</div>
            <div class="shelf">
                if let Some(csv) = csv { <SaveButtons ui={ui.clone()} files={vec![csv]} link="" /> }
                <button type="button" class="button" aria-expanded={flag(*is_removing)} onclick={ask(!*is_removing)}>{ ui.word(id!("results-remove")) }</button>
            </div>
            <div role="alert">
                if *is_removing {
                    <div class="stack warning">
                        <p>{ ui.text(&message!("results-remove-warning", count)) }</p>
                        <div class="shelf">
                            <button type="button" class="button primary" onclick={ask(false)}>{ ui.word(id!("next-pupil-keep")) }</button>
                            { button(ui, "", id!("results-remove-yes"), act(ResultsAction::RemoveTable(table.id.clone()))) }
                        </div>
                    </div>
                }
            </div>
        </section>
    }
}
