//! The queens at rest on a dense board, as few paths, since a browser pays by the element.

use yew::prelude::*;
use zongheng_core::picture::{Picture, Shown};

use super::marks::stamp;
use super::motion::is_gliding;
use super::pieces::{CROWN, TILE, has_tile};
use super::plane::{Point, tone_class};

/// A step redraws only the batches that it touches.
const BATCH: usize = 16;

pub(super) fn resting(picture: &Picture) -> Html {
    let mut queens = picture.pieces.clone();
    queens.retain(|shown| !is_gliding(picture, shown));
    let batches = queens.chunk_by(|one, next| one.id / BATCH == next.id / BATCH);
    batches
        .enumerate()
        .map(|(key, batch)| html! { <Batch {key} n={picture.n} queens={batch.to_vec()} /> })
        .collect()
}

#[derive(PartialEq, Properties)]
struct BatchProps {
    n: i32,
    queens: Vec<Shown>,
}

#[component]
fn Batch(BatchProps { n, queens }: &BatchProps) -> Html {
    // A queen by herself has an outline to make her stand out. That is slow to paint, so these grow instead.
    let percent = 130 + n / 2;
    let scale = f64::from(percent) / 100.0;
    let crown = |shown: &Shown| {
        let Point { x, y } = Point::centre_of(shown.piece.at);
        format!("M{}{CROWN}", Point { x: x / scale, y: y / scale })
    };
    let alike = |queens: &[Shown]| {
        let tiled: Vec<_> =
            queens.iter().filter(|shown| has_tile(shown)).map(|shown| shown.piece.at).collect();
        html! {
            <g class={tone_class(queens[0].piece.tone)}>
                if !tiled.is_empty() { <path class="tile" d={stamp(&tiled, TILE)} /> }
                <path class="crowd" transform={format!("scale({percent}e-2)")} d={queens.iter().map(crown).collect::<String>()} />
            </g>
        }
    };
    queens.chunk_by(|one, next| one.piece.tone == next.piece.tone).map(alike).collect()
}
