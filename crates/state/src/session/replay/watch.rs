//! The Watch view: a replay, and the cell that is being looked at.

use zongheng_core::board::Spot;

use super::Replay;

#[derive(Clone, Debug)]
pub struct Watch {
    pub replay: Replay,
    pub chosen: Option<Spot>,
}

impl Watch {
    pub(crate) const fn new(replay: Replay) -> Self {
        Self { replay, chosen: None }
    }

    pub(crate) fn seek(&mut self, step: usize) {
        if self.replay.seek(step) {
            self.chosen = None;
        }
    }

    /// True if a cell is now chosen. The next step would take that away before it could be read.
    pub(crate) fn choose(&mut self, spot: Option<Spot>) -> bool {
        let is_a_cell = |spot| {
            self.replay.first().is_ok_and(|track| {
                track.player.step().stage.area.contains(spot)
                    || track.player.frame().occupant(spot).is_some()
            })
        };
        self.chosen = spot.filter(|&spot| self.chosen != Some(spot) && is_a_cell(spot));
        self.chosen.is_some()
    }
}
