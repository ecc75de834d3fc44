//! The lesson that shows why every order from 3 has a magic square. An order is odd, a multiple of
//! 4, or twice an odd number, and each kind has a method.

use zongheng_core::board::Tone;
use zongheng_core::lesson::{
    Check, LessonCommand, Link, Panel, ProofSheet, ProofStep, Scene, Setting, Tile, Variables, ids,
};
use zongheng_core::method::AUTO;
use zongheng_core::text::{Message, message};

use super::square_of;
use super::writing::{Orders, formula, step, working};

const LAST_SHOWN: i32 = 19;
/// The three kinds of order, each with its colour and an example.
const KINDS: [(Tone, i32); 3] = [(Tone::First, 5), (Tone::Third, 8), (Tone::Fourth, 6)];

/// Returns the index in [`KINDS`] of an order's kind.
const fn kind_of(n: i32) -> usize {
    [1, 0, 2, 0][n as usize % 4]
}

/// Returns an introduction, a scene for each kind of order, and a conclusion.
pub(super) fn every_order(setting: &Setting) -> Vec<Scene> {
    let wanted = setting.choices.one("pick", 3, LAST_SHOWN).unwrap_or(setting.n);
    let [odd, doubly_even, singly_even] =
        KINDS.map(|(_, n)| if kind_of(n) == kind_of(wanted) { wanted } else { n });
    let kind = |n, caption: Message, orders| {
        let method = at_order(setting, n).method_name();
        let caption = caption.with("method", method).with("orders", formula(orders));
        Some(line(setting, n, caption)?.asking("orders"))
    };
    let intro = line(setting, setting.n, message!("orders-intro", greatest = 3));
    let steps = [
        intro.map(|intro| intro.asking("greatest")),
        kind(odd, message!("orders-odd", first = formula("4k + 1")), "4k + 3"),
        kind(doubly_even, message!("orders-doubly-even"), Orders::DOUBLY_EVEN.name),
        kind(singly_even, message!("orders-singly-even"), Orders::SINGLY_EVEN.name),
        line(setting, setting.n, message!("orders-all")),
    ];
    ProofSheet::using(Variables::new('k', wanted / 4))
        .scenes(setting, steps.into_iter().flatten().collect())
}

/// Returns the setting in which the usual method builds the square of order `n`.
fn at_order(setting: &Setting, n: i32) -> Setting {
    Setting { method: AUTO, n, ..setting.clone() }
}

/// Returns a line of the argument whose example is the square of order `n`, with a link to the proof
/// of its method.
fn line(setting: &Setting, n: i32, caption: Message) -> Option<ProofStep> {
    let tile = |order: i32| {
        let command =
            LessonCommand::Choose(setting.choices.with("pick", &[order]), Some(1 + kind_of(order)));
        let link = Link { label: message!("use-size", topic = setting.topic, n = order), command };
        (order >= 3).then(|| Tile {
            number: order,
            sign: String::new(),
            tone: KINDS[kind_of(order)].0,
            is_chosen: order == n,
            link,
        })
    };
    let method = at_order(setting, n).method_id();
    let scene = Scene::new(square_of(AUTO, n)?.checked(Check::Full), caption)
        .panel(Panel::Tiles(message!("orders-by-four"), 4, (0..=LAST_SHOWN).map(tile).collect()))
        .offering(message!("see-why"), LessonCommand::Open { lesson: ids::PROOF, method, n });
    Some(step(scene, working(format!("{n} = 4 × {} + {}", n / 4, n % 4))))
}
