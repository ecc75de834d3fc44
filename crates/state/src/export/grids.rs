//! A picture's pieces as grids of text.

use zongheng_core::board::{Area, Face, Spot};
use zongheng_core::notation::TextGrid;
use zongheng_core::picture::Picture;

/// The queens or the numbers, and then any letters.
///
/// A letter shares its cells with numbers, so it cannot be in their grid. The reader takes the
/// first grid of a text, and notes that there are more.
pub(super) fn of(picture: &Picture) -> impl Iterator<Item = TextGrid> + use<> {
    [occupants(picture)].into_iter().chain(letters(picture))
}

/// The board, with as many rings of cells round it as hold the pieces outside its frame.
/// It stays square, since the reader takes no other shape.
fn occupants(picture: &Picture) -> TextGrid {
    let board = Area::board(picture.n);
    let distance = |spot: Spot| {
        let nearest = board.nearest(spot);
        (spot.row - nearest.row).abs().max((spot.column - nearest.column).abs())
    };
    let rings = picture.occupants().map(|piece| distance(piece.at)).max().unwrap_or(0);
    let text = |face: Face| face.value().map_or("Q".into(), |number| number.to_string());
    grid(board.inset(-rings), picture.occupants().map(|piece| (piece.at, text(piece.face))))
}

/// A cell for each 2 × 2 block.
fn letters(picture: &Picture) -> Option<TextGrid> {
    let letters: Vec<_> = (picture.pieces.iter())
        .filter_map(|shown| {
            let (Face::Letter(letter) | Face::Badge(letter)) = shown.piece.face else {
                return None;
            };
            let Spot { row, column } = shown.piece.at;
            Some((Spot::new(row / 2, column / 2), letter.into()))
        })
        .collect();
    (!letters.is_empty()).then(|| grid(Area::board(picture.n / 2), letters))
}

fn grid(area: Area, entries: impl IntoIterator<Item = (Spot, String)>) -> TextGrid {
    let mut cells = vec![String::new(); area.spots().count()];
    for (spot, text) in entries {
        if let Some(index) = area.index_of(spot) {
            cells[index] = text;
        }
    }
    TextGrid { n: area.columns, cells }
}
