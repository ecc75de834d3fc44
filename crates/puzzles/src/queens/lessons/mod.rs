//! The lists of lessons on queens. A lesson is a
//! function from the reader's `Setting` to a list of `Scene`s.

mod counts;
mod diagonals;
mod filter;
mod gallery;
mod growth;
mod most_pieces;
mod piece_table;
mod proof;
mod search;
mod sweep;
mod torus;

use zongheng_core::board::{Face, Piece, PieceKind, Spot, Tone};
use zongheng_core::lesson::ids;
use zongheng_core::lesson::{
    Centrepiece, Check, Choices, HUGE_LESSON, LARGEST_TABULATED, Lesson, LessonBoard,
    LessonCommand, Scene, Scope, Setting, without_board,
};
use zongheng_core::text::{id, message};

use super::TOPIC;
use crate::queens::census::MOST_LISTED;
use crate::queens::count::COUNT_LIMIT;
use sweep::SWEEP;

pub use counts::Counts;

/// The lessons of the Why view, in the order of its menu.
pub(super) const WHY: &[Lesson] = &[
    Lesson {
        id: "diagonals",
        name: id!("lesson-diagonals"),
        scope: Scope::between(3, 20),
        uses_method: false,
        scenes: diagonals::diagonals,
    },
    Lesson {
        id: ids::PROOF,
        name: id!("lesson-proof"),
        scope: Scope::between(4, i32::MAX),
        uses_method: true,
        scenes: proof::scenes,
    },
    Lesson {
        id: ids::TRY_RULE,
        name: id!("lesson-try-rule"),
        scope: SWEEP.scope(),
        uses_method: true,
        scenes: |setting| SWEEP.try_rule(setting),
    },
    Lesson {
        id: ids::SWEEP,
        name: id!("lesson-sweep"),
        scope: SWEEP.scope(),
        uses_method: true,
        scenes: |setting| SWEEP.scenes(setting),
    },
    Lesson {
        id: ids::CONJECTURE,
        name: id!("lesson-conjecture"),
        scope: SWEEP.scope(),
        uses_method: true,
        scenes: |setting| SWEEP.conjecture(setting),
    },
    Lesson {
        id: ids::COVER,
        name: id!("lesson-cover"),
        scope: SWEEP.scope(),
        uses_method: true,
        scenes: |setting| SWEEP.cover(setting),
    },
    Lesson {
        id: "two-and-three",
        name: id!("lesson-two-and-three"),
        scope: Scope::Only(3),
        uses_method: false,
        scenes: search::two_and_three,
    },
    Lesson {
        id: ids::TORUS,
        name: id!("lesson-torus"),
        scope: Scope::between(4, 13),
        uses_method: false,
        scenes: torus::scenes,
    },
    Lesson {
        id: ids::PIECES,
        name: id!("lesson-pieces"),
        scope: Scope::between(3, 14),
        uses_method: false,
        scenes: most_pieces::scenes,
    },
];

/// The lessons of the Explore view, in the order of its menu.
pub(super) const EXPLORE: &[Lesson] = &[
    Lesson {
        id: ids::GALLERY,
        name: id!("lesson-gallery"),
        scope: Scope::between(1, i32::MAX),
        uses_method: false,
        scenes: gallery::scenes,
    },
    Lesson {
        id: "filter",
        name: id!("lesson-filter"),
        scope: Scope::between(4, MOST_LISTED),
        uses_method: false,
        scenes: filter::scenes,
    },
    Lesson {
        id: "count",
        name: id!("lesson-count"),
        scope: Scope::between(1, COUNT_LIMIT),
        uses_method: false,
        scenes: count,
    },
    Lesson {
        id: ids::PIECE_TABLE,
        name: id!("lesson-piece-table"),
        scope: Scope::between(1, LARGEST_TABULATED),
        uses_method: false,
        scenes: piece_table::scenes,
    },
    HUGE_LESSON,
];

/// Returns the scene that shows the counter in place of a board.
fn count(setting: &Setting) -> Vec<Scene> {
    // Every larger size is lowered to the limit, where the caption cannot suggest a next size.
    let caption = match setting.n {
        COUNT_LIMIT => message!("count-largest", n = COUNT_LIMIT),
        _ => message!("count-intro"),
    };
    without_board(setting, Centrepiece::Counter, caption)
}

/// Returns a lesson board with these queens, on which clashes are shown.
pub(crate) fn queens_board(n: i32, queens: &mut dyn Iterator<Item = (Spot, Tone)>) -> LessonBoard {
    let pieces = queens.map(|(at, tone)| Piece { at, face: Face::QUEEN, tone }).collect();
    LessonBoard { pieces, check: Check::Running, ..LessonBoard::blank(TOPIC, n) }
}

/// Returns an unchecked lesson board with pieces of one kind.
fn pieces_board(n: i32, kind: PieceKind, spots: &[Spot]) -> LessonBoard {
    let piece = |&at| Piece { at, face: Face::Chess(kind), tone: Tone::Plain };
    LessonBoard { pieces: spots.iter().map(piece).collect(), ..LessonBoard::blank(TOPIC, n) }
}

/// Returns the command that opens a lesson about other pieces, with this piece and the same size.
fn open_with(setting: &Setting, lesson: &'static str, piece: PieceKind) -> LessonCommand {
    let open = LessonCommand::Open { lesson, method: setting.method, n: setting.n };
    let choose = LessonCommand::Choose(Choices::default().with_variant(piece), Some(0));
    LessonCommand::Sequence(vec![open, choose])
}
