//! Paints the shapes of `zongheng_draw` on a 2D canvas. Dense boards, huge boards and exported
//! bitmaps all use this painter.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement, Path2d};
use zongheng_core::Point;
use zongheng_draw::geometry::Rect;
use zongheng_draw::style::{Anchor, Font, Paint, Stroke, Style};
use zongheng_draw::{Brush, Colour, Content, Density, Form, Palette, Placement, Shape, Text};

#[wasm_bindgen]
extern "C" {
    /// A `FastContext` is a 2D context whose methods take JavaScript values where web-sys takes
    /// Rust strings. Passing a Rust string costs as much as drawing it, while a number or a
    /// JavaScript string costs nothing to pass.
    type FastContext;

    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &FastContext, text: &JsValue, x: f64, y: f64);

    #[wasm_bindgen(method, js_name = strokeText)]
    fn stroke_text(this: &FastContext, text: &JsValue, x: f64, y: f64);

    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill_style(this: &FastContext, colour: &JsValue);

    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke_style(this: &FastContext, colour: &JsValue);
}

/// A `CanvasTheme` holds the colours and the font family to paint with, as CSS values.
pub(in crate::web) struct CanvasTheme {
    /// The CSS value of each colour, in the order of `Colour::ALL`.
    colours: Vec<JsValue>,
    font_family: String,
}

impl CanvasTheme {
    /// Returns a theme that gets the CSS value of each colour from `value_of`.
    pub fn new(value_of: impl Fn(Colour) -> String, font_family: String) -> Self {
        let colours = Colour::ALL.iter().map(|&colour| value_of(colour).into()).collect();
        Self { colours, font_family }
    }

    /// Returns the theme of a fixed palette, in the default font.
    pub fn of(palette: Palette) -> Self {
        Self::new(|colour| palette.value(colour).to_string(), Font::DEFAULT_FAMILY.into())
    }

    /// Returns a colour's CSS value as a JavaScript string.
    pub fn colour(&self, colour: Colour) -> &JsValue {
        &self.colours[colour as usize]
    }
}

/// A `Painter` draws shapes on a canvas. Dropping it restores the context's earlier settings,
/// including its clip.
pub(in crate::web) struct Painter<'a> {
    context: &'a CanvasRenderingContext2d,
    theme: &'a CanvasTheme,
    density: Density,
    /// The width of the thinnest line, in canvas pixels.
    hairline: f64,
    /// The transform from the shapes' coordinates to canvas pixels.
    placement: Placement,
    applied: Applied,
}

/// `Applied` remembers the context's current settings, because setting them again is slow.
#[derive(Default)]
struct Applied {
    placement: Option<Placement>,
    opacity: Option<f64>,
    fill: Option<Colour>,
    font: Option<(Font, i32)>,
    anchor: Option<Anchor>,
    /// The SVG path data that was parsed last, with the result.
    path: Option<(String, Path2d)>,
}

impl<'a> Painter<'a> {
    /// Saves the context's settings and returns a painter. `ratio` is the number of canvas pixels
    /// in a CSS pixel.
    pub fn new(
        context: &'a CanvasRenderingContext2d,
        theme: &'a CanvasTheme,
        placement: Placement,
        density: Density,
        ratio: f64,
    ) -> Self {
        context.save();
        context.set_line_cap("round");
        context.set_line_join("round");
        let hairline = density.hairline_pixels() * ratio;
        Self { context, theme, density, hairline, placement, applied: Applied::default() }
    }

    /// Paints the shapes in order, so that later shapes cover earlier shapes.
    pub fn paint(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            match shape {
                Shape::Painted { brush, colour, form } => self.paint_form(*brush, *colour, form),
                Shape::Group(group) => {
                    let outer = self.placement;
                    self.placement = group.placement.within(outer);
                    self.paint(&group.shapes);
                    self.placement = outer;
                }
            }
        }
    }

    /// Clears the rectangles, and confines all further painting to them.
    pub fn clear_and_clip(&mut self, rects: impl IntoIterator<Item = Rect>) {
        self.apply_placement();
        self.context.begin_path();
        for rect in rects {
            let Rect { x, y, width, height } = self.on_whole_pixels(rect);
            self.context.clear_rect(x, y, width, height);
            self.context.rect(x, y, width, height);
        }
        self.context.clip();
    }

    /// Confines all further painting to a rectangle.
    pub fn clip(&mut self, Rect { x, y, width, height }: Rect) {
        self.apply_placement();
        self.context.begin_path();
        self.context.rect(x, y, width, height);
        self.context.clip();
    }

    /// Stretches a bitmap over a rectangle, without smoothing its pixels.
    pub fn paint_bitmap(&mut self, bitmap: &HtmlCanvasElement, rect: Rect) {
        self.apply_placement();
        self.apply_opacity(1.0);
        self.context.set_image_smoothing_enabled(false);
        let Rect { x, y, width, height } = rect;
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(bitmap, x, y, width, height);
    }

    /// Paints one shape: its halo first, then its fill, then its outline.
    fn paint_form(&mut self, brush: Brush, colour: Colour, form: &Form) {
        let style = brush.style(self.density);
        self.apply_placement();
        if let Form::Text(text) = form {
            self.apply_font(style, text.size);
        }
        if let Some(halo @ Stroke { is_halo: true, .. }) = style.stroke {
            self.stroke(halo, colour, form);
        }
        if let Some(paint) = style.fill {
            self.fill(paint, colour, form, brush.is_even_odd());
        }
        if let Some(outline @ Stroke { is_halo: false, .. }) = style.stroke {
            self.stroke(outline, colour, form);
        }
    }

    fn fill(&mut self, paint: Paint, shape_colour: Colour, form: &Form, is_even_odd: bool) {
        let (context, colour) = (self.context, paint.colour.unwrap_or(shape_colour));
        if changes(&mut self.applied.fill, colour) {
            self.fast().set_fill_style(self.theme.colour(colour));
        }
        self.apply_opacity(paint.opacity);
        match form {
            Form::Path(data) => {
                let rule = if is_even_odd {
                    CanvasWindingRule::Evenodd
                } else {
                    CanvasWindingRule::Nonzero
                };
                if let Some(path) = self.parsed(data) {
                    context.fill_with_path_2d_and_winding(path, rule);
                }
            }
            Form::Rect(rect) => {
                let Rect { x, y, width, height } = self.on_whole_pixels(*rect);
                context.fill_rect(x, y, width, height);
            }
            Form::Text(text) => self.fast().fill_text(&content(text), text.at.x, text.baseline()),
        }
    }

    fn stroke(&mut self, stroke: Stroke, shape_colour: Colour, form: &Form) {
        let context = self.context;
        let Stroke { paint, width, dashes, .. } =
            stroke.in_user_units(self.hairline / self.placement.scale, form.em());
        self.fast().set_stroke_style(self.theme.colour(paint.colour.unwrap_or(shape_colour)));
        self.apply_opacity(paint.opacity);
        context.set_line_width(width);
        let dashes: Array = dashes.into_iter().flatten().map(JsValue::from).collect();
        let _ = context.set_line_dash(&dashes);
        match form {
            Form::Path(data) => {
                if let Some(path) = self.parsed(data) {
                    context.stroke_with_path(path);
                }
            }
            &Form::Rect(Rect { x, y, width, height }) => context.stroke_rect(x, y, width, height),
            Form::Text(text) => self.fast().stroke_text(&content(text), text.at.x, text.baseline()),
        }
    }

    fn fast(&self) -> &FastContext {
        self.context.unchecked_ref()
    }

    /// Returns SVG path data as a `Path2d`, and reuses the last result if the data is the same.
    fn parsed(&mut self, data: &str) -> Option<&Path2d> {
        let last = &mut self.applied.path;
        if last.as_ref().is_none_or(|(known, _)| known != data) {
            *last = Some((data.into(), Path2d::new_with_path_string(data).ok()?));
        }
        last.as_ref().map(|(_, path)| path)
    }

    /// Moves a rectangle's edges to pixel boundaries. An edge inside a pixel would be shared with
    /// the neighbouring rectangle, and painted twice.
    fn on_whole_pixels(&self, rect: Rect) -> Rect {
        let Placement { at: origin, scale, .. } = self.placement;
        let snap =
            |origin: f64, coordinate: f64| ((origin + scale * coordinate).round() - origin) / scale;
        let (x, y) = (snap(origin.x, rect.x), snap(origin.y, rect.y));
        let right = snap(origin.x, rect.x + rect.width);
        Rect { x, y, width: right - x, height: snap(origin.y, rect.y + rect.height) - y }
    }

    fn apply_placement(&mut self) {
        if changes(&mut self.applied.placement, self.placement) {
            let Placement { at: Point { x, y }, scale, .. } = self.placement;
            let _ = self.context.set_transform(scale, 0.0, 0.0, scale, x, y);
        }
    }

    fn apply_opacity(&mut self, paint_opacity: f64) {
        let opacity = paint_opacity * self.placement.opacity;
        if changes(&mut self.applied.opacity, opacity) {
            self.context.set_global_alpha(opacity);
        }
    }

    fn apply_font(&mut self, Style { font, anchor, .. }: Style, size: i32) {
        if changes(&mut self.applied.font, (font, size)) {
            let keywords: String =
                font.properties().iter().flat_map(|&(_, value)| [value, " "]).collect();
            let family = font.family().unwrap_or(&self.theme.font_family);
            self.context.set_font(&format!("{keywords}{size}px {family}"));
        }
        if changes(&mut self.applied.anchor, anchor) {
            self.context.set_text_align(match anchor {
                Anchor::Start => "left",
                Anchor::Middle => "center",
                Anchor::End => "right",
            });
        }
    }
}

impl Drop for Painter<'_> {
    fn drop(&mut self) {
        self.context.restore();
    }
}

/// Records a setting, and returns whether it differs from the previous value.
fn changes<T: Copy + PartialEq>(applied: &mut Option<T>, value: T) -> bool {
    applied.replace(value) != Some(value)
}

fn content(text: &Text) -> JsValue {
    match &text.content {
        Content::Number(number) => (*number).into(),
        Content::Words(words) => words.into(),
    }
}
