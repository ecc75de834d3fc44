//! The gallery for a size: every solution where they can be listed, and else the constructed ones.

use std::rc::Rc;

use zongheng_core::board::{TURNS, Tone};
use zongheng_core::method::Outline;
use zongheng_core::text::{Argument, Message, grouped, id, message};

use super::growth::PUBLISHED_TOTALS;
use super::{order_four, turns};
use crate::census::{self, Class, MOST_LISTED};
use crate::lesson::{
    Check, Control, Figure, Gallery, LessonCommand, Link, Panel, Scene, Setting, Thumb,
};
use crate::topic::Topic;
use crate::{magic, queens};

/// The classes of order 5, from OEIS A006052.
const PUBLISHED_ORDER_5: i64 = 275_305_224;

pub(super) fn figure_of(class: Class, turn: usize, n: i32) -> Figure {
    Figure::of_queens(n, &mut class.spots(turn).map(|spot| (spot, Tone::First)))
}

pub(super) fn queens(setting: &Setting) -> Vec<Scene> {
    let (n, classes) = (setting.n, census::classes(setting.n));
    if n > MOST_LISTED {
        let published = PUBLISHED_TOTALS.iter().find(|&&(size, _)| size == n);
        let note = published.map_or(message!("gallery-too-many"), |&(_, count)| {
            message!("gallery-published", count = grouped(count))
        });
        let lesson = LessonCommand::Open { lesson: "count", method: setting.method, n };
        return constructed(
            setting,
            note,
            &[Link { label: message!("lesson-count"), command: lesson }],
        );
    }
    if let Some(why) = setting.topic.methods().why_impossible(n) {
        return vec![
            Scene::new(Figure::blank(setting.topic, n), Message::new(why)).noting(message!(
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
    for (outline, figure) in constructions(setting) {
        let is_same = |class: &Class, turn| {
            class.spots(turn).all(|spot| figure.pieces[spot.column as usize].at == spot)
        };
        let found = classes.iter().enumerate().find_map(|(place, class)| {
            Some((place, class.members().find(|&turn| is_same(class, turn))?))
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
    let thumb: Rc<dyn Fn(usize) -> Option<Thumb>> = Rc::new(move |place| {
        let (class, turn) = (place / TURNS, place % TURNS);
        let own = *classes.get(class).filter(|own| usize::from(own.twins[turn]) == turn)?;
        let link = Link {
            label: message!("class-member", class = class + 1, turn),
            command: go_to(class, turn),
        };
        Some(Thumb { diagram: figure_of(own, turn, n).thumbnail(), link })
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
    turns::scenes(&figure_of(class, 0, n), class.twins).into_iter().enumerate().map(scene).collect()
}

pub(super) fn squares(setting: &Setting) -> Vec<Scene> {
    let link = |n| Link {
        label: message!("gallery-of-order", n),
        command: LessonCommand::Open { lesson: "gallery", method: setting.method, n },
    };
    let listed = &[link(3), link(4)];
    match setting.n {
        3 => order_three(setting),
        4 => order_four::scenes(setting),
        5 => constructed(
            setting,
            message!("gallery-published-classes", count = grouped(PUBLISHED_ORDER_5)),
            listed,
        ),
        _ => constructed(setting, message!("gallery-too-many"), listed),
    }
}

fn order_three(setting: &Setting) -> Vec<Scene> {
    let all = census::squares(3);
    let Some(figure) = all.first().map(|cells| Figure::of_numbers(3, cells)) else {
        return Vec::new();
    };
    let counts = message!("gallery-order-three", total = all.len() * TURNS, classes = all.len());
    let scenes = turns::scenes(&figure, std::array::from_fn(|turn| turn as u8));
    let choices = setting.choices.clone();
    let thumb: Rc<dyn Fn(usize) -> Option<Thumb>> = Rc::new(move |turn| {
        let link = Link {
            label: message!("class-member", class = 1, turn),
            command: LessonCommand::Choose(choices.clone(), Some(turn)),
        };
        Some(Thumb { diagram: figure.turned(turn).thumbnail(), link })
    });
    let scene = |(turn, scene): (usize, Scene)| {
        let gallery =
            Gallery { columns: TURNS / 2, places: TURNS, chosen: Some(turn), thumb: thumb.clone() };
        scene.noting(counts.clone()).panel(Panel::Gallery(message!("lesson-gallery"), gallery))
    };
    scenes.into_iter().enumerate().map(scene).collect()
}

/// What each method that works at this size makes.
fn constructions(setting: &Setting) -> Vec<(&'static Outline, Figure)> {
    let (n, size) = (setting.n, setting.n.unsigned_abs());
    let figure = |id| match setting.topic {
        Topic::Queens => {
            let solution = queens::construct(id, size).ok()?.verify().ok()?;
            Some(Figure::of_queens(
                n,
                &mut solution.placement().queens().map(|queen| (queen.spot(n), Tone::First)),
            ))
        }
        Topic::Magic => {
            Some(Figure::of_grid(magic::construct(id, size).ok()?.verify().ok()?.grid()))
        }
    };
    setting
        .topic
        .methods()
        .outlines()
        .into_iter()
        .filter_map(|outline| Some((outline, figure(outline.id)?)))
        .collect()
}

/// A link names the method on show and not its place, which a new method would change.
fn constructed(setting: &Setting, note: Message, onwards: &[Link]) -> Vec<Scene> {
    let (all, n) = (constructions(setting), setting.n);
    let chosen = all.iter().position(|(outline, _)| outline.id == setting.method_id()).unwrap_or(0);
    let Some((outline, figure)) = all.get(chosen) else { return Vec::new() };
    let caption = message!("gallery-constructed", method = Argument::Name(outline.name));
    let controls = onwards.iter().cloned().map(Control::Button).collect();
    let scene = Scene { controls, ..Scene::new(figure.checked(Check::Running), caption) };
    let places = all.len();
    let thumb = Rc::new(move |place: usize| {
        let (outline, figure) = all.get(place)?;
        let command = LessonCommand::Open { lesson: "gallery", method: outline.id, n };
        Some(Thumb {
            diagram: figure.thumbnail(),
            link: Link { label: Message::new(outline.name), command },
        })
    });
    let gallery = Gallery { columns: 4, places, chosen: Some(chosen), thumb };
    vec![scene.noting(note).playable().panel(Panel::Gallery(message!("gallery-methods"), gallery))]
}
