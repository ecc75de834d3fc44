//! Draws the activity editor, in which a teacher writes the pages of a draft and puts them in
//! order.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::task::Level;
use zongheng_core::text::{Language, Message, id, message};
use zongheng_puzzles::{TOPICS, read_topic};
use zongheng_state::activity::{
    Activity, ActivityPage, DraftEdit, LONGEST_TEXT, Studio, StudioAction, StudioView,
};
use zongheng_state::{Action, Help, Keeping, PendingExercises, Recipe, Records, Screen, View};

use super::question::question;
use super::{StudioContext, show};
use crate::web::board::still_board;
use crate::web::components::dialogs::SaveButtons;
use crate::web::components::dialogs::form::{Form, choice_list, text_area, text_box};
use crate::web::components::icons::Icon;
use crate::web::components::widgets::{button, icon_button, keyed, toggle};
use crate::web::dom::{find, focus, random_seed, reveal};
use crate::web::export::Download;
use crate::web::ui::Ui;

/// The most generated puzzles that can be added at once.
const MOST_PUZZLES: usize = 12;

/// Returns the action that applies an edit to the open draft.
pub(super) const fn edit(edit: DraftEdit) -> Action {
    Action::Studio(StudioAction::Edit(edit))
}

/// Returns what the teacher must know about the open draft, which stays at the top of the editor.
pub(super) fn alerts(
    ui: &Ui,
    studio: &Studio,
    records: &Records,
    view: StudioView,
) -> Vec<Message> {
    let (StudioView::Editor, Some((_, draft))) = (view, &studio.draft) else { return Vec::new() };
    let keeping = studio.keeping_of_draft(records);
    let alerts = [
        studio
            .new_page
            .map(|page| message!("studio-added", name = draft.name(ui.language), page = page + 1)),
        studio.checked_page.map(|page| message!("studio-checking", page = page + 1)),
        studio.has_forked.then(|| message!("studio-forked")),
        keeping.failure(),
        (keeping != Keeping::Kept).then(|| message!("studio-not-kept")),
    ];
    alerts.into_iter().flatten().collect()
}

/// Returns the body of the editor: the title, a card for each page, and the commands.
pub(super) fn editor(ui: &Ui, context: StudioContext, draft: &Rc<Activity>) -> Html {
    let StudioContext { studio, records, session, is_in_activity, .. } = context;
    let (generation, count, name) = (studio.generation, draft.pages.len(), draft.name(ui.language));
    let language = studio.editing_language(session.language());
    let page = |(index, page): (usize, &ActivityPage)| {
        html! {
            <PageEditor key={format!("{generation}.{index}")} ui={ui.clone()} page={page.clone()} {language} {index}
                is_last={index + 1 == count} is_new={studio.new_page == Some(index)} />
        }
    };
    let title = text_box(
        ui.word(id!("activity-title")),
        draft.title.get(language),
        ui.dispatch.reform(|title| edit(DraftEdit::Title(title))),
    );
    html! {
        <>
            <div class="stack">if !draft.languages().is_empty() { { language_choice(ui, language) } }</div>
            <div>{ keyed(html! { <div key={generation}>{ title }</div> }) }</div>
            <ol class="pages">{ for draft.pages.iter().enumerate().map(page) }</ol>
            <p class="note">
                { ui.word(id!("studio-how-to-add")) }
                if studio.keeping_of_draft(records) == Keeping::Kept { { " " }{ ui.word(id!("studio-kept")) } }
            </p>
            <div class="shelf">
                { button(ui, "", id!("studio-add-page"), edit(DraftEdit::AddPage)) }
                if let (false, Some((number, _))) = (is_in_activity, &studio.draft) {
                    { button(ui, "", id!("studio-add-this"), Action::Studio(StudioAction::AddBoardTo(Some(*number)))) }
                }
            </div>
            <Puzzles ui={ui.clone()} first_topic={session.subject.topic.id()} is_busy={studio.order.is_some()} />
            <div class="shelf">
                { button(ui, "", id!("studio-home"), show(StudioView::Home)) }
                { button(ui, "", id!("studio-preview"), Action::Studio(StudioAction::Preview(0))) }
                { button(ui, "primary", id!("studio-give-out"), show(StudioView::GiveOut)) }
            </div>
            <SaveButtons ui={ui.clone()} files={vec![Download::activity(&name, draft)]} link="" />
        </>
    }
}

/// Returns the list that chooses which language of a translated activity is being edited.
fn language_choice(ui: &Ui, current: Language) -> Html {
    let languages =
        Language::all().map(|language| (language.tag().into(), language.own_name().into()));
    let on_choice = ui.dispatch.reform(move |tag: String| {
        Action::Studio(StudioAction::EditIn(Language::for_tag(&tag).unwrap_or(current)))
    });
    html! {
        <>
            { choice_list(ui.word(id!("studio-language")), languages.collect(), current.tag(), on_choice) }
            <p class="note">{ ui.word(id!("studio-languages")) }</p>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PageProps {
    ui: Ui,
    page: ActivityPage,
    /// The language whose words are being edited.
    language: Language,
    index: usize,
    is_last: bool,
    /// Whether the page has just been added, and so is to be brought into view.
    is_new: bool,
}

/// Draws the card of one page: its board, text, help settings and question.
#[component]
fn PageEditor(
    &PageProps { ref ui, ref page, language, index, is_last, is_new }: &PageProps,
) -> Html {
    let card = use_node_ref();
    use_effect_with((card.clone(), is_new), |(card, is_new)| {
        let card = card.cast::<Element>().filter(|_| *is_new);
        // The dialog may be opening in this very render, and cannot be scrolled until it has.
        let timer = card.map(|card| {
            Timeout::new(0, move || {
                card.closest(".dialog-body")
                    .ok()
                    .flatten()
                    .inspect(|pane| reveal(pane, &card, 0.0));
                find(&card, "textarea").inspect(focus);
            })
        });
        move || drop(timer)
    });
    let board = use_memo(page.link.clone(), |_| {
        let session = page.has_board().then(|| page.opened())?;
        Some((
            still_board(&Screen::of(&session).picture),
            session.view(),
            session.settings,
            session.subject.topic,
        ))
    });
    let words = page.text.get(language);
    let text = text_area(
        ui.word(id!("studio-text")),
        words,
        ui.dispatch.reform(move |text| edit(DraftEdit::Text(index, text))),
    );
    let length = words.trim().chars().count();
    let excess = (length > LONGEST_TEXT)
        .then(|| ui.text(&message!("studio-too-long", length, limit = LONGEST_TEXT)));
    let help = board.as_ref().as_ref().filter(|(_, view, ..)| matches!(view, View::Play | View::Try)).map(|&(_, view, settings, topic)| {
        let on_help = ui.dispatch.reform(move |id: String| edit(DraftEdit::Help(index, Help::read(&id).unwrap_or(Help::All))));
        let levels = Help::ALL.iter().map(|help| (help.id().into(), ui.word(help.label())));
        html! {
            <>
                { choice_list(ui.word(id!("help")), levels.collect(), settings.help.id(), on_help) }
                if view == View::Play && topic.takes_numbers() { { toggle(ui, None, id!("lacks"), settings.shows_lacks, edit(DraftEdit::Lacks(index, !settings.shows_lacks))) } }
            </>
        }
    });
    let name = ui.text(&message!("studio-page", page = index + 1));
    html! {
        <li ref={card} class={classes!("card", is_new.then_some("new"))}><div class="stack" role="group" aria-label={&name}>
            <div class="page-head">
                <b>{ name.clone() }</b>
                { icon_button(ui, Icon::Play, id!("studio-preview-page"), Some(Action::Studio(StudioAction::Preview(index)))) }
                { icon_button(ui, Icon::Up, id!("studio-up"), index.checked_sub(1).map(|before| edit(DraftEdit::Swap(before)))) }
                { icon_button(ui, Icon::Down, id!("studio-down"), (!is_last).then(|| edit(DraftEdit::Swap(index)))) }
                { icon_button(ui, Icon::Bin, id!("studio-remove"), Some(edit(DraftEdit::Remove(index)))) }
            </div>
            <div class="page-body">{ board.as_ref().as_ref().map(|(picture, ..)| picture.clone()) }{ text }</div>
            <p class="error" role="alert">{ excess }</p>
            <div class="fields">{ help }{ question(ui, page.question.as_ref(), language, index) }</div>
        </div></li>
    }
}

#[derive(PartialEq, Properties)]
struct PuzzlesProps {
    ui: Ui,
    first_topic: &'static str,
    /// Whether puzzles are being generated.
    is_busy: bool,
}

/// A `PuzzlesForm` holds the value of the selected option in each of the form's lists.
#[derive(Clone)]
struct PuzzlesForm {
    topic: String,
    size: String,
    level: String,
    count: String,
}

/// Draws the form that generates puzzles and adds a page for each.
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
    let level = Level::read(level).unwrap_or(Level::Easy).or_easiest_of(topic);
    let sizes = level.sizes(topic);
    let n = size.parse().ok().filter(|n| sizes.contains(n)).unwrap_or(*sizes.start());
    let total = count.parse().unwrap_or(1);
    let topics = TOPICS.iter().map(|option| (option.id().into(), ui.word(option.profile().name)));
    let levels =
        Level::offered_by(topic).map(|option| (option.id().into(), ui.word(option.label())));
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
