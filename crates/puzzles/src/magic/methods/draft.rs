//! Defines the square under construction, and the moves that methods make on it. Each move changes
//! the numbers and, if a replay is being recorded, also records the change.

use zongheng_core::board::{Area, ArrowKind, Face, Mark, Piece, Spot, Tone};
use zongheng_core::text::{Message, MessageId, id, message};
use zongheng_core::trace::{Part, Recorder};

use super::Sheet;
use crate::magic::Grid;
use crate::magic::grid::Run;

/// The first rule of every method that starts from the numbers in order.
pub(super) const IN_ORDER: MessageId = id!("rule-in-order");

/// A `Numbering` is a run of cells that gets consecutive numbers from `first`, in one colour.
pub(super) struct Numbering {
    pub run: Run,
    pub first: i32,
    pub tone: Tone,
}

/// A `Draft` is a square that a method is still filling.
pub(crate) struct Draft {
    /// Each cell is stored `lift` too low, so raising all the numbers costs nothing until the end.
    grid: Grid,
    lift: i32,
}

impl Draft {
    /// Returns an empty draft of order `n`.
    pub(super) fn blank(n: i32) -> Self {
        Self { grid: Grid::blank(n), lift: 0 }
    }

    /// Returns the finished grid, with any pending raise applied.
    pub(in crate::magic) fn finish(mut self) -> Grid {
        if self.lift != 0 {
            self.grid.cells.iter_mut().for_each(|cell| *cell += self.lift);
        }
        self.grid
    }
}

/// `Moves` are the operations with which a method changes its square.
pub(super) trait Moves {
    /// Writes a number. The spot may be outside the frame, for a number that will
    /// [`slide`](Self::slide) in later.
    fn write(&mut self, at: Spot, number: i32, tone: Tone);

    /// Moves a number from outside the frame into a cell.
    fn slide(&mut self, number: i32, from: Spot, to: Spot);

    /// Writes consecutive numbers along whole runs, which is what makes a huge board quick. In a
    /// replay, `explain` is called after each number with the index of its run and its index within
    /// that run.
    fn write_runs(&mut self, runs: &[Numbering], explain: &dyn Fn(&mut Recorder, usize, i32));

    /// Swaps the numbers in two cells.
    fn swap(&mut self, one: Spot, other: Spot);

    /// Swaps the matching cells of two runs at the indices that a repeating `pattern` picks. In a
    /// replay, `explain` is called with the index of each swap.
    fn swap_runs(
        &mut self,
        one: Run,
        other: Run,
        pattern: &[bool],
        explain: &dyn Fn(&mut Recorder, i32),
    );

    /// Adds `by` to every number written so far.
    fn raise(&mut self, by: i32);

    /// Writes 1, 2, 3… into a square area, with one replay step for each row.
    fn write_in_order(&mut self, area: Area);
}

impl Moves for Sheet {
    #[inline]
    fn write(&mut self, at: Spot, number: i32, tone: Tone) {
        store(self, at, number);
        self.narrate(|replay| replay.add(at, Face::Number(number), tone));
    }

    fn slide(&mut self, number: i32, from: Spot, to: Spot) {
        store(self, to, number);
        self.narrate(|replay| {
            replay.shift(from, to);
            replay.set_part(Part::AnyOrder);
        });
    }

    fn write_runs(&mut self, runs: &[Numbering], explain: &dyn Fn(&mut Recorder, usize, i32)) {
        // Slanting runs touch a new page of memory with each cell. So a bundle of neighbouring runs
        // advances together, a stretch at a time, while those pages are in the cache.
        const BUNDLE: usize = 192;
        const STRETCH: i32 = 64;
        for bundle in runs.chunks(BUNDLE) {
            let longest = bundle.iter().map(|numbering| numbering.run.length).max().unwrap_or(0);
            let stretch = if bundle.len() == 1 { longest.max(1) } else { STRETCH };
            for done in (0..longest).step_by(stretch as usize) {
                for &Numbering { run, first, .. } in bundle {
                    let part = Run {
                        start: run.spot(done),
                        length: stretch.min(run.length - done),
                        ..run
                    };
                    self.board.grid.count_along(part, first + done - self.board.lift);
                }
            }
        }
        self.narrate(|replay| {
            for (run_index, &Numbering { run, first, tone }) in runs.iter().enumerate() {
                for index in 0..run.length {
                    replay.add(run.spot(index), Face::Number(first + index), tone);
                    explain(replay, run_index, index);
                }
            }
        });
    }

    fn swap(&mut self, one: Spot, other: Spot) {
        let grid = &mut self.board.grid;
        (grid[one], grid[other]) = (grid[other], grid[one]);
        self.narrate(|replay| show_swap(replay, one, other));
    }

    fn swap_runs(
        &mut self,
        one: Run,
        other: Run,
        pattern: &[bool],
        explain: &dyn Fn(&mut Recorder, i32),
    ) {
        let period = pattern.len() as i32;
        let is_picked = |&index: &i32| pattern[(index % period) as usize];
        for first in (0..period).filter(is_picked) {
            self.board.grid.swap_along(one.every(period, first), other.every(period, first));
        }
        self.narrate(|replay| {
            for index in (0..one.length).filter(is_picked) {
                show_swap(replay, one.spot(index), other.spot(index));
                explain(replay, index);
            }
        });
    }

    fn raise(&mut self, by: i32) {
        self.board.lift += by;
        self.narrate(|replay| {
            replay.stage_mut().lift += by;
            replay.change_all(&|piece| match piece.number() {
                Some(number) => Piece { face: Face::Number(number + by), ..piece },
                None => piece,
            });
        });
    }

    fn write_in_order(&mut self, area: Area) {
        self.narrate(|replay| replay.phase(message!("phase-in-order")));
        for row in 0..area.rows {
            let first = row * area.columns + 1;
            let run = Run::rightwards(area.corner.offset(row, 0), area.columns);
            self.write_runs(&[Numbering { run, first, tone: Tone::Plain }], &|_, _, _| {});
            let last = first + area.columns - 1;
            self.narrate(|replay| {
                let (first, last) = (replay.name(first), replay.name(last));
                replay.step(IN_ORDER, message!("in-order", first, last));
            });
        }
    }
}

/// Returns the message `id` about the numbers of the ranks from `first` to `last`. Its argument
/// `$kind` says whether they are a `single` number, the `usual` ones or `other` ones.
pub(super) fn about_ranks(replay: &Recorder, id: MessageId, first: i32, last: i32) -> Message {
    let kind = match replay.numbers() {
        _ if first == last => "single",
        numbers if numbers.is_usual() => "usual",
        _ => "other",
    };
    let numbers = replay.numbers().span(first, last);
    message!(id, kind, numbers, first = replay.name(first), last = replay.name(last))
}

/// Stores a number in the grid, unless the spot is outside the frame.
fn store(sheet: &mut Sheet, at: Spot, number: i32) {
    let n = sheet.n as u32;
    if (at.row as u32) < n && (at.column as u32) < n {
        sheet.board.grid[at] = number - sheet.board.lift;
    }
}

fn show_swap(replay: &mut Recorder, one: Spot, other: Spot) {
    replay.swap(one, other);
    replay.set_part(Part::AnyOrder);
    replay.mark(Mark::arrow(one, other, ArrowKind::Pair));
}
