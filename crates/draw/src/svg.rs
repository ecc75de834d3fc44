//! Writes a drawing as a standalone SVG file.
//!
//! Editors and word processors often lack CSS, `dominant-baseline`, `paint-order` and colours with
//! an alpha channel, so the file uses none of them.

use crate::geometry::Rect;
use crate::style::{Font, Paint, Stroke, Style};
use crate::{Brush, Colour, Drawing, Form, Group, Shape, Text};

/// Returns the text of an SVG file that shows the drawing on its page colour.
pub fn document(drawing: &Drawing) -> String {
    let mut writer = Writer { drawing, svg: String::from("<svg") };
    writer.attribute("xmlns", "http://www.w3.org/2000/svg");
    writer.attribute("viewBox", &drawing.viewport.view_box());
    writer.number("width", drawing.pixel_width.into());
    writer.number("height", drawing.height_at(drawing.pixel_width).into());
    writer.attribute("font-family", Font::DEFAULT_FAMILY);
    writer.attribute("stroke-linecap", "round");
    writer.attribute("stroke-linejoin", "round");
    writer.svg += ">\n";
    writer.shapes(&[drawing.backdrop()], drawing.hairline());
    writer.shapes(&drawing.shapes, drawing.hairline());
    writer.svg + "</svg>\n"
}

/// A `Writer` appends a drawing's shapes to the text of an SVG file.
struct Writer<'a> {
    drawing: &'a Drawing,
    svg: String,
}

impl Writer<'_> {
    /// Writes some shapes. `hairline` is the width of a hairline in their coordinates.
    fn shapes(&mut self, shapes: &[Shape], hairline: f64) {
        for shape in shapes {
            match shape {
                Shape::Group(group) => self.group(group, hairline),
                Shape::Painted { brush, colour, form } => {
                    self.painted(*brush, *colour, form, hairline);
                }
            }
        }
    }

    fn group(&mut self, Group { classes, placement, shapes, .. }: &Group, hairline: f64) {
        self.svg += "<g";
        if !classes.is_empty() {
            self.attribute("class", &classes.join(" "));
        }
        if let Some(transform) = placement.transform() {
            self.attribute("transform", &transform);
        }
        if placement.opacity < 1.0 {
            self.number("opacity", placement.opacity);
        }
        self.svg += ">\n";
        self.shapes(shapes, hairline / placement.scale);
        self.svg += "</g>\n";
    }

    /// Writes a painted shape. A halo becomes a separate element under the shape.
    fn painted(&mut self, brush: Brush, colour: Colour, form: &Form, hairline: f64) {
        let mut style = brush.style(self.drawing.density);
        style.stroke = style.stroke.map(|stroke| stroke.in_user_units(hairline, form.em()));
        if style.stroke.is_some_and(|stroke| stroke.is_halo) {
            self.element(brush, colour, form, Style { fill: None, ..style });
            style.stroke = None;
        }
        self.element(brush, colour, form, style);
    }

    fn element(&mut self, brush: Brush, colour: Colour, form: &Form, style: Style) {
        match form {
            Form::Path(data) => {
                self.svg += "<path";
                self.attribute("d", data);
            }
            &Form::Rect(Rect { x, y, width, height }) => {
                self.svg += "<rect";
                for (name, value) in [("x", x), ("y", y), ("width", width), ("height", height)] {
                    self.number(name, value);
                }
            }
            Form::Text(text) => {
                self.svg += "<text";
                self.lettering(text, style);
            }
        }
        self.attribute("class", brush.class());
        match style.fill {
            Some(fill) => self.paint("fill", fill, colour),
            None => self.attribute("fill", "none"),
        }
        if brush.is_even_odd() {
            self.attribute("fill-rule", "evenodd");
        }
        if let Some(stroke) = style.stroke {
            self.stroke(stroke, colour);
        }
        self.svg += &match form {
            Form::Text(text) => format!(">{}</text>\n", escaped(&text.content.to_string())),
            Form::Path(_) | Form::Rect(_) => "/>\n".into(),
        };
    }

    fn lettering(&mut self, text: &Text, style: Style) {
        self.number("x", text.at.x);
        self.number("y", text.baseline());
        self.number("font-size", text.size.into());
        self.attribute("text-anchor", style.anchor.keyword());
        for (name, value) in style.font.properties() {
            self.attribute(name, value);
        }
        if let Some(family) = style.font.family() {
            self.attribute("font-family", family);
        }
    }

    fn stroke(&mut self, stroke: Stroke, own: Colour) {
        self.paint("stroke", stroke.paint, own);
        self.number("stroke-width", stroke.width);
        if let Some(dashes) = stroke.dashes {
            self.attribute("stroke-dasharray", &dashes.map(rounded).join(" "));
        }
    }

    fn paint(&mut self, name: &str, paint: Paint, own: Colour) {
        let value = self.drawing.palette.value(paint.colour.unwrap_or(own));
        self.attribute(name, &value.without_alpha().to_string());
        let opacity = value.opacity() * paint.opacity;
        if opacity < 1.0 {
            self.number(&format!("{name}-opacity"), opacity);
        }
    }

    fn number(&mut self, name: &str, value: f64) {
        self.attribute(name, &rounded(value));
    }

    /// Writes an attribute. No value comes from a user, so none needs escaping.
    fn attribute(&mut self, name: &str, value: &str) {
        self.svg.extend([" ", name, "=\"", value, "\""]);
    }
}

fn rounded(value: f64) -> String {
    ((value * 1000.0).round() / 1000.0).to_string()
}

/// Escapes text for use as the content of an SVG or HTML element. The result is not safe in an
/// attribute.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
