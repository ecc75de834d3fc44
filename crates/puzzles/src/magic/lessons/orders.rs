//! The lesson that shows why every order from 3 has a magic square. An order is odd, a multiple of
//! 4, or twice an odd number, and each kind has a method.

use zongheng_core::board::Tone;
use zongheng_core::lesson::ids;
use zongheng_core::lesson::{Check, LessonCommand, Link, Panel, Scene, Setting, Tile};
use zongheng_core::method::AUTO;
use zongheng_core::text::{MessageId, id, message};

use super::square_of;

const LAST_SHOWN: i32 = 19;
/// The three kinds of order, each with its name in messages, its colour and an example.
const KINDS: [(&str, Tone, i32); 3] =
    [("odd", Tone::First, 5), ("four", Tone::Second, 8), ("two", Tone::Fourth, 6)];

/// Returns the index in [`KINDS`] of an order's kind.
const fn kind_of(n: i32) -> usize {
    [1, 0, 2, 0][n as usize % 4]
}

/// Returns an introduction, a scene for each kind of order, and a conclusion.
pub(super) fn every_order(setting: &Setting) -> Vec<Scene> {
    let scene = |(n, caption): (i32, MessageId)| {
        let own = Setting { method: AUTO, n, ..setting.clone() };
        let tile = |order: i32| {
            let command = LessonCommand::Choose(
                setting.choices.with("pick", &[order]),
                Some(1 + kind_of(order)),
            );
            let link = Link { label: message!("use-size", topic = own.topic, n = order), command };
            (order >= 3).then(|| Tile {
                number: order,
                sign: String::new(),
                tone: KINDS[kind_of(order)].1,
                is_chosen: order == n,
                link,
            })
        };
        let caption = message!(
            caption,
            n,
            remainder = n % 4,
            kind = KINDS[kind_of(n)].0,
            method = own.method_name()
        );
        let scene = Scene::new(square_of(AUTO, n)?.checked(Check::Full), caption);
        let scene = scene.panel(Panel::Tiles(
            message!("orders-by-four"),
            4,
            (0..=LAST_SHOWN).map(tile).collect(),
        ));
        Some(scene.offering(
            message!("see-why"),
            LessonCommand::Open { lesson: ids::PROOF, method: own.method_id(), n },
        ))
    };
    let wanted = setting.choices.one("pick", 3, LAST_SHOWN).unwrap_or(setting.n);
    let examples = KINDS.map(|(.., n)| {
        (if kind_of(n) == kind_of(wanted) { wanted } else { n }, id!("orders-kind"))
    });
    [(setting.n, id!("orders-intro"))]
        .into_iter()
        .chain(examples)
        .chain([(setting.n, id!("orders-all"))])
        .filter_map(scene)
        .collect()
}
