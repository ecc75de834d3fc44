//! The path of the Siamese walk: up and right, wrapping at the edges, and down when blocked.
//!
//! The Siamese method walks over cells, Strachey's method over the cells of a quarter, and LUX over
//! 2 × 2 blocks. So this file speaks of blocks, which may be single cells.

use std::iter::successors;

use zongheng_core::board::{Area, ArrowKind, Face, Mark, Spot};
use zongheng_core::trace::Recorder;

/// A `Walk` is the Siamese path over a square area that is divided into blocks.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    /// The cells that the walk covers.
    pub area: Area,
    /// The side of a block, in cells.
    pub block: i32,
}

/// A `Stride` is one move of the walk, in blocks counted from the top left of the walk's area.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    /// How many blocks were visited before this move.
    pub count: i32,
    from: Spot,
    to: Spot,
}

/// A `Leg` is a straight part of the walk: one stride of any kind, and the plain strides up and
/// right that follow it.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub first: Stride,
    pub length: i32,
}

impl Leg {
    /// Returns the leg's stride at `index`, counted from 0.
    pub const fn stride(self, index: i32) -> Stride {
        let to = self.first.to.offset(-index, index);
        let from = if index == 0 { self.first.from } else { to.offset(1, -1) };
        Stride { count: self.first.count + index, from, to }
    }
}

/// A `MoveKind` says which case of the Siamese rules a stride follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveKind {
    Start,
    UpRight,
    OffTop,
    OffRight,
    /// The walk leaves the top right corner and wraps into a free block. Only even orders have this
    /// case.
    OffCorner,
    Blocked,
    /// The walk is blocked in the bottom row, so the step down wraps too. Only even orders have
    /// this case.
    BlockedAtBottom,
    BlockedAtCorner,
}

impl Walk {
    /// Returns the number of blocks along one side.
    const fn side(self) -> i32 {
        self.area.rows / self.block
    }

    /// Returns the whole walk as straight legs, which can be written in bulk.
    pub fn legs(self) -> impl Iterator<Item = Leg> {
        let side = self.side();
        let leg = move |first @ Stride { count, to, .. }| Leg {
            first,
            // A broken diagonal has `side` blocks, after which the walk meets the diagonal's first
            // block.
            length: (to.row + 1).min(side - to.column).min(side - count % side),
        };
        let start = Spot::new(0, side / 2);
        successors(Some(leg(Stride { count: 0, from: start, to: start })), move |last| {
            let (count, from) = (last.first.count + last.length, last.stride(last.length - 1).to);
            let aim = if count % side == 0 { from.offset(1, 0) } else { from.offset(-1, 1) };
            (count < side * side).then(|| leg(Stride { count, from, to: self.wrapped(aim) }))
        })
    }

    /// Returns the whole walk, one move at a time.
    pub fn strides(self) -> impl Iterator<Item = Stride> {
        self.legs().flat_map(|leg| (0..leg.length).map(move |index| leg.stride(index)))
    }

    /// Returns the cells of the block that a stride leaves.
    pub const fn origin(self, stride: Stride) -> Area {
        self.cells(stride.from)
    }

    /// Returns the cells of the block that a stride reaches.
    pub const fn target(self, stride: Stride) -> Area {
        self.cells(stride.to)
    }

    /// Returns the cells of the block up and right of the origin, after wrapping. This is the
    /// target unless the stride is blocked.
    pub const fn aim(self, stride: Stride) -> Area {
        self.cells(self.wrapped(stride.from.offset(-1, 1)))
    }

    /// Returns which case of the rules a stride follows.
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

    /// Draws the arrows of a stride, and returns the spots through which the new number glides to
    /// its target.
    pub fn draw(self, replay: &mut Recorder, stride: Stride, face: Face) -> Vec<Spot> {
        let (origin, aim, target) = (self.origin(stride), self.aim(stride), self.target(stride));
        if stride.count == 0 {
            return Vec::new();
        }
        let up_right = self.cells(stride.from.offset(-1, 1));
        let is_outside = up_right != aim;
        // The ghost outside the frame is a single cell, because a whole block would take room from
        // the board.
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

    /// Returns the cells of a block.
    const fn cells(self, block: Spot) -> Area {
        Area::square(
            self.area.corner.offset(block.row * self.block, block.column * self.block),
            self.block,
        )
    }

    /// Brings a block that is at most one step outside the area back in on the far side.
    const fn wrapped(self, block: Spot) -> Spot {
        const fn wrap(index: i32, side: i32) -> i32 {
            if index < 0 {
                side - 1
            } else if index == side {
                0
            } else {
                index
            }
        }
        Spot::new(wrap(block.row, self.side()), wrap(block.column, self.side()))
    }
}
