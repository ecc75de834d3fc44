//! The Explore lesson in which the reader places queens, and sees which solutions contain them and
//! how many of those solutions use each square.

use std::rc::Rc;

use zongheng_core::board::{Area, Mark, Tone};
use zongheng_core::lesson::{
    Choices, Control, Gallery, LessonCommand, Link, Panel, Scene, Setting, Tap, Thumb,
};
use zongheng_core::text::message;

use super::gallery::lesson_board_of;
use super::queens_board;
use crate::queens::census;

/// The size that the lesson suggests. Smaller boards have too few solutions to be worth narrowing
/// down.
const RICH: i32 = 8;

/// Returns the scene with the heat map and, if any solution is left, a scene with the picked
/// solution.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let (n, board) = (setting.n, Area::board(setting.n));
    let placed = setting.choices.cells("queens", n);
    let classes = census::classes(n);
    let all = classes.iter().flat_map(|&class| class.members().map(move |turn| (class, turn)));
    let (mut total, mut kept, mut uses) = (0_usize, Vec::new(), vec![0_usize; (n * n) as usize]);
    for (class, turn) in all {
        total += 1;
        if placed.iter().all(|&spot| class.spots(turn).any(|own| own == spot)) {
            kept.push((class, turn));
            class
                .spots(turn)
                .filter_map(|spot| board.index_of(spot))
                .for_each(|index| uses[index] += 1);
        }
    }
    let used: Vec<_> = board
        .spots()
        .zip(uses)
        .filter(|(spot, count)| *count > 0 && !placed.contains(spot))
        .collect();
    let counts = used.iter().map(|&(_, count)| count);
    let (least, most) = (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0));
    let mut marks = Mark::heat(&used, least, most);
    marks.extend(used.iter().map(|&(at, count)| Mark::Label {
        at,
        text: count.to_string(),
        tone: Tone::Given,
    }));
    let map = queens_board(n, &mut placed.iter().map(|&spot| (spot, Tone::Own))).marked(marks);

    let pick = setting.choices.one("pick", 1, kept.len() as i32).unwrap_or(1) as usize - 1;
    let (places, left) = (kept.len(), message!("filter-left", count = kept.len(), total));
    let own = placed.clone();
    let solution = move |index: usize| {
        let &(class, turn) = kept.get(index)?;
        Some(
            lesson_board_of(class, turn, n)
                .toned(&|piece| if own.contains(&piece.at) { Tone::Second } else { Tone::First }),
        )
    };
    let picked = solution(pick);
    let choices = setting.choices.clone();
    let thumb: Rc<dyn Fn(usize) -> Option<Thumb>> = Rc::new(move |index| {
        let command = LessonCommand::Choose(choices.with("pick", &[index as i32 + 1]), Some(1));
        Some(Thumb {
            lesson_board: solution(index)?,
            link: Link { label: message!("solution-number", number = index + 1), command },
        })
    });
    let finish = |scene: Scene, chosen| {
        let clear = Link {
            label: message!("clear"),
            command: LessonCommand::Choose(Choices::default(), Some(0)),
        };
        let mut scene = if places == 0 {
            scene.finding(false, left.clone())
        } else {
            scene.noting(left.clone())
        };
        scene.controls.extend((!placed.is_empty()).then_some(Control::Button(clear)));
        scene.panel(Panel::Gallery(
            message!("gallery-left"),
            Gallery { columns: 6, places, chosen, thumb: thumb.clone() },
        ))
    };
    let caption = match (places, placed.len()) {
        (0, _) => message!("filter-none"),
        (_, 0) if used.len() < (n * n) as usize => message!("filter-intro-gaps"),
        (_, 0) if least == most => message!("filter-intro-even", count = most),
        (_, 0) => message!("filter-intro", least, most),
        _ => message!("filter-more"),
    };
    let mut map = Scene::new(map, caption).tapped(Tap::Toggle("queens"));
    if n < RICH {
        map = map.offering(
            message!("use-size", topic = setting.topic, n = RICH),
            LessonCommand::Open { lesson: "filter", method: setting.method, n: RICH },
        );
    }
    let mut scenes = vec![finish(map, None)];
    scenes.extend(picked.map(|lesson_board| {
        finish(
            Scene::new(lesson_board, message!("filter-picked", number = pick + 1)).playable(),
            Some(pick),
        )
    }));
    scenes
}
