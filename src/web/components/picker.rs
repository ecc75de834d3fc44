//! Draws the controls that choose the lesson, the method and the board's size.

use web_sys::HtmlInputElement;
use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::lesson::Setting;
use zongheng_core::method::AUTO;
use zongheng_core::text::{Argument, MessageId, id, message};
use zongheng_state::{Action, Dialog, Family, Session, SessionAction, Subject, View};

use super::icons::Icon;
use super::widgets::{Item, button, icon_button, select};
use crate::web::dom::{find, focus};
use crate::web::ui::Ui;

/// Returns the picker. It is a component inside, so that a step of a replay does not redraw it.
pub(super) fn picker(ui: &Ui, session: &Session) -> Html {
    let (subject, lesson, n) = (session.sized_subject(), session.lesson(), session.size());
    let neighbour = |direction| match lesson {
        Some(lesson) => {
            lesson.definition.neighbour(&Setting { n, ..lesson.setting.clone() }, direction)
        }
        None => subject.neighbour(direction).map(|next| next.n),
    };
    let lesson = lesson.map(|lesson| LessonChoice {
        all: lesson.menu().0,
        current: lesson.menu().1,
        uses_method: lesson.definition.uses_method,
        has_sizes: lesson.has_sizes(),
        is_huge: lesson.is_huge(),
    });
    html! {
        <Picker ui={ui.clone()} subject={subject.with_size(n)} rows={session.play().map_or(n, |play| play.work().cells.rows())} neighbours={[-1, 1].map(neighbour)} {lesson}
            view={session.view()} offers_other_topics={!session.is_page_of_activity() && session.replay().is_some()}
            notice_count={session.notices.len()}/>
    }
}

#[derive(PartialEq, Properties)]
struct PickerProps {
    ui: Ui,
    /// The topic and the method, with the size that is on screen.
    subject: Subject,
    /// The height of the board on screen.
    rows: i32,
    /// The next smaller and the next larger size, where there is one.
    neighbours: [Option<i32>; 2],
    lesson: Option<LessonChoice>,
    view: View,
    /// Whether the method list also has the methods of the other topics.
    offers_other_topics: bool,
    /// The number of notices. A refused size adds a notice, which resets the size box.
    notice_count: usize,
}

/// A `LessonChoice` is what the picker shows of the current lesson and its alternatives.
#[derive(PartialEq)]
struct LessonChoice {
    /// The id and the name of each lesson of the view.
    all: Vec<(&'static str, MessageId)>,
    current: &'static str,
    uses_method: bool,
    has_sizes: bool,
    is_huge: bool,
}

/// Draws the lists of lessons and methods, and the size box with its two buttons.
#[component]
fn Picker(
    &PickerProps {
        ref ui,
        ref subject,
        rows,
        neighbours,
        ref lesson,
        view,
        offers_other_topics,
        notice_count,
    }: &PickerProps,
) -> Html {
    let (lesson, n) = (lesson.as_ref(), subject.n);
    let [smaller, larger] =
        neighbours.map(|next| next.map(|n| Action::Session(SessionAction::SetSize(n.to_string()))));
    let is_huge = lesson.is_some_and(|lesson| lesson.is_huge);
    let input = use_node_ref();
    // The text is set only when the size or the notices change, so that a replay's ticks do not
    // undo typing.
    use_effect_with((input.clone(), n, notice_count), |(input, n, _)| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(&n.to_string());
        }
    });
    let onchange = ui.dispatch.reform(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let typed = input.value();
        input.set_value(&n.to_string());
        Action::Session(SessionAction::SetSize(typed))
    });
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    // Enter moves the focus on to the play button or the board, and leaving the box commits the
    // size.
    let onkeydown = |event: KeyboardEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if event.key() != "Enter" || event.is_composing() {
            return;
        }
        let play = input
            .closest(".app")
            .ok()
            .flatten()
            .and_then(|app| find(&app, ".play, .pause, .editable .cells"));
        if let Some(play) = play {
            event.prevent_default();
            focus(&play);
        }
    };

    html! {
        <div class="picker">
            { lesson.map(|lesson| select(ui, id!("lesson"), lessons(ui, &lesson.all), lesson.current)) }
            if view == View::Play {
                { button(ui, "opener", id!("puzzles"), Action::SetDialog(Some(Dialog::Puzzles))) }
            } else if lesson.is_none_or(|lesson| lesson.uses_method) {
                { select(ui, id!("method"), methods(ui, subject, view, offers_other_topics), subject.method) }
            }
            <div class="stepper" hidden={lesson.is_some_and(|lesson| !lesson.has_sizes)}>
                { icon_button(ui, Icon::Minus, id!("size-smaller"), smaller) }
                <label>
                    <input ref={input} type="text" inputmode="numeric" autocomplete="off" aria-label={ui.word(id!("size"))}
                        data-digits={if is_huge { "many".into() } else { n.to_string().len().to_string() }} {onchange} {onfocus} {onkeydown} />
                    <span aria-hidden="true">{ (!is_huge).then(|| ui.text(&message!("size-suffix", topic = subject.topic, n = rows))) }</span>
                </label>
                { icon_button(ui, Icon::Plus, id!("size-larger"), larger) }
            </div>
        </div>
    }
}

fn lessons(ui: &Ui, all: &[(&'static str, MessageId)]) -> Vec<Item> {
    all.iter()
        .map(|&(id, name)| {
            Item::new(id, ui.word(name), Action::Session(SessionAction::SetLesson(id)))
        })
        .collect()
}

/// Returns the items of the method list: the automatic choice, the pupil's own rule, and then the
/// methods in the families of the gallery.
fn methods(ui: &Ui, subject: &Subject, view: View, offers_other_topics: bool) -> Vec<Item> {
    let automatic = match subject.with_method(AUTO).outline() {
        Some(outline) if subject.why_impossible().is_none() => {
            message!("auto-with", method = Argument::Name(outline.name))
        }
        _ => message!("auto-name"),
    };
    let choose = |id| Action::Session(SessionAction::SetMethod(id));
    let own_rule = subject.topic.methods().rule_language().map(|own| &own.outline);
    let mut items = vec![Item::new(AUTO, ui.text(&automatic), choose(AUTO))];
    items.extend(own_rule.map(|own| Item::new(own.id, ui.word(own.name), choose(own.id))));
    for family in Family::all() {
        for example in &family.methods {
            let (id, name) = (example.outline.id, ui.word(example.outline.name));
            let is_listed = items.iter().any(|item| item.value == id);
            let item = if example.topic == subject.topic && !is_listed {
                Item::new(id, name, choose(id))
            } else if offers_other_topics && view.is_offered_by(example.topic) {
                // Another topic's method, or one in its second family, opens at a size of its own.
                let value = if is_listed { format!("{id}-{}", example.n) } else { id.into() };
                let link = format!("{}&view={}", example.link(), view.id());
                Item::new(value, name, Action::Follow(link))
            } else {
                continue;
            };
            items.push(Item { group: Some(ui.word(family.name)), ..item });
        }
    }
    items
}
