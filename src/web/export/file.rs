//! A capture as a file, in each format.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, CanvasRenderingContext2d};
use zongheng_core::notation::Format;
use zongheng_draw::{Drawing, svg};
use zongheng_state::Capture;

use crate::web::board::{CanvasTheme, Painter, blank_canvas};

/// Sharp on a slide.
const PNG_WIDTH: i32 = 2560;
/// An iPad allows a canvas no more than 4,096² pixels.
const MOST_PNG_HEIGHT: i32 = 6000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileFormat {
    Svg,
    Png,
    Text(Format),
}

pub(super) async fn file(capture: &Capture, format: FileFormat) -> Result<Blob, JsValue> {
    match format {
        FileFormat::Svg => svg_blob(&capture.drawing()),
        FileFormat::Png => png_blob(&capture.drawing()).await,
        FileFormat::Text(format) => text_blob(&capture.text(format), format.media_type()),
    }
}

pub(in crate::web) fn svg_blob(drawing: &Drawing) -> Result<Blob, JsValue> {
    text_blob(&svg::document(drawing), "image/svg+xml")
}

pub(in crate::web) fn text_blob(text: &str, media_type: &str) -> Result<Blob, JsValue> {
    bytes_blob(text.as_bytes(), media_type)
}

pub(super) fn bytes_blob(bytes: &[u8], media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
}

/// Fitted into a box at the canvas's top left.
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

pub(in crate::web) async fn png_blob(drawing: &Drawing) -> Result<Blob, JsValue> {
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
