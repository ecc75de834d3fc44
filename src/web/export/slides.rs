//! Exports a slideshow as an animated GIF or a PowerPoint deck. This module paints the frames, and
//! `static/encoders.mjs` packs them. Every `format` here is [`Format::Gif`] or [`Format::Pptx`].

use std::ops::ControlFlow;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlCanvasElement};
use zongheng_core::notation::Format;
use zongheng_core::text::half_ems;
use zongheng_draw::MotionTime;
use zongheng_state::Slideshow;

use super::frame_canvas::FrameCanvas;

/// The time for which a GIF shows each frame of a move.
const FRAME_MILLIS: f64 = 60.0;
/// The duration of a plain move in a GIF.
const MOVE_MILLIS: f64 = 600.0;
/// The least time for which a GIF rests on a finished step.
const PAUSE_MILLIS: f64 = 1000.0;
/// The further pause for each half em of a caption.
const READING_MILLIS: f64 = 25.0;
/// The number of steps that are encoded to estimate a file's size.
const SAMPLES: usize = 6;

// These come from `static/element/download.js`. `static/encoders.d.ts` has the encoder's types.
#[wasm_bindgen]
extern "C" {
    /// An `Encoder` is the JavaScript object that collects frames and packs them into a file.
    type Encoder;

    #[wasm_bindgen(js_name = startEncoder)]
    fn start_encoder(format: &str, language: &str, shows_captions: bool) -> Promise;

    #[wasm_bindgen(js_name = nextTask)]
    fn next_task() -> Promise;

    #[wasm_bindgen(method)]
    fn add(
        this: &Encoder,
        canvas: &HtmlCanvasElement,
        captions: Vec<String>,
        millis: f64,
    ) -> Promise;

    #[wasm_bindgen(method)]
    fn finish(this: &Encoder) -> Promise;
}

/// A `Reporter` is told what fraction of the work is done, and may cancel the rest.
type Reporter<'a> = &'a dyn Fn(f64) -> ControlFlow<()>;

/// Returns the slideshow as a file, or `None` if `report` cancels the work.
pub(in crate::web) async fn slides_blob(
    show: Slideshow,
    format: Format,
    has_captions: bool,
    report: Reporter<'_>,
) -> Result<Option<Blob>, JsValue> {
    let Some((encoder, _)) = encode(show, format, has_captions, report).await? else {
        return Ok(None);
    };
    let blob = encoder.finish().await?.dyn_into()?;
    Ok(report(1.0).is_continue().then_some(blob))
}

/// Estimates the file's size in bytes by encoding a few of its steps. Returns `None` if `report`
/// cancels the work.
pub(in crate::web) async fn expected_bytes(
    show: &Slideshow,
    format: Format,
    has_captions: bool,
    report: Reporter<'_>,
) -> Result<Option<f64>, JsValue> {
    let samples = show.samples(SAMPLES);
    let (count, mut total) = (samples.len() as f64, 0.0);
    for sample in samples {
        let Some((_, sizes)) = encode(sample, format, has_captions, report).await? else {
            return Ok(None);
        };
        // A GIF's first step is a whole picture, and each later step holds only what changes.
        let weights = [1, show.len() - 1];
        total += sizes.iter().zip(weights).map(|(size, times)| size * times as f64).sum::<f64>();
    }
    Ok(Some(total / count))
}

/// Gives every frame to a new encoder, and returns the encoder with the number of bytes that each
/// step took.
async fn encode(
    show: Slideshow,
    format: Format,
    has_captions: bool,
    report: Reporter<'_>,
) -> Result<Option<(Encoder, Vec<f64>)>, JsValue> {
    // Waiting for the next task lets the page take input and paint between frames.
    let is_cancelled = async |share| next_task().await.map(|_| report(share).is_break());
    let (count, language, is_gif) = (show.len(), show.language(), format == Format::Gif);
    let encoder: Encoder =
        start_encoder(format.id(), language.tag(), has_captions).await?.unchecked_into();
    let mut margin = 0;
    if is_gif {
        // The margin must hold every move that leaves the board. The first step has no move, since
        // it is shown at rest.
        for (capture, _) in show.clone().skip(1).flatten() {
            if is_cancelled(0.0).await? {
                return Ok(None);
            }
            margin = capture.overhang().max(margin);
        }
    }
    let (mut surface, mut sizes) = (None, Vec::new());
    for (index, slide) in show.enumerate() {
        let (capture, captions) =
            slide.map_err(|refusal| language.say(&refusal.message()).to_string())?;
        let surface = match &surface {
            Some(surface) => surface,
            None => {
                let first = capture.frame(MotionTime::END, margin);
                surface.insert(FrameCanvas::new(&first, format, has_captions, language)?)
            }
        };
        surface.paint_captions(&captions)?;
        let reading = if has_captions { half_ems(&captions.concat()) } else { 0 };
        let pause = PAUSE_MILLIS + READING_MILLIS * f64::from(reading);
        let motion = if is_gif && index > 0 { capture.motion_length() } else { 0.0 };
        let (frames, mut size) = (((motion * MOVE_MILLIS / FRAME_MILLIS) as u32).max(1), 0.0);
        for frame in 1..=frames {
            if is_cancelled(index as f64 / count as f64).await? {
                return Ok(None);
            }
            let progress = MotionTime::new(f64::from(frame) / f64::from(frames));
            surface.paint_board(&capture.frame(progress, margin));
            let millis = if frame < frames { FRAME_MILLIS } else { pause };
            let added = encoder.add(&surface.canvas, captions.clone(), millis).await?;
            size += added.as_f64().unwrap_or_default();
        }
        sizes.push(size);
    }
    Ok(Some((encoder, sizes)))
}
