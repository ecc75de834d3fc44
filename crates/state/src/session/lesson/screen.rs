//! The Why and Explore views: one scene of a lesson.

use zongheng_core::board::Area;
use zongheng_core::judgement::{Moment, Mood};
use zongheng_core::lesson::{Check, Finding, LessonBoard, Link, Tap};
use zongheng_core::text::{Argument, message};
use zongheng_core::trace::{Motion, Route, WorkArea};

use super::LessonState;
use crate::Session;
use crate::{Action, Controls, Offer, Screen, SessionAction, Status};

pub(crate) fn screen(session: &Session, lesson: &LessonState) -> Screen {
    let scene = lesson.scene();
    let figure = &scene.figure;
    let mut screen = Screen::blank(figure.topic, figure.n);
    screen.picture = figure.picture();
    screen.picture.chosen = lesson.chosen.or(figure.chosen);
    screen.picture.is_editable = matches!(scene.tap, Tap::Follow(_));
    screen.picture.motions = session
        .previous_lesson
        .iter()
        .flat_map(|before| motions(&before.scene().figure, figure))
        .collect();
    check(&mut screen, figure, session.settings.shows_sums);
    if let Some(Finding { holds, text }) = scene.finding.clone() {
        screen.status = Status::new(
            holds.map_or(Mood::Noting, |holds| if holds { Mood::Good } else { Mood::Bad }),
            text,
        );
    }
    screen.status.offers = scene.offers.iter().map(offer).collect();
    if let Some(spot) = lesson.chosen
        && figure.check != Check::None
    {
        screen.status =
            Status { mood: Mood::Chosen, text: screen.inspect(spot), offers: Vec::new() };
    } else if screen.status.offers.is_empty()
        && lesson.last_step() > 0
        && session.step() == lesson.last_step()
    {
        screen.status.offers.extend(next_lesson(session, lesson));
    }
    (screen.caption, screen.controls, screen.panels) =
        (scene.caption.clone(), scene.controls.clone(), scene.panels.clone());
    (screen.centrepiece, screen.overlay) = (scene.centrepiece, figure.overlay);
    screen
}

fn check(screen: &mut Screen, figure: &LessonBoard, shows_sums: bool) {
    if figure.check == Check::None {
        return;
    }
    let stage = WorkArea { area: Area::board(figure.n), lift: 0 };
    let moment = Moment { stage, is_at_end: figure.check == Check::Full, shows_sums };
    let judgement = figure.topic.judge(&mut screen.picture, moment);
    if moment.is_at_end {
        screen.show_judgement(judgement);
    }
}

fn offer(link: &Link) -> Offer {
    Offer {
        label: link.label.clone(),
        action: Action::Session(SessionAction::Lesson(link.command.clone())),
    }
}

/// An embedded lesson is the one that its page is about.
fn next_lesson(session: &Session, lesson: &LessonState) -> Option<Offer> {
    if session.settings.controls != Controls::Full || session.is_page_of_activity() {
        return None;
    }
    let mut later =
        lesson.lessons().iter().skip_while(|other| other.id != lesson.definition.id).skip(1);
    let next = later.next()?;
    Some(Offer {
        label: message!("next-lesson", lesson = Argument::Name(next.name)),
        action: Action::Session(SessionAction::SetLesson(next.id)),
    })
}

fn motions(before: &LessonBoard, after: &LessonBoard) -> Vec<Motion> {
    let is_same_board = (before.topic, before.n) == (after.topic, after.n);
    let pairs = before.pieces.iter().zip(&after.pieces).enumerate();
    let moved =
        pairs.filter(|(_, (from, to))| is_same_board && from.face == to.face && from.at != to.at);
    moved
        .map(|(id, (from, to))| Motion {
            id,
            route: Route::Along(vec![from.at]),
            to: to.area(),
            is_new: false,
        })
        .collect()
}
