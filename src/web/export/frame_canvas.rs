//! Paints the frames of a GIF or a deck, one after another, on a single off-screen canvas.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};
use zongheng_core::notation::Format;
use zongheng_core::text::Language;
use zongheng_draw::style::Font;
use zongheng_draw::{Colour, Drawing, Palette};
use zongheng_state::wrap_caption;

use super::file::paint;
use crate::web::dom::{create, object};

const CAPTION_HEIGHT: i32 = 130;
const CAPTION_MARGIN: f64 = 20.0;
const LINE_SPACING: f64 = 1.3;

/// A `FrameCanvas` is a canvas with the board at the top and, in a GIF, a band of captions under
/// it.
pub(super) struct FrameCanvas {
    pub canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    width: f64,
    board_height: f64,
    /// The height of the band under the board. It is zero in a deck, whose captions are text.
    caption_height: f64,
}

impl FrameCanvas {
    /// Makes a canvas in the shape of the first frame. `format` is [`Format::Gif`] or
    /// [`Format::Pptx`].
    pub fn new(
        first: &Drawing,
        format: Format,
        has_captions: bool,
        language: Language,
    ) -> Result<Self, JsValue> {
        let (width, caption_height) = match format {
            Format::Gif => (first.pixel_width, if has_captions { CAPTION_HEIGHT } else { 0 }),
            _ => (2 * first.pixel_width, 0),
        };
        let board_height = first.height_at(width).min(2 * width);
        let canvas: HtmlCanvasElement = create("canvas")?;
        canvas.set_width(width.unsigned_abs());
        canvas.set_height((board_height + caption_height).unsigned_abs());
        // The language chooses between the mainland's and Taiwan's forms of a character.
        canvas.set_lang(language.tag());
        // Every frame is read back, which is slow from a canvas on the graphics card.
        let options = object(&[("willReadFrequently", true.into())]);
        let context = canvas.get_context_with_context_options("2d", &options)?;
        Ok(Self {
            context: context.ok_or(JsValue::NULL)?.unchecked_into(),
            canvas,
            width: width.into(),
            board_height: board_height.into(),
            caption_height: caption_height.into(),
        })
    }

    /// Replaces the board, and leaves the captions as they are.
    pub fn paint_board(&self, drawing: &Drawing) {
        self.clear(0.0, self.board_height);
        self.context.save();
        self.context.begin_path();
        self.context.rect(0.0, 0.0, self.width, self.board_height);
        self.context.clip();
        paint(&self.context, drawing, self.width, self.board_height);
        self.context.restore();
    }

    /// Replaces the captions, which stand side by side under their boards.
    pub fn paint_captions(&self, captions: &[String]) -> Result<(), JsValue> {
        if self.caption_height == 0.0 {
            return Ok(());
        }
        self.clear(self.board_height, self.caption_height);
        self.set_colour(Colour::Ink);
        let width = self.width / captions.len() as f64;
        let mut columns = captions.iter().zip(0..);
        columns
            .try_for_each(|(caption, index)| self.write(caption, f64::from(index) * width, width))
    }

    fn set_colour(&self, colour: Colour) {
        self.context.set_fill_style_str(&Palette::Paper.value(colour).to_string());
    }

    fn clear(&self, top: f64, height: f64) {
        self.set_colour(Colour::Page);
        self.context.fill_rect(0.0, top, self.width, height);
    }

    /// Writes one caption in the largest type that fits its column.
    fn write(&self, caption: &str, left: f64, width: f64) -> Result<(), JsValue> {
        let fits = |line: &str| {
            let metrics = self.context.measure_text(line);
            metrics.is_ok_and(|metrics| metrics.width() <= width - 2.0 * CAPTION_MARGIN)
        };
        let (mut lines, mut line_height) = (Vec::new(), 0.0);
        for size in (8..=24).rev() {
            self.context.set_font(&format!("{size}px {}", Font::DEFAULT_FAMILY));
            (lines, line_height) = (wrap_caption(caption, fits), f64::from(size) * LINE_SPACING);
            let height = (lines.len() as f64 + 0.5) * line_height;
            if height <= self.caption_height && lines.iter().all(|line| fits(line)) {
                break;
            }
        }
        lines.iter().zip(1..).try_for_each(|(line, number)| {
            let baseline = self.board_height + f64::from(number) * line_height;
            self.context.fill_text(line, left + CAPTION_MARGIN, baseline)
        })
    }
}
