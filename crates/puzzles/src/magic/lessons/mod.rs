//! The lists of lessons on magic squares, and the table that gives each method its proof. A lesson
//! is a function from the reader's `Setting` to a list of `Scene`s.

mod board;
mod border_proof;
mod borders;
mod exchange;
mod gallery;
mod layers;
mod ledger;
mod lux;
mod meet;
mod new_squares;
mod order_four;
mod orders;
mod quarters;
mod swaps;
mod sweep;
mod theorems;
mod walk;
mod writing;

use zongheng_core::board::Spot;
use zongheng_core::lesson::ids;
use zongheng_core::lesson::{
    HUGE_LESSON, Lesson, LessonBoard, Overlay, Proof, Scene, Scope, Setting, prove,
};
use zongheng_core::method::Sizes;
use zongheng_core::text::{id, message};

use crate::magic::census::BORDER_ORDER;
use crate::magic::construct;
use board::SquareBoard;
use sweep::SWEEP;

/// The lessons of the Why view, in the order of its menu.
pub(super) const WHY: &[Lesson] = &[
    Lesson {
        id: "line-sum",
        name: id!("lesson-line-sum"),
        scope: Scope::between(3, i32::MAX),
        uses_method: false,
        scenes: theorems::line_sum,
    },
    Lesson {
        id: ids::PROOF,
        name: id!("lesson-proof"),
        scope: Scope::between(3, i32::MAX),
        uses_method: true,
        scenes: proof,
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
        id: "order-two",
        name: id!("lesson-order-two"),
        scope: Scope::Only(2),
        uses_method: false,
        scenes: theorems::order_two,
    },
    Lesson {
        id: "centre",
        name: id!("lesson-centre"),
        scope: Scope::Only(3),
        uses_method: false,
        scenes: theorems::centre,
    },
    Lesson {
        id: "every-order",
        name: id!("lesson-every-order"),
        scope: Scope::between(3, i32::MAX),
        uses_method: false,
        scenes: orders::every_order,
    },
    Lesson {
        id: "meet",
        name: id!("lesson-meet"),
        scope: Scope::UpTo(Sizes { least: 3, stride: 2 }, meet::LAST_ORDER),
        uses_method: false,
        scenes: meet::scenes,
    },
];

/// The lessons of the Explore view, in the order of its menu.
pub(super) const EXPLORE: &[Lesson] = &[
    Lesson {
        id: ids::GALLERY,
        name: id!("lesson-gallery"),
        scope: Scope::between(3, i32::MAX),
        uses_method: false,
        scenes: gallery::scenes,
    },
    Lesson {
        id: "walk",
        name: id!("lesson-walk"),
        scope: Scope::between(3, 15),
        uses_method: false,
        scenes: walk::scenes,
    },
    Lesson {
        id: "exchange",
        name: id!("lesson-exchange"),
        scope: Scope::UpTo(Sizes { least: 6, stride: 4 }, 22),
        uses_method: false,
        scenes: exchange::scenes,
    },
    Lesson {
        id: "borders",
        name: id!("lesson-borders"),
        scope: Scope::Only(BORDER_ORDER),
        uses_method: false,
        scenes: borders::scenes,
    },
    Lesson {
        id: "path",
        name: id!("lesson-path"),
        scope: Scope::between(3, i32::MAX),
        uses_method: true,
        scenes: path,
    },
    Lesson {
        id: "new-squares",
        name: id!("lesson-new-squares"),
        scope: Scope::Only(3),
        uses_method: false,
        scenes: new_squares::scenes,
    },
    HUGE_LESSON,
];

/// The ids of the methods, each group with the function that writes its proof.
const PROOFS: &[Proof] = &[
    (&["siamese", "yang-hui"], layers::layers),
    (&["diagonal-swap", "diagonal-keep"], swaps::diagonal_proof),
    (&["strachey"], quarters::strachey_proof),
    (&["pair-exchange"], swaps::exchange_proof),
    (&["lux"], lux::lux_proof),
    (&["bordered", "concentric"], border_proof::border_proof),
    (&["walk"], sweep::without_proof),
];

fn proof(setting: &Setting) -> Vec<Scene> {
    prove(setting, PROOFS)
}

/// Returns the scenes that show a square as a path from 1 upwards, and as a heat map.
fn path(setting: &Setting) -> Vec<Scene> {
    let square = sweep::board(setting.call(), setting.n);
    // A pupil's own walk may get stuck, or not start.
    let refusal = setting.topic.construct(setting.call(), setting.n.unsigned_abs()).err();
    if let (Some(refusal), true) = (&refusal, square.pieces.is_empty()) {
        return vec![Scene::new(square, refusal.message())];
    }
    let note = refusal.map_or(message!("path-anywhere"), |refusal| refusal.message());
    let scene = |(path, heat, caption)| {
        let lesson_board = LessonBoard { overlay: Overlay { path, heat }, ..square.clone() };
        Scene::new(lesson_board, message!(caption, last = square.pieces.len()))
            .noting(note.clone())
            .playable()
    };
    [(true, false, id!("path-intro")), (false, true, id!("heat-intro"))]
        .into_iter()
        .map(scene)
        .collect()
}

/// Returns the square that a method constructs, whether or not it is magic.
fn square_of(method: &str, n: i32) -> Option<LessonBoard> {
    Some(LessonBoard::of_grid(&construct(method, n.unsigned_abs()).ok()?))
}

/// Returns the method's finished square and the cell that the reader has tapped, which is `usual`
/// before any tap.
fn square_and_cell(setting: &Setting, usual: Spot) -> Option<(LessonBoard, Spot)> {
    let at = setting.choices.cell(setting.n).unwrap_or(usual);
    Some((LessonBoard { chosen: Some(at), ..square_of(setting.method, setting.n)? }, at))
}
