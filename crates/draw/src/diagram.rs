//! Diagrams as shapes.

use zongheng_core::diagram::{Diagram, DiagramText, Pen};
use zongheng_core::text::half_ems;

use crate::geometry::{Point, Rect};
use crate::{Brush, Colour, Density, Drawing, Palette, Placement, Shape, Viewport};

/// The sizes of text, in a diagram's own units.
const TEXT: i32 = 28;
const SMALL_TEXT: i32 = 19;
const MARGIN: i32 = 30;
/// A narrower one is given room for its captions.
const LEAST_WIDTH: i32 = 900;
const THUMBNAIL: i32 = 200;

impl Drawing {
    pub fn of_diagram(diagram: &Diagram) -> Self {
        let [left, top] = diagram.corner;
        Self::on_paper(
            shapes(diagram),
            Viewport { left, top, width: diagram.width, height: diagram.height },
        )
    }

    /// Square diagrams in rows. `None` leaves a gap.
    pub fn of_thumbnails(columns: usize, thumbnails: &[Option<Diagram>]) -> Self {
        let pitch = THUMBNAIL + MARGIN;
        let placed = |(place, thumbnail): (usize, &Option<Diagram>)| {
            let (diagram, [column, row]) =
                (thumbnail.as_ref()?, [place % columns, place / columns]);
            let at = Point::new(column as i32 * pitch, row as i32 * pitch);
            let side = f64::from(diagram.width);
            let frame = Rect { x: 0.0, y: 0.0, width: side, height: side };
            let mut own = shapes(diagram);
            own.push(Shape::rect(Brush::Pointer, Colour::Muted, frame));
            Some(Shape::group(&[], Placement::at(at).scaled(f64::from(THUMBNAIL) / side), own))
        };
        let [width, height] = [columns, thumbnails.len().div_ceil(columns)]
            .map(|count| count as i32 * pitch - MARGIN);
        let shapes = thumbnails.iter().enumerate().filter_map(placed).collect();
        Self::on_paper(shapes, Viewport { left: 0, top: 0, width, height })
    }

    /// The same with a line of text above it, no larger than a diagram's own.
    pub fn captioned(mut self, caption: &str) -> Self {
        let Viewport { left, top, width, height } = self.viewport;
        let usual = TEXT.max(width / 50);
        let size = usual.min((width - 2 * MARGIN) * 9 / (5 * half_ems(caption).max(1))).max(1);
        let room = usual * 8 / 5;
        let at = Point::new(left + width / 2, top - room / 2 + MARGIN / 2);
        self.shapes.push(Shape::text(Brush::Text, Colour::Ink, at, size, caption));
        Self { viewport: Viewport { left, top: top - room, width, height: height + room }, ..self }
    }

    fn on_paper(shapes: Vec<Shape>, content: Viewport) -> Self {
        let width = (content.width + 2 * MARGIN).max(LEAST_WIDTH);
        let (left, top) = (content.left - (width - content.width) / 2, content.top - MARGIN);
        let viewport = Viewport { left, top, width, height: content.height + 2 * MARGIN };
        let (density, palette) = (Density::Sparse, Palette::Paper);
        Self { shapes, viewport, density, palette, pixel_width: width * 2 / 3 }
    }
}

fn shapes(diagram: &Diagram) -> Vec<Shape> {
    paths(diagram).chain(diagram.labels.iter().map(text)).collect()
}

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

pub fn text(DiagramText { pen, tone, at: [x, y], text }: &DiagramText) -> Shape {
    let (brush, size) = match pen {
        Pen::Small => (Brush::Text, SMALL_TEXT),
        Pen::SmallBold => (Brush::BoldText, SMALL_TEXT),
        // It may lie over a line.
        Pen::Solid => (Brush::Callout, TEXT),
        _ => (Brush::Text, TEXT),
    };
    Shape::text(brush, Colour::of(*tone), Point::new(*x, *y), size, text.as_str())
}
