//! Fits the columns of a table of values to the room that there is. A table of up to [`LONG`]
//! columns wraps into bands, as a line of text does. A longer table scrolls to the column that the
//! replay is working on, and draws only the columns in view.

use std::cell::Cell;
use std::ops::Range;

use web_sys::{Element, HtmlElement};
use yew::prelude::*;
use zongheng_core::judgement::ValueTable;

use super::layout::Layout;
use super::layout::SizeWatch;
use crate::web::dom::{find, reveal};

/// The most columns that are all drawn. A longer table draws only the columns in view.
pub(super) const LONG: usize = 32;
/// The number of extra columns that are drawn on either side of the view.
const SPARE: usize = 1;

/// The width of the row headings and the table's padding, in ems.
const HEADING_EMS: f64 = 4.4;

/// Splits `count` columns into as few bands of even length as fit across `pane`, if each column is
/// at least `column_ems` wide in the pane's font.
#[hook]
pub(super) fn use_bands(count: usize, column_ems: f64, pane: &NodeRef) -> Vec<Range<usize>> {
    let [width, _] = use_size(pane);
    let ems = use_memo(width, |&width| {
        let style = web_sys::window()?.get_computed_style(&pane.cast::<Element>()?).ok()??;
        let em = js_sys::parse_float(&style.get_property_value("font-size").ok()?);
        (width > 0).then(|| f64::from(width) / em)
    });
    let most = ems.map_or(count, |ems| ((ems - HEADING_EMS) / column_ems) as usize);
    let length = count.div_ceil(count.div_ceil(most.max(1)).max(1)).max(1);
    (0..count).step_by(length).map(|start| start..count.min(start + length)).collect()
}

/// Returns the range of columns to draw, and the scroll handler that keeps the range up to date.
/// The table's followed column is scrolled into view whenever that column or `layout_key` changes.
#[hook]
pub(super) fn use_drawn_columns(
    table: &ValueTable,
    pane: &NodeRef,
    layout_key: (u32, Layout),
) -> (Range<usize>, Callback<Event>) {
    let (count, followed) = (table.columns.len(), table.followed);
    let in_view = use_mut_ref(|| 0..LONG);
    let redraw = use_force_update();
    // On a slow device a scroll event can come between the render and its effect.
    let size = use_size(pane);
    let is_about_to_follow = use_memo((followed, count, layout_key, size), |_| {
        in_view.replace_with(|view| moved_to_hold(view, followed.unwrap_or(view.start), count));
        Cell::new(true)
    });
    let view = in_view.borrow().clone();
    let drawn = match count {
        ..=LONG => 0..count,
        _ => view.start.saturating_sub(SPARE).min(count)..count.min(view.end + SPARE),
    };

    let measure = {
        let (covered, pane, is_about_to_follow) =
            (drawn.clone(), pane.clone(), is_about_to_follow.clone());
        Callback::from(move |()| {
            if count <= LONG || is_about_to_follow.get() {
                return;
            }
            let Some(view) = pane.cast().map(|pane| columns_in_view(&pane, count)) else { return };
            let is_covered = covered.start <= view.start && view.end <= covered.end;
            in_view.replace(view);
            if !is_covered {
                redraw.force_update();
            }
        })
    };
    let (onscroll, pane) = (measure.reform(|_| ()), pane.clone());
    use_effect(move || {
        if is_about_to_follow.take() {
            pane.cast().as_ref().and_then(follow);
            measure.emit(());
        }
    });
    (drawn, onscroll)
}

/// Returns the pane's width and height. They change once more just after the pane first appears,
/// when the font size is fitted.
#[hook]
fn use_size(pane: &NodeRef) -> [i32; 2] {
    let size = use_state_eq(|| [0; 2]);
    let setter = size.setter();
    use_effect_with(pane.clone(), move |pane| {
        let watch = pane.cast::<HtmlElement>().and_then(|pane| {
            let measured = pane.clone();
            SizeWatch::start(
                &pane,
                Box::new(move || setter.set([measured.offset_width(), measured.offset_height()])),
            )
        });
        move || drop(watch)
    });
    *size
}

/// Scrolls the followed column into view, clear of the sticky row headings, or else its band.
fn follow(pane: &Element) -> Option<()> {
    let cell = find(pane, "td.followed")?;
    reveal(
        pane,
        &cell.closest("table.banded tbody").ok()?.unwrap_or(cell),
        find(pane, "th")?.client_width().into(),
    );
    Some(())
}

/// Returns the columns that will be in view once [`follow`] has scrolled to `column`.
fn moved_to_hold(view: &Range<usize>, column: usize, count: usize) -> Range<usize> {
    let width = view.len().min(count);
    let start = view.start.min(column).max((column + 1).saturating_sub(width)).min(count - width);
    start..start + width
}

/// Estimates which columns are in view from the pane's scroll position.
fn columns_in_view(pane: &Element, count: usize) -> Range<usize> {
    // The heading stays put, and is about as wide as a column and a half.
    let column = |pixels: i32| {
        (2 * count + 3) * pixels.max(0) as usize / (2 * pane.scroll_width().max(1) as usize)
    };
    let start = column(pane.scroll_left()).min(count);
    start..count.min(start + column(pane.client_width()) + 1)
}
