//! Lets the names of a dense board's cells follow a moment behind a replay.
//!
//! A step is then seen sooner, and a drag of the scrubber renames the cells only where it rests.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::is_dense;
use crate::screen::Screen;
use crate::web::ui::Ui;

/// The screen that the cells are named after.
#[hook]
pub(super) fn use_named_screen(ui: &Ui) -> Rc<Screen> {
    const LAG_MILLIS: u32 = 60;
    let picture = &ui.screen.picture;
    let lags = is_dense(picture.n) && !picture.is_editable;
    let named = use_mut_ref(|| ui.screen.clone());
    if !lags {
        named.replace(ui.screen.clone());
    }
    let (late, redraw) = (named.clone(), use_force_update());
    use_effect_with(ui.clone(), move |ui| {
        let screen = ui.screen.clone();
        let timer = lags.then(|| {
            Timeout::new(LAG_MILLIS, move || {
                late.replace(screen);
                redraw.force_update();
            })
        });
        move || drop(timer)
    });
    named.borrow().clone()
}
