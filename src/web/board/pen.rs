//! Draws on a surface, and tells the browser of a colour or a font only when it changes.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Path2d};

use super::surface::{Ink, Surface};

#[wasm_bindgen]
extern "C" {
    type Writer;

    /// web-sys takes only a string, which costs as much to hand over as to draw. A number is free.
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &Writer, text: &JsValue, x: f64, y: f64);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::web) struct Font {
    pub size: i32,
    /// In CSS: `""`, `"bold"` or `"italic"`.
    pub style: &'static str,
}

/// Dropping it undoes all its settings, such as a transform or a clip.
pub(in crate::web) struct Pen<'a> {
    pub context: &'a CanvasRenderingContext2d,
    surface: &'a Surface,
    ink: Option<Ink>,
    font: Option<Font>,
    path: Option<(&'static str, Path2d)>,
}

impl<'a> Pen<'a> {
    /// It starts out measuring in CSS pixels.
    pub fn new(surface: &'a Surface) -> Self {
        let context = &surface.context;
        context.save();
        let _ = context.scale(surface.ratio, surface.ratio);
        context.set_text_align("center");
        context.set_line_cap("round");
        context.set_line_join("round");
        Self { context, surface, ink: None, font: None, path: None }
    }

    pub fn dip(&mut self, ink: Ink) -> &mut Self {
        if self.ink.replace(ink) != Some(ink) {
            let colour = self.surface.colour(ink);
            self.context.set_fill_style_str(&colour);
            self.context.set_stroke_style_str(&colour);
        }
        self
    }

    /// Centred on a point.
    pub fn write(&mut self, text: impl Into<JsValue>, font: Font, x: f64, y: f64) {
        /// From the middle of a digit down to its baseline, in ems.
        const DROP: f64 = 0.36;
        self.choose(font);
        self.context.unchecked_ref::<Writer>().fill_text(
            &text.into(),
            x,
            y + DROP * f64::from(font.size),
        );
    }

    /// Draws SVG path data with its origin at a point: its outline if that has a `width`, or else its inside.
    pub fn trace(
        &mut self,
        data: &'static str,
        (x, y): (f64, f64),
        scale: f64,
        width: Option<f64>,
    ) {
        self.path.take_if(|(known, _)| *known != data);
        if self.path.is_none() {
            self.path = Path2d::new_with_path_string(data).ok().map(|path| (data, path));
        }
        let (context, Some((_, path))) = (self.context, &self.path) else { return };
        context.save();
        let _ = context.transform(scale, 0.0, 0.0, scale, x, y);
        match width {
            Some(width) => {
                context.set_line_width(width / scale);
                context.stroke_with_path(path);
            }
            None => context.fill_with_path_2d(path),
        }
        context.restore();
    }

    fn choose(&mut self, font: Font) {
        if self.font.replace(font) != Some(font) {
            let family = &self.surface.font_family;
            self.context.set_font(&format!("{} {}px {family}", font.style, font.size));
        }
    }
}

impl Drop for Pen<'_> {
    fn drop(&mut self) {
        self.context.restore();
    }
}
