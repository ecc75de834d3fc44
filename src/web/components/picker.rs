//! Chooses the method and the size.

use web_sys::HtmlInputElement;
use yew::prelude::*;
use zongheng_core::method::{AUTO, Outline, Sizes};
use zongheng_core::text::{Argument, id, message};

use super::icons::Icon;
use super::widgets::{Item, button, icon_button, select};
use crate::lesson::Setting;
use crate::state::{Action, Course, Dialog, Subject, View};
use crate::web::dom::{find, focus};
use crate::web::ui::{Ui, UiProps};

#[component]
pub(super) fn Picker(UiProps { ui }: &UiProps) -> Html {
    let is_play = ui.state.view == View::Play;
    let subject = ui.state.sized_subject();
    let (course, n) = (ui.state.course.as_ref(), ui.state.size());
    let resize = |direction| {
        let next = match course {
            Some(course) => {
                course.lesson.neighbour(&Setting { n, ..course.setting.clone() }, direction)
            }
            None => subject.neighbour(direction).map(|next| next.n),
        };
        next.map(|n| Action::SetSize(n.to_string()))
    };
    let is_huge = course.is_some_and(Course::is_huge);
    let input = use_node_ref();
    // Set only when the size changes, so that a replay's ticks do not undo what is being typed.
    use_effect_with((input.clone(), n, ui.state.notices.len()), |(input, n, _)| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(&n.to_string());
        }
    });
    let onchange = ui.dispatch.reform(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let typed = input.value();
        input.set_value(&n.to_string());
        Action::SetSize(typed)
    });
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    // Leaving the box commits it, and the play button is what comes next.
    let onkeydown = |event: KeyboardEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let play = input
            .closest(".app")
            .ok()
            .flatten()
            .and_then(|app| find(&app, ".play, .pause, .editable .cells"));
        if let Some(play) = play.filter(|_| event.key() == "Enter" && !event.is_composing()) {
            event.prevent_default();
            focus(&play);
        }
    };

    html! {
        <div class="picker">
            { course.map(|course| select(ui, id!("lesson"), lessons(ui), course.lesson.id)) }
            if is_play {
                { button(ui, "opener", id!("puzzles"), Action::SetDialog(Some(Dialog::Puzzles))) }
            } else if course.is_none_or(|course| course.lesson.uses_method) {
                { select(ui, id!("method"), methods(ui), subject.method) }
            }
            <div class="stepper" hidden={course.is_some_and(|course| !course.has_sizes())}>
                { icon_button(ui, Icon::Minus, id!("size-smaller"), resize(-1)) }
                <label>
                    <input ref={input} type="text" inputmode="numeric" autocomplete="off" aria-label={ui.word(id!("size"))}
                        data-digits={if is_huge { "many".into() } else { n.to_string().len().to_string() }} {onchange} {onfocus} {onkeydown} />
                    <span aria-hidden="true">{ (!is_huge).then(|| ui.text(&message!("size-suffix", topic = subject.topic, n))) }</span>
                </label>
                { icon_button(ui, Icon::Plus, id!("size-larger"), resize(1)) }
            </div>
        </div>
    }
}

fn lessons(ui: &Ui) -> Vec<Item> {
    ui.state
        .lessons()
        .iter()
        .map(|lesson| Item::new(lesson.id, ui.word(lesson.name), Action::SetLesson(lesson.id)))
        .collect()
}

fn methods(ui: &Ui) -> Vec<Item> {
    let subject = Subject { n: ui.state.size(), ..ui.state.subject };
    let automatic = match (Subject { method: AUTO, ..subject }).outline() {
        Some(outline) if subject.why_impossible().is_none() => {
            message!("auto-with", method = Argument::Name(outline.name))
        }
        _ => message!("auto-name"),
    };
    let item = |outline: &'static Outline| {
        let sizes = match outline.sizes {
            Sizes::ANY => message!("any-size"),
            sizes => message!("method-sizes", sizes = sizes.examples()),
        };
        Item {
            group: Some(ui.text(&sizes)),
            ..Item::new(outline.id, ui.word(outline.name), Action::SetMethod(outline.id))
        }
    };
    let outlines = subject.topic.methods().outlines().into_iter().map(item);
    [Item::new(AUTO, ui.text(&automatic), Action::SetMethod(AUTO))]
        .into_iter()
        .chain(outlines)
        .collect()
}
