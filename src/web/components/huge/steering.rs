//! Turns keys, buttons, the wheel and pointers into moves of a huge board's camera. Pixel positions
//! are measured from the middle of the picture.

use web_sys::Element;
use yew::prelude::*;
use zongheng_core::Point;
use zongheng_core::huge::{Camera, Gesture};
use zongheng_draw::huge::middle;

use super::viewer::Viewer;

/// The distance in pixels within which a tap zooms in on a queen instead of on the tapped point.
const NEAR: f64 = 48.0;

/// A `Zoom` is the command of one of the zoom buttons.
#[derive(Clone, Copy)]
pub(super) enum Zoom {
    In,
    Out,
    /// Zooms out until the whole board is in view.
    Whole,
    /// Zooms in until single cells can be read.
    Cells,
}

impl Viewer {
    /// Returns the camera as it would be after a zoom command.
    pub(super) fn zoomed(&self, zoom: Zoom) -> Camera {
        let camera = self.camera.get();
        // Ten million columns would take twenty doublings.
        let factor = if self.n > 10_000 { 4.0 } else { 2.0 };
        match zoom {
            Zoom::In => {
                self.zoomed_at(Point::ORIGIN, factor, camera.height.min(camera.width) / 2.0)
            }
            Zoom::Out => self.zoomed_at(Point::ORIGIN, 1.0 / factor, 0.0),
            Zoom::Whole => camera.aimed(camera.centre, 0.0),
            Zoom::Cells => {
                let cell = Point::centre_of(camera.spot_at(Point::ORIGIN));
                let queen = self.pixel_of_queen(Point::ORIGIN).map(|pixel| camera.place_at(pixel));
                camera.aimed(queen.unwrap_or(cell), camera.reading_scale)
            }
        }
    }

    /// Pans or zooms for a key.
    pub(super) fn press(&self, event: &KeyboardEvent) {
        let camera = self.camera.get();
        let pan = |right: f64, down: f64| {
            let is_by_cell = camera.shows_cells() && !event.shift_key();
            let step =
                if is_by_cell { camera.scale } else { camera.height.min(camera.width) / 4.0 };
            let spot = camera.spot_at(Point { x: right * step, y: down * step });
            camera.aimed(Point::centre_of(spot), camera.scale)
        };
        self.look(match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowLeft" => pan(-1.0, 0.0),
            "ArrowRight" => pan(1.0, 0.0),
            "ArrowUp" => pan(0.0, -1.0),
            "ArrowDown" => pan(0.0, 1.0),
            "+" | "=" => self.zoomed(Zoom::In),
            "-" | "_" => self.zoomed(Zoom::Out),
            "Home" | "0" => self.zoomed(Zoom::Whole),
            "Enter" => self.zoomed(Zoom::Cells),
            _ => return,
        });
        event.prevent_default();
    }

    /// Zooms at the pointer for a turn of the wheel or a pinch on a trackpad.
    pub(super) fn turn_wheel(&self, event: &WheelEvent) {
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let pixels = event.delta_y() * if is_in_pixels { 1.0 } else { 30.0 };
        // A trackpad's pinch comes as a small turn with Ctrl.
        let rate = if event.ctrl_key() { 0.012 } else { 0.004 };
        // Once the whole board shows, the wheel scrolls the page round it again.
        if pixels < 0.0 || !self.camera.get().is_whole() {
            event.prevent_default();
            let (pixel, factor) = (self.pixel_under(event), (-rate * pixels).exp());
            self.look(self.followed(Gesture { from: pixel, to: pixel, factor }));
        }
    }

    /// Handles a pointer event, which may be part of a tap, a drag or a pinch.
    pub(super) fn point(&self, event: &PointerEvent) {
        let (id, pixel) = (event.pointer_id(), self.pixel_under(event));
        let mut touches = self.touches.borrow_mut();
        let next = match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                let _ = event.target_unchecked_into::<Element>().set_pointer_capture(id);
                return touches.press(id, pixel);
            }
            "pointermove" => touches.drag(id, pixel).map(|gesture| self.followed(gesture)),
            "pointerup" => touches.release(id).map(|tap| self.tapped(tap)),
            _ => {
                touches.release(id);
                None
            }
        };
        if let Some(next) = next {
            self.look(next);
        }
    }

    /// Returns the camera after a drag or a pinch. Zooming in goes towards the nearest queen in
    /// view, since fingers are seldom exactly on a queen.
    fn followed(&self, Gesture { from, to, factor }: Gesture) -> Camera {
        let camera = self.camera.get();
        let is_in_view = |&queen: &Point| factor > 1.0 && camera.shows(camera.place_at(queen));
        let held = self.pixel_of_queen(from).filter(is_in_view).unwrap_or(from);
        camera.moved(held, Point { x: held.x + to.x - from.x, y: held.y + to.y - from.y }, factor)
    }

    /// Returns the camera after a tap, which centres the tapped point and zooms in until cells can
    /// be read.
    fn tapped(&self, pixel: Point) -> Camera {
        let camera = self.camera.get();
        if camera.shows_cells() {
            return camera.aimed(Point::centre_of(camera.spot_at(pixel)), camera.scale);
        }
        camera.moved(self.anchor(pixel, NEAR), Point::ORIGIN, 4.0)
    }

    /// Returns the camera zoomed by `factor` about a pixel, or about a queen within `reach` of that
    /// pixel while cells are too small to see.
    fn zoomed_at(&self, pixel: Point, factor: f64, reach: f64) -> Camera {
        let camera = self.camera.get();
        let anchor = if camera.shows_cells() { pixel } else { self.anchor(pixel, reach) };
        camera.moved(anchor, anchor, factor)
    }

    /// Returns the pixel of a queen within `reach` of `pixel`, or else `pixel` itself.
    fn anchor(&self, pixel: Point, reach: f64) -> Point {
        self.pixel_of_queen(pixel).filter(|queen| queen.distance(pixel) < reach).unwrap_or(pixel)
    }

    fn pixel_of_queen(&self, near: Point) -> Option<Point> {
        let camera = self.camera.get();
        Some(
            camera.pixel_of(
                self.patch.borrow().as_ref()?.piece_nearest(camera.place_at(near), camera)?,
            ),
        )
    }

    fn pixel_under(&self, event: &MouseEvent) -> Point {
        let canvas: Element = event.target_unchecked_into();
        let middle = middle(self.camera.get(), canvas.client_width().into());
        Point {
            x: f64::from(event.offset_x()) - middle.x,
            y: f64::from(event.offset_y()) - middle.y,
        }
    }
}
