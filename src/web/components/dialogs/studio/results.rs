//! Draws the studio's Results screen, which takes in the pupils' hand-ins and shows a table of
//! marks for each activity.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;
use zongheng_core::lesson::abridged;
use zongheng_core::text::{Message, id, message};
use zongheng_state::activity::ClassResults;
use zongheng_state::activity::{
    Collection, Delivered, ResultsAction, ResultsTable, StudioAction, StudioView,
};
use zongheng_state::{Action, Keeping, Records};

use super::glance::AtAGlance;
use super::marks_table::MarksTable;
use super::show;
use crate::web::components::dialogs::SaveButtons;
use crate::web::components::dialogs::form::file_button;
use crate::web::components::widgets::{button, flag, toggle};
use crate::web::export::Download;
use crate::web::files;
use crate::web::ui::Ui;

/// Wraps an action on the results as an action of the app.
pub(super) const fn act(action: ResultsAction) -> Action {
    Action::Studio(StudioAction::Results(action))
}

/// Returns the Results screen. `is_checking` says whether hand-ins are being marked.
pub(super) fn results(ui: &Ui, class: &ClassResults, records: &Records, is_checking: bool) -> Html {
    html! {
        <Results ui={ui.clone()} tables={class.tables.clone()} collection={class.collection.clone()} news={class.news.clone()} {is_checking}
            is_on_device={ClassResults::are_on_device(records)} keeping={ClassResults::keeping(records)} />
    }
}

#[derive(PartialEq, Properties)]
struct ResultsProps {
    ui: Ui,
    tables: Vec<ResultsTable>,
    /// All the hand-ins, and the problems in reading them.
    collection: Rc<Collection>,
    /// The messages that say what the latest paste or file added.
    news: Vec<Message>,
    is_checking: bool,
    /// Whether the teacher has chosen to keep the results on this device, and not just in this tab.
    is_on_device: bool,
    /// Whether storage is succeeding in keeping the results.
    keeping: Keeping,
}

/// Draws the box for pasted hand-ins, any problems in reading them, and the tables.
#[component]
fn Results(props: &ResultsProps) -> Html {
    let ResultsProps { ui, tables, collection, news, .. } = props;
    let area = use_node_ref();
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
        let has_twin = tables.iter().filter(|other| other.name(ui.language) == name).count() > 1;
        html! { <Section key={table.id.clone()} ui={ui.clone()} table={table.clone()} {has_twin} /> }
    };
    let problems = collection.problems();
    html! {
        <>
            <label class="labelled">{ ui.word(id!("results-paste")) }<textarea ref={area} class="field results-text" rows="2" autofocus=true /></label>
            <div class="shelf">
                <button type="button" class="button primary" onclick={add}>{ ui.word(id!("results-add")) }</button>
                { file_button(ui, id!("results-files"), true, files::collect) }
            </div>
            <div class="stack" aria-live="polite">
                <p class="results-news">{ ui.prose(news) }</p>
                if props.is_checking { <p>{ ui.word(id!("results-checking")) }</p> }
                if !problems.is_empty() {
                    <div class="warning unread">
                        <b>{ ui.word(id!("results-unread")) }</b>
                        <ul class="problems" tabindex="0">{ for problems.iter().map(|problem| html! { <li>{ ui.text(problem) }</li> }) }</ul>
                        { button(ui, "", id!("results-dismiss"), act(ResultsAction::DismissUnread)) }
                    </div>
                }
            </div>
            <div class="stack">{ for tables.iter().map(table) }</div>
            <div class="stack">if !tables.is_empty() || props.is_on_device { { keeping(ui, collection, props.is_on_device, props.keeping) } }</div>
            <p class="note">{ ui.word(id!("no-server-warning")) }</p>
            { button(ui, "", id!("studio-home"), show(StudioView::Home)) }
        </>
    }
}

/// Says how long the results will last, and offers the ways to make them last longer.
pub(super) fn keeping(
    ui: &Ui,
    collection: &Rc<Collection>,
    is_on_device: bool,
    keeping: Keeping,
) -> Html {
    let (class, lifetime) = match keeping {
        Keeping::Kept if is_on_device => ("note", id!("results-kept-device")),
        Keeping::Kept => ("warning", id!("results-kept-tab")),
        _ => ("warning", id!("results-not-kept")),
    };
    let file = Download::results(&ui.word(id!("results-file-name")), collection);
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
        Some((activity, _)) => html! {
            <>
                <MarksTable ui={ui.clone()} activity={table.id.clone()} marks={table.marks.clone()} />
                <b>{ ui.word(id!("glance")) }</b>
                <AtAGlance ui={ui.clone()} table={table.id.clone()} activity={activity.clone()} marks={table.marks.clone()} />
            </>
        },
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
