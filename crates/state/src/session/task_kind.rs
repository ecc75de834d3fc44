//! The pictured kinds of task from which a teacher starts, and the settings that each of them shows.
//!
//! To add a kind, add an entry to [`KINDS`]. A kind is not stored anywhere: it is recognised from the
//! form's fields, so a task that came from a link opens as the right kind.

use zongheng_core::Key;
use zongheng_core::choice::Choice;
use zongheng_core::picture::Picture;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::{Goal, Work};
use zongheng_core::text::{MessageId, id};
use zongheng_puzzles::{figure, magic, queens};

use crate::TaskForm;

/// A `TaskKind` is one of the pictures at the top of the dialog that sets a task.
pub struct TaskKind {
    topic: Topic,
    /// The words under the picture.
    pub label: MessageId,
    /// The pictured board, as link keys.
    example: &'static str,
    /// The settings that the dialog shows, besides the question.
    settings: &'static [Key],
    /// Sets the fields that make a task one of this kind.
    preset: fn(&mut TaskForm),
}

const PIECE_SETTINGS: &[Key] = &[Key::Piece, Key::Pieces, Key::Rows, Key::Torus, Key::Blocked];
const NUMBER_SETTINGS: &[Key] = &[Key::Numbers, Key::Sum, Key::Repeats];

/// Every kind, in the order of the dialog. The first of each topic is its usual task.
static KINDS: &[TaskKind] = &[
    TaskKind {
        topic: queens::TOPIC,
        label: id!("kind-queens"),
        example: "board=4:1-2,2-4,3-1,4-3",
        settings: &[Key::Blocked],
        preset: |form| form.goal.clear(),
    },
    TaskKind {
        topic: queens::TOPIC,
        label: id!("kind-any-piece"),
        example: "board=4:1-1,1-2,1-3,1-4,4-2,4-3&piece=bishop",
        settings: PIECE_SETTINGS,
        preset: |form| form.goal = Goal::Most.id().into(),
    },
    TaskKind {
        topic: queens::TOPIC,
        label: id!("goal-guard"),
        example: "board=4:2-2,2-3,3-2,3-3&piece=knight",
        settings: PIECE_SETTINGS,
        preset: |form| form.goal = Goal::Guard.id().into(),
    },
    TaskKind {
        topic: queens::TOPIC,
        label: id!("goal-guard-apart"),
        example: "board=4:1-2,2-4,3-1,4-3&piece=king",
        settings: PIECE_SETTINGS,
        preset: |form| form.goal = Goal::GuardApart.id().into(),
    },
    TaskKind {
        topic: magic::TOPIC,
        label: id!("kind-sums"),
        example: "board=3:8,1,6,3,5,7,4,9,2",
        settings: NUMBER_SETTINGS,
        preset: |form| (form.multiplies, form.skips_diagonals) = (false, false),
    },
    TaskKind {
        topic: magic::TOPIC,
        label: id!("no-diagonals"),
        example: "board=3:1,5,9,6,7,2,8,3,4",
        settings: NUMBER_SETTINGS,
        preset: |form| (form.multiplies, form.skips_diagonals) = (false, true),
    },
    TaskKind {
        topic: magic::TOPIC,
        label: id!("operation-product"),
        example: "board=3:2,9,12,36,6,1,3,4,18",
        settings: &[Key::Numbers, Key::Sum, Key::Repeats, Key::Diagonals],
        preset: |form| form.multiplies = true,
    },
    TaskKind {
        topic: magic::TOPIC,
        label: id!("kind-rectangle"),
        example: "board=4:1,7,6,4,8,2,3,5&rows=2",
        settings: &[Key::Rows, Key::Numbers, Key::Sum, Key::Repeats, Key::Operation],
        preset: |form| {
            if !form.is_rectangle {
                // The numbers from 1 fill a rectangle only if its sides are both odd or both even.
                let rows = if form.width > 3 { 2 + form.width % 2 } else { form.width + 2 };
                (form.rows, form.is_rectangle) = (rows.to_string(), true);
            }
        },
    },
    TaskKind {
        topic: figure::TOPIC,
        label: id!("kind-sums"),
        example: "board=6:1,,2,,3",
        settings: NUMBER_SETTINGS,
        preset: |form| form.multiplies = false,
    },
    TaskKind {
        topic: figure::TOPIC,
        label: id!("operation-product"),
        example: "board=6:2,,4,,8",
        settings: NUMBER_SETTINGS,
        preset: |form| form.multiplies = true,
    },
];

impl TaskKind {
    /// Returns the kinds of task that a puzzle has.
    pub fn all(topic: Topic) -> impl Iterator<Item = &'static Self> {
        KINDS.iter().filter(move |kind| kind.topic == topic)
    }

    /// Returns the kind that a form is of, which is the first whose choice would change nothing.
    pub fn of(topic: Topic, form: &TaskForm) -> Option<&'static Self> {
        Self::all(topic).find(|kind| kind.applied_to(form) == *form)
    }

    /// Returns the picture of the kind's example.
    pub fn picture(&self) -> Option<Picture> {
        Some(Work::from_keys(self.topic, self.example).ok()?.picture())
    }

    /// Returns whether the dialog shows the setting that has this key.
    pub fn shows(&self, key: Key) -> bool {
        self.settings.contains(&key)
    }

    /// Returns the form after this kind has been chosen. Settings that the kind does not show are
    /// reset, so that nothing out of sight affects the task.
    pub fn applied_to(&self, form: &TaskForm) -> TaskForm {
        let mut form = form.clone();
        let texts = [
            (Key::Piece, &mut form.piece),
            (Key::Pieces, &mut form.pieces),
            (Key::Rows, &mut form.rows),
        ];
        texts.into_iter().filter(|(key, _)| !self.shows(*key)).for_each(|(_, text)| text.clear());
        form.is_torus &= self.shows(Key::Torus);
        form.is_rectangle &= self.shows(Key::Rows);
        (self.preset)(&mut form);
        form
    }
}
