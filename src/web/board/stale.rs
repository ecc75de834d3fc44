//! Tracks which cells of a dense board's canvas must be repainted.

use zongheng_core::board::Area;

/// `Stale` is the set of cells within an area that are waiting to be repainted.
pub(super) struct Stale {
    area: Area,
    /// Whether each cell of the area is stale, in reading order.
    cells: Vec<bool>,
}

impl Stale {
    /// Returns an empty set over `area`.
    pub fn none_of(area: Area) -> Self {
        Self { area, cells: vec![false; (area.rows * area.columns) as usize] }
    }

    /// Marks an area as stale, with the cells to its left and right, which a wide number may touch.
    pub fn mark(&mut self, Area { corner, rows, columns }: Area) {
        for row in 0..rows {
            for column in -1..=columns {
                if let Some(index) = self.area.index_of(corner.offset(row, column)) {
                    self.cells[index] = true;
                }
            }
        }
    }

    /// Returns whether every cell is up to date.
    pub fn is_empty(&self) -> bool {
        !self.cells.contains(&true)
    }

    /// Removes whole rows from the top, until they have held `enough` stale cells. Returns those
    /// cells as horizontal runs.
    pub fn take(&mut self, enough: usize) -> Vec<Area> {
        let (mut runs, mut count) = (Vec::<Area>::new(), 0);
        for (cells, row) in self.cells.chunks_mut(self.area.columns as usize).zip(0..) {
            for (cell, column) in cells.iter_mut().zip(0..).filter(|(cell, _)| **cell) {
                let spot = self.area.corner.offset(row, column);
                match runs.last_mut() {
                    Some(run) if run.last().offset(0, 1) == spot => run.columns += 1,
                    _ => runs.push(spot.into()),
                }
                (*cell, count) = (false, count + 1);
            }
            if count >= enough {
                break;
            }
        }
        runs
    }
}
