//! As much of a huge board as one picture needs.

use serde::{Deserialize, Serialize};
use zongheng_core::board::Spot;

use super::{Camera, Point};
use crate::queens::Queen;
use crate::topic::Topic;

/// Every `stride`th row and column of a part of the board. The other fields count in strides.
/// A sample that would be past the board's edge is taken at the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Window {
    pub top: i32,
    pub left: i32,
    pub rows: i32,
    pub columns: i32,
    pub stride: i32,
}

impl Window {
    pub fn of(topic: Topic, camera: Camera) -> Self {
        match topic {
            Topic::Queens => Self { top: 0, rows: 1, ..camera.window(1.0) },
            Topic::Magic => camera.window(2.0),
        }
    }
}

/// The samples of a board for one view of it.
pub(crate) struct Patch {
    pub topic: Topic,
    pub camera: Camera,
    pub samples: Vec<i32>,
}

impl Patch {
    pub fn window(&self) -> Window {
        Window::of(self.topic, self.camera)
    }

    /// Each sample, with the cell that it is from. For queens, that is where one stands.
    pub fn cells(&self) -> impl Iterator<Item = (Spot, i32)> {
        let (Window { top, left, columns, stride, .. }, n) = (self.window(), self.camera.n);
        let cell = move |strides: i32| (strides * stride).min(n - 1);
        self.samples.iter().zip(0..).map(move |(&sample, place)| {
            let spot = Spot::new(cell(top + place / columns), cell(left + place % columns));
            match self.topic {
                Topic::Queens => (Queen::new(spot.column + 1, sample).spot(n), sample),
                Topic::Magic => (spot, sample),
            }
        })
    }

    pub fn sample_at(&self, spot: Spot) -> Option<i32> {
        self.cells().find(|&(own, _)| own == spot).map(|(_, sample)| sample)
    }

    /// Nearly all of a huge chessboard is empty, so zooming needs a queen to hold on to.
    /// Those in the view of `camera` come first.
    pub fn queen_nearest(&self, place: Point, camera: Camera) -> Option<Point> {
        let queens = self.cells().take_while(|_| self.topic == Topic::Queens);
        let rank = |&queen: &Point| (!camera.shows(queen), queen.distance(place));
        queens
            .map(|(spot, _)| Point::centre_of(spot))
            .reduce(|one, other| if rank(&other) < rank(&one) { other } else { one })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::huge::Board;

    fn patch(topic: Topic, method: &str, n: i32, centre: Point, scale: f64) -> (Board, Patch) {
        let board = Board::construct(topic, method, n as u32).unwrap();
        let camera = Camera::new(n).in_frame(300.0, 200.0, 40.0).aimed(centre, scale);
        let samples = board.sample(Window::of(topic, camera));
        (board, Patch { topic, camera, samples })
    }

    #[test]
    fn samples_are_shown_in_the_cells_that_they_come_from() {
        for scale in [0.0, 0.7, 3.0, 40.0] {
            let (board, patch) =
                patch(Topic::Magic, "auto", 501, Point { x: 499.0, y: 77.0 }, scale);
            assert!(patch.samples.len() > 9);
            for (spot, sample) in patch.cells() {
                assert_eq!(sample, board.numbers().0[(spot.row * 501 + spot.column) as usize]);
            }
        }
    }

    #[test]
    fn a_lone_queen_in_the_corner_is_not_missed() {
        let (_, patch) = patch(Topic::Queens, "corner", 100_005, Point::MIDDLE, 0.0);
        let corner = Point::centre_of(Spot::new(0, 100_004));
        assert_eq!(
            patch.queen_nearest(Point { x: 99_000.0, y: 500.0 }, patch.camera),
            Some(corner)
        );
    }
}
