//! The cells of a canvas that are waiting to be painted.

use zongheng_core::board::Area;

pub(super) struct Stale {
    area: Area,
    cells: Vec<bool>,
}

impl Stale {
    pub fn none_of(area: Area) -> Self {
        Self { area, cells: vec![false; (area.rows * area.columns) as usize] }
    }

    /// With the cells on either side, since a wide number may touch them.
    pub fn mark(&mut self, Area { corner, rows, columns }: Area) {
        for row in 0..rows {
            for column in -1..=columns {
                if let Some(index) = self.area.index_of(corner.offset(row, column)) {
                    self.cells[index] = true;
                }
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.cells.contains(&true)
    }

    /// Takes whole rows from the top, until they hold `enough` stale cells. Gives the runs in them.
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
