//! Provides the fields from which the dialogs build their forms. They use no real `<form>`, because
//! a sandboxed frame would refuse to submit it.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use zongheng_core::Refusal;
use zongheng_core::text::{MessageId, id};
use zongheng_state::Action;
use zongheng_state::activity::Delivered;

use crate::web::dom::target_within;
use crate::web::files;
use crate::web::ui::Ui;

/// A `Form` draws fields whose values are kept together in one `T`. Each field takes a function
/// that writes its new value into the `T`.
pub(super) struct Form<'a, T> {
    pub ui: &'a Ui,
    pub values: UseStateHandle<T>,
}

impl<T: Clone + 'static> Form<'_, T> {
    fn setter<V: 'static>(&self, set: fn(&mut T, V)) -> Callback<V> {
        let values = self.values.clone();
        Callback::from(move |value| {
            let mut changed = T::clone(&values);
            set(&mut changed, value);
            values.set(changed);
        })
    }

    /// Returns a labelled text box that starts with `value`.
    pub fn text_box(&self, label: MessageId, value: &str, set: fn(&mut T, String)) -> Html {
        text_box(self.ui.word(label), value, self.setter(set))
    }

    /// Returns a labelled checkbox.
    pub fn checkbox(&self, label: MessageId, is_ticked: bool, set: fn(&mut T, bool)) -> Html {
        let onchange = self
            .setter(set)
            .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
        html! { <label class="radio"><input type="checkbox" checked={is_ticked} {onchange} />{ self.ui.word(label) }</label> }
    }

    /// Returns a labelled drop-down list. Each option is a value and its label.
    pub fn list(
        &self,
        label: MessageId,
        options: Vec<(String, AttrValue)>,
        current: &str,
        set: fn(&mut T, String),
    ) -> Html {
        choice_list(self.ui.word(label), options, current, self.setter(set))
    }
}

/// Returns a labelled drop-down list that passes the chosen value to `on_choice`. Each option is a
/// value and its label.
pub(super) fn choice_list(
    label: AttrValue,
    options: Vec<(String, AttrValue)>,
    current: &str,
    on_choice: Callback<String>,
) -> Html {
    html! { <ChoiceList {label} {options} current={String::from(current)} {on_choice} /> }
}

#[derive(PartialEq, Properties)]
struct ChoiceListProps {
    label: AttrValue,
    options: Vec<(String, AttrValue)>,
    current: AttrValue,
    on_choice: Callback<String>,
}

/// Draws the list for [`choice_list`], and keeps its selection equal to `current`.
#[component]
fn ChoiceList(ChoiceListProps { label, options, current, on_choice }: &ChoiceListProps) -> Html {
    let list = use_node_ref();
    {
        // Once a user has picked, the `selected` attribute no longer moves the choice.
        let (list, current) = (list.clone(), current.clone());
        use_effect(move || {
            drop(list.cast::<HtmlSelectElement>().inspect(|list| list.set_value(&current)))
        });
    }
    let onchange =
        on_choice.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    let option = |(value, label): &(String, AttrValue)| html! { <option value={value.clone()}>{ label }</option> };
    html! { <label class="labelled">{ label }<select ref={list} class="field" {onchange}>{ for options.iter().map(option) }</select></label> }
}

/// Returns a labelled one-line box that starts with `value`, and passes each edit to `on_text`.
pub(in crate::web::components) fn text_box(
    label: AttrValue,
    value: &str,
    on_text: Callback<String>,
) -> Html {
    html! { <TextBox {label} first={String::from(value)} {on_text} is_multiline=false /> }
}

/// Returns a labelled box of several lines that starts with `value`, and passes each edit to
/// `on_text`.
pub(super) fn text_area(label: AttrValue, value: &str, on_text: Callback<String>) -> Html {
    html! { <TextBox {label} first={String::from(value)} {on_text} is_multiline=true /> }
}

#[derive(PartialEq, Properties)]
struct TextBoxProps {
    label: AttrValue,
    /// The text that the box starts with. Later changes to this property are ignored.
    first: AttrValue,
    on_text: Callback<String>,
    is_multiline: bool,
}

/// Draws a text box whose text is set only once, because a render that came after the next key
/// would undo that key. The label must therefore always have the same children, or Yew would make a
/// new, empty box.
#[component]
fn TextBox(TextBoxProps { label, first, on_text, is_multiline }: &TextBoxProps) -> Html {
    let (input, text) = (use_node_ref(), first.clone());
    use_effect_with((input.clone(), *is_multiline), move |(input, _)| {
        input.cast::<HtmlInputElement>().inspect(|input| input.set_value(&text));
    });
    // The cast also suits a text area, which has the same `value` property.
    let oninput = on_text
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="labelled">
            { label }
            if *is_multiline {
                <textarea ref={input} class="field prose" rows="3" {oninput} />
            } else {
                <input ref={input} class="field" type="text" autocomplete="off" {oninput} />
            }
        </label>
    }
}

/// Returns `fields` with an Apply button that dispatches the action in `outcome`. Between them
/// stands `preview`, or the refusal if there is no action. Enter in a text box presses the button.
pub(super) fn with_apply(
    ui: &Ui,
    fields: Html,
    preview: Html,
    outcome: Result<Action, Refusal>,
) -> Html {
    let (dispatch, action) = (ui.dispatch.clone(), outcome.clone().ok());
    let submit =
        Callback::from(move |()| action.iter().for_each(|action| dispatch.emit(action.clone())));
    let onclick = submit.reform(|_| ());
    let onkeydown = on_enter(submit);
    html! {
        <div class="stack" {onkeydown}>
            { fields }
            <div aria-live="polite">
                if let Err(refusal) = &outcome { <p class="error">{ ui.prose(&[refusal.message()]) }</p> } else { { preview } }
            </div>
            <button type="button" class="button primary" aria-disabled={outcome.is_err().then_some("true")} {onclick}>{ ui.word(id!("apply")) }</button>
        </div>
    }
}

/// Returns a key handler for a group of fields, which calls `submit` on Enter in one of its boxes.
pub(in crate::web::components) fn on_enter(submit: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter"
            && !event.is_composing()
            && target_within(&event, "input").is_some()
        {
            event.prevent_default();
            submit.emit(());
        }
    })
}

/// Returns a button that lets the user choose files. `take` turns the files' texts into the action
/// to dispatch.
pub(in crate::web::components) fn file_button(
    ui: &Ui,
    label: MessageId,
    multiple: bool,
    take: fn(Vec<Delivered>) -> Action,
) -> Html {
    let dispatch = ui.dispatch.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.files().inspect(|chosen| files::read_all(chosen, take, dispatch.clone()));
        input.set_value("");
    };
    html! { <label class="button file">{ ui.word(label) }<input type="file" {multiple} {onchange} /></label> }
}
