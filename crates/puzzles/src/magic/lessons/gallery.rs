//! The gallery of magic squares. Orders 3 and 4 show every square, and larger orders show the
//! squares that the methods construct.

use std::rc::Rc;

use zongheng_core::board::TURNS;
use zongheng_core::lesson::ids;
use zongheng_core::lesson::{
    Gallery, LessonBoard, LessonCommand, Link, Panel, Scene, Setting, Thumb, constructions,
    gallery_of_constructions, turn_scenes,
};
use zongheng_core::text::{grouped, message};

use super::order_four;
use crate::magic::lessons::board::SquareBoard;
use crate::magic::{census, construct};

/// The number of magic squares of order 5 up to rotation and reflection, from OEIS A006052.
const PUBLISHED_ORDER_5: i64 = 275_305_224;

/// Returns the gallery's scenes for the chosen order.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let link = |n| Link {
        label: message!("gallery-of-order", n),
        command: LessonCommand::Open { lesson: ids::GALLERY, method: setting.method, n },
    };
    let listed = &[link(3), link(4)];
    let constructed =
        |note| gallery_of_constructions(setting, constructions(setting, solved), note, listed);
    match setting.n {
        3 => order_three(setting),
        4 => order_four::scenes(setting),
        5 => constructed(message!("gallery-published-classes", count = grouped(PUBLISHED_ORDER_5))),
        _ => constructed(message!("gallery-too-many")),
    }
}

/// Returns a scene for each of the eight rotations and reflections of the only square of order 3.
fn order_three(setting: &Setting) -> Vec<Scene> {
    let all = census::squares(3);
    let Some(lesson_board) = all.first().map(|cells| LessonBoard::of_numbers(3, cells)) else {
        return Vec::new();
    };
    let counts = message!("gallery-order-three", total = all.len() * TURNS, classes = all.len());
    let scenes = turn_scenes(&lesson_board, std::array::from_fn(|turn| turn as u8));
    let choices = setting.choices.clone();
    let thumb: Rc<dyn Fn(usize) -> Option<Thumb>> = Rc::new(move |turn| {
        let link = Link {
            label: message!("class-member", class = 1, turn),
            command: LessonCommand::Choose(choices.clone(), Some(turn)),
        };
        Some(Thumb { lesson_board: lesson_board.turned(turn), link })
    });
    let scene = |(turn, scene): (usize, Scene)| {
        let gallery =
            Gallery { columns: TURNS / 2, places: TURNS, chosen: Some(turn), thumb: thumb.clone() };
        scene.noting(counts.clone()).panel(Panel::Gallery(message!("lesson-gallery"), gallery))
    };
    scenes.into_iter().enumerate().map(scene).collect()
}

/// Returns the square that a method constructs, if that square is magic.
fn solved(method: &str, n: i32) -> Option<LessonBoard> {
    Some(LessonBoard::of_grid(construct(method, n.unsigned_abs()).ok()?.verify().ok()?.grid()))
}
