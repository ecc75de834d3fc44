//! Which columns of a long table are drawn, and scrolled to.

use std::cell::Cell;
use std::ops::Range;

use web_sys::{Element, HtmlElement};
use yew::prelude::*;
use zongheng_core::judgement::ValueTable;

use super::layout::Layout;
use super::layout::SizeWatch;
use crate::web::dom::{find, reveal};

/// A table with more columns has only those in view, and `SPARE` on either side.
pub(super) const LONG: usize = 32;
const SPARE: usize = 1;

/// The columns to draw, and the scroll handler that keeps them up to date.
/// The followed column is brought into view when it or the `look` changes.
#[hook]
pub(super) fn use_drawn_columns(
    table: &ValueTable,
    pane: &NodeRef,
    look: (u32, Layout),
) -> (Range<usize>, Callback<Event>) {
    let (count, followed) = (table.columns.len(), table.followed);
    let in_view = use_mut_ref(|| 0..LONG);
    let redraw = use_force_update();
    // On a slow device a scroll event can come between the render and its effect.
    let size = use_size(pane);
    let is_about_to_follow = use_memo((followed, count, look, size), |_| {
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

/// The pane's size, which changes once more just after it first appears, when the font is fitted.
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

fn follow(pane: &Element) -> Option<()> {
    reveal(pane, &find(pane, "td.followed")?, find(pane, "th")?.client_width().into());
    Some(())
}

/// Where `follow` will scroll to.
fn moved_to_hold(view: &Range<usize>, column: usize, count: usize) -> Range<usize> {
    let width = view.len().min(count);
    let start = view.start.min(column).max((column + 1).saturating_sub(width)).min(count - width);
    start..start + width
}

fn columns_in_view(pane: &Element, count: usize) -> Range<usize> {
    // The heading stays put, and is about as wide as a column and a half.
    let column = |pixels: i32| {
        (2 * count + 3) * pixels.max(0) as usize / (2 * pane.scroll_width().max(1) as usize)
    };
    let start = column(pane.scroll_left()).min(count);
    start..count.min(start + column(pane.client_width()) + 1)
}
