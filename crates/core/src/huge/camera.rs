//! Tracks which part of a huge board is in view, and at what magnification.

use crate::Point;
use crate::board::Spot;

use super::Window;

/// A `Camera` maps between positions on the board and pixels in the frame that shows the board.
///
/// Board positions are measured in cells from the top left corner. Pixels are measured from the
/// middle of the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The side of the board, in cells.
    pub n: i32,
    /// The width of the frame, in pixels.
    pub width: f64,
    /// The height of the frame, in pixels.
    pub height: f64,
    /// The scale at which a cell is easy to read. Zooming stops at twice this scale.
    pub reading_scale: f64,
    /// The board position that is in the middle of the frame.
    pub centre: Point,
    /// The side of a cell, in pixels.
    pub scale: f64,
}

impl Camera {
    /// Returns a camera that will show the whole board once [`Self::in_frame`] has given it a
    /// frame.
    pub const fn new(n: i32) -> Self {
        Self { n, width: 0.0, height: 0.0, reading_scale: 1.0, centre: Point::ORIGIN, scale: 0.0 }
    }

    /// Returns the camera for a frame of a new size. If the whole board was in view, it stays in
    /// view.
    pub fn in_frame(self, width: f64, height: f64, reading_scale: f64) -> Self {
        let framed = Self { width: width.max(1.0), height: height.max(1.0), reading_scale, ..self };
        framed.aimed(self.centre, if self.is_whole() { 0.0 } else { self.scale })
    }

    /// Returns the camera that is as near to this centre and scale as the zoom limits and the
    /// board's edges allow.
    pub fn aimed(self, centre: Point, scale: f64) -> Self {
        let (scale, n) = (self.allowed(scale), f64::from(self.n));
        // At the smallest scale the board is held in the middle of the frame. From twice that scale
        // on, any cell can be brought to the middle.
        let margin = (n * (self.whole_scale() / scale - 0.5)).max(0.5);
        let keep = |position: f64| position.min(n - margin).max(margin);
        Self { centre: Point { x: keep(centre.x), y: keep(centre.y) }, scale, ..self }
    }

    /// Returns the camera zoomed by `factor`, and panned so that what was at the pixel `from` is at
    /// the pixel `to`.
    pub fn moved(self, from: Point, to: Point, factor: f64) -> Self {
        let (held, scale) = (self.place_at(from), self.allowed(self.scale * factor));
        self.aimed(Point { x: held.x - to.x / scale, y: held.y - to.y / scale }, scale)
    }

    /// Returns whether the camera is zoomed all the way out, so that the whole board is in view.
    pub fn is_whole(self) -> bool {
        self.scale <= self.whole_scale()
    }

    /// Returns whether a board position is inside the frame.
    pub fn shows(self, position: Point) -> bool {
        let Point { x, y } = self.pixel_of(position);
        2.0 * x.abs() <= self.width && 2.0 * y.abs() <= self.height
    }

    /// Returns whether the cells are large enough to be shown one by one, with their numbers.
    pub fn shows_cells(self) -> bool {
        self.scale >= self.reading_scale / 2.0
    }

    /// Returns the board position at a pixel.
    pub fn place_at(self, pixel: Point) -> Point {
        Point { x: self.centre.x + pixel.x / self.scale, y: self.centre.y + pixel.y / self.scale }
    }

    /// Returns the pixel at which a board position appears.
    pub fn pixel_of(self, position: Point) -> Point {
        let (x, y) = (position.x - self.centre.x, position.y - self.centre.y);
        Point { x: x * self.scale, y: y * self.scale }
    }

    /// Returns the board's cell that is nearest to a pixel.
    pub fn spot_at(self, pixel: Point) -> Spot {
        let Point { x, y } = self.place_at(pixel);
        Spot::new((y as i32).min(self.n - 1).max(0), (x as i32).min(self.n - 1).max(0))
    }

    /// Returns the cells at the top left and at the bottom right of the view.
    pub fn corners(self) -> [Spot; 2] {
        [-0.5, 0.5].map(|half| self.spot_at(Point { x: half * self.width, y: half * self.height }))
    }

    /// Returns a window that covers the view with samples that are at least `grain` pixels apart.
    pub(crate) fn window(self, grain: f64) -> Window {
        // An odd stride keeps the look of patterns that repeat every 2 or 4 cells.
        let stride = (grain / self.scale).ceil() as i32 | 1;
        let [first, last] = self.corners();
        let (top, left) = (first.row / stride, first.column / stride);
        let end = |cell: i32| (cell + stride - 1) / stride + 1;
        Window { top, left, rows: end(last.row) - top, columns: end(last.column) - left, stride }
    }

    /// Returns the scale at which the whole board just fits the frame.
    fn whole_scale(self) -> f64 {
        self.width.min(self.height) / f64::from(self.n)
    }

    /// Clamps a scale to the zoom limits.
    fn allowed(self, scale: f64) -> f64 {
        scale.min(2.0 * self.reading_scale).max(self.whole_scale())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const N: i32 = 10_000_000;

    fn whole() -> Camera {
        Camera::new(N).in_frame(800.0, 500.0, 40.0)
    }

    #[test]
    fn the_whole_board_stays_put_and_stays_whole() {
        let dragged = whole().moved(Point::ORIGIN, Point { x: 90.0, y: -20.0 }, 0.5);
        assert_eq!(dragged, whole());
        for camera in [whole(), whole().in_frame(300.0, 900.0, 40.0)] {
            assert_eq!(camera.corners(), [Spot::new(0, 0), Spot::new(N - 1, N - 1)]);
        }
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let pointer = Point { x: 237.31, y: -211.77 };
        let zoomed = (0..60).fold(whole(), |camera, _| camera.moved(pointer, pointer, 1.4));
        assert_eq!(zoomed.scale, 80.0);
        assert!(zoomed.place_at(pointer).distance(whole().place_at(pointer)) < 0.001);
    }

    #[test]
    fn a_corner_cell_can_be_in_the_middle_but_nothing_beyond_it() {
        let camera = whole().aimed(Point { x: -9.0, y: 1e12 }, 40.0);
        assert_eq!(camera.centre, Point::centre_of(Spot::new(N - 1, 0)));
    }

    #[test]
    fn a_window_covers_the_view_at_a_cost_set_by_the_frame() {
        for doublings in 0..22 {
            let camera = whole().moved(Point::ORIGIN, Point::ORIGIN, f64::from(1 << doublings));
            let (Window { left, rows, columns, stride, .. }, [first, last]) =
                (camera.window(2.0), camera.corners());
            assert!(left * stride <= first.column && last.column <= (left + columns - 1) * stride);
            assert!(columns <= 403 && rows <= 253, "{columns} × {rows}");
        }
    }
}
