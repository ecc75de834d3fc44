//! Provides the lessons, and parts of lessons, that any puzzle with methods can use.

use std::rc::Rc;

use super::ids;
use super::{
    Centrepiece, Check, Control, Gallery, Lesson, LessonBoard, LessonCommand, Link, Panel, Scene,
    Scope, Setting, Thumb,
};
use crate::method::Outline;
use crate::text::{Argument, Message, id, message};

/// The lesson that constructs a huge board and lets the user zoom into it.
pub const HUGE_LESSON: Lesson = Lesson {
    id: "huge",
    name: id!("lesson-huge"),
    scope: Scope::Huge,
    uses_method: true,
    scenes: huge,
};

fn huge(setting: &Setting) -> Vec<Scene> {
    let trace = setting.topic.methods().trace(setting.method_id().into(), 4);
    let searches = trace.is_ok_and(|trace| trace.tree.is_some());
    let caption = if searches { id!("huge-intro-search") } else { id!("huge-intro") };
    without_board(setting, Centrepiece::Huge, message!(caption, topic = setting.topic))
}

/// Returns a single scene in which `centrepiece` replaces the board.
pub fn without_board(setting: &Setting, centrepiece: Centrepiece, caption: Message) -> Vec<Scene> {
    vec![Scene { centrepiece, ..Scene::new(LessonBoard::blank(setting.topic, 1), caption) }]
}

/// A `Proof` pairs the ids of some methods with a function that gives the scenes of an argument
/// about them. The function returns `None` if the argument does not fit the setting.
pub type Proof = (&'static [&'static str], fn(&Setting) -> Option<Vec<Scene>>);

/// Returns the scenes of the proof for the current method, or one scene that says that there is
/// none.
pub fn prove(setting: &Setting, proofs: &[Proof]) -> Vec<Scene> {
    let found = proofs.iter().find(|(methods, _)| methods.contains(&setting.method_id()));
    found.and_then(|(_, proof)| proof(setting)).unwrap_or_else(|| {
        let caption = message!("no-proof", method = setting.method_name());
        vec![Scene::new(LessonBoard::blank(setting.topic, setting.n), caption)]
    })
}

/// Returns the scene for a pupil's own rule that no proof fits. `lesson_board` is the rule's board,
/// or an empty board if the rule gives none.
pub fn unproved(setting: &Setting, lesson_board: LessonBoard) -> Vec<Scene> {
    let (method, n) = (setting.method, setting.n);
    let caption = message!("own-no-proof");
    let scene = match setting.topic.construct(setting.call(), n.unsigned_abs()) {
        Ok(_) => Scene::new(lesson_board.checked(Check::Full), caption),
        Err(refusal) => Scene::new(lesson_board, caption).noting(refusal.message()),
    };
    vec![scene.offering(
        message!("look-for-counterexample"),
        LessonCommand::Open { lesson: ids::CONJECTURE, method, n },
    )]
}

/// Returns the board that each method makes at the current size. Methods for which `solved` returns
/// `None` are left out.
pub fn constructions(
    setting: &Setting,
    solved: fn(&str, i32) -> Option<LessonBoard>,
) -> Vec<(&'static Outline, LessonBoard)> {
    let outlines = setting.topic.methods().outlines().into_iter();
    outlines.filter_map(|outline| Some((outline, solved(outline.id, setting.n)?))).collect()
}

/// Returns a scene with a gallery of the boards from [`constructions`], and a button for each link
/// in `onwards`. A thumbnail's link names its method and not its index, which a new method would
/// change.
pub fn gallery_of_constructions(
    setting: &Setting,
    all: Vec<(&'static Outline, LessonBoard)>,
    note: Message,
    onwards: &[Link],
) -> Vec<Scene> {
    let chosen = all.iter().position(|(outline, _)| outline.id == setting.method_id()).unwrap_or(0);
    let Some((outline, lesson_board)) = all.get(chosen) else { return Vec::new() };
    let caption = message!("gallery-constructed", method = Argument::Name(outline.name));
    let controls = onwards.iter().cloned().map(Control::Button).collect();
    let scene = Scene { controls, ..Scene::new(lesson_board.checked(Check::Running), caption) };
    let (places, n) = (all.len(), setting.n);
    let thumb = Rc::new(move |index: usize| {
        let (outline, lesson_board) = all.get(index)?;
        let command = LessonCommand::Open { lesson: ids::GALLERY, method: outline.id, n };
        let link = Link { label: Message::new(outline.name), command };
        Some(Thumb { lesson_board: lesson_board.clone(), link })
    });
    let gallery = Gallery { columns: 4, places, chosen: Some(chosen), thumb };
    vec![scene.noting(note).playable().panel(Panel::Gallery(message!("gallery-methods"), gallery))]
}
