//! Selects and holds the sample of a huge board that one picture needs.

use serde::{Deserialize, Serialize};

use super::Camera;
use crate::Point;
use crate::board::Spot;
use crate::layout::Occupancy;
use crate::picture::Paper;

/// A `Window` selects every `stride`th row and column from a part of the board. A sample that would
/// be past the board's edge is taken at the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    /// The first row, in strides from the top of the board.
    pub top: i32,
    /// The first column, in strides from the left of the board.
    pub left: i32,
    /// The number of rows of samples.
    pub rows: i32,
    /// The number of samples in each row.
    pub columns: i32,
    /// The distance between neighbouring samples, in cells.
    pub stride: i32,
}

impl Window {
    /// Returns the window that covers a camera's view. A board with one piece in each column is
    /// stored as a single row, so only its columns are sampled.
    pub fn of(occupancy: Occupancy, camera: Camera) -> Self {
        match occupancy {
            Occupancy::OnePerColumn => Self { top: 0, rows: 1, ..camera.window(1.0) },
            Occupancy::FullGrid | Occupancy::FullNetwork => camera.window(2.0),
        }
    }
}

/// A `Patch` holds the samples of a board for one view of it.
pub struct Patch {
    /// The style in which the board is drawn.
    pub paper: Paper,
    /// How the samples are to be read.
    pub occupancy: Occupancy,
    /// The view for which the samples were taken.
    pub camera: Camera,
    /// The numbers that [`Self::window`] selects, in reading order.
    pub samples: Vec<i32>,
}

impl Patch {
    /// Returns the window through which the samples were taken.
    pub fn window(&self) -> Window {
        Window::of(self.occupancy, self.camera)
    }

    /// Returns each sample with its cell. Where one piece stands in each column, the cell is the
    /// one in which that piece stands.
    pub fn cells(&self) -> impl Iterator<Item = (Spot, i32)> {
        let (Window { top, left, columns, stride, .. }, n) = (self.window(), self.camera.n);
        let cell = move |strides: i32| (strides * stride).min(n - 1);
        self.samples.iter().zip(0..).map(move |(&sample, index)| {
            let spot = Spot::new(cell(top + index / columns), cell(left + index % columns));
            match self.occupancy {
                Occupancy::OnePerColumn => (Spot::new(n - sample, spot.column), sample),
                Occupancy::FullGrid | Occupancy::FullNetwork => (spot, sample),
            }
        })
    }

    /// Returns the sample for a cell, or `None` if the cell is empty or was not sampled.
    pub fn sample_at(&self, spot: Spot) -> Option<i32> {
        self.cells().find(|&(own, _)| own == spot).map(|(_, sample)| sample)
    }

    /// Returns the centre of the sampled piece that is nearest to a board position, preferring
    /// pieces in the view of `camera`. Zooming aims at that piece, because nearly all of a board
    /// with one piece in each column is empty. A full board needs no such aim, and gives `None`.
    pub fn piece_nearest(&self, position: Point, camera: Camera) -> Option<Point> {
        if self.occupancy != Occupancy::OnePerColumn {
            return None;
        }
        let rank = |&queen: &Point| (!camera.shows(queen), queen.distance(position));
        self.cells()
            .map(|(spot, _)| Point::centre_of(spot))
            .reduce(|one, other| if rank(&other) < rank(&one) { other } else { one })
    }
}
