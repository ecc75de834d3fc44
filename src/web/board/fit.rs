//! Lays a canvas exactly over the SVG layers, with each cell on whole pixels.

use zongheng_core::board::Area;

use super::pen::Pen;
use super::plane::{CELL, Viewport};
use super::surface::Surface;

/// The scale, and the place of the origin, in device pixels.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    scale: f64,
    left: f64,
    top: f64,
}

impl Fit {
    pub fn new(surface: &Surface, viewport: Viewport) -> Self {
        let (width, height) = (surface.width * surface.ratio, surface.height * surface.ratio);
        let (scale, left, top) = viewport.fitted(width, height);
        Self { scale, left, top }
    }

    /// The left, top, width and height of an area, less `trim` at either side.
    /// An edge inside a pixel would be shared with a neighbour, and painted twice.
    pub fn rectangle(self, Area { corner, rows, columns }: Area, trim: i32) -> [f64; 4] {
        let edge = |origin: f64, place: i32| {
            ((origin + self.scale * f64::from(place)).round() - origin) / self.scale
        };
        let (x, y) =
            (edge(self.left, corner.column * CELL + trim), edge(self.top, corner.row * CELL));
        let right = edge(self.left, (corner.column + columns) * CELL - trim);
        [x, y, right - x, edge(self.top, (corner.row + rows) * CELL) - y]
    }

    /// Wipes runs of cells, from the middle of the first to the middle of the last.
    /// The pen then measures as the board does, and draws nowhere else.
    pub fn clear_only(self, pen: &Pen, runs: &[Area]) {
        let _ = pen.context.set_transform(self.scale, 0.0, 0.0, self.scale, self.left, self.top);
        pen.context.begin_path();
        for &run in runs {
            let [x, y, width, height] = self.rectangle(run, CELL / 2);
            pen.context.clear_rect(x, y, width, height);
            pen.context.rect(x, y, width, height);
        }
        pen.context.clip();
    }
}
