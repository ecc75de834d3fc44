//! Shows on the board what each property of a magic square means.

use zongheng_core::board::{Face, Mark, Spot, Tone};
use zongheng_core::picture::Picture;
use zongheng_core::text::{Message, MessageId, id, message};

use super::SquareShape;
use crate::lines::{LineRules, show_sums};
use crate::magic::{Property, Square, work_with};

/// Returns the message ids of a property's name and of its explanation.
const fn texts(property: Property) -> (MessageId, MessageId) {
    match property {
        Property::Associative => (id!("associative"), id!("associative-shown")),
        Property::Pandiagonal => (id!("pandiagonal"), id!("pandiagonal-shown")),
        Property::MostPerfect => (id!("most-perfect"), id!("most-perfect-shown")),
        Property::Bimagic => (id!("bimagic"), id!("bimagic-shown")),
        Property::Concentric => (id!("concentric"), id!("concentric-shown")),
    }
}

/// Returns the message id of a property's name.
pub(super) const fn name(property: Property) -> MessageId {
    texts(property).0
}

/// Marks an example of the property that starts from the chosen cell, and returns its caption.
pub(super) fn show(picture: &mut Picture, square: &Square, property: Property) -> Message {
    let spot = picture.chosen.unwrap_or(Spot::new(0, 1 % square.n));
    let mut caption = Message::new(texts(property).1);
    let patterns = property
        .patterns(spot, square.n)
        .into_iter()
        .zip([("sum", Tone::First), ("other", Tone::Third)]);
    for (index, (spots, (name, tone))) in patterns.enumerate() {
        caption = caption.with(name, square.number(square.total(spots.clone())));
        if index == 0 {
            picture.marks.push(Mark::shade_spots(spots, Tone::Focus));
        } else {
            picture.marks.extend(spots.into_iter().map(|at| Mark::Ring { at, tone }));
        }
    }
    match property {
        Property::Concentric => {
            for (rings, tone) in
                (1..=(square.n - 3) / 2).zip([Tone::First, Tone::Third].into_iter().cycle())
            {
                let area = square.area().inset(rings);
                picture
                    .marks
                    .extend([Mark::shade(area, tone), Mark::Blocks { area, side: area.rows }]);
            }
        }
        Property::Bimagic => {
            caption = show_squared(picture, square).map_or(message!("inexact"), |()| caption)
        }
        _ => {}
    }
    caption
}

/// Replaces each number in the picture by its square, and shows the new sums. Returns `None` on
/// overflow.
fn show_squared(picture: &mut Picture, square: &Square) -> Option<()> {
    let numbers = square.cells.iter().flatten().map(|&value| square.number(value));
    let squares: Vec<_> =
        numbers.map(|number| number.times(number).map(Some)).collect::<Option<_>>()?;
    let position =
        LineRules::usual(&SquareShape).position(&work_with(square.n, squares.clone()).cells);
    show_sums(&SquareShape, picture, &position.ok()?, true);
    for (shown, number) in picture.pieces.iter_mut().zip(squares.into_iter().flatten()) {
        shown.piece.face = Face::Exact(number);
    }
    Some(())
}
