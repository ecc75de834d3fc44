//! Draws the tools with which a teacher changes a page's board without leaving the editor.

use std::iter::successors;
use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::Key;
use zongheng_core::board::Spot;
use zongheng_core::choice::Choice;
use zongheng_core::picture::Picture;
use zongheng_core::text::{MessageId, id};
use zongheng_puzzles::TOPICS;
use zongheng_state::activity::{ActivityPage, BoardEdit, DraftEdit, StudioAction};
use zongheng_state::{Action, Screen, Session, SessionAction, View};

use super::editor::edit;
use crate::web::board::{Board, BoardEvent, still_board};
use crate::web::components::dialogs::form::{choice_list, on_enter, text_box};
use crate::web::components::widgets::{button, keyed};
use crate::web::ui::Ui;

/// The largest size that the list offers. A link can give a larger board.
const LARGEST_SIZE: i32 = 20;
/// The last step that the lists offer. A link can name a later one.
const LAST_STEP: usize = 500;

/// Returns a board that passes each tapped cell to `on_tap`.
pub(super) fn tappable(ui: &Ui, picture: Picture, on_tap: Callback<Spot>) -> Html {
    let on_event = Callback::from(move |event| {
        if let BoardEvent::Tap(Some(spot)) = event {
            on_tap.emit(spot);
        }
    });
    let picture = Rc::new(Picture { motions: Vec::new(), is_editable: false, ..picture });
    html! { <div class="tappable"><Board {picture} language={ui.language} typing={None} on_event={Some(on_event)} revision=0 glide_millis=0 is_next_step=false /></div> }
}

#[derive(PartialEq, Properties)]
pub(super) struct BoardEditorProps {
    pub ui: Ui,
    /// The link of the page's board, which is empty if it has none.
    pub link: String,
    /// The index of the page.
    pub index: usize,
    /// Whether the last edit changed this board.
    pub can_undo: bool,
}

/// Draws the board with the lists that choose it. In Play, a tap sets what is given.
#[component]
pub(super) fn BoardEditor(
    &BoardEditorProps { ref ui, ref link, index, can_undo }: &BoardEditorProps,
) -> Html {
    let chosen = use_state_eq(|| None::<Spot>);
    let change = ui.dispatch.reform(move |change| edit(DraftEdit::Board(index, change)));
    let page = ActivityPage { link: link.clone(), ..ActivityPage::default() };
    let session = page.has_board().then(|| page.opened());
    let topics = TOPICS
        .iter()
        .map(|&topic| (topic.profile().name, BoardEdit::Choose(SessionAction::SetTopic(topic))));
    let topics = [(id!("board-none"), BoardEdit::Link(String::new()))].into_iter().chain(topics);
    let topic = session.as_ref().map_or(id!("board-none"), |own| own.subject.topic.profile().name);
    html! {
        <div class="stack board-editor">
            <div class="stack">{ session.as_ref().map(|session| board(ui, session, &chosen, &change)) }</div>
            <div class="fields">
                { named_list(ui, id!("topic"), topics.collect(), topic, &change) }
                { session.as_ref().map(|session| lists(ui, session, &change)) }
            </div>
            <Entry ui={ui.clone()} label={id!("board-link")} first="" on_text={change.reform(BoardEdit::Link)} needs_text=true />
            if can_undo { { button(ui, "", id!("board-undo"), Action::Studio(StudioAction::UndoRemoval)) } }
        </div>
    }
}

/// Returns the board. In Play it takes taps, and has a box for the chosen cell's number.
fn board(
    ui: &Ui,
    session: &Session,
    chosen: &UseStateHandle<Option<Spot>>,
    change: &Callback<BoardEdit>,
) -> Html {
    let picture = Screen::of(session).picture;
    let Some(play) = session.play() else { return still_board(&picture) };
    if !session.subject.topic.takes_numbers() {
        return html! { <>{ tappable(ui, Picture { chosen: None, ..picture }, change.reform(BoardEdit::ToggleQueen)) }<p class="note">{ ui.word(id!("board-tap-queens")) }</p></> };
    }
    let cells = &play.work().cells;
    let (spot, choose) = (chosen.filter(|&spot| cells.contains(spot)), chosen.setter());
    let number_box = spot.map(|spot| {
        let first = cells.token_at(spot).and_then(|token| token.number()).map(|number| number.to_string());
        let on_text = change.reform(move |text| BoardEdit::Number(spot, text));
        keyed(html! { <Entry key={format!("{}.{}", spot.row, spot.column)} ui={ui.clone()} label={id!("board-number")} first={first.unwrap_or_default()} {on_text} needs_text=false /> })
    });
    html! {
        <>
            { tappable(ui, Picture { chosen: spot, ..picture }, Callback::from(move |spot| choose.set(Some(spot)))) }
            { number_box.unwrap_or_else(|| html! { <p class="note">{ ui.word(id!("board-tap-numbers")) }</p> }) }
        </>
    }
}

/// Returns the lists for the view, the method, the lesson, the size and the steps.
fn lists(ui: &Ui, session: &Session, change: &Callback<BoardEdit>) -> Html {
    let (subject, view, n) = (session.sized_subject(), session.view(), session.size());
    let views = View::ALL.iter().filter(|view| view.is_offered_by(subject.topic));
    let views = views.map(|&view| (view.label(), BoardEdit::Choose(SessionAction::SetView(view))));
    let methods = subject.topic.methods().outlines().into_iter();
    let methods =
        methods.map(|method| (method.name, BoardEdit::Choose(SessionAction::SetMethod(method.id))));
    let lessons = view.lessons(subject.topic).iter();
    let lessons =
        lessons.map(|lesson| (lesson.name, BoardEdit::Choose(SessionAction::SetLesson(lesson.id))));
    let lesson = session.lesson().map(|lesson| lesson.definition);
    let method = subject
        .outline()
        .filter(|_| view != View::Play && lesson.is_none_or(|own| own.uses_method));

    let towards = |direction| {
        successors(Some(subject.with_size(n)), move |own| own.neighbour(direction)).map(|own| own.n)
    };
    let mut sizes: Vec<_> = towards(-1)
        .chain(towards(1).skip(1).take_while(|&n| n <= LARGEST_SIZE))
        .map(|n| n as usize)
        .collect();
    sizes.sort_unstable();
    let is_drawn_figure = session.play().is_some_and(|play| play.work().cells.network().is_some());

    let ((first, last), end) = (session.range(), session.last_step().min(LAST_STEP));
    let steps = |label, key, range: std::ops::RangeInclusive<usize>, current| {
        number_list(
            ui,
            label,
            range.collect(),
            current,
            change.reform(move |step| BoardEdit::Step(key, step)),
        )
    };
    html! {
        <>
            { named_list(ui, id!("board-view"), views.collect(), view.label(), change) }
            if let Some(lesson) = lesson { { named_list(ui, id!("board-lesson"), lessons.collect(), lesson.name, change) } }
            if let Some(method) = method { { named_list(ui, id!("board-method"), methods.collect(), method.name, change) } }
            if !is_drawn_figure { { number_list(ui, id!("size"), sizes, n as usize, change.reform(|n| BoardEdit::Size(n as i32))) } }
            if end > 0 {
                { steps(id!("board-first-step"), Key::From, 0..=last.min(end), first) }
                { steps(id!("board-last-step"), Key::To, first..=end, last) }
                { steps(id!("board-opening-step"), Key::Step, first..=last.min(end), session.step()) }
            }
        </>
    }
}

/// Returns a list in which each name stands for an edit.
fn named_list(
    ui: &Ui,
    label: MessageId,
    edits: Vec<(MessageId, BoardEdit)>,
    current: MessageId,
    change: &Callback<BoardEdit>,
) -> Html {
    let options = edits.iter().map(|&(name, _)| (name.name().into(), ui.word(name))).collect();
    let change = change.clone();
    let on_choice = Callback::from(move |chosen: String| {
        if let Some((_, edit)) = edits.iter().find(|(name, _)| name.name() == chosen) {
            change.emit(edit.clone());
        }
    });
    choice_list(ui.word(label), options, current.name(), on_choice)
}

/// Returns a list of numbers, which holds `current` even if `numbers` does not.
fn number_list(
    ui: &Ui,
    label: MessageId,
    mut numbers: Vec<usize>,
    current: usize,
    on_number: Callback<usize>,
) -> Html {
    numbers.extend((!numbers.contains(&current)).then_some(current));
    let options =
        numbers.iter().map(|number| (number.to_string(), number.to_string().into())).collect();
    choice_list(
        ui.word(label),
        options,
        &current.to_string(),
        on_number.reform(move |text: String| text.parse().unwrap_or(current)),
    )
}

#[derive(PartialEq, Properties)]
struct EntryProps {
    ui: Ui,
    label: MessageId,
    /// The text that the box starts with.
    first: AttrValue,
    on_text: Callback<String>,
    /// Whether the button does nothing while the box is empty.
    needs_text: bool,
}

/// Draws a text box whose text is passed on only when Enter or its button is pressed.
#[component]
fn Entry(&EntryProps { ref ui, label, ref first, ref on_text, needs_text }: &EntryProps) -> Html {
    let text = use_mut_ref(|| first.to_string());
    let submit = {
        let (text, on_text) = (text.clone(), on_text.clone());
        Callback::from(move |()| {
            let text = text.borrow().clone();
            if !(needs_text && text.trim().is_empty()) {
                on_text.emit(text);
            }
        })
    };
    html! {
        <div class="field-row" onkeydown={on_enter(submit.clone())}>
            { text_box(ui.word(label), first, Callback::from(move |typed| drop(text.replace(typed)))) }
            <button type="button" class="button" onclick={submit.reform(|_| ())}>{ ui.word(id!("apply")) }</button>
        </div>
    }
}
