//! The path 1, 2, 3… and the heat map, over any square in any view.

use std::collections::BinaryHeap;

use super::{Paper, Picture};
use crate::board::{Face, Mark};
use crate::lesson::Overlay;

pub(super) fn draw(picture: &mut Picture, overlay: Overlay) {
    if picture.paper != Paper::Squared || overlay == Overlay::default() {
        return;
    }
    // Only the order matters, and this keeps it for fractions too.
    let size = |face| match face {
        Face::Number(number) => Some(i128::from(number) << 60),
        Face::Exact(number) => {
            Some((i128::from(number.above()) << 60) / i128::from(number.below()))
        }
        _ => None,
    };
    let sized = picture.occupants().filter_map(|piece| Some((size(piece.face)?, piece.at)));
    let through: Vec<_> =
        sized.collect::<BinaryHeap<_>>().into_sorted_vec().into_iter().map(|(_, at)| at).collect();
    if overlay.heat {
        let ranked: Vec<_> = through.iter().copied().zip(0..).collect();
        let cells = (picture.n * picture.n) as usize;
        picture.marks.extend(Mark::heat(&ranked, 0, cells.max(ranked.len()) - 1));
    }
    if overlay.path {
        picture.marks.push(Mark::Trail { through });
    }
}
