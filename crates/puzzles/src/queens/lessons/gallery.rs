//! The gallery of queens solutions. Small sizes show every solution by class, and larger sizes show
//! the solutions that the methods construct.

use std::rc::Rc;

use zongheng_core::board::{TURNS, Tone};
use zongheng_core::lesson::{
    Control, Gallery, LessonBoard, LessonCommand, Link, Panel, Scene, Setting, Thumb,
    constructions, gallery_of_constructions, turn_scenes,
};
use zongheng_core::text::{Argument, Message, grouped, id, message};

use super::growth::PUBLISHED_TOTALS;
use super::queens_board;
use crate::queens::census::{Class, MOST_LISTED};
use crate::queens::count::COUNT_LIMIT;
use crate::queens::{census, construct};

/// Returns the board that shows one rotation or reflection of a class.
pub(super) fn lesson_board_of(class: Class, turn: usize, n: i32) -> LessonBoard {
    queens_board(n, &mut class.spots(turn).map(|spot| (spot, Tone::First)))
}

/// Returns the gallery's scenes for the chosen size.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let (n, classes) = (setting.n, census::classes(setting.n));
    if n > MOST_LISTED {
        let published = PUBLISHED_TOTALS.iter().find(|&&(size, _)| size == n);
        let note = published.map_or(message!("gallery-too-many"), |&(_, count)| {
            message!("gallery-published", count = grouped(count))
        });
        let lesson = LessonCommand::Open { lesson: "count", method: setting.method, n };
        let label = if n > COUNT_LIMIT {
            message!("count-up-to", n = COUNT_LIMIT)
        } else {
            message!("lesson-count")
        };
        return gallery_of_constructions(
            setting,
            constructions(setting, solved),
            note,
            &[Link { label, command: lesson }],
        );
    }
    if let Some(why) = setting.topic.methods().why_impossible(n) {
        return vec![
            Scene::new(LessonBoard::blank(setting.topic, n), Message::new(why)).noting(message!(
                "gallery-counts",
                total = 0,
                classes = 0
            )),
        ];
    }
    let pick = setting.choices.one("pick", 1, classes.len() as i32).unwrap_or(1) as usize - 1;
    let total: usize = classes.iter().map(|class| class.members().count()).sum();
    let go_to = {
        let choices = setting.choices.clone();
        move |class: usize, turn| {
            LessonCommand::Choose(choices.with("pick", &[class as i32 + 1]), Some(turn))
        }
    };

    let mut landmarks = Vec::new();
    for (outline, lesson_board) in constructions(setting, solved) {
        let is_same = |class: &Class, turn| {
            class.spots(turn).all(|spot| lesson_board.pieces[spot.column as usize].at == spot)
        };
        let found = classes.iter().enumerate().find_map(|(index, class)| {
            Some((index, class.members().find(|&turn| is_same(class, turn))?))
        });
        landmarks.extend(found.map(|(class, turn)| {
            (
                class,
                turn,
                message!(
                    "class-of-method",
                    method = Argument::Name(outline.name),
                    class = class + 1
                ),
            )
        }));
    }
    for size in [4, 2] {
        let found = classes.iter().position(|class| class.members().count() == size);
        landmarks.extend(
            found.map(|class| (class, 0, message!("class-of-size", size, class = class + 1))),
        );
    }
    let options: Vec<_> = landmarks
        .iter()
        .map(|(class, turn, label)| Link { label: label.clone(), command: go_to(*class, *turn) })
        .collect();

    let class = classes[pick];
    let (places, counts) =
        (classes.len() * TURNS, message!("gallery-counts", total, classes = classes.len()));
    let thumb: Rc<dyn Fn(usize) -> Option<Thumb>> = Rc::new(move |index| {
        let (class, turn) = (index / TURNS, index % TURNS);
        let own = *classes.get(class).filter(|own| usize::from(own.twins[turn]) == turn)?;
        let link = Link {
            label: message!("class-member", class = class + 1, turn),
            command: go_to(class, turn),
        };
        Some(Thumb { lesson_board: lesson_board_of(own, turn, n), link })
    });
    let scene = |(turn, mut scene): (usize, Scene)| {
        let twin = usize::from(class.twins[turn]);
        let current = landmarks.iter().position(|&(class, turn, _)| (class, turn) == (pick, twin));
        let gallery = Gallery {
            columns: TURNS,
            places,
            chosen: Some(pick * TURNS + twin),
            thumb: thumb.clone(),
        };
        scene.caption.insert(0, message!("class-number", class = pick + 1));
        scene
            .noting(counts.clone())
            .control(Control::List { label: id!("class-find"), options: options.clone(), current })
            .panel(Panel::Gallery(message!("gallery-classes"), gallery))
    };
    turn_scenes(&lesson_board_of(class, 0, n), class.twins)
        .into_iter()
        .enumerate()
        .map(scene)
        .collect()
}

/// Returns the board that a method constructs, if that board is a solution.
fn solved(method: &str, n: i32) -> Option<LessonBoard> {
    let solution = construct(method, n.unsigned_abs()).ok()?.verify().ok()?;
    let mut queens = solution.placement().queens().map(|queen| (queen.spot(n), Tone::First));
    Some(queens_board(n, &mut queens))
}
