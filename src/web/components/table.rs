//! The x, y, x + y and x − y of each queen.

use web_sys::Element;
use yew::prelude::*;
use zongheng_core::text::{id, message, with_minus};

use super::columns::{LONG, use_drawn_columns};
use super::layout::Layout;
use crate::queens::Measure;
use crate::screen::Table;
use crate::state::{Action, View};
use crate::web::dom::target_within;
use crate::web::ui::{Ui, with_italic_variables};

pub(super) fn queens_table(ui: &Ui, table: &Table, layout: Layout) -> Html {
    html! { <QueensTable ui={ui.clone()} table={table.clone()} {layout} /> }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    ui: Ui,
    table: Table,
    layout: Layout,
}

#[component]
fn QueensTable(TableProps { ui, table, layout }: &TableProps) -> Html {
    let count = table.columns.len();
    let pane = use_node_ref();
    let (drawn, onscroll) = use_drawn_columns(table, &pane, (ui.state.revision, *layout));
    let gap = |key: &'static str, columns: usize| {
        (columns > 0).then(|| html! { <td {key} colspan={columns.to_string()} /> })
    };
    let row = |(index, measure): (usize, Measure)| {
        let cells = drawn.clone().map(|key| {
            let column = &table.columns[key];
            let entry = column.entries[index];
            let class = classes!(
                column.is_fresh.then_some("fresh"),
                column.is_chosen.then_some("chosen"),
                entry.is_repeated.then_some("repeated"),
                (index == 0 && table.followed == Some(key)).then_some("followed"),
            );
            let value = entry.value.map(with_minus).unwrap_or_default();
            let name = entry
                .is_repeated
                .then(|| ui.text(&message!("table-repeated", value = value.as_str())));
            html! { <td {key} {class} aria-label={name}>{ value }</td> }
        });
        let cells = gap("before", drawn.start).into_iter().chain(cells);
        let cells: Html = cells.chain(gap("after", count - drawn.end)).collect();
        html! { <tr><th scope="row">{ with_italic_variables(measure.formula()) }</th>{ cells }</tr> }
    };
    let onclick = {
        // In the other views a tap on a queen is a move.
        let is_watching = ui.state.view == View::Watch;
        let columns = table.columns[drawn.clone()].iter().filter(|_| is_watching);
        let spots: Vec<_> = columns.map(|column| column.spot).collect();
        // The count includes the cell itself, the row's heading and any gap.
        let (dispatch, uncounted) = (ui.dispatch.clone(), 2 + usize::from(drawn.start > 0));
        move |event: MouseEvent| {
            let cell = target_within(&event, "td");
            let before = std::iter::successors(cell, Element::previous_element_sibling).count();
            if let Some(&spot) = before.checked_sub(uncounted).and_then(|index| spots.get(index)) {
                dispatch.emit(Action::Choose(spot));
            }
        }
    };
    html! {
        <div ref={pane} class="table card" tabindex="0" role="group" aria-label={ui.word(id!("table"))} {onscroll}>
            <table class={(count > LONG).then_some("long")} {onclick}>
                if count > LONG { <colgroup><col /><col span={count.to_string()} /></colgroup> }
                <tbody>{ for Measure::ALL.into_iter().enumerate().map(row) }</tbody>
            </table>
        </div>
    }
}
