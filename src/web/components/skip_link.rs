//! Draws the first stop of the Tab key, which takes the focus past the header to the board.

use yew::prelude::*;
use zongheng_core::text::id;

use crate::web::dom::{find, focus, target_within};
use crate::web::ui::Ui;

/// CSS selectors for where the focus should go, with the best first. Not every screen has a board.
const TARGETS: [&str; 3] = [".blanks", ".cells", ".main :is(button, input, [tabindex='0'])"];

/// Returns a button that is out of sight until it has the focus.
pub(super) fn skip_link(ui: &Ui) -> Html {
    let onclick = |event: MouseEvent| {
        let app = target_within(&event, ".app");
        TARGETS.iter().find_map(|selector| find(app.as_ref()?, selector)).inspect(focus);
    };
    html! { <button type="button" class="button primary skip keeps-focus" {onclick}>{ ui.word(id!("skip-to-board")) }</button> }
}
