//! Turns a picture's pieces into grids of text, for saving a board in a text format.

use zongheng_core::board::{Area, Face, Mark, Spot};
use zongheng_core::expression::in_ascii;
use zongheng_core::network::Network;
use zongheng_core::notation::TextGrid;
use zongheng_core::picture::Picture;

/// Returns a grid of the queens or the numbers, and then a grid of any letters.
///
/// A letter shares its cells with numbers, so it cannot be in their grid. The board reader takes
/// the first grid of a text, and notes that there are more.
pub(super) fn of(picture: &Picture) -> impl Iterator<Item = TextGrid> + use<> {
    let first = picture
        .network
        .as_ref()
        .map_or_else(|| occupants(picture), |network| lines(picture, network));
    [first].into_iter().chain(letters(picture))
}

/// Returns the expressions in the cells that hold no number.
fn formulas(picture: &Picture) -> impl Iterator<Item = (Spot, String)> + Clone {
    picture.marks.iter().filter_map(|mark| match mark {
        Mark::Formula { at, text, is_small: false } => Some((*at, in_ascii(text))),
        _ => None,
    })
}

/// Returns a figure as a grid with one row for each line. A short line ends in blanks.
fn lines(picture: &Picture, network: &Network) -> TextGrid {
    let numbers =
        picture.occupants().filter_map(|piece| Some((piece.at, piece.face.value()?.to_string())));
    let texts: Vec<_> = numbers.chain(formulas(picture)).collect();
    let text = |&cell: &usize| {
        texts.iter().find(|(at, _)| *at == network.cells()[cell]).map(|(_, text)| text.clone())
    };
    let width = network.lines().iter().map(|line| line.cells.len()).max().unwrap_or(1);
    let rows = network
        .lines()
        .iter()
        .flat_map(|line| (0..width).map(|index| line.cells.get(index).and_then(text)));
    TextGrid { n: width as i32, cells: rows.map(Option::unwrap_or_default).collect() }
}

/// Returns the board, with enough rings of cells around it to hold the pieces outside its frame.
/// A square board stays square, so that the board reader takes it.
fn occupants(picture: &Picture) -> TextGrid {
    let board = picture.area();
    let distance = |spot: Spot| {
        let nearest = board.nearest(spot);
        (spot.row - nearest.row).abs().max((spot.column - nearest.column).abs())
    };
    let rings = picture.occupants().map(|piece| distance(piece.at)).max().unwrap_or(0);
    let text = |face: Face| match face {
        Face::Chess(kind) => kind.letter().to_string(),
        _ => face.value().map(|number| number.to_string()).unwrap_or_default(),
    };
    grid(
        board.inset(-rings),
        picture.occupants().map(|piece| (piece.at, text(piece.face))).chain(formulas(picture)),
    )
}

/// Returns the letters of a method such as LUX, with one cell for each 2 × 2 block.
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
