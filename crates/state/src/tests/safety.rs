//! Drives two tabs of one browser with random actions of every kind, and checks that nobody's
//! work is lost and that no mark depends on how the pupil was interrupted.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::json;
use zongheng_core::board::Spot;
use zongheng_core::search::Count;
use zongheng_core::task::{Turn, Work};
use zongheng_core::text::Language;

use super::random::{any_action, pick};
use crate::activity::StoredDraft;
use crate::activity::{
    ChoiceEdit, Delivered, DraftEdit, PageOutcome, Pupils, Purpose, QuestionKind, ResultsAction,
    RunAction, StudioAction, StudioView,
};
use crate::storage::keys::{BoardKey, RulesKey};
use crate::test_support::activities::{IMPOSSIBLE, TASK, file, finish_task, link};
use crate::test_support::{App, Device, keys, open, status};
use crate::{
    Action, Dialog, Edit, JobResult, Origin, Query, Reply, RunningJob, Screen, SessionAction,
    SketchEdit, Tool, View,
};

/// Each task that has a question, with its answer.
const QUESTIONS: [(&str, &str); 3] = [
    ("topic=magic&board=3&letters=x+3,x-4,x+1&numbers=any&sum=30&ask=x", "10"),
    ("topic=figure&figure=spokes-7&letters=x&numbers=1-7&ask=x", "1, 4, 7"),
    ("board=5:1-1g&ask=ways", "2"),
];

fn pages() -> serde_json::Value {
    json!([
        { "link": TASK },
        { "link": QUESTIONS[0].0 },
        { "link": "board=5" },
        { "link": IMPOSSIBLE },
        { "link": "view=try&method=diagonal-swap&n=4&from=5" },
        { "link": "view=try&method=siamese&n=3" },
        { "link": TASK, "text": "?", "question": { "answer": "9" } },
        { "link": "method=rule&n=7&controls=full", "text": "?", "question": { "choices": ["a", "b", "c"], "answer": "b" } },
        { "link": "view=why&lesson=diagonals&n=5" },
    ])
}

/// Applies an action and answers its jobs. A long search is cut short.
fn act(tab: &mut App, action: impl Into<Action>) {
    tab.apply(action);
    finish_jobs(tab);
}

fn finish_jobs(tab: &mut App) {
    while let Some(job) = tab.job() {
        let mut running = RunningJob::new(job);
        let answer = (0..200).find_map(|_| running.advance());
        tab.apply(Action::Found(answer.unwrap_or(JobResult::new(Count::GaveUp, None))));
    }
}

/// Returns something that a pupil can do on the board of a task.
fn any_move(random: &mut Rng, tab: &App) -> Action {
    let spots: Vec<_> = match tab.session().play() {
        Some(play) => play.work().cells.spots().collect(),
        None => (0..16).map(|index| Spot::new(index / 4, index % 4)).collect(),
    };
    let (one, other) = (pick(random, &spots), pick(random, &spots));
    let offers = Screen::of(tab.session()).status.offers.into_iter().map(|offer| offer.action);
    let mut offers = offers.filter(|action| *action != Action::NextPuzzle);
    let edits = [
        Edit::Erase,
        Edit::Backspace,
        Edit::Enter,
        Edit::Undo,
        Edit::Redo,
        Edit::Clear,
        Edit::Turn(Turn::Clockwise),
        Edit::ToggleBlocking,
        Edit::ToggleCapture,
        Edit::AllowAnyNumbers,
        Edit::Sketch(SketchEdit::Use(Tool::Cells)),
        Edit::Answer(pick(random, &["10", "2", "4", "?"]).into()),
        Edit::Ask(pick(random, &[Query::CanFinish, Query::Finish, Query::ClaimNone])),
    ];
    match random.u32(..12) {
        0..=3 => Action::Session(SessionAction::Choose(Some(one))),
        4 => Action::Session(SessionAction::Drag(one, random.bool().then_some(other))),
        5 | 6 => Action::Session(SessionAction::Edit(Edit::Type(pick(
            random,
            &['9', '2', '1', 'x', '-', 'y'],
        )))),
        7 if tab.session().view() == View::Try => {
            Action::Session(SessionAction::Reply(Reply::Hint))
        }
        7 => Action::Session(SessionAction::Edit(Edit::Ask(Query::Hint))),
        8 => offers.next().unwrap_or(Action::Session(SessionAction::ChooseAgain(one))),
        _ => Action::Session(SessionAction::Edit(pick(random, &edits))),
    }
}

fn any_run_action(random: &mut Rng) -> RunAction {
    match random.u32(..24) {
        0..=9 => RunAction::Turn(random.usize(..11)),
        10 => RunAction::Type("1".into()),
        11..=15 => RunAction::Answer(pick(random, &["1", "2", "3", "9", "?"]).into()),
        16 => RunAction::ShowAnswer,
        17 => RunAction::Restart,
        18 => RunAction::SetName(pick(random, &["Ann", "李梅", ""]).into()),
        19 => RunAction::AskWho,
        20 => RunAction::Leave,
        21 if random.u32(..4) == 0 => RunAction::StartAs("Bo".into()),
        _ => RunAction::ContinueAs(0),
    }
}

fn any_studio_action(random: &mut Rng, tab: &App, hand_ins: &[String]) -> StudioAction {
    let (page, index, number) = (random.usize(..3), random.usize(..3), random.u32(1..4));
    let words = pick(random, &["2", "3", "Hello", "你好", ""]).to_string();
    let choices = [
        ChoiceEdit::Reword(index, words.clone()),
        ChoiceEdit::Paste(index, "3\n2".into()),
        ChoiceEdit::Add,
        ChoiceEdit::Remove(index),
        ChoiceEdit::SetKey(index),
    ];
    let edits = [
        DraftEdit::Title(words.clone()),
        DraftEdit::AddPage,
        DraftEdit::Text(page, words.clone()),
        DraftEdit::Question(
            page,
            pick(random, &[None, Some(QuestionKind::Number), Some(QuestionKind::Choice)]),
        ),
        DraftEdit::Answer(page, words),
        DraftEdit::Choices(page, pick(random, &choices)),
        DraftEdit::Swap(page),
        DraftEdit::Remove(page),
    ];
    let activity =
        tab.studio.class.tables.first().map(|table| table.id.clone()).unwrap_or_default();
    let has_few_drafts = StoredDraft::all(&tab.records).len() < 4;
    match random.u32(..16) {
        0 => StudioAction::Show(pick(
            random,
            &[StudioView::Home, StudioView::GiveOut, StudioView::Results],
        )),
        1 if has_few_drafts => StudioAction::Import(file(pages())),
        2 => StudioAction::Open(number),
        3 => StudioAction::UndoRemoval,
        4 if has_few_drafts => StudioAction::AddBoardTo(Some(number)),
        5 => StudioAction::Preview(page),
        6 if !hand_ins.is_empty() => {
            StudioAction::Results(ResultsAction::Add(vec![Delivered::pasted(
                &pick(random, hand_ins),
                "",
            )]))
        }
        7 => StudioAction::Results(ResultsAction::Review { activity, row: index, page }),
        8 => StudioAction::Results(ResultsAction::KeepOnDevice(true)),
        9 => StudioAction::Delete(
            StoredDraft::all(&tab.records).first().map_or(0, |draft| draft.number),
        ),
        10 => StudioAction::EditIn(pick(random, &Vec::from_iter(Language::all()))),
        _ => StudioAction::Edit(pick(random, &edits)),
    }
}

fn any_action_at_all(random: &mut Rng, tab: &App, hand_ins: &[String]) -> Action {
    let visit = |link: &str| Action::Open(keys(link), Origin::Visit);
    let is_in_studio = matches!(tab.dialog, Some(Dialog::Studio(_)));
    let has_question = tab
        .run
        .as_ref()
        .and_then(|run| run.current())
        .is_some_and(|(page, _)| page.question.is_some());
    match random.u32(..100) {
        _ if tab.printing.shown.is_some() => Action::SetPrintout(None),
        0..=1 => visit(&link(pages())),
        2 => visit(pick(random, &[TASK, QUESTIONS[0].0, QUESTIONS[1].0, QUESTIONS[2].0])),
        3 => visit(&format!("view=why&lesson=cover&rules=y={}x", random.u32(2..7))),
        4..=12 if tab.dialog.is_some() => Action::SetDialog(None),
        _ if is_in_studio => Action::Studio(any_studio_action(random, tab, hand_ins)),
        4..=25 if tab.run.is_some() => Action::Run(any_run_action(random)),
        _ if tab.run.as_ref().is_some_and(|run| run.current().is_none()) => {
            Action::Run(any_run_action(random))
        }
        4..=6 => Action::Studio(StudioAction::Show(StudioView::Home)),
        26..=45 if has_question => {
            Action::Run(RunAction::Answer(pick(random, &["1", "2", "9"]).into()))
        }
        26..=75 if matches!(tab.session().view(), View::Play | View::Try) => any_move(random, tab),
        _ => any_action(random, tab, &Screen::of(tab.session())),
    }
}

/// Returns everything that a reload must leave as it is.
fn on_show(tab: &App) -> [String; 5] {
    let is_reviewing = tab.run.as_ref().is_some_and(|run| run.purpose == Purpose::Review);
    let run = tab.run.as_ref().map(|run| {
        let pages = run.record.pages.iter();
        let pages: Vec<_> = pages
            .map(|page| (page.outcome(), page.hints, page.misses, page.answers.clone()))
            .collect();
        (run.purpose, run.page, run.is_asking_who(), run.record.name.clone(), pages)
    });
    let is_editing = tab.dialog == Some(Dialog::Studio(StudioView::Editor));
    let drafts: Vec<_> = StoredDraft::all(&tab.records)
        .into_iter()
        .map(|draft| draft.content.map(|draft| draft.to_file()))
        .collect();
    // A tab in which no rule has been written takes up the device's when it loads.
    let board = tab.session().board_fragment().replace("&autoplay=1", "").replace("&loop=1", "");
    let board = if tab.session().subject.own_language().is_some() {
        &board
    } else {
        board.split("&rule=").next().unwrap()
    };
    [
        // What a teacher tries out on a pupil's board is deliberately not kept.
        if is_reviewing { String::new() } else { board.into() },
        format!("{run:?}"),
        format!(
            "{:?}",
            tab.studio.draft.as_ref().filter(|_| is_editing).map(|(_, draft)| draft.to_file())
        ),
        format!("{drafts:?}"),
        tab.studio.class.collection.to_file(),
    ]
}

/// Returns the work in a device's storage, as facts that only their maker may take away.
fn stored_work(device: &Device) -> BTreeSet<String> {
    let items = device.items.borrow().clone();
    let reader = Device::with_items(&json!(items)).open("");
    let mut facts = BTreeSet::new();
    facts.extend(
        reader
            .records
            .value(&RulesKey::Kept)
            .into_iter()
            .flatten()
            .map(|rule| format!("rule {rule}")),
    );
    let results = reader.device().item("teacher/results");
    facts.extend(
        results
            .iter()
            .flat_map(|file| file.lines())
            .map(|line| format!("result {}", line.trim_end_matches(',')))
            .filter(|line| line.len() > 40),
    );
    facts.extend(
        StoredDraft::all(&reader.records)
            .into_iter()
            .map(|draft| format!("draft {}", draft.content.unwrap().to_file())),
    );
    for (name, text) in items.iter().filter(|(name, _)| name.starts_with("pupil/activity/")) {
        for (index, page) in
            crate::activity::AttemptRecord::from_text(text).unwrap().pages.iter().enumerate()
        {
            let counts = [
                ("hint", page.hints),
                ("miss", page.misses),
                ("done", page.is_done.into()),
                ("change", page.revision),
            ];
            facts.extend(counts.into_iter().flat_map(|(kind, count)| {
                (0..count).map(move |nth| format!("{name} {index} {kind} {nth}"))
            }));
        }
    }
    for &topic in zongheng_puzzles::TOPICS {
        facts.extend(
            reader
                .records
                .value(&BoardKey(topic))
                .filter(|history| !history.work().is_blank())
                .map(|history| format!("board {} {}", topic.id(), history.work().to_keys())),
        );
    }
    facts
}

/// Returns whether a fact that has gone from storage was the acting tab's to change, or is still
/// within reach of Undo. `tab` is as it was before its action.
fn is_accounted_for(fact: &str, tab: &App, action: &Action) -> bool {
    let (kind, text) = fact.split_once(' ').unwrap();
    match kind {
        "draft" => {
            matches!(action, Action::Studio(StudioAction::Delete(_)))
                || StoredDraft::all(&tab.records)
                    .iter()
                    .any(|draft| draft.content.as_ref().unwrap().to_file() == text)
                || matches!(action, Action::Studio(StudioAction::AddBoardTo(_)))
        }
        "rule" => {
            matches!(action, Action::Session(SessionAction::Lesson(_)))
                && tab.records.value(&RulesKey::Kept).unwrap().iter().any(|rule| **rule == *text)
        }
        "board" => {
            let (topic, keys) = text.split_once(' ').unwrap();
            let was_its_own = tab
                .session()
                .history(zongheng_puzzles::read_topic(topic).unwrap())
                .is_some_and(|history| history.work().to_keys() == keys);
            was_its_own
                || tab
                    .device()
                    .item(topic)
                    .unwrap()
                    .lines()
                    .any(|line| line.trim_start_matches("redo ") == keys)
        }
        _ => false,
    }
}

#[test]
fn no_reload_and_no_second_tab_loses_work_or_changes_a_mark() {
    let mut seen = BTreeSet::new();
    for seed in 0..12 {
        let (mut random, device) = (Rng::with_seed(seed), Device::default());
        let mut tabs = [device.open(&link(pages())), device.open(&link(pages()))];
        // Random moves seldom finish a task, so some histories begin with one finished after a hint.
        if seed % 2 == 1 {
            act(&mut tabs[1], SessionAction::Edit(Edit::Ask(Query::Hint)));
            finish_task(&mut tabs[1]);
        }
        let (mut hand_ins, mut active) = (Vec::new(), 0);
        for count in 0..500 {
            if random.u32(..8) == 0 {
                active = 1 - active;
            }
            let tab = &mut tabs[active];
            let action = any_action_at_all(&mut random, tab, &hand_ins);
            let context = format!("seed {seed}, action {count}: {action:?}");

            // The tab may have missed what the other has stored, and must still not overwrite it.
            let (stored, before) = (stored_work(&device), App::sharing_storage(tab));
            act(tab, action.clone());
            for lost in stored.difference(&stored_work(&device)) {
                assert!(is_accounted_for(lost, &before, &action), "{context} lost {lost}");
            }

            if random.u32(..3) == 0 && tab.printing.shown.is_none() {
                tab.wake();
                finish_jobs(tab);
                let mut reloaded = tab.clone().reopened();
                finish_jobs(&mut reloaded);
                // If nobody has worked on the device, a reload need not ask again who is working.
                let asks_in_vain = tab.run.as_ref().is_some_and(|run| {
                    run.is_asking_who()
                        && Pupils(&tab.records).known(&run.record.activity).is_empty()
                });
                // A task that is blank in this tab reloads with any work on it that the other has stored.
                let board = |tab: &App| tab.session().play().map(|play| play.work().clone());
                let stored = tab.records.value(&BoardKey(tab.session().subject.topic));
                let resumes_other_tab = tab.run.is_none()
                    && stored.zip(board(&reloaded)).is_some_and(|(stored, work)| {
                        let blank = work.as_set();
                        *stored.work() != blank
                            && stored.has_shown(&work)
                            && board(tab) == Some(blank)
                    });
                if !asks_in_vain && !resumes_other_tab {
                    assert_eq!(on_show(&reloaded), on_show(tab), "{context}");
                }
                if random.u32(..4) == 0 {
                    *tab = tab.reopened();
                    finish_jobs(tab);
                }
            }
            if let Some(run) = &tab.run {
                seen.extend(
                    run.record
                        .pages
                        .iter()
                        .map(|page| format!("{:?} {:?}", run.purpose, page.outcome())),
                );
                hand_ins.extend(
                    (count % 50 == 0)
                        .then(|| format!("#hand-in={}", run.record.for_handing_in().packed())),
                );
            }
        }
    }
    for wanted in ["Doing Alone", "Doing Hinted", "Doing Shown", "Preview Open", "Review Open"] {
        assert!(seen.contains(wanted), "the actions never came to {wanted}");
    }
}

#[test]
fn no_move_of_a_pupil_changes_the_task_or_spoils_a_right_answer() {
    let mut random = Rng::with_seed(2027);
    let others = [
        TASK,
        IMPOSSIBLE,
        "board=6&blocked=1-2",
        "topic=magic&board=3:8,1,6,3,5,7,4,9,1&numbers=1-9&task=mend",
    ];
    for (keys, answer) in QUESTIONS.into_iter().chain(others.map(|keys| (keys, ""))) {
        for mut tab in [open(keys), open(&link(json!([{ "link": keys }])))] {
            let task: Work = tab.work().as_set();
            for count in 0..300 {
                let action = any_move(&mut random, &tab);
                act(&mut tab, action.clone());
                assert_eq!(tab.work().as_set(), task, "{action:?}");
                if count % 10 == 0 && !answer.is_empty() {
                    let mut pupil = tab.clone();
                    act(&mut pupil, SessionAction::Edit(Edit::Answer(answer.into())));
                    assert!(
                        status(&pupil).starts_with("Right!"),
                        "{}: {}",
                        pupil.fragment(),
                        status(&pupil)
                    );
                    assert!(
                        pupil
                            .run
                            .iter()
                            .all(|run| run.record.pages[0].outcome() != PageOutcome::Open)
                    );
                }
            }
        }
    }
}
