//! Builds the screen of the Why and Explore views from one scene of a lesson.

use zongheng_core::board::Area;
use zongheng_core::judgement::{Moment, Mood};
use zongheng_core::lesson::{Check, Finding, LessonBoard, Link, Tap};
use zongheng_core::text::{Argument, message};
use zongheng_core::trace::{Motion, Route, WorkArea};

use super::LessonState;
use crate::Session;
use crate::{Action, Controls, Offer, Screen, SessionAction, Status};

/// Returns the screen for the lesson's current scene.
pub(crate) fn screen(session: &Session, lesson: &LessonState) -> Screen {
    let scene = lesson.scene();
    let lesson_board = &scene.lesson_board;
    let mut screen = Screen::blank(lesson_board.topic, lesson_board.n);
    screen.picture = lesson_board.picture();
    screen.picture.chosen = lesson.chosen.or(lesson_board.chosen);
    screen.picture.is_editable = matches!(scene.tap, Tap::Follow(_));
    screen.picture.motions = session
        .previous_lesson
        .iter()
        .flat_map(|before| motions(&before.scene().lesson_board, lesson_board))
        .collect();
    check(&mut screen, lesson_board, session.settings.shows_sums);
    if let Some(Finding { holds, text }) = scene.finding.clone() {
        screen.status = Status::new(
            holds.map_or(Mood::Noting, |holds| if holds { Mood::Good } else { Mood::Bad }),
            text,
        );
    }
    screen.status.offers = scene.offers.iter().map(offer).collect();
    if let Some(spot) = lesson.chosen
        && lesson_board.check != Check::None
    {
        screen.status =
            Status { mood: Mood::Chosen, text: screen.inspect(spot), offers: Vec::new() };
    } else if screen.status.offers.is_empty()
        && lesson.last_step() > 0
        && session.step() == lesson.last_step()
    {
        screen.status.offers.extend(next_lesson(session, lesson));
    }
    if let Some(reply) = &lesson.reply {
        screen.status = reply.status();
    }
    screen.blackboard.clone_from(&scene.blackboard);
    (screen.caption, screen.controls, screen.panels) =
        (scene.caption.clone(), scene.controls.clone(), scene.panels.clone());
    (screen.centrepiece, screen.overlay) = (scene.centrepiece, lesson_board.overlay);
    screen
}

/// Runs the verifier on a scene's board, if the scene asks for that, and shows what it finds.
fn check(screen: &mut Screen, lesson_board: &LessonBoard, shows_sums: bool) {
    if lesson_board.check == Check::None {
        return;
    }
    let stage = WorkArea { area: Area::board(lesson_board.n), lift: 0 };
    let moment = Moment { stage, is_at_end: lesson_board.check == Check::Full, shows_sums };
    let judgement = lesson_board.topic.judge(&mut screen.picture, moment);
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

/// Returns a button for the next lesson. An embed or an activity gets no button, because its page
/// is about this one lesson.
fn next_lesson(session: &Session, lesson: &LessonState) -> Option<Offer> {
    if session.settings.controls != Controls::Full || session.is_page_of_activity() {
        return None;
    }
    let (entries, current) = lesson.menu();
    let (id, name) = entries.into_iter().skip_while(|(id, _)| *id != current).nth(1)?;
    Some(Offer {
        label: message!("next-lesson", lesson = Argument::Name(name)),
        action: Action::Session(SessionAction::SetLesson(id)),
    })
}

/// Returns a glide for each piece that stands in different cells in two scenes.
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
