//! Which part of a huge board is in view, and how large.

use crate::Point;
use crate::board::Spot;

use super::Window;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub n: i32,
    /// The frame, in pixels.
    pub width: f64,
    pub height: f64,
    /// The scale at which a cell is easy to read.
    pub reading_scale: f64,
    /// The place on the board that is in the middle of the frame.
    pub centre: Point,
    /// Pixels to a cell.
    pub scale: f64,
}

impl Camera {
    /// Shows the whole board, once it has a frame.
    pub const fn new(n: i32) -> Self {
        Self { n, width: 0.0, height: 0.0, reading_scale: 1.0, centre: Point::ORIGIN, scale: 0.0 }
    }

    pub fn in_frame(self, width: f64, height: f64, reading_scale: f64) -> Self {
        let framed = Self { width: width.max(1.0), height: height.max(1.0), reading_scale, ..self };
        framed.aimed(self.centre, if self.is_whole() { 0.0 } else { self.scale })
    }

    /// As near to that centre and scale as keeps the board in view.
    pub fn aimed(self, centre: Point, scale: f64) -> Self {
        let (scale, n) = (self.allowed(scale), f64::from(self.n));
        // The whole board is held in the middle. From twice that size, any cell can be there.
        let margin = (n * (self.whole_scale() / scale - 0.5)).max(0.5);
        let keep = |place: f64| place.min(n - margin).max(margin);
        Self { centre: Point { x: keep(centre.x), y: keep(centre.y) }, scale, ..self }
    }

    /// Zooms by `factor`, and brings what was at the pixel `from` to the pixel `to`.
    pub fn moved(self, from: Point, to: Point, factor: f64) -> Self {
        let (held, scale) = (self.place_at(from), self.allowed(self.scale * factor));
        self.aimed(Point { x: held.x - to.x / scale, y: held.y - to.y / scale }, scale)
    }

    pub fn is_whole(self) -> bool {
        self.scale <= self.whole_scale()
    }

    pub fn shows(self, place: Point) -> bool {
        let Point { x, y } = self.pixel_of(place);
        2.0 * x.abs() <= self.width && 2.0 * y.abs() <= self.height
    }

    pub fn shows_cells(self) -> bool {
        self.scale >= self.reading_scale / 2.0
    }

    pub fn place_at(self, pixel: Point) -> Point {
        Point { x: self.centre.x + pixel.x / self.scale, y: self.centre.y + pixel.y / self.scale }
    }

    pub fn pixel_of(self, place: Point) -> Point {
        let (x, y) = (place.x - self.centre.x, place.y - self.centre.y);
        Point { x: x * self.scale, y: y * self.scale }
    }

    /// The nearest cell of the board.
    pub fn spot_at(self, pixel: Point) -> Spot {
        let Point { x, y } = self.place_at(pixel);
        Spot::new((y as i32).min(self.n - 1).max(0), (x as i32).min(self.n - 1).max(0))
    }

    /// The cells at the top left and at the bottom right of the view.
    pub fn corners(self) -> [Spot; 2] {
        [-0.5, 0.5].map(|half| self.spot_at(Point { x: half * self.width, y: half * self.height }))
    }

    /// Covers the view with samples that are at least `grain` pixels apart.
    pub fn window(self, grain: f64) -> Window {
        // An odd stride keeps the look of patterns that repeat every 2 or 4 cells.
        let stride = (grain / self.scale).ceil() as i32 | 1;
        let [first, last] = self.corners();
        let (top, left) = (first.row / stride, first.column / stride);
        let end = |cell: i32| (cell + stride - 1) / stride + 1;
        Window { top, left, rows: end(last.row) - top, columns: end(last.column) - left, stride }
    }

    fn whole_scale(self) -> f64 {
        self.width.min(self.height) / f64::from(self.n)
    }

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
