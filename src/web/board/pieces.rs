//! Queens, numbers and letters.

use yew::prelude::*;
use zongheng_core::board::{Face, Tone};
use zongheng_core::picture::Shown;
use zongheng_core::text::with_minus;

use super::plane::{Point, shrunk, tone_class};

/// Pieces are drawn in batches, so that a step redraws only the batches that it touches.
const BATCH: usize = 64;

/// Drawn round wherever the path has got to.
pub(in crate::web) const CROWN: &str = "m-25 13-7-33 18 15 14-24 14 24 18-15-7 33zm0 6h50v8h-50z";
pub(super) const TILE: &str = "m-50-50h100v100h-100z";
/// The centre of a block belongs to the stroke, and its top edge is free for the badge.
pub(super) const BADGE_RISE: i32 = 76;

pub(super) fn all(pieces: &[Shown], n: i32) -> Html {
    // Letters come last, so that a badge stays on top of its block's numbers.
    let batch_of =
        |shown: &Shown| 2 * (shown.id / BATCH) + usize::from(shown.piece.face.is_letter());
    let (letters, others): (Vec<_>, Vec<_>) =
        pieces.iter().partition(|shown| shown.piece.face.is_letter());
    let pieces: Vec<Shown> = others.into_iter().chain(letters).collect();
    let batches = pieces.chunk_by(|one, next| batch_of(one) == batch_of(next));
    let batches =
        batches.map(|batch| html! { <Batch key={batch_of(&batch[0])} pieces={batch.to_vec()} /> });
    html! { <g class="pieces" font-size={number_size(n).to_string()}>{ batches.collect::<Html>() }</g> }
}

/// As large as lets n² fit in a cell.
pub(super) const fn number_size(n: i32) -> i32 {
    match n * n {
        ..=99 => 48,
        100..=999 => 44,
        _ => 37,
    }
}

#[derive(PartialEq, Properties)]
struct BatchProps {
    pieces: Vec<Shown>,
}

#[component]
fn Batch(BatchProps { pieces }: &BatchProps) -> Html {
    pieces.iter().map(piece).collect()
}

pub(super) fn has_tile(&Shown { piece, is_fresh, .. }: &Shown) -> bool {
    match piece.face {
        Face::Number(_) => is_fresh || piece.tone != Tone::Plain,
        Face::Letter(_) => true,
        _ => piece.tone == Tone::Given,
    }
}

fn piece(shown @ &Shown { id, piece, is_fresh }: &Shown) -> Html {
    let tile = has_tile(shown).then_some(if piece.face.is_letter() {
        ("tile block", "M-100-100h200v200h-200z")
    } else {
        ("tile", TILE)
    });
    html! {
        <g key={id} class={classes!("piece", tone_class(piece.tone), is_fresh.then_some("fresh"))}
            data-piece={id.to_string()} transform={Point::centre_of(piece.area()).translation()}>
            if let Some((class, d)) = tile { <path {class} {d} /> }
            if matches!(piece.face, Face::Badge(_)) {
                <g transform={format!("translate(0 -{BADGE_RISE})")}>{ face(piece.face) }</g>
            } else {
                { face(piece.face) }
            }
        </g>
    }
}

/// A face, centred on the origin.
pub(super) fn face(face: Face) -> Html {
    match face {
        Face::Queen => html! { <path class="queen" d={CROWN} /> },
        Face::Number(number) => html! { <text>{ number }</text> },
        Face::Exact(number) => {
            let text = with_minus(number);
            html! { <text font-size={shrunk(&text, 44)}>{ &text }</text> }
        }
        Face::Letter(letter) => html! { <text class="letter">{ letter }</text> },
        Face::Badge(letter) => {
            html! { <g class="badge"><circle r="18" /><text>{ letter }</text></g> }
        }
    }
}
