//! Lets the names of a dense board's cells follow a moment behind a replay.
//!
//! A step is then seen sooner, and a drag of the scrubber renames the cells only where it rests.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::is_dense;
use crate::web::ui::Ui;

const LAG_MILLIS: u32 = 60;

/// `ui`, or an earlier one that differs only in its step.
#[hook]
pub(super) fn use_lagging(ui: &Ui) -> Ui {
    let lagging = use_mut_ref(|| ui.clone());
    if !is_dense(ui.screen.picture.n) || lagging.borrow().state.revision != ui.state.revision {
        lagging.replace(ui.clone());
    }
    let (late, redraw) = (lagging.clone(), use_force_update());
    use_effect_with(ui.clone(), move |ui| {
        let (is_behind, ui) = (*late.borrow() != *ui, ui.clone());
        let timer = is_behind.then(|| {
            Timeout::new(LAG_MILLIS, move || {
                late.replace(ui);
                redraw.force_update();
            })
        });
        move || drop(timer)
    });
    lagging.borrow().clone()
}
