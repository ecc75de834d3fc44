//! Pages to print, shown in place of the app.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{id, message};
use zongheng_draw::lo_shu;
use zongheng_state::{Action, Page, PagePanel, Printout, pages};

use super::copyable::Copyable;
use super::header::language_list;
use super::widgets::{button, new_tab_link};
use crate::web::board::{drawn, figure};
use crate::web::dom::is_framed;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

pub(super) fn printout(ui: &Ui, snapshot: &Snapshot, printout: &Printout) -> Html {
    let panel = |panel: &PagePanel| {
        let picture = panel
            .picture
            .as_ref()
            .map(figure)
            .or_else(|| panel.has_turtle.then(|| drawn(lo_shu())));
        html! { <figure>{ picture }<figcaption><b class="number">{ panel.number }</b>{ ui.prose(&panel.text) }</figcaption></figure> }
    };
    let is_long = printout.title.chars().count() > 60;
    let page = |page: &Page| {
        html! {
            <section class={classes!("paper", "ink", printout.paper.id())}>
                <h2>
                    if !printout.title.is_empty() { <span class={is_long.then_some("long")}>{ &printout.title }</span> }
                    <span>{ ui.prose(&page.heading) }</span>
                </h2>
                if page.has_name_line { <p class="name-line"><span>{ ui.word(id!("sheet-name")) }</span><span>{ ui.word(id!("sheet-date")) }</span></p> }
                if !page.instruction.is_empty() { <p class="instruction">{ ui.prose(&page.instruction) }</p> }
                <div class="panels">{ for page.panels.iter().map(panel) }</div>
            </section>
        }
    };
    let print = |_| drop(web_sys::window().map(|window| window.print()));
    let is_page = snapshot.state.surroundings.is_page;
    html! {
        <div class="sheets" role={is_page.then_some("main")}>
            <div class="sheet-tools">
                { button(ui, "", id!("dismiss"), Action::SetPrintout(None)) }
                if let Some(order) = printout.order {
                    <p role="status">{ ui.text(&message!("making-puzzles", count = printout.exercises.len(), total = order.total)) }</p>
                } else if printout.is_being_made() {
                    <p role="status">{ ui.word(id!("searching")) }</p>
                } else {
                    // An element cannot print without its host's page, and a sandbox forbids printing.
                    if is_page { <button type="button" class="button primary" onclick={print}>{ ui.word(id!("tab-print")) }</button> }
                    if !is_page || is_framed() { { new_tab_link(ui, snapshot.shared_link()) } }
                    { language_list(ui) }
                    <Copyable ui={ui.clone()} label={id!("link")} text={snapshot.link()} />
                }
            </div>
            if !printout.is_being_made() { { for pages(&snapshot.state, printout).iter().map(page) } }
        </div>
    }
}
