//! An activity on paper, with its key.

use zongheng_core::task::Work;
use zongheng_core::text::{Language, Message, message};

use super::goal::Goal;
use super::{Activity, ActivityPage};
use crate::{PagePanel, Screen};

/// The tasks whose solutions the key needs, in the order of their pages.
pub(crate) fn tasks(activity: &Activity) -> Vec<Work> {
    let task = |page: &ActivityPage| {
        if let Goal::Task(task) = page.goal() { Some(task.as_set()) } else { None }
    };
    activity.pages.iter().filter_map(task).collect()
}

pub(crate) fn questions(activity: &Activity, language: Language) -> Vec<PagePanel> {
    let panel = |(page, number): (&ActivityPage, usize)| {
        let mut text = vec![own_words(page.text.get(language))];
        let mut board = page.opened();
        let picture = match page.goal() {
            Goal::Task(task) => {
                text.extend(task.instruction());
                Some(task.picture())
            }
            // Paper cannot move, so what is to be watched is shown at its end.
            goal => page.has_board().then(|| {
                if matches!(goal, Goal::Look) {
                    board.mode.seek(usize::MAX);
                }
                Screen::of(&board).picture
            }),
        };
        if let Some(question) = &page.question {
            text.extend(
                question
                    .choices
                    .iter()
                    .map(|choice| message!("sheet-choice", choice = choice.get(language))),
            );
            text.extend(question.choices.is_empty().then(|| message!("sheet-answer-line")));
        }
        PagePanel { number, picture, has_turtle: page.has_turtle, text }
    };
    activity.pages.iter().zip(1..).map(panel).collect()
}

/// `solved` has a panel for each of the [`tasks`].
pub(crate) fn answers(
    activity: &Activity,
    language: Language,
    mut solved: impl Iterator<Item = PagePanel>,
) -> Vec<PagePanel> {
    let panel = |(page, number): (&ActivityPage, usize)| {
        let (picture, text) = match page.goal() {
            Goal::Look => return None,
            Goal::Task(_) => return Some(PagePanel { number, ..solved.next()? }),
            Goal::Answer(question) => {
                (None, vec![own_words(&question.in_words(&question.right_answer(), language))])
            }
            Goal::Moves => {
                let mut board = page.opened();
                board.mode.seek(usize::MAX);
                (Some(Screen::of(&board).picture), Vec::new())
            }
        };
        Some(PagePanel { number, picture, has_turtle: false, text })
    };
    activity.pages.iter().zip(1..).filter_map(panel).collect()
}

fn own_words(text: &str) -> Message {
    message!("sheet-own-words", text)
}
