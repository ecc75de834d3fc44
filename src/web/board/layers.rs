//! The marks of one layer, in batches. The lasting ones come first, so theirs are rarely redrawn.

use yew::prelude::*;

use super::marks::draw;
use crate::board::{Layer, Mark};
use crate::screen::Picture;

const BATCH: usize = 32;

pub(super) fn marks(picture: &Picture, layer: Layer) -> Html {
    let marks: Vec<_> = picture.marks.iter().filter(|mark| mark.layer() == layer).collect();
    let batch = |marks: &[&Mark]| html! { <Batch n={picture.n} marks={marks.iter().copied().cloned().collect::<Vec<_>>()} /> };
    html! { <g>{ for marks.chunks(BATCH).map(batch) }</g> }
}

#[derive(PartialEq, Properties)]
struct BatchProps {
    n: i32,
    marks: Vec<Mark>,
}

#[component]
fn Batch(BatchProps { n, marks }: &BatchProps) -> Html {
    marks.iter().map(|mark| draw(mark, *n)).collect()
}
