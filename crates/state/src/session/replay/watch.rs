//! The state of the Watch view.

use zongheng_core::board::Spot;

use super::Replay;

/// `Watch` is a replay, and the cell that the reader is inspecting.
#[derive(Clone, Debug)]
pub struct Watch {
    /// The replay on show.
    pub replay: Replay,
    /// The cell that was tapped. It is forgotten when the step changes.
    pub chosen: Option<Spot>,
}

impl Watch {
    /// Starts watching a replay, with no cell chosen.
    pub(crate) const fn new(replay: Replay) -> Self {
        Self { replay, chosen: None }
    }

    /// Goes to a step, and forgets the chosen cell if the step changes.
    pub(crate) fn seek(&mut self, step: usize) {
        if self.replay.seek(step) {
            self.chosen = None;
        }
    }

    /// Applies a tap, and returns true if a cell is now chosen. Playback must then stop, or the
    /// next step would remove the cell's facts before they could be read.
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
