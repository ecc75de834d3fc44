//! What a teacher at a projector has besides the board: her pen, the panel that lies over the
//! screen, and the choice between two methods that do not fit side by side.
//!
//! None of it is stored or written into a link. `clicker` decides what a clicker's buttons do.

mod clicker;
mod ink;
mod screens;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use zongheng_core::Point;

use super::Place;
use crate::{Action, State, View};

pub use clicker::Click;
pub use ink::Stroke;

/// `Projector` is the state of the presenter's tools.
#[derive(Clone, Debug, Default)]
pub struct Projector {
    /// The tool that a pointer holds. Without one, a pointer uses the board.
    pub tool: Option<InkTool>,
    /// The panel that lies over the screen. It goes with the next action.
    pub panel: Option<ProjectorPanel>,
    /// Whether she has asked for the other of two methods that are shown one at a time.
    is_pair_swapped: bool,
    /// The strokes on each board that has some, so that they are there again when she turns back.
    sheets: Vec<(Place, Rc<[Stroke]>)>,
}

/// An `InkTool` is what a pen or a finger does on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InkTool {
    /// Draws strokes.
    Pen,
    /// Rubs out each stroke that it touches.
    Eraser,
}

/// A `ProjectorPanel` lies over the screen for a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectorPanel {
    /// The QR code of the board.
    QrCode,
    /// The ways to go on after the last step, with the index of the one that the next click takes.
    Sequels(usize),
}

/// Something that the presenter does with her tools.
#[derive(Clone, Debug, PartialEq)]
pub enum ProjectorAction {
    /// Picks up a tool, or with `None` puts it down.
    UseTool(Option<InkTool>),
    /// Adds a finished stroke to the board on show.
    Draw(Stroke),
    /// Removes the strokes that come within this distance of a point.
    RubOut(Point, f64),
    /// Removes all the strokes from the board on show.
    Wipe,
    /// Shows a panel, or with `None` removes it.
    Show(Option<ProjectorPanel>),
    /// Shows the other of two methods that are shown one at a time.
    SwapPair,
}

impl From<ProjectorAction> for Action {
    fn from(action: ProjectorAction) -> Self {
        Self::Projector(action)
    }
}

impl Projector {
    /// Removes the panel, and puts the tool down if she is no longer presenting.
    pub(super) fn begin_action(&mut self, is_presenting: bool) {
        self.panel = None;
        self.tool = self.tool.filter(|_| is_presenting);
    }

    /// Applies an action. `board` is the place whose strokes are on show.
    fn update(&mut self, action: ProjectorAction, board: Place) {
        let mut strokes = self.strokes(&board).to_vec();
        match action {
            ProjectorAction::UseTool(tool) => self.tool = tool,
            ProjectorAction::Show(panel) => self.panel = panel,
            ProjectorAction::SwapPair => self.is_pair_swapped ^= true,
            ProjectorAction::Draw(stroke) => strokes.push(stroke),
            ProjectorAction::RubOut(point, reach) => {
                strokes.retain(|stroke| !stroke.passes_near(point, reach));
            }
            ProjectorAction::Wipe => strokes.clear(),
        }
        // An eraser is no use once the board is clean.
        if strokes.is_empty() && self.tool == Some(InkTool::Eraser) {
            self.tool = Some(InkTool::Pen);
        }
        self.sheets.retain(|(place, _)| *place != board);
        self.sheets.extend((!strokes.is_empty()).then(|| (board, strokes.into())));
    }

    fn strokes(&self, board: &Place) -> Rc<[Stroke]> {
        let sheet = self.sheets.iter().find(|(place, _)| place == board);
        sheet.map(|(_, strokes)| strokes.clone()).unwrap_or_default()
    }
}

impl State {
    /// Passes an action to the presenter's tools. Playback stops, so that the board stays as it is
    /// under her pen and behind its QR code.
    pub(super) fn update_projector(&mut self, action: ProjectorAction) {
        if action != ProjectorAction::SwapPair {
            self.session_mut().playback.pause();
        }
        self.projector.update(action, self.inked_place());
    }

    /// Returns what the presenter has drawn on the board on show.
    pub fn strokes(&self) -> Rc<[Stroke]> {
        self.projector.strokes(&self.inked_place())
    }

    /// Returns the place that her strokes belong to. Hiding the next move leaves them on the board.
    fn inked_place(&self) -> Place {
        let place = self.place();
        Place { view: if place.view == View::Try { View::Watch } else { place.view }, ..place }
    }
}
