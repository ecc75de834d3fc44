//! The Siamese walk: up and right, wrapping at the edges, and down when blocked.
//! It visits cells in one method, the cells of a quarter in another, and blocks in a third.

use std::iter::successors;

use zongheng_core::board::{Area, ArrowKind, Face, Mark, Spot};
use zongheng_core::trace::Recorder;

#[derive(Clone, Copy)]
pub(super) struct Walk {
    /// The cells that the walk covers.
    pub area: Area,
    /// The side of the blocks that it treats as one place.
    pub block: i32,
}

/// One move, in places counted from the walk's own top left.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    /// How many places were visited before.
    pub count: i32,
    from: Spot,
    to: Spot,
}

/// One stride of any kind, and those straight up and right that follow it.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub first: Stride,
    pub length: i32,
}

impl Leg {
    pub const fn stride(self, place: i32) -> Stride {
        let to = self.first.to.offset(-place, place);
        let from = if place == 0 { self.first.from } else { to.offset(1, -1) };
        Stride { count: self.first.count + place, from, to }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveKind {
    Start,
    UpRight,
    OffTop,
    OffRight,
    /// Off the top right corner into a free place, which only even orders meet.
    OffCorner,
    Blocked,
    /// Blocked in the bottom row, so that the step down wraps too. Only even orders meet it.
    BlockedAtBottom,
    BlockedAtCorner,
}

impl Walk {
    const fn side(self) -> i32 {
        self.area.rows / self.block
    }

    pub fn legs(self) -> impl Iterator<Item = Leg> {
        let side = self.side();
        let leg = move |first @ Stride { count, to, .. }| Leg {
            first,
            // A broken diagonal has `side` places, so the walk then meets its own first one.
            length: (to.row + 1).min(side - to.column).min(side - count % side),
        };
        let start = Spot::new(0, side / 2);
        successors(Some(leg(Stride { count: 0, from: start, to: start })), move |last| {
            let (count, from) = (last.first.count + last.length, last.stride(last.length - 1).to);
            let aim = if count % side == 0 { from.offset(1, 0) } else { from.offset(-1, 1) };
            (count < side * side).then(|| leg(Stride { count, from, to: self.wrapped(aim) }))
        })
    }

    pub fn strides(self) -> impl Iterator<Item = Stride> {
        self.legs().flat_map(|leg| (0..leg.length).map(move |place| leg.stride(place)))
    }

    /// The cells of the place that a stride leaves.
    pub const fn origin(self, stride: Stride) -> Area {
        self.cells(stride.from)
    }

    /// The cells of the place that a stride reaches.
    pub const fn target(self, stride: Stride) -> Area {
        self.cells(stride.to)
    }

    /// The cells of the place up and right of the origin, after wrapping.
    pub const fn aim(self, stride: Stride) -> Area {
        self.cells(self.wrapped(stride.from.offset(-1, 1)))
    }

    pub fn turn(self, Stride { count, from, to }: Stride) -> MoveKind {
        let (at_top, at_right) = (from.row == 0, from.column == self.side() - 1);
        match (count % self.side() == 0, at_top, at_right) {
            _ if count == 0 => MoveKind::Start,
            (true, true, true) => MoveKind::BlockedAtCorner,
            (true, ..) if to.row == 0 => MoveKind::BlockedAtBottom,
            (true, ..) => MoveKind::Blocked,
            (false, true, true) => MoveKind::OffCorner,
            (false, true, false) => MoveKind::OffTop,
            (false, false, true) => MoveKind::OffRight,
            (false, false, false) => MoveKind::UpRight,
        }
    }

    /// Draws a stride, and returns the spots that a number making it would pass.
    pub fn draw(self, replay: &mut Recorder, stride: Stride, face: Face) -> Vec<Spot> {
        let (origin, aim, target) = (self.origin(stride), self.aim(stride), self.target(stride));
        if stride.count == 0 {
            return Vec::new();
        }
        let up_right = self.cells(stride.from.offset(-1, 1));
        let is_outside = up_right != aim;
        // One cell of a block is ghost enough, and costs the board less room.
        let ghost = Area::from(self.area.inset(-1).nearest(up_right.corner));
        let first_stop = if is_outside { ghost } else { aim };
        // Outside a quarter there may be another quarter, whose numbers must stay readable.
        if is_outside && replay.number(ghost.corner) == 0 {
            replay.mark(Mark::Ghost { area: ghost, face });
        }
        if aim == target {
            replay.mark(Mark::arrow(origin, first_stop, ArrowKind::Move));
            if is_outside {
                replay.mark(Mark::arrow(ghost, target, ArrowKind::Wrap));
                return vec![origin.corner, ghost.corner];
            }
        } else {
            replay.mark(Mark::arrow(origin, first_stop, ArrowKind::Refused));
            replay.mark(Mark::Taken { area: aim });
            let kind = if stride.to.row == 0 { ArrowKind::Wrap } else { ArrowKind::Move };
            replay.mark(Mark::arrow(origin, target, kind));
        }
        vec![origin.corner]
    }

    const fn cells(self, place: Spot) -> Area {
        Area::square(
            self.area.corner.offset(place.row * self.block, place.column * self.block),
            self.block,
        )
    }

    /// Brings a place that is at most one outside back in on the far side.
    const fn wrapped(self, place: Spot) -> Spot {
        const fn wrap(index: i32, side: i32) -> i32 {
            if index < 0 {
                side - 1
            } else if index == side {
                0
            } else {
                index
            }
        }
        Spot::new(wrap(place.row, self.side()), wrap(place.column, self.side()))
    }
}
