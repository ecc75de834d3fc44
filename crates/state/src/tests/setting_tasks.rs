//! A teacher's task holds everything that she put on the board, and no pupil can change it.

use zongheng_core::Key;
use zongheng_core::judgement::Mood;
use zongheng_core::task::Turn;

use super::activities::{in_run, standing};
use super::drafts::studio;
use super::editing::{act, edit, set_task, tap, type_into};
use super::{App, caption, english, open, status};
use crate::activity::{PageOutcome, RunAction, StudioAction, StudioView};
use crate::{Action, Dialog, Edit, LaterEntries, Move, Query, Screen, SessionAction, TaskForm};

/// Returns what a pupil gets who opens the link to the task.
fn shared(teacher: &App) -> App {
    open(&teacher.for_pupil(None).fragment())
}

fn answer(pupil: &mut App, text: &str) -> String {
    edit(pupil, Edit::Answer(text.into()));
    status(pupil)
}

fn asking(teacher: &App, form: impl FnOnce(&mut TaskForm)) -> Result<Action, String> {
    let mut values = TaskForm { question: "value".into(), ..TaskForm::of(teacher.work()) };
    form(&mut values);
    values
        .task(teacher.work())
        .map(|value| Action::Session(SessionAction::SetTask(value)))
        .map_err(|refusal| refusal.to_string())
}

#[test]
fn a_pupils_working_changes_no_verdict_and_can_be_erased() {
    let mut teacher = open("topic=magic&view=play&n=3");
    for (column, text) in (0..).zip(["x+3", "x-4", "x+1"]) {
        type_into(&mut teacher, 0, column, text);
    }
    let set = asking(&teacher, |form| (form.numbers, form.sum) = ("any".into(), "30".into()));
    act(&mut teacher, set.unwrap());
    let mut pupil = shared(&teacher);
    let task = pupil.work().clone();
    type_into(&mut pupil, 1, 0, "x-2");
    pupil.reload();
    assert_eq!(pupil.work().task_key(Key::Working).unwrap(), ",,,x-2");
    edit(&mut pupil, Edit::Ask(Query::ClaimNone));
    assert!(caption(&pupil).starts_with("Keep trying"));
    assert_eq!(answer(&mut pupil, "10"), "Right! The answer is 10.");
    pupil.apply(tap(1, 0));
    edit(&mut pupil, Edit::Erase);
    assert_eq!((pupil.work().task_key(Key::Working), pupil.work().as_set()), (None, task));
}

#[test]
fn clear_and_the_authors_tools_leave_a_shared_task_as_it_is() {
    for link in
        ["topic=magic&board=3:8g&numbers=1-9", "topic=magic&board=3&sum=30", "board=6&blocked=1-2"]
    {
        let mut pupil = open(link);
        let task = pupil.work().clone();
        for change in [Edit::Clear, Edit::Turn(Turn::Clockwise), Edit::ToggleBlocking, Edit::Clear]
        {
            edit(&mut pupil, change);
            pupil.apply(tap(2, 2));
            assert_eq!(pupil.work().as_set(), task, "{link}");
        }
    }
}

#[test]
fn what_the_teacher_has_typed_is_part_of_the_task() {
    let mut teacher = open("topic=magic&view=play&n=3");
    type_into(&mut teacher, 0, 0, "8");
    type_into(&mut teacher, 1, 2, "7");
    set_task(&mut teacher);
    assert_eq!(shared(&teacher).work().to_keys(), "board=3:8g,,,,,7g&numbers=1,2,...,9");

    type_into(&mut teacher, 1, 1, "5");
    teacher.reload();
    assert_eq!(shared(&teacher).work().to_keys(), "board=3:8g,,,,5g,7g&numbers=1,2,...,9");
    assert!(teacher.for_pupil(Some(LaterEntries::LeftOut)).fragment().contains("8g,,,,,7g"));
    // A teacher who has solved her own task is trying it out.
    edit(&mut teacher, Edit::Ask(Query::Finish));
    assert!(shared(&teacher).work().to_keys().starts_with("board=3:8g,,,,,7g"));

    let mut pupil = shared(&teacher);
    type_into(&mut pupil, 1, 1, "5");
    assert_eq!(shared(&pupil).work(), shared(&teacher).work());
}

#[test]
fn a_board_that_was_never_set_is_shared_whole() {
    let mut teacher = open("topic=magic&board=3:,7,9,6");
    studio(&mut teacher, StudioAction::AddBoard);
    assert!(
        teacher.studio.draft.as_ref().unwrap().1.pages[0].link.contains("3:,7g,9g,6g&numbers=any")
    );
    act(&mut teacher, Action::SetDialog(None));
    type_into(&mut teacher, 2, 0, "x");
    assert_eq!(shared(&teacher).work().to_keys(), "board=3:,7g,9g,6g&letters=,,,,,,x&numbers=any");
}

#[test]
fn the_form_takes_the_numbers_with_which_the_task_can_be_done() {
    let mut teacher = open("topic=magic&board=3:,7,9,6");
    type_into(&mut teacher, 2, 0, "x");
    let set = asking(&teacher, |_| {});
    act(&mut teacher, set.unwrap());
    assert_eq!(answer(&mut shared(&teacher), "10"), "Right! The answer is 10.");
}

#[test]
fn the_teacher_is_the_first_to_hear_that_a_question_cannot_be_marked() {
    let mut teacher = open("topic=magic&board=3:5");
    type_into(&mut teacher, 0, 1, "x");
    let endless = asking(&teacher, |form| form.numbers = "any".into());
    assert!(endless.unwrap_err().contains("endlessly many"));

    let mut teacher = open("topic=magic&board=4:2&operation=product&made=draft");
    let set = asking(&teacher, |form| form.question = "ways".into());
    act(&mut teacher, set.unwrap());
    for _ in 0..2 {
        assert!(status(&teacher).starts_with("This question cannot be marked"));
        teacher.reload();
    }
    act(&mut teacher, Action::SetDialog(Some(Dialog::Share)));
    assert!(
        english(&teacher.session().play().unwrap().sharing_warnings(None))
            .contains("cannot be marked")
    );

    studio(&mut teacher, StudioAction::AddBoard);
    studio(&mut teacher, StudioAction::Show(StudioView::GiveOut));
    assert_eq!(teacher.dialog, Some(Dialog::Studio(StudioView::Editor)));
    assert!(
        english(teacher.studio.problem.as_slice())
            .starts_with("Page 1: This question cannot be marked")
    );
}

#[test]
fn what_the_hints_prove_is_marked() {
    let link =
        "topic=magic&board=3:,9g,12g,36g&letters=,,,,,,x&operation=product&numbers=any&ask=x";
    assert_eq!(answer(&mut open(link), "3"), "Right! The answer is 3.");
    assert!(answer(&mut open(link), "4").starts_with("Not 4."));
    // Order 5 has too many fillings to go through, but its first row settles x.
    let large = "topic=magic&board=5:17g,24g,1g,8g&letters=,,,,x&numbers=1-25&ask=x";
    assert_eq!(answer(&mut open(large), "15"), "Right! The answer is 15.");
}

#[test]
fn hints_never_call_one_of_several_values_the_answer() {
    let mut pupil = open("topic=figure&figure=spokes-7&letters=x&numbers=1-7&ask=x");
    for _ in 0..10 {
        edit(&mut pupil, Edit::Ask(Query::Hint));
        assert!(!caption(&pupil).contains("answer box"), "{}", caption(&pupil));
        let offer = Screen::of(pupil.session()).status.offers.pop();
        offer.into_iter().for_each(|offer| act(&mut pupil, offer.action));
    }
    assert!(pupil.work().is_solved() && caption(&pupil).starts_with("This is one solution"));
}

#[test]
fn a_link_with_an_answer_opens_with_its_verdict() {
    let board = "topic=magic&board=3:8g,1,6,3,5,7,4,9,2&letters=,x&numbers=1-9&ask=x";
    for (given, mood, said) in [
        ("&answer=2", Mood::Bad, "Not 2."),
        ("&answer=1,3", Mood::Good, "Right!"),
        ("", Mood::Calm, "Write"),
    ] {
        let mut reader = open(&format!("{board}{given}"));
        assert_ne!(Screen::of(reader.session()).status.mood, Mood::Good);
        reader.finish_jobs();
        assert!(status(&reader).starts_with(said), "{}", status(&reader));
        assert_eq!((Screen::of(reader.session()).status.mood, reader.tasks_solved), (mood, 0));
    }
}

#[test]
fn a_finished_try_board_reaches_pupils_at_its_start() {
    let mut teacher = open("view=try&method=siamese&n=3");
    teacher.apply(SessionAction::Go(Move::Last));
    assert_eq!(shared(&teacher).session().step(), 0);
    let released = super::activities::link(
        serde_json::json!([{ "link": "view=try&method=siamese&n=3&step=9" }]),
    );
    let mut pupil = open(&released);
    in_run(&mut pupil, RunAction::Turn(0));
    assert_eq!((pupil.session().step(), standing(&pupil).0), (0, PageOutcome::Open));
}
