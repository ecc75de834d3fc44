//! A slideshow as an animated GIF or a deck. This paints the frames, and `static/encoders.mjs` packs them.

use std::ops::ControlFlow;
use std::time::Duration;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};
use zongheng_core::choice::Choice;
use zongheng_core::choice_enum;
use zongheng_core::text::half_ems;
use zongheng_draw::style::Font;
use zongheng_draw::{Colour, Drawing, Palette, Progress};
use zongheng_state::Slideshow;

use super::file::paint;
use crate::web::board::blank_canvas;

const FRAME_MILLIS: f64 = 60.0;
const MOVE_MILLIS: f64 = 600.0;
const PAUSE_MILLIS: f64 = 1000.0;
/// The further pause for each half em of a caption.
const READING_MILLIS: f64 = 25.0;
const CAPTION_HEIGHT: i32 = 130;
const CAPTION_MARGIN: f64 = 20.0;
const LINE_SPACING: f64 = 1.3;

choice_enum!(SlideFormat, "save", { Gif = "gif", Pptx = "pptx" });

#[wasm_bindgen]
extern "C" {
    type Encoder;

    /// From `static/element/download.js`. A promise of an `Encoder`.
    #[wasm_bindgen(js_name = startEncoder)]
    fn start_encoder(format: &str, language: &str) -> Promise;

    #[wasm_bindgen(method, catch)]
    fn add(
        this: &Encoder,
        canvas: &HtmlCanvasElement,
        captions: Vec<String>,
        millis: f64,
    ) -> Result<(), JsValue>;
    /// A promise of a `Blob`.
    #[wasm_bindgen(method)]
    fn finish(this: &Encoder) -> Promise;
}

/// `report` hears the share that is done, and may cancel. The result is then `None`.
pub(in crate::web) async fn slides_blob(
    show: Slideshow,
    format: SlideFormat,
    has_captions: bool,
    report: impl Fn(f64) -> ControlFlow<()>,
) -> Result<Option<Blob>, JsValue> {
    // The page takes input and paints between frames.
    let give_way = async |share| {
        yew::platform::time::sleep(Duration::ZERO).await;
        report(share)
    };
    let encoder: Encoder =
        start_encoder(format.id(), show.language().tag()).await?.unchecked_into();
    let (count, language, is_gif) = (show.len(), show.language(), format == SlideFormat::Gif);
    let mut margin = 0;
    if is_gif {
        // The first step is shown at rest.
        for (capture, _) in show.clone().skip(1).flatten() {
            if give_way(0.0).await.is_break() {
                return Ok(None);
            }
            margin = capture.overhang().max(margin);
        }
    }
    let mut surface = None;
    for (place, slide) in show.enumerate() {
        let (capture, captions) =
            slide.map_err(|refusal| language.say(&refusal.message()).to_string())?;
        let captions = if has_captions { captions } else { Vec::new() };
        let surface = match &surface {
            Some(surface) => surface,
            None => surface.insert(FrameCanvas::new(
                &capture.frame(Progress::END, margin),
                format,
                has_captions,
                language.tag(),
            )?),
        };
        let moving = if is_gif && place > 0 {
            capture.motion_length() * MOVE_MILLIS / FRAME_MILLIS
        } else {
            0.0
        };
        let frames = (moving as u32).max(1);
        for frame in 1..=frames {
            if give_way(place as f64 / count as f64).await.is_break() {
                return Ok(None);
            }
            surface.paint(
                &capture.frame(Progress::new(f64::from(frame) / f64::from(frames)), margin),
                &captions,
            )?;
            let pause = PAUSE_MILLIS + READING_MILLIS * f64::from(half_ems(&captions.concat()));
            encoder.add(
                &surface.canvas,
                captions.clone(),
                if frame < frames { FRAME_MILLIS } else { pause },
            )?;
        }
    }
    let blob = encoder.finish().await?.dyn_into()?;
    Ok(report(1.0).is_continue().then_some(blob))
}

/// The one canvas on which every frame is painted.
struct FrameCanvas {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    width: f64,
    board_height: f64,
    /// None in a deck, whose captions are text.
    caption_height: f64,
}

impl FrameCanvas {
    fn new(
        first: &Drawing,
        format: SlideFormat,
        has_captions: bool,
        language: &str,
    ) -> Result<Self, JsValue> {
        let (width, caption_height) = match format {
            SlideFormat::Gif => (first.pixel_width, if has_captions { CAPTION_HEIGHT } else { 0 }),
            SlideFormat::Pptx => (2 * first.pixel_width, 0),
        };
        let board_height = first.height_at(width).min(2 * width);
        let (canvas, context) =
            blank_canvas(width.unsigned_abs(), (board_height + caption_height).unsigned_abs())?;
        // This chooses between the mainland's and Taiwan's forms of a character.
        canvas.set_lang(language);
        Ok(Self {
            canvas,
            context,
            width: width.into(),
            board_height: board_height.into(),
            caption_height: caption_height.into(),
        })
    }

    fn paint(&self, drawing: &Drawing, captions: &[String]) -> Result<(), JsValue> {
        let (context, colour) = (&self.context, |colour| Palette::Paper.value(colour).to_string());
        context.reset_transform()?;
        context.set_fill_style_str(&colour(Colour::Page));
        context.fill_rect(0.0, 0.0, self.width, self.board_height + self.caption_height);
        context.save();
        paint(context, drawing, self.width, self.board_height);
        context.restore();
        context.set_fill_style_str(&colour(Colour::Ink));
        let width = self.width / captions.len() as f64;
        let mut columns = captions.iter().zip(0..);
        columns
            .try_for_each(|(caption, place)| self.write(caption, f64::from(place) * width, width))
    }

    /// In the largest type that fits.
    fn write(&self, caption: &str, left: f64, width: f64) -> Result<(), JsValue> {
        let fitted = (8..=24).rev().map(f64::from).find_map(|size| {
            self.context.set_font(&format!("{size}px {}", Font::DEFAULT_FAMILY));
            let lines = self.lines(caption, width);
            ((lines.len() as f64 + 0.5) * size * LINE_SPACING <= self.caption_height)
                .then_some((lines, size))
        });
        let (lines, size) = fitted.unwrap_or_default();
        lines.iter().zip(1..).try_for_each(|(line, number)| {
            self.context.fill_text(
                line,
                left + CAPTION_MARGIN,
                self.board_height + f64::from(number) * size * LINE_SPACING,
            )
        })
    }

    /// A line may end after a space or a Chinese character, but not before a closing mark.
    fn lines(&self, caption: &str, width: f64) -> Vec<String> {
        let fits = |line: &str| {
            self.context
                .measure_text(line.trim_end())
                .is_ok_and(|metrics| metrics.width() <= width - 2.0 * CAPTION_MARGIN)
        };
        let mut lines: Vec<String> = Vec::new();
        for word in caption.split_inclusive(|sign| sign == ' ' || sign >= '\u{3000}') {
            match lines.last_mut() {
                Some(line)
                    if word.starts_with([
                        '，', '。', '、', '；', '：', '！', '？', '）', '」', '”',
                    ]) || fits(&format!("{line}{word}")) =>
                {
                    *line += word
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }
}
