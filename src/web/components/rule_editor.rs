//! Draws the editor in which pupils write their own construction rule. It has a text box with
//! on-screen keys, dials that change the rule's numbers, and a report of any mistake.

use std::slice::from_ref;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;
use zongheng_core::lesson::LessonCommand;
use zongheng_core::own_rule::Dial;
use zongheng_core::text::id;
use zongheng_state::{Action, Offer, RuleEditor, SessionAction};

use super::icons::Icon;
use super::widgets::{Item, select, stepper};
use crate::web::dom::focus;
use crate::web::ui::{Ui, with_italic_variables};

/// The most lines to which the text box grows.
const MOST_ROWS: usize = 4;

#[derive(PartialEq, Properties)]
pub(super) struct EditorProps {
    pub ui: Ui,
    pub editor: RuleEditor,
}

/// Draws the whole rule editor.
#[component]
pub(super) fn Editor(EditorProps { ui, editor }: &EditorProps) -> Html {
    let RuleEditor { text, keys, aids, problem, pointer, set_aside, .. } = editor;
    let pointer = pointer.as_ref().map(|[before, slip, after]| {
        html! { <p class="pointer" aria-hidden="true">{ before }<mark>{ slip }</mark>{ after }</p> }
    });
    let hints = aids.note.iter().chain(&aids.tap_hint);
    html! {
        <div class={classes!("rule-editor", (!aids.dials.is_empty()).then_some("with-dials"))}>
            if !keys.is_empty() {
                <RuleBox ui={ui.clone()} text={AttrValue::from(text.clone())} keys={*keys} is_wrong={problem.is_some()}>
                    { formulas(ui, editor) }
                </RuleBox>
            } else if aids.dials.is_empty() {
                // A rule from a link may be too broken for dials, and then needs another way out.
                <div class="controls">{ formulas(ui, editor) }</div>
            }
            <div class="set-aside">{ for set_aside.iter().map(|offer| return_button(ui, offer)) }</div>
            <div id="rule-problem" class="problem" role="status">
                { pointer }
                { problem.as_ref().map(|problem| html! { <p class="error">{ ui.prose(from_ref(problem)) }</p> }) }
            </div>
            <div class="controls dials">{ for aids.dials.iter().map(|entry| dial(ui, entry)) }</div>
            // The remarks come after the dials, so that a remark never moves a dial from under a
            // finger.
            <div class="remarks" aria-live="polite">
                { for aids.remarks.iter().map(|remark| html! { <p class="remark">{ ui.prose(from_ref(remark)) }</p> }) }
            </div>
            if problem.is_none() {
                { for hints.map(|hint| html! { <p class="note">{ ui.prose(from_ref(hint)) }</p> }) }
            }
        </div>
    }
}

/// Returns a button that brings back a rule that was set aside.
fn return_button(ui: &Ui, Offer { label, action }: &Offer) -> Html {
    // Focus in the editor would unfold its keys, and so move this button from under the pointer.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <button type="button" class="button" title={ui.text(label)} {onmousedown} onclick={ui.on(action.clone())}>
            { Icon::Undo.view() }<span>{ ui.prose(from_ref(label)) }</span>
        </button>
    }
}

fn dial(ui: &Ui, Dial { label, value, less, more }: &Dial) -> Html {
    stepper(
        ui,
        *label,
        *value,
        [less, more]
            .map(|rule| rule.clone().map(|value| Action::Session(SessionAction::EditRule(value)))),
    )
}

/// Returns the drop-down list that opens a ready-made rule.
fn formulas(ui: &Ui, editor: &RuleEditor) -> Html {
    let items = editor.formulas.iter().map(|&(name, rule)| {
        let open = LessonCommand::UseRule(rule.into(), None);
        Item::new(name.name(), ui.word(name), Action::Session(SessionAction::Lesson(open)))
    });
    let title = Item::new("", ui.word(id!("own-open")), Action::Session(SessionAction::Pause));
    select(ui, id!("own-open"), [title].into_iter().chain(items).collect(), "")
}

#[derive(PartialEq, Properties)]
struct RuleBoxProps {
    ui: Ui,
    text: AttrValue,
    /// The text that each on-screen key inserts.
    keys: &'static [&'static str],
    is_wrong: bool,
    /// The controls that stand beside the text box.
    children: Html,
}

/// Draws the rule's text box and its on-screen keys, and dispatches each edit.
#[component]
fn RuleBox(RuleBoxProps { ui, text, keys, is_wrong, children }: &RuleBoxProps) -> Html {
    let area = use_node_ref();
    // This list holds the texts that were typed but have not come back as `text` yet. Writing such
    // a text into the box would undo later keys.
    let typed = use_mut_ref(Vec::<String>::new);
    use_effect_with(text.clone(), {
        let (area, typed) = (area.clone(), typed.clone());
        move |text| {
            let mut typed = typed.borrow_mut();
            match typed.iter().rposition(|sent| sent == text.as_str()) {
                Some(index) => drop(typed.drain(..=index)),
                None => {
                    typed.clear();
                    area.cast::<HtmlTextAreaElement>().inspect(|area| area.set_value(text));
                }
            }
        }
    });
    let send = {
        let (area, dispatch) = (area.clone(), ui.dispatch.clone());
        Callback::from(move |inserted: Option<&str>| {
            let Some(area) = area.cast::<HtmlTextAreaElement>() else { return };
            inserted.inspect(|text| insert(&area, text));
            typed.borrow_mut().push(area.value());
            dispatch.emit(Action::Session(SessionAction::EditRule(area.value())));
        })
    };
    let key = |&key: &&'static str| {
        let label = if key.starts_with('\n') {
            ui.word(id!("own-new-piece")).into()
        } else {
            with_italic_variables(key.trim())
        };
        // The text box keeps the focus, so a tablet's keyboard does not close.
        let onmousedown = |event: MouseEvent| event.prevent_default();
        html! { <button type="button" class="button keeps-focus" {onmousedown} onclick={send.reform(move |_| Some(key))}>{ label }</button> }
    };
    html! {
        <>
            <div class="rule-line">
                <textarea ref={area} class="field" rows={text.split('\n').count().min(MOST_ROWS).to_string()}
                    aria-label={ui.word(id!("own-text"))} aria-describedby="rule-problem" aria-invalid={is_wrong.then_some("true")}
                    autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false" oninput={send.reform(|_| None)} />
                { children.clone() }
            </div>
            <div class="rule-keys" role="group" aria-label={ui.word(id!("own-keys"))}>{ for keys.iter().map(key) }</div>
        </>
    }
}

/// Replaces the text area's selection with `text`, and focuses the area.
fn insert(area: &HtmlTextAreaElement, text: &str) {
    let [start, end] = [area.selection_start(), area.selection_end()]
        .map(|index| index.ok().flatten().unwrap_or(0));
    let _ = area.set_range_text_with_start_and_end_and_mode(text, start, end, "end");
    focus(area);
}
