//! Draws a patch of a huge board, with rulers at its left and below it.

use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::board::Spot;
use crate::huge::{Camera, Patch, Point, Window, grouped, piece_count, ticks};
use crate::topic::Topic;
use crate::web::board::{CROWN, Font, Ink, Pen, Surface};
use crate::web::export::create;

/// Pixels above the frame and to its right, for the ends of the rulers.
const MARGIN: f64 = 10.0;
/// The scale from which single cells are ruled or chequered.
const RULED: f64 = 7.0;

/// The camera, fitted to what the rulers leave of a surface.
pub(super) fn framed(camera: Camera, topic: Topic, surface: &Surface) -> Camera {
    let width = surface.width - label_width(camera.n, surface) - MARGIN;
    let reading = if topic == Topic::Queens { 2.6 } else { 0.9 * cell_width(camera.n) };
    camera.in_frame(width, surface.height - MARGIN - 1.6 * surface.em, reading * surface.em)
}

/// The middle of the frame, on a canvas of some width.
pub(super) fn middle(camera: Camera, width: f64) -> Point {
    Point { x: width - MARGIN - camera.width / 2.0, y: MARGIN + camera.height / 2.0 }
}

fn label_width(n: i32, surface: &Surface) -> f64 {
    (0.42 * grouped(n.into()).len() as f64 + 0.7) * surface.em
}

/// What a cell needs for n², in ems of its number.
fn cell_width(n: i32) -> f64 {
    0.62 * piece_count(Topic::Magic, n).to_string().len() as f64 + 0.8
}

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
    let spill = if patch.topic == Topic::Queens && camera.scale < RULED { 3.0 } else { 0.0 };
    pen.context.begin_path();
    pen.context.rect(x - spill, y - spill, width + 2.0 * spill, height + 2.0 * spill);
    pen.context.clip();
    match patch.topic {
        Topic::Queens => queens(&mut pen, patch),
        Topic::Magic => numbers(&mut pen, surface, patch),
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

fn rulers(
    pen: &mut Pen,
    surface: &Surface,
    &Patch { topic, camera, .. }: &Patch,
    bottom_left: Point,
) {
    let (font, room) =
        (Font { size: (0.75 * surface.em) as i32, style: "" }, label_width(camera.n, surface));
    let [first, last] = camera.corners();
    let pixel = |index| camera.pixel_of(Point::centre_of(Spot::new(index, index)));
    pen.dip(Ink::of("--muted"));
    for column in ticks(first.column + 1, last.column + 1, room / camera.scale) {
        let (x, label) = (pixel(column - 1).x, grouped(column.into()));
        if x.abs() <= camera.width / 2.0 {
            pen.context.fill_rect(x - 0.5, bottom_left.y, 1.0, 5.0);
            // The last label keeps clear of the canvas's edge.
            let x = x.min(camera.width / 2.0 + MARGIN - 0.21 * surface.em * label.len() as f64);
            pen.write(label, font, x, bottom_left.y + surface.em);
        }
    }
    // A queen's y counts from the bottom.
    let name = |row: i32| if topic == Topic::Queens { camera.n + 1 - row } else { row };
    let (top, bottom) = (name(first.row + 1), name(last.row + 1));
    pen.context.set_text_align("right");
    for row in ticks(top.min(bottom), top.max(bottom), 2.2 * surface.em / camera.scale) {
        let y = pixel(name(row) - 1).y;
        if y.abs() <= camera.height / 2.0 {
            pen.context.fill_rect(bottom_left.x - 5.0, y - 0.5, 5.0, 1.0);
            pen.write(grouped(row.into()), font, bottom_left.x - 8.0, y);
        }
    }
    pen.context.set_text_align("center");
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
    let opacity = 255.0 / piece_count(Topic::Magic, patch.camera.n) as f32;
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
