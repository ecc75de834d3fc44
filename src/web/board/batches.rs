//! Splits the SVG of a board into batches, so that a step redraws only the batches that it changes.
//! Each batch is a component, which Yew skips while its properties are equal.
//!
//! Batches have keys. Without keys Yew matches a list against its previous form from the end, so a
//! new batch would shift all the others.

use yew::prelude::*;
use zongheng_core::board::{Layer, Mark};
use zongheng_core::picture::{Paper, Picture, Shown, Tally};
use zongheng_draw::board::{self, EmptyBoard};
use zongheng_draw::{Density, Shape};

use super::svg::nodes;

const MARKS_IN_BATCH: usize = 12;
const PIECES_IN_BATCH: usize = 16;

/// A `Part` is the content of one batch.
#[derive(PartialEq)]
enum Part {
    Background(EmptyBoard),
    /// The grid lines.
    Rulings(EmptyBoard),
    Marks(Vec<Mark>),
    /// Pieces that each have an SVG node of their own, so that they can be animated.
    Movable(Vec<Shown>),
    /// Pieces of a dense board that do not move in this step, and are drawn together.
    Resting(Vec<Shown>),
    /// One line's sum, in the margin.
    Tally(Tally),
}

#[derive(PartialEq, Properties)]
struct BatchProps {
    n: i32,
    paper: Paper,
    part: Part,
}

/// Draws one batch as SVG nodes.
#[component]
fn Batch(&BatchProps { n, paper, ref part }: &BatchProps) -> Html {
    nodes(match part {
        Part::Background(empty) => empty.background(),
        Part::Rulings(empty) => empty.rulings(),
        Part::Marks(marks) => board::marks(marks, n, paper),
        Part::Movable(pieces) => {
            pieces.iter().map(|shown| Shape::Group(board::piece(shown, n))).collect()
        }
        Part::Resting(pieces) => board::resting(pieces, n, paper),
        Part::Tally(tally) => vec![board::tally(tally, n)],
    })
}

fn batch(picture: &Picture, key: usize, part: Part) -> Html {
    html! { <Batch {key} n={picture.side()} paper={picture.paper} {part} /> }
}

/// Returns the cells of the empty board.
pub(super) fn background(picture: &Picture) -> Html {
    batch(picture, 0, Part::Background(EmptyBoard::of(picture)))
}

/// Returns everything between the background and the pieces: the grid lines, and the marks under
/// and over them.
pub(super) fn ground(picture: &Picture) -> Html {
    let marks = |layer| Html::from_iter(settled_and_recent(picture, layer));
    let rulings = batch(picture, 0, Part::Rulings(EmptyBoard::of(picture)));
    Html::from_iter([marks(Layer::Ground), rulings, marks(Layer::Ink)])
}

/// Returns the marks of a layer in two lists: the full batches of a dense board, and the rest.
/// Lasting marks come first in a picture, so the full batches rarely change.
pub(super) fn settled_and_recent(picture: &Picture, layer: Layer) -> [Html; 2] {
    let marks: Vec<_> = picture.marks.iter().filter(|mark| mark.layer() == layer).collect();
    let settled = match Density::of(picture.side()) {
        Density::Sparse => 0,
        Density::Dense => marks.len() / MARKS_IN_BATCH * MARKS_IN_BATCH,
    };
    let one = |(key, marks): (usize, &[&Mark])| {
        batch(picture, key, Part::Marks(marks.iter().copied().cloned().collect()))
    };
    [&marks[..settled], &marks[settled..]]
        .map(|marks| marks.chunks(MARKS_IN_BATCH).enumerate().map(one).collect())
}

/// Returns the pieces that can be animated, in stacking order.
pub(super) fn movable(picture: &Picture, pieces: &[Shown]) -> Html {
    let key = |shown: &Shown| {
        2 * (shown.id / PIECES_IN_BATCH) + usize::from(shown.piece.face.is_letter())
    };
    let pieces: Vec<_> = board::in_stacking_order(pieces).copied().collect();
    let batches = pieces.chunk_by(|one, next| key(one) == key(next));
    let batches = batches.map(|chunk| batch(picture, key(&chunk[0]), Part::Movable(chunk.into())));
    html! { <g class="pieces">{ batches.collect::<Html>() }</g> }
}

/// Returns the pieces of a dense board that stay still in this step.
pub(super) fn resting(picture: &Picture, pieces: &[Shown]) -> Html {
    let batches =
        pieces.chunk_by(|one, next| one.id / PIECES_IN_BATCH == next.id / PIECES_IN_BATCH);
    batches
        .enumerate()
        .map(|(key, chunk)| batch(picture, key, Part::Resting(chunk.into())))
        .collect()
}

/// Returns the line sums in the board's margins.
pub(super) fn tallies(picture: &Picture) -> Html {
    let tallies = picture.tallies.iter().cloned().map(Part::Tally);
    tallies.enumerate().map(|(key, part)| batch(picture, key, part)).collect()
}
