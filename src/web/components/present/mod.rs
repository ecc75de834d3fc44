//! The parts that a teacher at a projector gets: the switches in the bar, her pen, the panels that
//! lie over the screen, and the window with her notes. `app/presenter.rs` gives them their values.

mod annotations;
mod clock;
mod comparison;
mod fullscreen;
mod notes;
mod notes_window;
mod panels;
mod switches;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

pub(super) use annotations::{Annotations, ink_tools};
pub(super) use clock::use_stopwatches;
pub(super) use comparison::Comparison;
pub(super) use fullscreen::use_fullscreen;
pub(super) use notes::{Notes, notes};
pub(super) use notes_window::use_notes_window;
pub(super) use panels::{QrPanel, sequels};
pub(super) use switches::{Switches, switches};

const TRANSPORT_STAYS_MILLIS: u32 = 3500;

/// Returns whether the bar under the board is visible while presenting, and a callback that brings
/// it back for a while.
#[hook]
pub(super) fn use_fading_bar(is_presenting: bool) -> (bool, Callback<()>) {
    let (is_shown, timer) = (use_state_eq(|| false), use_mut_ref(|| None));
    let set_shown = is_shown.setter();
    let show = Callback::from(move |()| {
        if is_presenting {
            let set_shown = set_shown.clone();
            set_shown.set(true);
            timer.replace(Some(Timeout::new(TRANSPORT_STAYS_MILLIS, move || set_shown.set(false))));
        }
    });
    let show_at_start = show.clone();
    use_effect_with(is_presenting, move |_| show_at_start.emit(()));
    (*is_shown, show)
}
