//! Groups the construction methods as textbooks do, for the gallery and for the method picker.

use std::sync::LazyLock;

use zongheng_core::method::Outline;
use zongheng_core::picture::Picture;
use zongheng_core::puzzle::Topic;
use zongheng_core::survey::Outcome;
use zongheng_core::text::{MessageId, id};
use zongheng_puzzles::{figure, magic, queens};

use crate::activity::open_alone;
use crate::link::position::StepRange;
use crate::{Screen, Session, read_link_or_keys};

/// A `Family` is a group of methods that make the same kind of board.
#[derive(Debug)]
pub struct Family {
    /// The family's heading.
    pub name: MessageId,
    /// The family's methods, of which there is at least one.
    pub methods: Vec<MethodExample>,
}

/// A `MethodExample` is a method with a small size at which it works.
#[derive(Clone, Copy, Debug)]
pub struct MethodExample {
    /// The puzzle that the method belongs to.
    pub topic: Topic,
    /// The method's id and name.
    pub outline: &'static Outline,
    /// The size at which the gallery shows the method.
    pub n: i32,
}

static FAMILIES: LazyLock<[Family; 5]> = LazyLock::new(|| {
    [
        Family::working_at(id!("topic-queens"), queens::TOPIC, &[6, 7, 8, 9]),
        Family::working_at(id!("family-odd"), magic::TOPIC, &[3, 5]),
        Family::working_at(id!("family-doubly-even"), magic::TOPIC, &[4, 8]),
        Family::working_at(id!("family-singly-even"), magic::TOPIC, &[6]),
        Family::working_at(id!("topic-figure"), figure::TOPIC, &[6, 7, 8, 9, 10]),
    ]
});

impl Family {
    /// Returns every family, in teaching order. A method may belong to several.
    pub fn all() -> &'static [Self] {
        &*FAMILIES
    }

    /// Returns the family of the built-in methods whose board the verifier accepts at one of
    /// `sizes`.
    fn working_at(name: MessageId, topic: Topic, sizes: &[i32]) -> Self {
        let own_rule = topic.methods().rule_language().map(|own| own.outline.id);
        let example = |outline: &'static Outline| {
            let works = |&n: &i32| Outcome::of(topic, outline.id.into(), n) == Outcome::Works;
            Some(MethodExample { topic, outline, n: sizes.iter().copied().find(works)? })
        };
        let outlines = topic.methods().outlines().into_iter();
        let built_in = outlines.filter(|outline| Some(outline.id) != own_rule);
        Self { name, methods: built_in.filter_map(example).collect() }
    }
}

impl MethodExample {
    /// Returns the keys that open the method's replay.
    pub fn link(&self) -> String {
        format!("topic={}&method={}&n={}", self.topic.id(), self.outline.id, self.n)
    }

    /// Returns the board that the method makes.
    pub fn picture(&self) -> Picture {
        finished_picture(open_alone(&read_link_or_keys(&self.link())))
    }
}

/// Returns the pieces of a session's last step, without the marks and sums that explain them.
pub(super) fn finished_picture(mut session: Session) -> Picture {
    session.mode.set_range(StepRange::default());
    session.mode.seek(usize::MAX);
    let Picture { n, paper, network, mut pieces, .. } = Screen::of(&session).picture;
    pieces.retain(|shown| !shown.piece.face.is_letter());
    pieces.iter_mut().for_each(|shown| shown.is_fresh = false);
    Picture { pieces, ..Picture::blank(paper, n).on(network) }
}
