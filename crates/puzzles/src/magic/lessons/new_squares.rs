//! The lesson "New squares from old": the changes that keep a square magic, and the reader's own
//! birthday square.

use std::collections::BTreeSet;

use zongheng_core::board::{Area, Face, Mark, Piece, Spot, TURNS, Tone};
use zongheng_core::lesson::{Check, Control, LessonBoard, Link, Panel, Scene, Setting};
use zongheng_core::text::{Message, id, message};

use super::square_of;
use crate::lines::{LineRules, Operation, show_sums};
use crate::magic::TOPIC;
use crate::magic::birthday::with_top_row;
use crate::magic::task::SquareShape;

/// The choice that holds the reader's year, month and day. Being private, it is never written out.
const BIRTHDAY: &str = "private-birthday";
/// Ramanujan's birthday, which is shown until the reader gives her own.
const EXAMPLE: [i32; 3] = [1887, 12, 22];

/// Returns the lesson's scenes.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let Some(old) = square_of("siamese", 3) else { return Vec::new() };
    let (adder, addend) = setting.stepper("add", id!("new-addend"), [-10, 10, 20]);
    let (multiplier, factor) = setting.stepper("times", id!("new-factor"), [2, 2, 12]);
    let (turner, turn) = setting.stepper("turn", id!("new-turn"), [0, 1, TURNS as i32 - 1]);
    let changed = |change: &dyn Fn(i32) -> i32| renumbered(&old, &|at| change(old.number(at)));
    let other = old.turned(1);
    let parts = [
        (message!("new-first-square"), old.clone()),
        (message!("new-second-square"), other.clone()),
    ];
    let (sum, product) = (Operation::Sum, Operation::Product);
    // Each base-3 digit of the numbers from 0 is spread evenly over the lines by itself.
    let two_bases =
        |number: i32| 2_i32.pow((number - 1) as u32 / 3) * 3_i32.pow((number - 1) as u32 % 3);
    vec![
        scene(old.clone(), sum, message!("new-start")),
        scene(
            changed(&|number| number + addend),
            sum,
            message!("new-add", addend, gain = 3 * addend),
        )
        .control(adder),
        scene(changed(&|number| number * factor), sum, message!("new-multiply", factor))
            .control(multiplier),
        scene(old.turned(turn as usize), sum, message!("new-turned")).control(turner),
        scene(
            renumbered(&old, &|at| old.number(at) + other.number(at)),
            sum,
            message!("new-two-squares"),
        )
        .panel(Panel::Figures(parts.into())),
        scene(changed(&|number| 1 << number), product, message!("new-powers")),
        scene(changed(&two_bases), product, message!("new-two-bases")),
        birthday(setting),
    ]
}

/// Returns the scene with a square whose top row is a date.
fn birthday(setting: &Setting) -> Scene {
    let is_a_date = |&[year, month, day]: &[i32; 3]| {
        (1000..=2999).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day)
    };
    let own = setting.choices.all(BIRTHDAY).try_into().ok().filter(is_a_date);
    let [year, month, day] = own.unwrap_or(EXAMPLE);
    let orders = ["day", "month", "year"].map(|first| message!("birthday-order-of", first));
    let (order_list, order) = setting.list("order", id!("birthday-order"), orders.into());
    let (century, rest) = (year / 100, year % 100);
    let top =
        [[day, month, century, rest], [month, day, century, rest], [century, rest, month, day]]
            [order];

    let (cells, area) = (with_top_row(top), Area::board(4));
    let piece = |(at, number): (Spot, i32)| {
        let tone = if at.row == 0 { Tone::Given } else { Tone::Plain };
        Piece { at, face: Face::Exact(number.into()), tone }
    };
    let board = LessonBoard {
        pieces: area.spots().zip(cells).map(piece).collect(),
        ..LessonBoard::blank(TOPIC, 4)
    };
    let board = board.marked(vec![Mark::Blocks { area: area.row_through(area.corner), side: 4 }]);
    let whose = if own.is_some() { "own" } else { "example" };
    let mut scene = scene(board, Operation::Sum, message!("birthday-caption", whose));
    if BTreeSet::from(cells).len() < cells.len() {
        scene.caption.push(message!("birthday-repeats"));
    }
    let choices = setting.choices.clone();
    scene.controls = vec![
        Control::Date { label: id!("birthday-date"), name: BIRTHDAY, value: own, choices },
        order_list,
        Control::Print {
            topic: TOPIC,
            heading: message!("birthday-heading", whose),
            text: message!("birthday-on-paper", sum = top.iter().sum::<i32>()),
        },
    ];
    let forget =
        Link { label: message!("birthday-forget"), command: setting.choose(BIRTHDAY, &[]) };
    scene.controls.splice(1..1, own.map(|_| Control::Button(forget)));
    scene
}

/// Returns the board with another number in each cell.
fn renumbered(board: &LessonBoard, number: &dyn Fn(Spot) -> i32) -> LessonBoard {
    let piece = |&piece: &Piece| Piece { face: Face::Exact(number(piece.at).into()), ..piece };
    LessonBoard { pieces: board.pieces.iter().map(piece).collect(), ..board.clone() }
}

/// Returns a scene that shows each line's sum or product, and says whether they agree.
fn scene(board: LessonBoard, operation: Operation, caption: Message) -> Scene {
    let mut rules = LineRules::usual(&SquareShape).as_ref().clone();
    rules.terms.operation = operation;
    let Ok(position) = rules.position(&board.to_work().cells) else {
        return Scene::new(board, caption);
    };
    let mut picture = board.picture();
    show_sums(&SquareShape, &mut picture, &position, true);
    let board = LessonBoard { tallies: picture.tallies, check: Check::None, ..board };
    match position.common_sum() {
        Some(sum) => Scene::new(board, caption)
            .finding(true, position.message(id!("verdict-lines-agree")).with("sum", sum)),
        None => {
            Scene::new(board, caption).finding(false, position.message(id!("verdict-lines-differ")))
        }
    }
}
