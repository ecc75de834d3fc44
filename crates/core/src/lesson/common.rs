//! The lessons, and parts of lessons, that any puzzle with methods can use.

use std::rc::Rc;

use super::ids;
use super::{
    Centrepiece, Check, Control, Gallery, Lesson, LessonBoard, LessonCommand, Link, Panel, Scene,
    Scope, Setting, Thumb,
};
use crate::method::Outline;
use crate::text::{Argument, Message, id, message};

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

pub fn without_board(setting: &Setting, centrepiece: Centrepiece, caption: Message) -> Vec<Scene> {
    vec![Scene { centrepiece, ..Scene::new(LessonBoard::blank(setting.topic, 1), caption) }]
}

/// An argument, and the methods that it is about.
pub type Proof = (&'static [&'static str], fn(&Setting) -> Option<Vec<Scene>>);

/// The scenes of the argument that fits the reader's method.
pub fn prove(setting: &Setting, proofs: &[Proof]) -> Vec<Scene> {
    let found = proofs.iter().find(|(methods, _)| methods.contains(&setting.method_id()));
    found.and_then(|(_, proof)| proof(setting)).unwrap_or_else(|| {
        let caption = message!("no-proof", method = setting.method_name());
        vec![Scene::new(LessonBoard::blank(setting.topic, setting.n), caption)]
    })
}

/// For a pupil's own rule that no argument fits. `figure` is its board, if it gives one.
pub fn unproved(setting: &Setting, figure: LessonBoard) -> Vec<Scene> {
    let (method, n) = (setting.method, setting.n);
    let caption = message!("own-no-proof", topic = setting.topic);
    let scene = match setting.topic.construct(setting.call(), n.unsigned_abs()) {
        Ok(_) => Scene::new(figure.checked(Check::Full), caption),
        Err(refusal) => Scene::new(figure, caption).noting(refusal.message()),
    };
    vec![scene.offering(
        message!("try-every-size"),
        LessonCommand::Open { lesson: ids::SWEEP, method, n },
    )]
}

/// What each method makes at the reader's size. `solved` gives `None` where a method fails.
pub fn constructions(
    setting: &Setting,
    solved: fn(&str, i32) -> Option<LessonBoard>,
) -> Vec<(&'static Outline, LessonBoard)> {
    let outlines = setting.topic.methods().outlines().into_iter();
    outlines.filter_map(|outline| Some((outline, solved(outline.id, setting.n)?))).collect()
}

/// A link names the method on show and not its place, which a new method would change.
pub fn gallery_of_constructions(
    setting: &Setting,
    all: Vec<(&'static Outline, LessonBoard)>,
    note: Message,
    onwards: &[Link],
) -> Vec<Scene> {
    let chosen = all.iter().position(|(outline, _)| outline.id == setting.method_id()).unwrap_or(0);
    let Some((outline, figure)) = all.get(chosen) else { return Vec::new() };
    let caption = message!("gallery-constructed", method = Argument::Name(outline.name));
    let controls = onwards.iter().cloned().map(Control::Button).collect();
    let scene = Scene { controls, ..Scene::new(figure.checked(Check::Running), caption) };
    let (places, n) = (all.len(), setting.n);
    let thumb = Rc::new(move |place: usize| {
        let (outline, figure) = all.get(place)?;
        let command = LessonCommand::Open { lesson: ids::GALLERY, method: outline.id, n };
        let link = Link { label: Message::new(outline.name), command };
        Some(Thumb { figure: figure.clone(), link })
    });
    let gallery = Gallery { columns: 4, places, chosen: Some(chosen), thumb };
    vec![scene.noting(note).playable().panel(Panel::Gallery(message!("gallery-methods"), gallery))]
}
