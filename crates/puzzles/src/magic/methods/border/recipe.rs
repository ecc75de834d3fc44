//! Says where the numbers of a border go, by a formula that needs no search.
//!
//! A border of order n holds the small numbers 1 to 2n − 2 and their partners. A number and its
//! partner add up to n² + 1, and face each other across the square.

use zongheng_core::board::{Area, Spot};

/// A `Recipe` lists the small numbers of the top corners, the top side and the left side. A
/// negative entry stands for that number's partner.
struct Recipe {
    corners: [i32; 2],
    top: Vec<i32>,
    left: Vec<i32>,
}

/// Returns the last small number that the recipe of an even order lists by name. The later ones go
/// round the border in level groups of four.
pub(super) const fn last_listed(order: i32) -> i32 {
    if order % 4 == 2 { 10 } else { 14 }
}

fn recipe(order: i32) -> Recipe {
    if order % 2 == 1 {
        let h = order / 2;
        let partner = |number: i32| -number;
        return Recipe {
            corners: [h + 1, 3 * h + 1],
            top: (2 * h + 2..=3 * h).chain((1..=h).map(partner)).collect(),
            left: (h + 2..=2 * h)
                .chain([-(2 * h + 1)])
                .chain((3 * h + 2..=4 * h).map(partner))
                .collect(),
        };
    }
    let (mut top, mut left) = if order % 4 == 2 {
        (vec![9, -3, -4, -5], vec![6, 10, -7, -8])
    } else {
        (vec![7, 8, -3, -4, -5, -6], vec![9, 12, 14, -10, -11, -13])
    };
    // The ends of four consecutive numbers weigh as much as their middle, so the sides stay level.
    let level_four = |first: i32| [first, -(first + 1), -(first + 2), first + 3];
    for next in (last_listed(order) + 1..2 * order - 2).step_by(8) {
        top.extend(level_four(next));
        left.extend(level_four(next + 4));
    }
    Recipe { corners: [1, 2], top, left }
}

/// Returns the spots of the small numbers 1, 2, 3… in the outermost ring of `square`.
pub(super) fn small_numbers(square: Area) -> Vec<Spot> {
    let Recipe { corners, top, left } = recipe(square.rows);
    let corners = corners.into_iter().zip([square.corner, square.flip_left_right(square.corner)]);
    let top = top.into_iter().zip((1..).map(|column| square.corner.offset(0, column)));
    let left = left.into_iter().zip((1..).map(|row| square.corner.offset(row, 0)));

    let mut spots = vec![square.corner; 2 * square.rows as usize - 2];
    for (entry, spot) in corners.chain(top).chain(left) {
        spots[entry.unsigned_abs() as usize - 1] =
            if entry > 0 { spot } else { facing(square, spot) };
    }
    spots
}

/// Returns the spot across the ring: in the same row or column or, for a corner, on the same
/// diagonal.
pub(super) fn facing(square: Area, spot: Spot) -> Spot {
    let inside = square.inset(1).nearest(spot);
    let across = if inside.row == spot.row { spot } else { square.flip_top_bottom(spot) };
    if inside.column == spot.column { across } else { square.flip_left_right(across) }
}
