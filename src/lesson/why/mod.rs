//! The lessons of Why. Each list is in the order of teaching.

mod meet;
mod queens;
mod squares;

use zongheng_core::method::Sizes;
use zongheng_core::text::{id, message};

use super::{Figure, Lesson, Scene, Scope, Setting};

pub(crate) static QUEENS: &[Lesson] = &[
    Lesson {
        id: "diagonals",
        name: id!("lesson-diagonals"),
        scope: Scope::from(3, 20),
        uses_method: false,
        scenes: queens::diagonals,
    },
    Lesson {
        id: "proof",
        name: id!("lesson-proof"),
        scope: Scope::from(4, i32::MAX),
        uses_method: true,
        scenes: proof,
    },
    Lesson {
        id: "sweep",
        name: id!("lesson-sweep"),
        scope: Scope::Sweep(queens::FIRST_SWEPT, queens::LAST_SWEPT),
        uses_method: true,
        scenes: queens::sweep,
    },
    Lesson {
        id: "two-and-three",
        name: id!("lesson-two-and-three"),
        scope: Scope::Only(3),
        uses_method: false,
        scenes: queens::two_and_three,
    },
];

pub(crate) static SQUARES: &[Lesson] = &[
    Lesson {
        id: "line-sum",
        name: id!("lesson-line-sum"),
        scope: Scope::from(3, i32::MAX),
        uses_method: false,
        scenes: squares::line_sum,
    },
    Lesson {
        id: "proof",
        name: id!("lesson-proof"),
        scope: Scope::from(3, i32::MAX),
        uses_method: true,
        scenes: proof,
    },
    Lesson {
        id: "order-two",
        name: id!("lesson-order-two"),
        scope: Scope::Only(2),
        uses_method: false,
        scenes: squares::order_two,
    },
    Lesson {
        id: "centre",
        name: id!("lesson-centre"),
        scope: Scope::Only(3),
        uses_method: false,
        scenes: squares::centre,
    },
    Lesson {
        id: "every-order",
        name: id!("lesson-every-order"),
        scope: Scope::from(3, i32::MAX),
        uses_method: false,
        scenes: squares::every_order,
    },
    Lesson {
        id: "meet",
        name: id!("lesson-meet"),
        scope: Scope::UpTo(Sizes { least: 3, stride: 2 }, 25),
        uses_method: false,
        scenes: meet::scenes,
    },
];

type Proof = fn(&Setting) -> Option<Vec<Scene>>;

/// The methods that each argument is about.
const PROOFS: [(&[&str], Proof); 10] = [
    (&["double", "odd-line"], queens::line_proof),
    (&["mirror"], queens::mirror_proof),
    (&["corner", "corner-low"], queens::corner_proof),
    (&["backtrack"], queens::search_proof),
    (&["siamese", "yang-hui"], squares::layers),
    (&["diagonal-swap", "diagonal-keep"], squares::diagonal_proof),
    (&["strachey"], squares::strachey_proof),
    (&["pair-exchange"], squares::exchange_proof),
    (&["lux"], squares::lux_proof),
    (&["bordered", "concentric"], squares::border_proof),
];

fn proof(setting: &Setting) -> Vec<Scene> {
    let method = setting.method_id();
    let found = PROOFS.iter().find(|(methods, _)| methods.contains(&method));
    found.and_then(|(_, proof)| proof(setting)).unwrap_or_else(|| {
        vec![Scene::new(
            Figure::blank(setting.topic, setting.n),
            message!("no-proof", method = setting.method_name()),
        )]
    })
}
