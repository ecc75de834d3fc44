//! Draws the table of the values that no two pieces may share, such as each queen's x, y, x + y and
//! x − y.

use web_sys::Element;
use yew::prelude::*;
use zongheng_core::judgement::ValueTable;
use zongheng_core::text::{id, message, with_minus};
use zongheng_state::Action;
use zongheng_state::SessionAction;

use super::columns::{LONG, use_drawn_columns};
use super::layout::Layout;
use crate::web::dom::target_within;
use crate::web::ui::{Ui, with_italic_variables};

#[derive(PartialEq, Properties)]
pub(super) struct TableProps {
    pub ui: Ui,
    pub table: ValueTable,
    /// A value that changes whenever the table may have been laid out anew.
    pub layout_key: (u32, Layout),
    /// Whether a tap on a column chooses its piece.
    pub is_choosable: bool,
}

/// Draws the table with a column for each piece, and highlights repeated values.
#[component]
pub(super) fn Table(TableProps { ui, table, layout_key, is_choosable }: &TableProps) -> Html {
    let count = table.columns.len();
    let pane = use_node_ref();
    let (drawn, onscroll) = use_drawn_columns(table, &pane, *layout_key);
    let gap = |key: &'static str, columns: usize| {
        (columns > 0).then(|| html! { <td {key} colspan={columns.to_string()} /> })
    };
    let row = |(index, heading): (usize, &&str)| {
        let cells = drawn.clone().map(|key| {
            let column = &table.columns[key];
            let entry = column.values.get(index);
            let is_repeated = entry.is_some_and(|entry| entry.is_repeated);
            let class = classes!(
                column.is_fresh.then_some("fresh"),
                column.is_chosen.then_some("chosen"),
                is_repeated.then_some("repeated"),
                (index == 0 && table.followed == Some(key)).then_some("followed"),
            );
            let value = entry.map(|entry| with_minus(entry.value)).unwrap_or_default();
            let name =
                is_repeated.then(|| ui.text(&message!("table-repeated", value = value.as_str())));
            html! { <td {key} {class} aria-label={name}>{ value }</td> }
        });
        let cells = gap("before", drawn.start).into_iter().chain(cells);
        let cells: Html = cells.chain(gap("after", count - drawn.end)).collect();
        html! { <tr><th scope="row">{ with_italic_variables(heading) }</th>{ cells }</tr> }
    };
    let onclick = {
        let columns = if *is_choosable { &table.columns[drawn.clone()] } else { &[] };
        let spots: Vec<_> = columns.iter().map(|column| column.spot).collect();
        // The count includes the cell itself, the row's heading and any gap.
        let (dispatch, uncounted) = (ui.dispatch.clone(), 2 + usize::from(drawn.start > 0));
        move |event: MouseEvent| {
            let cell = target_within(&event, "td");
            let before = std::iter::successors(cell, Element::previous_element_sibling).count();
            if let Some(&spot) = before.checked_sub(uncounted).and_then(|index| spots.get(index)) {
                dispatch.emit(Action::Session(SessionAction::Choose(spot)));
            }
        }
    };
    html! {
        <div ref={pane} class="table card" tabindex="0" role="group" aria-label={ui.word(id!("table"))} {onscroll}>
            <table class={(count > LONG).then_some("long")} {onclick}>
                if count > LONG { <colgroup><col /><col span={count.to_string()} /></colgroup> }
                <tbody>{ for table.headings.iter().enumerate().map(row) }</tbody>
            </table>
        </div>
    }
}
