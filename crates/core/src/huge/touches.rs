//! Turns pointer events on a huge board into drags, pinches and taps.

use crate::Point;

/// A pointer that strays fewer pixels than this is tapping.
const SLACK: f64 = 8.0;

/// A `Gesture` is one movement of a drag or a pinch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    /// The pixel that was held before the movement.
    pub from: Point,
    /// The pixel to which the held point has moved.
    pub to: Point,
    /// The zoom factor, which is 1 for a drag.
    pub factor: f64,
}

/// `Touches` tracks the pointers that are down, and recognises their gestures.
#[derive(Default)]
pub struct Touches {
    /// The id of each pointer that is down, and where it is.
    pointers: Vec<(i32, Point)>,
    /// Where the only pointer came down, while it may still be a tap.
    tap: Option<Point>,
}

impl Touches {
    /// Records that a pointer has come down.
    pub fn press(&mut self, id: i32, at: Point) {
        self.release(id);
        self.tap = self.pointers.is_empty().then_some(at);
        self.pointers.push((id, at));
    }

    /// Records that a pointer has moved, and returns the gesture. The result is `None` if that
    /// pointer is not down.
    pub fn drag(&mut self, id: i32, to: Point) -> Option<Gesture> {
        let (from, spread_before) = self.grip()?;
        self.pointers.iter_mut().find(|(own, _)| *own == id)?.1 = to;
        self.tap.take_if(|start| start.distance(to) > SLACK);
        let (to, spread) = self.grip()?;
        Some(Gesture { from, to, factor: spread / spread_before })
    }

    /// Records that a pointer has been lifted, and returns its position if the touch was a tap.
    pub fn release(&mut self, id: i32) -> Option<Point> {
        self.pointers.retain(|(own, _)| *own != id);
        self.tap.take()
    }

    /// Returns the midpoint of the first and the last pointer, and the distance between them.
    fn grip(&self) -> Option<(Point, f64)> {
        let (&(_, one), &(_, other)) = self.pointers.first().zip(self.pointers.last())?;
        let middle = Point { x: (one.x + other.x) / 2.0, y: (one.y + other.y) / 2.0 };
        Some((middle, one.distance(other).max(SLACK)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn at(x: f64) -> Point {
        Point { x, y: 0.0 }
    }

    #[test]
    fn a_pinch_follows_the_middle_and_the_spread_of_the_fingers() {
        let mut touches = Touches::default();
        touches.press(1, at(-20.0));
        touches.press(2, at(20.0));
        let pinch = Gesture { from: at(0.0), to: at(20.0), factor: 2.0 };
        assert_eq!(touches.drag(2, at(60.0)), Some(pinch));
        assert_eq!([touches.release(1), touches.release(2)], [None, None]);
    }

    #[test]
    fn a_shaky_tap_is_a_tap_and_a_drag_is_not() {
        for (moved, tap) in [(3.0, Some(at(0.0))), (30.0, None)] {
            let mut touches = Touches::default();
            assert_eq!(touches.drag(1, at(moved)), None);
            touches.press(1, at(0.0));
            assert_eq!(
                touches.drag(1, at(moved)),
                Some(Gesture { from: at(0.0), to: at(moved), factor: 1.0 })
            );
            assert_eq!(touches.release(1), tap);
        }
    }
}
