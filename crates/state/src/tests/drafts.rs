//! The teacher's editor: her drafts, their languages and their answer keys.

use serde_json::json;
use zongheng_core::Key;
use zongheng_core::task::Level;
use zongheng_core::text::Language;

use super::activities::{TASK, file, finish_task, in_run, run};
use super::editing::act;
use super::{App, Device, MAGIC, english, keys, open};
use crate::activity::StoredDraft;
use crate::activity::{
    Activity, ChoiceEdit, DraftEdit, Purpose, QuestionKind, RunAction, StudioAction, StudioView,
};
use crate::{Action, Dialog, Help, Keeping, LaterEntries, Origin, PendingExercises, Recipe};

pub fn studio(state: &mut App, action: StudioAction) {
    act(state, Action::Studio(action));
}

fn edit(state: &mut App, edit: DraftEdit) {
    studio(state, StudioAction::Edit(edit));
}

fn editing(pages: serde_json::Value) -> App {
    let mut state = open("");
    studio(&mut state, StudioAction::Import(file(pages)));
    state
}

/// Returns the open draft as it is stored.
fn stored(state: &App) -> Activity {
    (*state.reopened().studio.draft.clone().unwrap().1).clone()
}

/// Returns the words of the key of the first page's question.
fn key(state: &App) -> Option<String> {
    let Some(crate::activity::PageQuestion::Choice(question)) =
        stored(state).pages.remove(0).question
    else {
        return None;
    };
    Some(question.choices[question.right_choice()?].get(Language::ENGLISH).into())
}

#[test]
fn a_draft_takes_boards_without_their_answers_and_new_puzzles() {
    let mut state = open(TASK);
    finish_task(&mut state);
    let recipe = Recipe { topic: MAGIC, n: 4, level: Level::Easy, seed: 1 };
    for action in [
        StudioAction::AddBoard,
        StudioAction::AddPuzzles(PendingExercises { recipe, total: 3, retries: 0 }),
        StudioAction::Edit(DraftEdit::Help(0, Help::None)),
        StudioAction::Edit(DraftEdit::Swap(0)),
        StudioAction::Edit(DraftEdit::Remove(1)),
        StudioAction::UndoRemoval,
        StudioAction::Preview(1),
    ] {
        studio(&mut state, action);
    }
    assert_eq!((state.work(), state.session().settings.help), (open(TASK).work(), Help::None));
    let links: std::collections::BTreeSet<_> =
        stored(&state).pages.into_iter().map(|page| page.link).collect();
    assert_eq!(links.len(), 4);
}

#[test]
fn adding_a_board_asks_which_activity_and_shows_the_new_page() {
    let mut state = editing(json!([{ "text": "a" }]));
    studio(&mut state, StudioAction::New);
    studio(&mut state, StudioAction::AddBoard);
    assert_eq!(state.dialog, Some(Dialog::Studio(StudioView::AddTo)));
    studio(&mut state, StudioAction::AddBoardTo(Some(1)));
    assert_eq!((state.studio.new_page, stored(&state).pages.len()), (Some(1), 2));
}

#[test]
fn the_key_stays_with_its_choice_or_is_cleared() {
    let fresh = || {
        editing(
            json!([{ "text": "?", "question": { "choices": ["2", "3", "4", "5"], "answer": "2" } }]),
        )
    };
    let reword = |index, words: &str| ChoiceEdit::Reword(index, words.into());
    let paste = |lines: &str| ChoiceEdit::Paste(0, lines.into());
    for (edits, wanted) in [
        (vec![reword(0, ""), reword(0, "6")], Some("6")),
        (vec![ChoiceEdit::SetKey(1), reword(1, "2"), reword(1, "20")], Some("20")),
        (vec![ChoiceEdit::SetKey(3), reword(0, "5"), reword(0, "")], Some("5")),
        (vec![paste("5\r\n4\r\n3\r\n2")], Some("2")),
        (vec![paste("7\n8")], None),
        (vec![ChoiceEdit::SetKey(2), ChoiceEdit::Remove(0)], Some("4")),
        (vec![ChoiceEdit::Remove(0)], None),
    ] {
        let mut state = fresh();
        edits.iter().for_each(|change| edit(&mut state, DraftEdit::Choices(0, change.clone())));
        assert_eq!(key(&state).as_deref(), wanted, "{edits:?}");
        if wanted.is_none() {
            studio(&mut state, StudioAction::Show(StudioView::GiveOut));
            assert_eq!(
                english(state.studio.problem.as_slice()),
                "Page 1: The question has no right answer yet."
            );
        }
    }
    let mut state = fresh();
    edit(&mut state, DraftEdit::Question(0, Some(QuestionKind::Number)));
    studio(&mut state, StudioAction::UndoRemoval);
    assert_eq!(key(&state).as_deref(), Some("2"));
}

#[test]
fn editing_one_language_keeps_the_others() {
    let both = |english, chinese| json!({ "en": english, "zh-Hans": chinese });
    let question = json!({ "choices": [both("Yes", "是"), both("No", "否")], "answer": "否" });
    let mut state = editing(json!([{ "text": both("Hello", "你好"), "question": question }]));
    let chinese = Language::for_tag("zh-Hans").unwrap();
    edit(&mut state, DraftEdit::Text(0, "Hi".into()));
    edit(&mut state, DraftEdit::Choices(0, ChoiceEdit::Paste(0, "No\nYes".into())));
    studio(&mut state, StudioAction::EditIn(chinese));
    edit(&mut state, DraftEdit::Choices(0, ChoiceEdit::Reword(0, "不".into())));
    let page = Activity::read(&stored(&state).to_file()).unwrap().pages.remove(0);
    let question = page.question.unwrap();
    let words = |language| {
        [page.text.get(language).into(), question.in_words(&question.right_answer(), language)]
    };
    assert_eq!([words(Language::ENGLISH), words(chinese)], [["Hi", "No"], ["你好", "不"]]);
}

#[test]
fn two_tabs_that_edit_one_draft_unawares_each_keep_theirs() {
    let mut first = editing(json!([{ "text": "a" }, { "text": "b" }]));
    let mut second = first.device().open(&first.fragment());
    edit(&mut first, DraftEdit::Text(0, "first".into()));
    second.wake();
    edit(&mut first, DraftEdit::Remove(1));
    edit(&mut second, DraftEdit::Text(1, "second".into()));
    let texts = |state: &App| {
        Vec::from_iter(
            stored(state).pages.iter().map(|page| page.text.get(Language::ENGLISH).to_string()),
        )
    };
    assert_eq!([texts(&first), texts(&second)], [vec!["first"], vec!["first", "second"]]);
    assert!(second.studio.has_forked);
}

#[test]
fn a_damaged_draft_stays_in_the_list_and_a_draft_is_only_called_kept_if_it_is() {
    let device =
        Device::with_items(&json!({ "teacher/draft/1": "{\"zongheng\":\"activity\",\"pa" }));
    let mut state = device.open("");
    studio(&mut state, StudioAction::New);
    assert_eq!(
        Vec::from_iter(
            StoredDraft::all(&state.records)
                .iter()
                .map(|draft| (draft.number, draft.content.is_ok()))
        ),
        [(2, true), (1, false)]
    );
    assert_eq!(state.studio.keeping_of_draft(&state.records), Keeping::Kept);
    device.is_full.set(true);
    edit(&mut state, DraftEdit::Title("Week 4".into()));
    assert_eq!(state.studio.keeping_of_draft(&state.records), Keeping::Full);
}

#[test]
fn back_and_a_reload_in_a_preview_begin_no_attempt() {
    let mut state = editing(json!([{ "link": TASK }, { "text": "b" }]));
    let editor = state.fragment();
    studio(&mut state, StudioAction::Preview(0));
    finish_task(&mut state);
    let first_page = state.fragment();
    in_run(&mut state, RunAction::Turn(1));
    state.reload();
    act(&mut state, Action::Open(keys(&first_page[1..]), Origin::History));
    assert_eq!(
        (run(&state).purpose, run(&state).page, run(&state).score()),
        (Purpose::Preview, 0, (1, 1))
    );
    act(&mut state, Action::Open(keys(&editor[1..]), Origin::History));
    assert_eq!(state.dialog, Some(Dialog::Studio(StudioView::Editor)));
    assert!(state.device().items.borrow().keys().all(|name| name.starts_with("teacher/")));
}

#[test]
fn the_teacher_is_asked_about_her_own_attempt_when_she_adds_a_board() {
    for (later, board) in [(LaterEntries::Given, "3:2g,7g,8g"), (LaterEntries::LeftOut, "3:2g,7g")]
    {
        let mut state = open("topic=magic&board=3:2g,7g,8&numbers=1,2,...,9&made=here");
        studio(&mut state, StudioAction::AddBoard);
        assert_eq!(state.dialog, Some(Dialog::Studio(StudioView::AddTo)));
        studio(&mut state, StudioAction::SetLaterEntries(later));
        studio(&mut state, StudioAction::AddBoardTo(None));
        assert_eq!(stored(&state).pages[0].keys().get(Key::Board), Some(board));
    }
}

#[test]
fn changing_a_questions_kind_and_back_restores_its_choices() {
    let mut state = editing(
        json!([{ "text": "?", "question": { "choices": ["a", "b", "c"], "answer": "b" } }]),
    );
    for kind in [None, Some(QuestionKind::Number), Some(QuestionKind::Choice)] {
        edit(&mut state, DraftEdit::Question(0, kind));
    }
    assert_eq!(key(&state).as_deref(), Some("b"));
}
