//! Draws a gallery of thumbnails as a virtualised list, in which only the rows near the view have
//! nodes.

use web_sys::{Element, HtmlElement};
use yew::prelude::*;
use zongheng_core::lesson::Gallery;
use zongheng_state::Action;
use zongheng_state::SessionAction;

use super::diagram::diagram;
use crate::web::components::layout::SizeWatch;
use crate::web::components::widgets::flag;
use crate::web::dom::{set_style, target_within};
use crate::web::ui::Ui;

/// The number of rows that are drawn above the view.
const ROWS_ABOVE: usize = 3;
/// The number of rows that are drawn in all. It is more than a tall screen shows, so that fast
/// scrolling meets no gap.
const ROWS: usize = 18;

#[derive(PartialEq, Properties)]
pub(super) struct ThumbnailsProps {
    pub ui: Ui,
    pub title: AttrValue,
    pub gallery: Gallery,
}

/// Draws a scrolling list box of thumbnails, from which a tap or the arrow keys choose.
#[component]
pub(super) fn Thumbnails(ThumbnailsProps { ui, title, gallery }: &ThumbnailsProps) -> Html {
    let (list, top_row) = (use_node_ref(), use_state_eq(|| 0));
    let Gallery { columns, places, chosen, .. } = *gallery;
    let rows = places.div_ceil(columns);
    let first = (*top_row).min(rows).saturating_sub(ROWS_ABOVE);
    let last = rows.min(first + ROWS);
    use_effect_with((list.clone(), columns, first, rows), |(list, columns, above, rows)| {
        if let Some(list) = list.cast::<HtmlElement>() {
            for (name, count) in [("--columns", columns), ("--above", above), ("--rows", rows)] {
                set_style(&list, name, &count.to_string());
            }
        }
    });
    // The chosen row is revealed again whenever the list changes size, as it does just after it
    // first appears.
    use_effect_with((list.clone(), columns, places, chosen), |&(ref list, columns, _, chosen)| {
        let watch = list.cast::<Element>().and_then(|list| {
            SizeWatch::start(
                &list.clone(),
                Box::new(move || reveal_row(&list, chosen.unwrap_or(0) / columns, columns)),
            )
        });
        move || drop(watch)
    });

    let onscroll = move |event: Event| {
        let list: Element = event.target_unchecked_into();
        top_row
            .set((list.scroll_top() * columns as i32 / list.client_width().max(1)).max(0) as usize);
    };
    let pick = {
        let (gallery, dispatch) = (gallery.clone(), ui.dispatch.clone());
        move |index: Option<usize>| {
            if let Some(thumb) = index.and_then(|index| (gallery.thumb)(index)) {
                dispatch.emit(Action::Session(SessionAction::Lesson(thumb.link.command)));
            }
        }
    };
    let onclick = {
        let pick = pick.clone();
        move |event: MouseEvent| {
            pick(
                target_within(&event, "[data-index]")
                    .and_then(|item| item.get_attribute("data-index")?.parse().ok()),
            )
        }
    };
    let onkeydown = {
        let gallery = gallery.clone();
        move |event: KeyboardEvent| {
            if let Some(index) = index_after(&event.key(), &gallery) {
                event.prevent_default();
                pick(index);
            }
        }
    };
    let shown = first * columns..places.min(last * columns);
    let item = |index: usize| match (gallery.thumb)(index)
        .map(|thumb| (thumb.lesson_board.thumbnail(), thumb.link))
    {
        Some((thumbnail, link)) => html! {
            <div key={index} role="option" id={format!("thumb-{index}")} data-index={index.to_string()}
                aria-selected={flag(chosen == Some(index))}>
                <span class="unseen">{ format!("{} {}", ui.text(&link.label), thumbnail.words()) }</span>
                { diagram(&thumbnail) }
            </div>
        },
        None => html! { <div key={index} /> },
    };
    let active = chosen.filter(|index| shown.contains(index)).map(|index| format!("thumb-{index}"));
    html! {
        <div ref={list} class="thumbs" role={(places > 0).then_some("listbox")} tabindex={(places > 0).then_some("0")} aria-activedescendant={active}
            aria-label={(places > 0).then(|| title.clone())} {onscroll} {onclick} {onkeydown}>
            <div class="rows" role="presentation">{ shown.map(item).collect::<Html>() }</div>
        </div>
    }
}

/// Scrolls a row into view. Thumbnails are square, so a row is as high as a column is wide.
fn reveal_row(list: &Element, row: usize, columns: usize) {
    let edge = |row: usize| row as i32 * list.client_width() / columns as i32;
    list.set_scroll_top(list.scroll_top().max(edge(row + 1) - list.client_height()).min(edge(row)));
}

/// Returns the index of the thumbnail to which a key moves. The result is `None` for a key that
/// does not move, and `Some(None)` for a move off the end.
fn index_after(key: &str, gallery: &Gallery) -> Option<Option<usize>> {
    let (columns, places) = (gallery.columns as isize, gallery.places as isize);
    let here = gallery.chosen.map(|index| index as isize);
    let (start, direction) = match (key, here) {
        ("Home", _) | ("ArrowRight" | "ArrowDown", None) => (0, 1),
        ("End", _) | ("ArrowLeft" | "ArrowUp", None) => (places - 1, -1),
        ("ArrowRight", Some(here)) => (here + 1, 1),
        ("ArrowLeft", Some(here)) => (here - 1, -1),
        ("ArrowDown", Some(here)) => (here + columns, columns),
        ("ArrowUp", Some(here)) => (here - columns, -columns),
        _ => return None,
    };
    let ahead = (0..)
        .map(|count| start + count * direction)
        .take_while(|index| (0..places).contains(index));
    // A move up or down onto a gap goes to the start of that row.
    let fallback =
        |index: isize| if direction.abs() == 1 { index } else { index - index % columns };
    let mut candidates = ahead.flat_map(|index| [index as usize, fallback(index) as usize]);
    Some(candidates.find(|&index| (gallery.thumb)(index).is_some()))
}
