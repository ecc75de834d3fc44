//! Draws a lesson's diagram, such as a chart or a search tree, as SVG.

use yew::prelude::*;
use zongheng_core::diagram::{Diagram, DiagramText};
use zongheng_draw::Density;
use zongheng_draw::css::drawing_class;
use zongheng_draw::diagram::{paths, text};

use crate::web::board::{node, nodes};

/// Returns a diagram as an SVG element. The element is hidden from screen readers, so its parent
/// must provide an accessible name.
pub(super) fn diagram(diagram: &Diagram) -> Html {
    // Labels are keyed by position, so that a tree that scrolls lays out only its new labels.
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

/// Draws one label. It is a component so that an unchanged label is skipped.
#[component]
fn Text(TextProps { label }: &TextProps) -> Html {
    node(text(label))
}
