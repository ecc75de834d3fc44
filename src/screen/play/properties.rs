//! Shows on the board what each property of a magic square means.

use zongheng_core::board::{Face, Mark, Spot, Tone};
use zongheng_core::text::{Message, MessageId, id, message};

use super::square::show_sums;
use crate::magic::{Property, Square};
use crate::screen::Screen;

/// A property's name and its explanation.
const fn texts(property: Property) -> (MessageId, MessageId) {
    match property {
        Property::Associative => (id!("associative"), id!("associative-shown")),
        Property::Pandiagonal => (id!("pandiagonal"), id!("pandiagonal-shown")),
        Property::MostPerfect => (id!("most-perfect"), id!("most-perfect-shown")),
        Property::Bimagic => (id!("bimagic"), id!("bimagic-shown")),
        Property::Concentric => (id!("concentric"), id!("concentric-shown")),
    }
}

pub(crate) const fn property_name(property: Property) -> MessageId {
    texts(property).0
}

/// `spot` is the cell that the example starts from.
pub(super) fn show(screen: &mut Screen, square: &Square, property: Property, spot: Spot) {
    let mut caption = Message::new(texts(property).1);
    let patterns = property
        .patterns(spot, square.n)
        .into_iter()
        .zip([("sum", Tone::First), ("other", Tone::Third)]);
    for (place, (spots, (name, tone))) in patterns.enumerate() {
        caption = caption.with(name, square.number(square.total(spots.clone())));
        if place == 0 {
            screen.picture.marks.push(Mark::shade_spots(spots, Tone::Focus));
        } else {
            screen.picture.marks.extend(spots.into_iter().map(|at| Mark::Ring { at, tone }));
        }
    }
    match property {
        Property::Concentric => {
            for (rings, tone) in
                (1..=(square.n - 3) / 2).zip([Tone::First, Tone::Third].into_iter().cycle())
            {
                let area = square.area().inset(rings);
                screen
                    .picture
                    .marks
                    .extend([Mark::shade(area, tone), Mark::Blocks { area, side: area.rows }]);
            }
        }
        Property::Bimagic => {
            caption = show_squared(screen, square).map_or(message!("inexact"), |()| caption)
        }
        _ => {}
    }
    screen.caption = vec![caption];
}

fn show_squared(screen: &mut Screen, square: &Square) -> Option<()> {
    let numbers = square.cells.iter().flatten().map(|&value| square.number(value));
    let squares: Vec<_> =
        numbers.map(|number| number.times(number).map(Some)).collect::<Option<_>>()?;
    show_sums(screen, &Square::new(square.n, &squares, None, None).ok()?);
    for (shown, number) in screen.picture.pieces.iter_mut().zip(squares.into_iter().flatten()) {
        shown.piece.face = Face::Exact(number);
    }
    Some(())
}
