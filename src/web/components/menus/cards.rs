//! Draws the cards of the menus, which are links with a small picture of a board.

use yew::prelude::*;
use zongheng_core::picture::Picture;
use zongheng_draw::geometry::CELL;
use zongheng_draw::{Drawing, MotionTime, Palette, Viewport};
use zongheng_state::{Card, Progress};

use crate::web::board::drawn;
use crate::web::components::link::link;
use crate::web::ui::Ui;

/// Returns a picture of a board. A grid is cropped to its frame, and so has no axes.
pub(super) fn thumbnail(picture: &Picture) -> Html {
    let mut drawing = Drawing::new(picture, MotionTime::END, Palette::Paper);
    if picture.network.is_none() {
        let side = picture.n * CELL;
        drawing.viewport = Viewport { left: 0, top: 0, width: side, height: side };
    }
    html! { <span class="thumbnail">{ drawn(drawing) }</span> }
}

/// Returns a card as a row, with its words beside its picture.
pub(super) fn row(ui: &Ui, card: &Card) -> Html {
    link(ui, "entry", &card.link, row_content(card, false))
}

/// Returns a card as a framed row that also has its description.
pub(super) fn described_row(ui: &Ui, card: &Card) -> Html {
    link(ui, "entry card", &card.link, row_content(card, true))
}

/// Returns the picture and the words of a row.
pub(super) fn row_content(card: &Card, is_described: bool) -> Html {
    html! {
        <>
            { thumbnail(&card.picture) }
            <span class="entry-words">
                <b>{ &card.title }</b>
                if is_described && !card.description.is_empty() { <span>{ &card.description }</span> }
                <span class="note">{ &card.note }</span>
                { card.progress.map(progress_bar) }
            </span>
        </>
    }
}

/// Returns a card as a tile, with its title under its picture.
pub(super) fn tile(ui: &Ui, class: &'static str, card: &Card) -> Html {
    let content = html! { <>{ thumbnail(&card.picture) }<span>{ &card.title }</span></> };
    link(ui, classes!("picture-link", class), &card.link, content)
}

/// Returns a bar that repeats what the card's note says, and is therefore hidden from screen
/// readers.
fn progress_bar(Progress { done, total }: Progress) -> Html {
    let width = format!("{}%", 100 * done / total.max(1));
    html! { <svg class="progress-bar" aria-hidden="true"><rect {width} height="100%" /></svg> }
}
