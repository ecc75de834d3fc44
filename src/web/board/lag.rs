//! Lets the accessible names of a dense board's cells follow a moment behind a replay.
//!
//! A step then appears sooner, and dragging the scrubber renames the cells only where it stops.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;
use zongheng_core::picture::Picture;
use zongheng_draw::Density;

const LAG_MILLIS: u32 = 60;

/// Returns `picture`, or for a moment an earlier picture of the same revision if the board is
/// dense.
#[hook]
pub(super) fn use_lagging(picture: &Rc<Picture>, revision: u32) -> Rc<Picture> {
    let lagging = use_mut_ref(|| picture.clone());
    use_memo(revision, |_| lagging.replace(picture.clone()));
    if Density::of_picture(picture) == Density::Sparse {
        lagging.replace(picture.clone());
    }
    let (late, redraw) = (lagging.clone(), use_force_update());
    use_effect_with(picture.clone(), move |picture| {
        let (is_behind, picture) = (*late.borrow() != *picture, picture.clone());
        let timer = is_behind.then(|| {
            Timeout::new(LAG_MILLIS, move || {
                late.replace(picture);
                redraw.force_update();
            })
        });
        move || drop(timer)
    });
    lagging.borrow().clone()
}
