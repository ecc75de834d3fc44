//! Draws the box in which a pupil types the answer to a question, in Play and in activities.

use web_sys::HtmlInputElement;
use yew::prelude::*;
use zongheng_core::text::id;

use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(super) struct AnswerBoxProps {
    pub ui: Ui,
    /// The answer that was last given.
    pub given: AttrValue,
    /// Text that was typed earlier and not checked. The box starts with it in place of `given`.
    #[prop_or_default]
    pub typed: AttrValue,
    /// Gets the box's text each time that it changes.
    #[prop_or_default]
    pub on_typing: Callback<String>,
    pub on_answer: Callback<String>,
}

/// Draws a text box and a Check button. Enter or the button passes the text to `on_answer`.
#[component]
pub(super) fn AnswerBox(
    AnswerBoxProps { ui, given, typed, on_typing, on_answer }: &AnswerBoxProps,
) -> Html {
    let input = use_node_ref();
    // The text is set only when `given` changes, so that a move on the board does not undo typing.
    let typed = typed.clone();
    use_effect_with((input.clone(), given.clone()), move |(input, given)| {
        let text = if typed.is_empty() { given } else { &typed };
        input.cast::<HtmlInputElement>().inspect(|input| input.set_value(text));
    });
    let oninput = on_typing
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let submit = {
        let input = input.clone();
        on_answer.reform(move |()| {
            input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
        })
    };
    let onclick = submit.reform(|_| ());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            submit.emit(());
        }
    };
    html! {
        <div class="answer">
            <input ref={input} class="field" type="text" autocomplete="off" aria-label={ui.word(id!("answer"))} placeholder={ui.word(id!("answer"))} {onkeydown} {oninput} />
            <button type="button" class="button primary keeps-focus" {onclick}>{ ui.word(id!("answer-check")) }</button>
        </div>
    }
}
