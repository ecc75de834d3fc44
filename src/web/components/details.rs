//! The queens' table and the method's rules.

use web_sys::Element;
use yew::prelude::*;

use super::kit::{kit, queens_options};
use super::layout::Layout;
use crate::queens::Measure;
use crate::screen::Table;
use crate::state::{Action, View};
use crate::text::{Message, message, with_minus};
use crate::web::dom::{find, reveal, target_within};
use crate::web::ui::{Ui, with_italic_variables};

#[derive(PartialEq, Properties)]
pub(super) struct DetailsProps {
    pub ui: Ui,
    pub layout: Layout,
}

#[component]
pub(super) fn Details(DetailsProps { ui, layout }: &DetailsProps) -> Html {
    let pane = use_node_ref();
    use_effect_with((pane.clone(), ui.clone(), *layout), |(pane, ..)| {
        pane.cast().as_ref().and_then(follow_the_step);
    });

    let rule = |(index, &id): (usize, &&'static str)| {
        let current = (ui.screen.current_rule == Some(index)).then_some("step");
        html! { <li aria-current={current}><span>{ ui.prose(&[Message::new(id)]) }</span></li> }
    };
    html! {
        <div ref={pane} class="details">
            { ui.screen.table.as_ref().map(|table| queens_table(ui, table)) }
            { ui.screen.kit.as_ref().map(|tools| kit(ui, tools, *layout)) }
            if ui.screen.picture.is_editable && ui.screen.kit.is_none() { { queens_options(ui) } }
            if !ui.screen.rules.is_empty() {
                <ol class="rules card scrolls" tabindex="0" aria-label={ui.word("rules")}>{ for ui.screen.rules.iter().enumerate().map(rule) }</ol>
            }
        </div>
    }
}

/// Keeps the lit rule and the newest column in view.
fn follow_the_step(pane: &Element) -> Option<()> {
    if let Some((rules, lit)) = find(pane, ".rules").zip(find(pane, "[aria-current]")) {
        reveal(&rules, &lit, 0.0);
    }
    let table = find(pane, ".table")?;
    let column = find(&table, "td.chosen").or_else(|| find(&table, "td.fresh"))?;
    reveal(&table, &column, find(&table, "th")?.client_width().into());
    Some(())
}

fn queens_table(ui: &Ui, table: &Table) -> Html {
    let row = |(index, measure): (usize, Measure)| {
        let cells = table.columns.iter().map(|column| {
            let entry = column.entries[index];
            let class = classes!(
                column.is_fresh.then_some("fresh"),
                column.is_chosen.then_some("chosen"),
                entry.is_repeated.then_some("repeated"),
            );
            let value = entry.value.map(with_minus).unwrap_or_default();
            let name = entry
                .is_repeated
                .then(|| ui.text(&message!("table-repeated", value = value.as_str())));
            html! { <td {class} aria-label={name}>{ value }</td> }
        });
        html! { <tr><th scope="row">{ with_italic_variables(measure.formula()) }</th>{ for cells }</tr> }
    };
    let onclick = {
        // In the other views a tap on a queen is a move.
        let is_watching = ui.state.view == View::Watch;
        let spots: Vec<_> =
            table.columns.iter().filter(|_| is_watching).map(|column| column.spot).collect();
        let dispatch = ui.dispatch.clone();
        move |event: MouseEvent| {
            let cell = target_within(&event, "td");
            let before = std::iter::successors(cell, Element::previous_element_sibling).count();
            // The count includes the cell itself and the row's heading.
            if let Some(&spot) = before.checked_sub(2).and_then(|index| spots.get(index)) {
                dispatch.emit(Action::Choose(spot));
            }
        }
    };
    html! {
        <div class="table card" tabindex="0" role="group" aria-label={ui.word("table")}>
            <table {onclick}><tbody>{ for Measure::ALL.into_iter().enumerate().map(row) }</tbody></table>
        </div>
    }
}
