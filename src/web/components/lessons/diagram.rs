//! Draws a diagram as SVG.

use yew::prelude::*;
use zongheng_core::diagram::{Diagram, DiagramText};
use zongheng_draw::Density;
use zongheng_draw::css::drawing_class;
use zongheng_draw::diagram::{paths, text};

use crate::web::board::{node, nodes};

/// It is only looked at: whatever holds it must name it.
pub(super) fn diagram(diagram: &Diagram) -> Html {
    // By place, so that a tree that scrolls lays out only its new labels.
    let labels = diagram.labels.iter().map(|label| {
        html! { <Text key={format!("{} {}", label.at[0], label.at[1])} label={label.clone()} /> }
    });
    let [left, top] = diagram.corner;
    let view_box = format!("0 0 {} {}", diagram.width, diagram.height);
    html! {
        <svg class={classes!("diagram", drawing_class(Density::Sparse))} viewBox={view_box} aria-hidden="true">
            <g transform={format!("translate({} {})", -left, -top)}>{ nodes(paths(diagram)) }{ labels.collect::<Html>() }</g>
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct TextProps {
    label: DiagramText,
}

#[component]
fn Text(TextProps { label }: &TextProps) -> Html {
    node(text(label))
}
