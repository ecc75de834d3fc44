//! Pages to print, shown in place of the app.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{id, message};

use super::copyable::Copyable;
use super::widgets::{button, new_tab_link};
use crate::screen::{Page, Panel, pages};
use crate::state::{Action, Sheet};
use crate::web::board::figure;
use crate::web::dom::is_framed;
use crate::web::ui::Ui;

pub(super) fn sheets(ui: &Ui, sheet: &Sheet) -> Html {
    let panel = |panel: &Panel| html! { <figure>{ figure(&panel.picture) }<figcaption><b>{ panel.number }{ ". " }</b>{ ui.prose(&panel.text) }</figcaption></figure> };
    let is_long = sheet.title.chars().count() > 60;
    let page = |page: &Page| {
        html! {
            <section class={classes!("paper", "ink", sheet.paper.id())}>
                <h2>
                    if !sheet.title.is_empty() { <span class={is_long.then_some("long")}>{ &sheet.title }</span> }
                    <span>{ ui.prose(&page.heading) }</span>
                </h2>
                if page.has_name_line { <p class="name-line"><span>{ ui.word(id!("sheet-name")) }</span><span>{ ui.word(id!("sheet-date")) }</span></p> }
                <div class="panels">{ for page.panels.iter().map(panel) }</div>
            </section>
        }
    };
    let print = |_| drop(web_sys::window().map(|window| window.print()));
    let is_page = ui.state.surroundings.is_page;
    html! {
        <div class="sheets" role={is_page.then_some("main")}>
            <div class="sheet-tools">
                { button(ui, "", id!("dismiss"), Action::SetSheet(None)) }
                if let Some(order) = sheet.order {
                    <p role="status">{ ui.text(&message!("making-puzzles", count = sheet.puzzles.len(), total = order.total)) }</p>
                } else if ui.state.play.inquiry.is_some() {
                    <p role="status">{ ui.word(id!("searching")) }</p>
                } else {
                    // An element cannot print without its host's page, and a sandbox forbids printing.
                    if is_page { <button type="button" class="button primary" onclick={print}>{ ui.word(id!("tab-print")) }</button> }
                    if !is_page || is_framed() { { new_tab_link(ui) } }
                    <Copyable ui={ui.clone()} label={id!("link")} text={ui.link(&ui.state)} />
                }
            </div>
            if sheet.order.is_none() { { for pages(&ui.state, sheet).iter().map(page) } }
        </div>
    }
}
