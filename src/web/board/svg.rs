//! Turns the shapes of `zongheng_draw` into SVG nodes for the screen. The nodes carry only classes,
//! and the stylesheet gives them their colours and strokes.

use yew::prelude::*;
use zongheng_draw::geometry::Rect;
use zongheng_draw::{Form, Group, Shape, Text};

/// Returns an SVG node for each shape, in order.
pub(in crate::web) fn nodes(shapes: impl IntoIterator<Item = Shape>) -> Html {
    shapes.into_iter().map(node).collect()
}

/// Returns the SVG node for a shape or a group of shapes.
pub(in crate::web) fn node(shape: Shape) -> Html {
    match shape {
        Shape::Painted { brush, colour, form } => {
            painted(classes!(brush.class(), colour.class()), form)
        }
        Shape::Group(inner) => group(inner),
    }
}

fn painted(class: Classes, form: Form) -> Html {
    match form {
        Form::Path(d) => html! { <path {class} {d} /> },
        Form::Rect(Rect { x, y, width, height }) => {
            html! { <rect {class} x={length(x)} y={length(y)} width={length(width)} height={length(height)} /> }
        }
        Form::Text(Text { at, size, content }) => {
            html! { <text {class} x={length(at.x)} y={length(at.y)} font-size={size.to_string()}>{ content.to_string() }</text> }
        }
    }
}

fn group(Group { classes, piece, placement, shapes }: Group) -> Html {
    let (class, transform) = (Classes::from(classes), placement.transform());
    let opacity = (placement.opacity < 1.0).then(|| placement.opacity.to_string());
    match piece {
        // With a key, a piece keeps its node when others come and go.
        Some(id) => {
            html! { <g key={id} data-piece={id.to_string()} {class} {transform} {opacity}>{ nodes(shapes) }</g> }
        }
        None => html! { <g {class} {transform} {opacity}>{ nodes(shapes) }</g> },
    }
}

/// Returns a length as an attribute, rounded to whole units. A unit is a hundredth of a cell, which
/// is fine enough. Zero gives `None`, since zero is SVG's default.
fn length(value: f64) -> Option<String> {
    let whole = value.round() as i32;
    (whole != 0).then(|| whole.to_string())
}
