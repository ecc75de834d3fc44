//! The x, y, x + y and x − y of each queen.

use web_sys::Element;
use yew::prelude::*;

use crate::queens::Measure;
use crate::screen::Table;
use crate::state::{Action, View};
use crate::text::{message, with_minus};
use crate::web::dom::{find, reveal, target_within};
use crate::web::ui::{Ui, with_italic_variables};

/// Keeps the chosen or the newest column in view.
pub(super) fn follow_column(pane: &Element) -> Option<()> {
    let table = find(pane, ".table")?;
    let column = find(&table, "td.chosen").or_else(|| find(&table, "td.fresh"))?;
    reveal(&table, &column, find(&table, "th")?.client_width().into());
    Some(())
}

pub(super) fn queens_table(ui: &Ui, table: &Table) -> Html {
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
