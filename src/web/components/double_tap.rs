//! Tells a double tap on a cell from two separate taps. The reducer has no clock, so this is
//! decided here.

use std::cell::Cell;
use zongheng_state::SessionAction;

use js_sys::Date;
use zongheng_core::board::Spot;
use zongheng_state::Action;

/// Two taps on one cell within this time may be a double tap.
const DOUBLE_TAP_MILLIS: f64 = 400.0;

/// A `LastTap` holds the cell that was tapped last, and the time of that tap.
#[derive(Default)]
pub(super) struct LastTap(Cell<Option<(Spot, f64)>>);

impl LastTap {
    /// Records a tap on a cell or on nothing, and returns its action.
    pub fn action_for(&self, spot: Option<Spot>) -> Action {
        let now = Date::now();
        match self.0.take() {
            Some((last, time)) if Some(last) == spot && now - time < DOUBLE_TAP_MILLIS => {
                Action::Session(SessionAction::ChooseAgain(last))
            }
            _ => {
                self.0.set(spot.map(|spot| (spot, now)));
                Action::Session(SessionAction::Choose(spot))
            }
        }
    }
}
