//! Turns a [`Diagram`] into shapes, and lays diagrams out on a page for saving.

use zongheng_core::Point;
use zongheng_core::diagram::{Diagram, DiagramText, Pen};
use zongheng_core::text::half_ems;

use crate::geometry::Rect;
use crate::{Brush, Colour, Density, Drawing, Palette, Placement, Shape, Viewport};

/// The usual font size, in a diagram's own units.
const TEXT: i32 = 28;
const SMALL_TEXT: i32 = 19;
const MARGIN: i32 = 30;
/// The smallest width of a saved diagram. A narrower diagram is padded, to leave room for captions.
const LEAST_WIDTH: i32 = 900;
const THUMBNAIL: i32 = 200;

impl Drawing {
    /// Returns a diagram on a white page, with a margin round it.
    pub fn of_diagram(diagram: &Diagram) -> Self {
        let [left, top] = diagram.corner;
        Self::on_paper(
            shapes(diagram),
            Viewport { left, top, width: diagram.width, height: diagram.height },
        )
    }

    /// Lays square diagrams out in rows, each with its name under it. `None` leaves a gap.
    pub fn of_thumbnails(columns: usize, thumbnails: &[Option<(Diagram, String)>]) -> Self {
        let (across, down) = (THUMBNAIL + MARGIN, THUMBNAIL + 2 * MARGIN);
        let mut all = Vec::new();
        for (index, thumbnail) in thumbnails.iter().enumerate() {
            let Some((diagram, name)) = thumbnail else { continue };
            let (left, top) = ((index % columns) as i32 * across, (index / columns) as i32 * down);
            let side = f64::from(diagram.width);
            let frame = Rect { x: 0.0, y: 0.0, width: side, height: side };
            let mut own = shapes(diagram);
            own.push(Shape::rect(Brush::Pointer, Colour::Muted, frame));
            let placement = Placement::at(Point::new(left, top));
            all.push(Shape::group(&[], placement.scaled(f64::from(THUMBNAIL) / side), own));
            let under = Point::new(left + THUMBNAIL / 2, top + THUMBNAIL + SMALL_TEXT);
            let size = size_to_fit(name, THUMBNAIL, SMALL_TEXT);
            all.push(Shape::text(Brush::Text, Colour::Ink, under, size, name.as_str()));
        }
        let width = columns as i32 * across - MARGIN;
        let height = thumbnails.len().div_ceil(columns) as i32 * down - MARGIN;
        Self::on_paper(all, Viewport { left: 0, top: 0, width, height })
    }

    /// Returns the length in half ems of the longest caption that is written at full size.
    pub fn caption_room(&self) -> i32 {
        (self.viewport.width - 2 * MARGIN) * 9 / (5 * self.caption_size())
    }

    /// Adds a line of text above the drawing. A line longer than [`Self::caption_room`] is made
    /// smaller.
    pub fn captioned(mut self, caption: &str) -> Self {
        let Viewport { left, top, width, height } = self.viewport;
        let size = size_to_fit(caption, width - 2 * MARGIN, self.caption_size());
        let room = self.caption_size() * 8 / 5;
        let at = Point::new(left + width / 2, top - room / 2 + MARGIN / 2);
        self.shapes.push(Shape::text(Brush::Text, Colour::Ink, at, size, caption));
        Self { viewport: Viewport { left, top: top - room, width, height: height + room }, ..self }
    }

    /// Returns the font size of a caption that does not have to shrink.
    fn caption_size(&self) -> i32 {
        TEXT.max(self.viewport.width / 50)
    }

    /// Returns a drawing in the paper palette, with `content` centred between margins.
    fn on_paper(shapes: Vec<Shape>, content: Viewport) -> Self {
        let width = (content.width + 2 * MARGIN).max(LEAST_WIDTH);
        let (left, top) = (content.left - (width - content.width) / 2, content.top - MARGIN);
        let viewport = Viewport { left, top, width, height: content.height + 2 * MARGIN };
        let (density, palette) = (Density::Sparse, Palette::Paper);
        Self { shapes, viewport, density, palette, pixel_width: width * 2 / 3 }
    }
}

/// Returns the largest font size up to `most` at which a text is no wider than `width`.
pub(crate) fn size_to_fit(text: &str, width: i32, most: i32) -> i32 {
    most.min(width * 9 / (5 * half_ems(text).max(1))).max(1)
}

fn shapes(diagram: &Diagram) -> Vec<Shape> {
    paths(diagram).chain(diagram.labels.iter().map(text)).collect()
}

/// Returns the shapes of a diagram's paths, without its labels.
pub fn paths(diagram: &Diagram) -> impl Iterator<Item = Shape> {
    diagram.paths.iter().map(|&(pen, tone, ref data)| {
        let (brush, colour) = match pen {
            Pen::Ruling => (Brush::Rulings, Colour::Ruling),
            Pen::Thin | Pen::Small | Pen::SmallBold => (Brush::Rulings, Colour::of(tone)),
            Pen::Thick => (Brush::Link, Colour::of(tone)),
            Pen::Dashed => (Brush::Guide, Colour::of(tone)),
            Pen::Solid => (Brush::Fill, Colour::of(tone)),
            Pen::Hollow => (Brush::Hollow, Colour::of(tone)),
            Pen::Tint => (Brush::Fill, Colour::tint_of(tone).unwrap_or(Colour::Card)),
        };
        Shape::path(brush, colour, data.clone())
    })
}

/// Returns the shape of one of a diagram's labels.
pub fn text(DiagramText { pen, tone, at: [x, y], text }: &DiagramText) -> Shape {
    let (brush, size) = match pen {
        Pen::Small => (Brush::Text, SMALL_TEXT),
        Pen::SmallBold => (Brush::BoldText, SMALL_TEXT),
        // A solid label may lie over a line, so it gets a halo.
        Pen::Solid => (Brush::Callout, TEXT),
        _ => (Brush::Text, TEXT),
    };
    Shape::text(brush, Colour::of(*tone), Point::new(*x, *y), size, text.as_str())
}
