//! Puts into words what a sighted pupil sees on the board after a move, for a screen reader: what
//! was placed or removed and where, and which pieces clash.

use zongheng_core::board::{Face, Mark, PieceKind, Spot, Tone};
use zongheng_core::choice::Choice;
use zongheng_core::picture::{Paper, Picture};
use zongheng_core::task::Cells;
use zongheng_core::text::{Argument, Message, id, message};
use zongheng_core::trace::Change;

/// The most moves or clashes that are named one by one.
const MOST_NAMED: usize = 4;

/// A `CellMove` is a piece's arrival in a cell, or its removal from one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellMove {
    spot: Spot,
    face: Face,
    is_removal: bool,
}

impl CellMove {
    /// Returns the moves that turn one board into another, or none if the layouts differ.
    pub fn between(before: &Cells, after: &Cells, kind: PieceKind) -> Vec<Self> {
        if (before.area(), before.network()) != (after.area(), after.network()) {
            return Vec::new();
        }
        let change = |spot| {
            let (old, new) = (before.token_at(spot), after.token_at(spot));
            let token = new.or(old).filter(|_| old != new)?;
            Some(Self { spot, face: token.face(kind), is_removal: new.is_none() })
        };
        after.spots().filter_map(change).collect()
    }

    /// Returns the moves of a step in a replay. A piece that only changes its look makes none.
    pub fn of_step(changes: &[Change]) -> Vec<Self> {
        let change = |change: &Change| {
            let piece = change.after.or(change.before).filter(|_| change.moves())?;
            Some(Self { spot: piece.at, face: piece.face, is_removal: change.after.is_none() })
        };
        changes.iter().filter_map(change).collect()
    }
}

/// Returns a sentence for each move on a picture's board, or their count if there are many.
pub(crate) fn moves(picture: &Picture, moves: &[CellMove]) -> Vec<Message> {
    if moves.len() > MOST_NAMED {
        return vec![message!("spoken-many", count = moves.len())];
    }
    let sentence = |&CellMove { spot, face, is_removal }: &CellMove| {
        let piece: Argument = match picture.numbers.face(face) {
            Face::Chess(kind) => kind.label().into(),
            Face::Number(number) => number.into(),
            Face::Exact(number) => number.into(),
            Face::Letter(letter) | Face::Badge(letter) => letter.into(),
        };
        let id = if is_removal { id!("spoken-removed") } else { id!("spoken-placed") };
        message!(id, piece, place = place(picture, spot))
    };
    moves.iter().map(sentence).collect()
}

/// Returns a sentence for each of the first few pairs of pieces that a red line joins.
pub(crate) fn clashes(picture: &Picture) -> impl Iterator<Item = Message> {
    let sentence = |mark: &Mark| {
        let (from, to) = match mark {
            Mark::Link { from, to, tone: Tone::Fault } => (*from, *to),
            Mark::WrappedAttack { through, .. } => (*through.first()?, *through.last()?),
            _ => return None,
        };
        let piece = picture.piece_kind()?.noun(1);
        Some(message!(
            "spoken-clash",
            piece,
            one = place(picture, from),
            other = place(picture, to)
        ))
    };
    picture.marks.iter().filter_map(sentence).take(MOST_NAMED)
}

/// Returns a cell's position, counted in the same way as in the cell's accessible name.
fn place(picture: &Picture, spot: Spot) -> Message {
    let cell = picture
        .network
        .as_ref()
        .and_then(|network| network.cells().iter().position(|&own| own == spot));
    match (cell, picture.paper) {
        (Some(cell), _) => message!("spoken-cell", cell = cell + 1),
        (None, Paper::Chess) => {
            message!("spoken-square", x = spot.column + 1, y = picture.rows - spot.row)
        }
        (None, _) => message!("spoken-row-column", row = spot.row + 1, column = spot.column + 1),
    }
}
