//! As much of a huge board as one picture needs.

use serde::{Deserialize, Serialize};

use super::Camera;
use crate::Point;
use crate::board::Spot;
use crate::layout::Occupancy;
use crate::picture::Paper;

/// Every `stride`th row and column of a part of the board. The other fields count in strides.
/// A sample that would be past the board's edge is taken at the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    pub top: i32,
    pub left: i32,
    pub rows: i32,
    pub columns: i32,
    pub stride: i32,
}

impl Window {
    pub fn of(occupancy: Occupancy, camera: Camera) -> Self {
        match occupancy {
            Occupancy::OnePerColumn => Self { top: 0, rows: 1, ..camera.window(1.0) },
            Occupancy::FullGrid | Occupancy::FullNetwork => camera.window(2.0),
        }
    }
}

/// The samples of a board for one view of it.
pub struct Patch {
    pub paper: Paper,
    /// How the samples are to be read.
    pub occupancy: Occupancy,
    pub camera: Camera,
    pub samples: Vec<i32>,
}

impl Patch {
    pub fn window(&self) -> Window {
        Window::of(self.occupancy, self.camera)
    }

    /// Each sample, with the cell that it is from. For queens, that is where one stands.
    pub fn cells(&self) -> impl Iterator<Item = (Spot, i32)> {
        let (Window { top, left, columns, stride, .. }, n) = (self.window(), self.camera.n);
        let cell = move |strides: i32| (strides * stride).min(n - 1);
        self.samples.iter().zip(0..).map(move |(&sample, place)| {
            let spot = Spot::new(cell(top + place / columns), cell(left + place % columns));
            match self.occupancy {
                Occupancy::OnePerColumn => (Spot::new(n - sample, spot.column), sample),
                Occupancy::FullGrid | Occupancy::FullNetwork => (spot, sample),
            }
        })
    }

    pub fn sample_at(&self, spot: Spot) -> Option<i32> {
        self.cells().find(|&(own, _)| own == spot).map(|(_, sample)| sample)
    }

    /// Nearly all of a huge chessboard is empty, so zooming needs a queen to hold on to.
    /// Those in the view of `camera` come first.
    pub fn piece_nearest(&self, place: Point, camera: Camera) -> Option<Point> {
        if self.occupancy != Occupancy::OnePerColumn {
            return None;
        }
        let rank = |&queen: &Point| (!camera.shows(queen), queen.distance(place));
        self.cells()
            .map(|(spot, _)| Point::centre_of(spot))
            .reduce(|one, other| if rank(&other) < rank(&one) { other } else { one })
    }
}
