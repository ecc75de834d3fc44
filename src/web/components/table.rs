//! The x, y, x + y and x − y of each queen.

use std::ops::Range;

use web_sys::Element;
use yew::prelude::*;

use super::layout::Layout;
use crate::queens::Measure;
use crate::screen::Table;
use crate::state::{Action, View};
use crate::text::{message, with_minus};
use crate::web::dom::{find, reveal, target_within};
use crate::web::ui::{Ui, with_italic_variables};

/// A table with more columns has only those in view, and `SPARE` on either side.
const LONG: usize = 32;
const SPARE: usize = 1;

fn follow_column(pane: &Element) -> Option<()> {
    let column = find(pane, "td.followed")?;
    reveal(pane, &column, find(pane, "th")?.client_width().into());
    Some(())
}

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
    let look = (ui.state.revision, *layout);
    let (drawn, measure) = use_drawn_columns(table, &pane, look);
    let onscroll = measure.reform(|_: Event| ());
    use_effect_with((pane.clone(), table.followed, look), move |(pane, ..)| {
        pane.cast().as_ref().and_then(follow_column);
        measure.emit(());
    });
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
        <div ref={pane} class="table card" tabindex="0" role="group" aria-label={ui.word("table")} {onscroll}>
            <table class={(count > LONG).then_some("long")} {onclick}>
                if count > LONG { <colgroup><col /><col span={count.to_string()} /></colgroup> }
                <tbody>{ for Measure::ALL.into_iter().enumerate().map(row) }</tbody>
            </table>
        </div>
    }
}

/// The columns to draw, and what to call when the pane may show others.
#[hook]
fn use_drawn_columns(
    table: &Table,
    pane: &NodeRef,
    look: (u32, Layout),
) -> (Range<usize>, Callback<()>) {
    let count = table.columns.len();
    let in_view = use_mut_ref(|| 0..LONG);
    let redraw = use_force_update();
    let followed = table.followed;
    // Where `follow_column` is about to scroll to.
    use_memo((followed, count, look), |_| {
        in_view.replace_with(|view| {
            let (width, column) = (view.len().min(count), followed.unwrap_or(view.start));
            let start = view.start.min(column).max((column + 1).saturating_sub(width));
            let start = start.min(count - width);
            start..start + width
        })
    });
    let view = in_view.borrow().clone();
    let drawn = match count {
        ..=LONG => 0..count,
        _ => view.start.saturating_sub(SPARE).min(count)..count.min(view.end + SPARE),
    };

    let (covered, pane) = (drawn.clone(), pane.clone());
    let measure = move |()| {
        let Some(pane) = pane.cast::<Element>().filter(|_| count > LONG) else { return };
        // The heading stays put, and is about as wide as a column and a half.
        let column = |pixels: i32| {
            (2 * count + 3) * pixels.max(0) as usize / (2 * pane.scroll_width().max(1) as usize)
        };
        let start = column(pane.scroll_left()).min(count);
        let view = start..count.min(start + column(pane.client_width()) + 1);
        let is_covered = covered.start <= view.start && view.end <= covered.end;
        in_view.replace(view);
        if !is_covered {
            redraw.force_update();
        }
    };
    (drawn, measure.into())
}
