//! Draws a diagram as SVG.

use yew::prelude::*;
use zongheng_core::board::Tone;
use zongheng_core::diagram::{Diagram, Label, Pen};

use crate::web::board::tone_class;

/// It is only looked at: whatever holds it must name it.
pub(super) fn diagram(diagram: &Diagram) -> Html {
    let path = |(pen, tone, data): &(Pen, Tone, String)| {
        html! { <path class={classes!(pen_class(*pen), tone_class(*tone))} d={data.clone()} /> }
    };
    // By place, so that a tree that scrolls lays out only its new labels.
    let labels = diagram.labels.iter().map(|label| {
        html! { <Text key={format!("{} {}", label.at[0], label.at[1])} label={label.clone()} /> }
    });
    let [left, top] = diagram.corner;
    let view_box = format!("0 0 {} {}", diagram.width, diagram.height);
    html! {
        <svg class="diagram" viewBox={view_box} aria-hidden="true">
            <g transform={format!("translate({} {})", -left, -top)}><>{ for diagram.paths.iter().map(path) }</>{ labels.collect::<Html>() }</g>
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct TextProps {
    label: Label,
}

#[component]
fn Text(TextProps { label: Label { pen, tone, at: [x, y], text } }: &TextProps) -> Html {
    html! { <text class={classes!(pen_class(*pen), tone_class(*tone))} x={x.to_string()} y={y.to_string()}>{ text }</text> }
}

const fn pen_class(pen: Pen) -> &'static str {
    match pen {
        Pen::Thin => "thin",
        Pen::Thick => "thick",
        Pen::Dashed => "dashed",
        Pen::Solid => "solid",
        Pen::Hollow => "hollow",
        Pen::Tint => "tint",
        Pen::Small => "small",
    }
}
