//! Paints a patch, which is the sampled part of a huge board that the camera sees.

use wasm_bindgen::{Clamped, JsValue};
use web_sys::{HtmlCanvasElement, ImageData};
use zongheng_core::Point;
use zongheng_core::huge::Patch;
use zongheng_draw::huge::{HugeDrawing, Tints, middle};
use zongheng_draw::{Density, Placement};

use crate::web::board::{CanvasTheme, Surface, blank_canvas};

/// Clears the canvas, and paints the patch if there is one.
pub(super) fn paint(surface: &Surface, patch: Option<&Patch>) {
    surface.clear();
    let Some(patch) = patch else { return };
    let drawing = HugeDrawing::new(patch, surface.em);
    let (origin, ratio) = (middle(patch.camera, surface.width), surface.ratio);
    let placement = Placement::at(Point { x: origin.x * ratio, y: origin.y * ratio }).scaled(ratio);

    let mut painter = surface.painter(placement, Density::Dense);
    painter.paint(&drawing.background);
    painter.clip(drawing.clip);
    if let Some(tints) = &drawing.tints
        && let Ok(bitmap) = bitmap(tints, &surface.theme)
    {
        painter.paint_bitmap(&bitmap, tints.rect);
    }
    painter.paint(&drawing.foreground);
}

/// Returns a bitmap with one pixel for each sample, in the tints' colour and at the sample's
/// opacity. The colour may be any CSS value, so the canvas itself lays it over the opacities.
fn bitmap(tints: &Tints, theme: &CanvasTheme) -> Result<HtmlCanvasElement, JsValue> {
    let mut pixels = vec![0; 4 * tints.alphas.len()];
    for (pixel, &alpha) in pixels.chunks_exact_mut(4).zip(&tints.alphas) {
        pixel[3] = alpha;
    }
    let (canvas, context) = blank_canvas(tints.columns, tints.rows)?;
    let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), tints.columns)?;
    context.put_image_data(&image, 0.0, 0.0)?;
    context.set_global_composite_operation("source-in")?;
    context.set_fill_style_str(&theme.colour(tints.colour).as_string().unwrap_or_default());
    context.fill_rect(0.0, 0.0, tints.columns.into(), tints.rows.into());
    Ok(canvas)
}
