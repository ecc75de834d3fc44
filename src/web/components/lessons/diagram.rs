//! Draws a diagram as SVG.

use yew::prelude::*;

use crate::diagram::{Diagram, Pen, Shape};
use crate::web::board::tone_class;

/// It is only looked at: whatever holds it must name it.
pub(super) fn diagram(diagram: &Diagram) -> Html {
    let shape = |shape: &Shape| match shape {
        Shape::Path(pen, tone, data) => {
            html! { <path class={classes!(pen_class(*pen), tone_class(*tone))} d={data.clone()} /> }
        }
        Shape::Text(pen, tone, [x, y], text) => html! {
            <text class={classes!(pen_class(*pen), tone_class(*tone))} x={x.to_string()} y={y.to_string()}>{ text }</text>
        },
    };
    let view_box = format!("0 0 {} {}", diagram.width, diagram.height);
    html! { <svg class="diagram" viewBox={view_box} aria-hidden="true">{ for diagram.shapes.iter().map(shape) }</svg> }
}

const fn pen_class(pen: Pen) -> &'static str {
    match pen {
        Pen::Thin => "thin",
        Pen::Thick => "thick",
        Pen::Dashed => "dashed",
        Pen::Solid => "solid",
        Pen::Hollow => "hollow",
        Pen::Small => "small",
    }
}
