//! Shapes as SVG nodes on screen. Their look comes from their classes, by the stylesheet.

use yew::prelude::*;
use zongheng_draw::geometry::Rect;
use zongheng_draw::{Form, Group, Shape, Text};

pub(in crate::web) fn nodes(shapes: impl IntoIterator<Item = Shape>) -> Html {
    shapes.into_iter().map(node).collect()
}

pub(in crate::web) fn node(shape: Shape) -> Html {
    match shape {
        Shape::Painted { brush, colour, form } => {
            painted(classes!(brush.class(), colour.class()), form)
        }
        Shape::Group(own) => group(own),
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

/// A whole unit is a hundredth of a cell, which is fine enough. Zero is the default.
fn length(value: f64) -> Option<String> {
    let whole = value.round() as i32;
    (whole != 0).then(|| whole.to_string())
}
