//! Draws a patch of a huge board.

use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use zongheng_core::board::Spot;
use zongheng_core::huge::{Camera, Patch, Point, Window, piece_count};
use zongheng_core::picture::Paper;

use super::frame::{cell_width, middle, rulers};
use crate::web::board::{CROWN, Font, Ink, Pen, Surface};
use crate::web::export::create;

/// The scale from which single cells are ruled or chequered.
const RULED: f64 = 7.0;

pub(super) fn draw(surface: &Surface, patch: Option<&Patch>) {
    let mut pen = Pen::new(surface);
    pen.context.clear_rect(0.0, 0.0, surface.width, surface.height);
    let Some(patch @ &Patch { camera, .. }) = patch else { return };
    let origin = middle(camera, surface.width);
    let _ = pen.context.translate(origin.x, origin.y);

    // The part of the frame that the board covers.
    let [near, far] = [0, camera.n].map(|end| corner(camera, Spot::new(end, end)));
    let (x, y) = (near.x.max(-camera.width / 2.0), near.y.max(-camera.height / 2.0));
    let (width, height) = (far.x.min(camera.width / 2.0) - x, far.y.min(camera.height / 2.0) - y);
    rulers(&mut pen, surface, patch, Point { x, y: y + height });
    pen.dip(Ink::of("--sheet")).context.fill_rect(x, y, width, height);
    pen.dip(Ink::of("--muted")).context.stroke_rect(x - 0.5, y - 0.5, width + 1.0, height + 1.0);

    // A dot for a queen on the very edge must not be cut in half.
    let spill = if patch.paper == Paper::Chess && camera.scale < RULED { 3.0 } else { 0.0 };
    pen.context.begin_path();
    pen.context.rect(x - spill, y - spill, width + 2.0 * spill, height + 2.0 * spill);
    pen.context.clip();
    match patch.paper {
        Paper::Chess => queens(&mut pen, patch),
        Paper::Squared => numbers(&mut pen, surface, patch),
    }
    if camera.shows_cells() {
        let Point { x, y } = corner(camera, camera.spot_at(Point::MIDDLE));
        pen.context.set_line_width(2.5);
        pen.dip(Ink::of("--focus")).context.stroke_rect(x, y, camera.scale, camera.scale);
    }
}

/// The pixel at the top left of a cell.
fn corner(camera: Camera, spot: Spot) -> Point {
    camera.pixel_of(Point { x: spot.column.into(), y: spot.row.into() })
}

fn queens(pen: &mut Pen, patch @ &Patch { camera, .. }: &Patch) {
    const DOT: &str = "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0";
    let [first, last] = camera.corners();
    if camera.scale >= RULED {
        pen.dip(Ink::of("--dark-square"));
        for row in first.row..=last.row {
            // The bottom left square is dark.
            let dark = first.column + (first.column + camera.n - 1 - row) % 2;
            for column in (dark..=last.column).step_by(2) {
                let Point { x, y } = corner(camera, Spot::new(row, column));
                pen.context.fill_rect(x, y, camera.scale, camera.scale);
            }
        }
    }
    let (shape, size) = if camera.scale >= RULED {
        (CROWN, camera.scale / 85.0)
    } else {
        (DOT, 1.6 + camera.scale / 5.0)
    };
    pen.dip(Ink::of("--accent"));
    for (spot, _) in patch.cells().filter(|(spot, _)| (first.row..=last.row).contains(&spot.row)) {
        let Point { x, y } = camera.pixel_of(Point::centre_of(spot));
        pen.trace(shape, (x, y), size, None);
    }
}

fn numbers(pen: &mut Pen, surface: &Surface, patch @ &Patch { camera, .. }: &Patch) {
    let Window { top, left, rows, columns, stride } = patch.window();
    let Point { x, y } = corner(camera, Spot::new(top * stride, left * stride));
    let [width, height] = [columns, rows].map(|count| f64::from(count * stride) * camera.scale);
    if let Ok(tints) = tints(patch, &surface.colour(Ink::of("--accent"))) {
        // Paler under numbers, so that they can be read.
        pen.context.set_global_alpha(if camera.shows_cells() { 0.36 } else { 1.0 });
        pen.context.set_image_smoothing_enabled(false);
        let _ = pen
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&tints, x, y, width, height);
    }
    if camera.scale >= RULED {
        pen.dip(Ink::of("--muted")).context.set_global_alpha(0.35);
        for line in 1..rows.max(columns) {
            let offset = f64::from(line) * camera.scale - 0.5;
            pen.context.fill_rect(x + offset, y, 1.0, height);
            pen.context.fill_rect(x, y + offset, width, 1.0);
        }
    }
    pen.context.set_global_alpha(1.0);
    if camera.shows_cells() {
        let font = Font { size: (camera.scale / cell_width(camera.n)).round() as i32, style: "" };
        for (spot, number) in patch.cells() {
            let Point { x, y } = camera.pixel_of(Point::centre_of(spot));
            pen.dip(Ink::of("--ink")).write(number, font, x, y);
        }
    }
}

/// A pixel for each sample: the larger the number, the more of the colour.
fn tints(patch: &Patch, colour: &str) -> Result<HtmlCanvasElement, JsValue> {
    let Window { rows, columns, .. } = patch.window();
    let opacity = 255.0 / piece_count(Paper::Squared, patch.camera.n) as f32;
    let mut pixels = vec![0; 4 * patch.samples.len()];
    for (place, &number) in patch.samples.iter().enumerate() {
        pixels[4 * place + 3] = (opacity * number as f32) as u8;
    }
    let canvas: HtmlCanvasElement = create("canvas")?;
    canvas.set_width(columns as u32);
    canvas.set_height(rows as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.put_image_data(
        &ImageData::new_with_u8_clamped_array(Clamped(&pixels), columns as u32)?,
        0.0,
        0.0,
    )?;
    context.set_global_composite_operation("source-in")?;
    context.set_fill_style_str(colour);
    context.fill_rect(0.0, 0.0, columns.into(), rows.into());
    Ok(canvas)
}
