//! Draws the table of the values that no two pieces may share, such as each queen's x, y, x + y and
//! x − y.

use std::ops::Range;

use yew::prelude::*;
use zongheng_core::judgement::ValueTable;
use zongheng_core::text::{id, message, with_minus};
use zongheng_state::{Action, Screen, SessionAction};

use super::columns::{LONG, use_bands, use_drawn_columns};
use super::layout::Layout;
use crate::web::dom::target_within;
use crate::web::ui::{Ui, with_italic_variables};

/// The least width of a column, in ems.
const COLUMN_EMS: f64 = 1.8;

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
    let bands = use_bands(count, COLUMN_EMS, &pane);
    let bands = if count > LONG { vec![drawn] } else { bands };
    let gap = |key: &'static str, columns: usize| {
        (count > LONG && columns > 0).then(|| html! { <td {key} colspan={columns.to_string()} /> })
    };
    let row = |drawn: &Range<usize>, index: usize, heading: &str| {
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
            html! { <td {key} {class} data-column={key.to_string()} aria-label={name}>{ value }</td> }
        });
        let cells = gap("before", drawn.start).into_iter().chain(cells);
        let cells: Html = cells.chain(gap("after", count - drawn.end)).collect();
        html! { <tr><th scope="row">{ with_italic_variables(heading) }</th>{ cells }</tr> }
    };
    let band = |drawn: &Range<usize>| {
        let headings = table.headings.iter().enumerate();
        html! { <tbody>{ for headings.map(|(index, heading)| row(drawn, index, heading)) }</tbody> }
    };
    let onclick = is_choosable.then(|| {
        let spots: Vec<_> = table.columns.iter().map(|column| column.spot).collect();
        let dispatch = ui.dispatch.clone();
        move |event: MouseEvent| {
            let column =
                target_within(&event, "td").and_then(|cell| cell.get_attribute("data-column"));
            if let Some(&spot) = column.and_then(|column| spots.get(column.parse::<usize>().ok()?))
            {
                dispatch.emit(Action::Session(SessionAction::Choose(spot)));
            }
        }
    });
    html! {
        <div ref={pane} class="table card" tabindex="0" role="group" aria-label={ui.word(id!("table"))} {onscroll}>
            <table class={classes!((count > LONG).then_some("long"), (bands.len() > 1).then_some("banded"))} {onclick}>
                if count > LONG { <colgroup><col /><col span={count.to_string()} /></colgroup> }
                { for bands.iter().map(band) }
            </table>
        </div>
    }
}

/// Returns the table that stands under one of two boards side by side, if the board has a table.
pub(super) fn paired_table(ui: &Ui, screen: &Screen, revision: u32) -> Html {
    let Some(table) = screen.table.clone() else { return Html::default() };
    html! { <Table ui={ui.clone()} {table} layout_key={(revision, Layout::default())} is_choosable=false /> }
}
