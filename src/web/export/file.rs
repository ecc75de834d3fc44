//! Turns text, drawings and captured boards into blobs of the right media type.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, CanvasRenderingContext2d};
use zongheng_core::notation::Format;
use zongheng_draw::{Drawing, svg};
use zongheng_state::Capture;

use crate::web::board::{CanvasTheme, Painter, blank_canvas};

/// The width of a PNG in pixels, which is enough to look sharp on a slide.
const PNG_WIDTH: i32 = 2560;
/// The greatest height of a PNG in pixels. An iPad allows a canvas no more than 4,096² pixels.
const MOST_PNG_HEIGHT: i32 = 6000;

/// Returns the captured board as a picture or as text.
pub(super) async fn capture_blob(capture: &Capture, format: Format) -> Result<Blob, JsValue> {
    if Format::TEXTUAL.contains(&format) {
        text_blob(&capture.text(format), format)
    } else {
        picture_blob(&capture.drawing(), format).await
    }
}

/// Returns the drawing as a PNG file if `format` asks for that, and otherwise as an SVG file.
pub(super) async fn picture_blob(drawing: &Drawing, format: Format) -> Result<Blob, JsValue> {
    match format {
        Format::Png => png_blob(drawing).await,
        _ => text_blob(&svg::document(drawing), Format::Svg),
    }
}

/// Returns text as a UTF-8 blob with the media type of `format`.
pub(super) fn text_blob(text: &str, format: Format) -> Result<Blob, JsValue> {
    bytes_blob(text.as_bytes(), format)
}

/// Returns bytes as a blob with the media type of `format`.
pub(super) fn bytes_blob(bytes: &[u8], format: Format) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(format.media_type());
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
}

/// Paints a drawing and its backdrop, fitted into a box at the canvas's top left.
pub(super) fn paint(
    context: &CanvasRenderingContext2d,
    drawing: &Drawing,
    width: f64,
    height: f64,
) {
    let theme = CanvasTheme::of(drawing.palette);
    let placement = drawing.viewport.fitted(width, height);
    let ratio = width / f64::from(drawing.pixel_width);
    let mut painter = Painter::new(context, &theme, placement, drawing.density, ratio);
    painter.paint(&[drawing.backdrop()]);
    painter.paint(&drawing.shapes);
}

/// Paints a drawing on an off-screen canvas, and encodes it. A very tall drawing is scaled down.
async fn png_blob(drawing: &Drawing) -> Result<Blob, JsValue> {
    let width = PNG_WIDTH * MOST_PNG_HEIGHT / drawing.height_at(PNG_WIDTH).max(MOST_PNG_HEIGHT);
    let height = drawing.height_at(width);
    let (canvas, context) = blank_canvas(width.unsigned_abs(), height.unsigned_abs())?;
    paint(&context, drawing, width.into(), height.into());

    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    // A browser that is short of memory gives null.
    encoded.await?.dyn_into()
}
