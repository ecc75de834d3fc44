//! Writes an activity's pages, and puts them in order.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::task::Level;
use zongheng_core::text::{id, message};
use zongheng_puzzles::{TOPICS, read_topic};
use zongheng_state::activity::{
    Activity, ActivityPage, DraftEdit, LONGEST_TEXT, PageQuestion, StudioAction, StudioView,
};
use zongheng_state::{Action, Help, PendingExercises, Recipe, Screen, State, View};

use super::show;
use crate::web::board::figure;
use crate::web::components::dialogs::form::{Form, choice_list, text_area, text_box};
use crate::web::components::dialogs::{File, SaveButtons};
use crate::web::components::icons::Icon;
use crate::web::components::widgets::{button, icon_button, keyed, toggle};
use crate::web::dom::random_seed;
use crate::web::ui::Ui;

const MOST_PUZZLES: usize = 12;

const fn edit(edit: DraftEdit) -> Action {
    Action::Studio(StudioAction::Edit(edit))
}

pub(super) fn editor(ui: &Ui, state: &State, draft: &Rc<Activity>) -> Html {
    let (generation, count, name) =
        (state.studio.generation, draft.pages.len(), draft.name(ui.language));
    let page = |(place, page): (usize, &ActivityPage)| {
        html! { <PageEditor key={format!("{generation}.{place}")} ui={ui.clone()} page={page.clone()} {place} is_last={place + 1 == count} /> }
    };
    let title = text_box(
        ui.word(id!("activity-title")),
        draft.title.get(ui.language),
        ui.dispatch.reform(|title| edit(DraftEdit::Title(title))),
    );
    html! {
        <>
            <div>{ keyed(html! { <div key={generation}>{ title }</div> }) }</div>
            <ol class="pages">{ for draft.pages.iter().enumerate().map(page) }</ol>
            <p class="note">{ ui.word(id!("studio-how-to-add")) }</p>
            <div class="shelf">
                { button(ui, "", id!("studio-add-page"), edit(DraftEdit::AddPage)) }
                if state.run.is_none() { { button(ui, "", id!("studio-add-this"), Action::Studio(StudioAction::AddBoard)) } }
            </div>
            <Puzzles ui={ui.clone()} first_topic={state.subject.topic.id()} is_busy={state.studio.order.is_some()} />
            <div class="shelf">
                { button(ui, "", id!("studio-home"), show(StudioView::Home)) }
                { button(ui, "", id!("studio-preview"), Action::Studio(StudioAction::Preview(0))) }
                { button(ui, "primary", id!("studio-give-out"), show(StudioView::GiveOut)) }
            </div>
            <SaveButtons ui={ui.clone()} files={vec![File::Activity(name, draft.clone())]} link="" />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PageProps {
    ui: Ui,
    page: ActivityPage,
    place: usize,
    is_last: bool,
}

#[component]
fn PageEditor(&PageProps { ref ui, ref page, place, is_last }: &PageProps) -> Html {
    let board = use_memo(page.link.clone(), |_| {
        let state = page.has_board().then(|| page.opened())?;
        Some((
            figure(&Screen::of(&state).picture),
            state.view(),
            state.settings,
            state.subject.topic,
        ))
    });
    let text = text_area(
        ui.word(id!("studio-text")),
        page.text.get(ui.language),
        LONGEST_TEXT,
        ui.dispatch.reform(move |text| edit(DraftEdit::Text(place, text))),
    );
    let help = board.as_ref().as_ref().filter(|(_, view, ..)| matches!(view, View::Play | View::Try)).map(|&(_, view, settings, topic)| {
        let on_help = ui.dispatch.reform(move |id: String| edit(DraftEdit::Help(place, Help::read(&id).unwrap_or(Help::All))));
        let levels = Help::ALL.iter().map(|help| (help.id().into(), ui.word(help.label())));
        html! {
            <>
                { choice_list(ui.word(id!("help")), levels.collect(), settings.help.id(), on_help) }
                if view == View::Play && topic.takes_numbers() { { toggle(ui, None, id!("lacks"), settings.shows_lacks, edit(DraftEdit::Lacks(place, !settings.shows_lacks))) } }
            </>
        }
    });
    let name = ui.text(&message!("studio-page", page = place + 1));
    html! {
        <li class="card"><div class="stack" role="group" aria-label={&name}>
            <div class="page-head">
                <b>{ name.clone() }</b>
                { icon_button(ui, Icon::Play, id!("studio-preview-page"), Some(Action::Studio(StudioAction::Preview(place)))) }
                { icon_button(ui, Icon::Up, id!("studio-up"), place.checked_sub(1).map(|before| edit(DraftEdit::Swap(before)))) }
                { icon_button(ui, Icon::Down, id!("studio-down"), (!is_last).then(|| edit(DraftEdit::Swap(place)))) }
                { icon_button(ui, Icon::Bin, id!("studio-remove"), Some(edit(DraftEdit::Remove(place)))) }
            </div>
            <div class="page-body">{ board.as_ref().as_ref().map(|(picture, ..)| picture.clone()) }{ text }</div>
            <div class="fields">{ help }{ question(ui, page.question.clone(), place) }</div>
        </div></li>
    }
}

fn question(ui: &Ui, question: Option<PageQuestion>, place: usize) -> Html {
    let on_change = |change: fn(PageQuestion, String) -> Option<PageQuestion>| {
        let question = question.clone().unwrap_or_default();
        ui.dispatch
            .reform(move |text| edit(DraftEdit::Question(place, change(question.clone(), text))))
    };
    let kind = question
        .as_ref()
        .map_or("none", |question| if question.choices.is_empty() { "number" } else { "choice" });
    let kinds = ["none", "number", "choice"]
        .map(|kind| (kind.into(), ui.text(&message!("question-kind", kind))));
    let on_kind = on_change(|_, kind| {
        (kind != "none").then(|| PageQuestion {
            choices: Vec::from_iter((kind == "choice").then(|| "".into())),
            answer: String::new(),
        })
    });
    let fields = question.as_ref().map(|question| {
        let choices: Vec<_> = question.choices.iter().map(|choice| choice.get(ui.language)).collect();
        let on_answer = on_change(|question, answer| Some(PageQuestion { answer, ..question }));
        if choices.is_empty() {
            return html! { <div key="number">{ text_box(ui.word(id!("question-answer")), &question.answer, on_answer) }</div> };
        }
        let right = question.right_choice().map_or("", |right| choices[right]);
        let options = [""].into_iter().chain(choices.iter().copied().filter(|choice| !choice.is_empty()));
        let options = options.map(|choice| (choice.into(), choice.to_string().into()));
        html! {
            <div key="choice" class="stack">
                { text_area(ui.word(id!("question-choices")), &choices.join("\n"), LONGEST_TEXT, on_change(|question, list| Some(question.with_choices(&list)))) }
                { choice_list(ui.word(id!("question-right")), options.collect(), right, on_answer) }
            </div>
        }
    });
    html! { <>{ choice_list(ui.word(id!("question")), kinds.into(), kind, on_kind) }{ fields.map(keyed) }</> }
}

#[derive(PartialEq, Properties)]
struct PuzzlesProps {
    ui: Ui,
    first_topic: &'static str,
    is_busy: bool,
}

/// The value of each list, as its option holds it.
#[derive(Clone)]
struct PuzzlesForm {
    topic: String,
    size: String,
    level: String,
    count: String,
}

/// Adds a set of new puzzles, a page each.
#[component]
fn Puzzles(&PuzzlesProps { ref ui, first_topic, is_busy }: &PuzzlesProps) -> Html {
    let first = || PuzzlesForm {
        topic: first_topic.into(),
        size: String::new(),
        level: Level::Easy.id().into(),
        count: "4".into(),
    };
    let form = Form { ui, values: use_state(first) };
    let PuzzlesForm { topic, size, level, count } = &*form.values;
    let topic = read_topic(topic).unwrap_or(TOPICS[0]);
    let sizes = topic.profile().exercise_sizes.clone();
    let n = size.parse().ok().filter(|n| sizes.contains(n)).unwrap_or(*sizes.start());
    let (level, total) = (Level::read(level).unwrap_or(Level::Easy), count.parse().unwrap_or(1));
    let topics = TOPICS.iter().map(|own| (own.id().into(), ui.word(own.profile().name)));
    let levels = Level::ALL.iter().map(|own| (own.id().into(), ui.word(own.label())));
    let number = |number: i32| (number.to_string(), number.to_string().into());
    let add = ui.dispatch.reform(move |_| {
        Action::Studio(StudioAction::AddPuzzles(PendingExercises {
            recipe: Recipe { topic, n, level, seed: random_seed() },
            total,
            retries: 0,
        }))
    });
    html! {
        <details class="card">
            <summary>{ ui.word(id!("studio-puzzles")) }</summary>
            <div class="shelf">
                { form.list(id!("topic"), topics.collect(), topic.id(), |form, id| form.topic = id) }
                { form.list(id!("size"), sizes.map(number).collect(), &n.to_string(), |form, size| form.size = size) }
                { form.list(id!("level"), levels.collect(), level.id(), |form, id| form.level = id) }
                { form.list(id!("puzzle-count"), (1..=MOST_PUZZLES as i32).map(number).collect(), count, |form, count| form.count = count) }
                <button type="button" class="button primary" onclick={add}>{ ui.word(if is_busy { id!("making-puzzle") } else { id!("studio-add-puzzles") }) }</button>
            </div>
        </details>
    }
}
