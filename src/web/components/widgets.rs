//! The few kinds of control that everything is made of.

use web_sys::HtmlSelectElement;
use yew::prelude::*;
use zongheng_core::text::{Language, MessageId, id, with_minus};
use zongheng_state::{Action, Dialog, Offer, Reportable};

use super::icons::Icon;
use crate::web::dom::focus;
use crate::web::ui::Ui;

/// `None` dims the button. It stays focusable, so the focus is not lost at the end of a replay.
pub(super) fn icon_button(ui: &Ui, icon: Icon, label: MessageId, action: Option<Action>) -> Html {
    html! { <IconButton language={ui.language} {icon} {label} {action} dispatch={&ui.dispatch} /> }
}

#[derive(PartialEq, Properties)]
struct IconButtonProps {
    language: Language,
    icon: Icon,
    label: MessageId,
    action: Option<Action>,
    dispatch: Callback<Action>,
}

/// A component, since the transport has many and a step changes hardly any.
#[component]
fn IconButton(props: &IconButtonProps) -> Html {
    let name = AttrValue::from(props.language.word(props.label));
    let onclick = props.action.clone().map(|action| props.dispatch.reform(move |_| action.clone()));
    html! {
        <button type="button" class={classes!("button", "square", props.label.name())} aria-label={&name} title={&name}
            aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            { props.icon.view() }
        </button>
    }
}

/// `class` is added to the usual one.
pub(super) fn button(ui: &Ui, class: &'static str, label: MessageId, action: Action) -> Html {
    html! { <button type="button" class={classes!("button", class)} onclick={ui.on(action)}>{ ui.word(label) }</button> }
}

/// A number between the actions that lower and raise it.
pub(super) fn stepper(
    ui: &Ui,
    label: MessageId,
    value: i32,
    [less, more]: [Option<Action>; 2],
) -> Html {
    html! {
        <div class="stepper" role="group" aria-label={ui.word(label)}>
            <span class="name" aria-hidden="true">{ ui.word(label) }</span>
            { icon_button(ui, Icon::Minus, id!("less"), less) }
            <output>{ with_minus(value) }</output>
            { icon_button(ui, Icon::Plus, id!("more"), more) }
        </div>
    }
}

/// Opens a table or a chart for saving and copying.
pub(super) fn report_button(ui: &Ui, source: Reportable) -> Html {
    icon_button(
        ui,
        Icon::Save,
        id!("report"),
        Some(Action::SetDialog(Some(Dialog::Report(source)))),
    )
}

/// A row of choices: each a label, whether it is the present one, and what picks it.
pub(super) fn segments(
    label: AttrValue,
    choices: Vec<(AttrValue, bool, Callback<MouseEvent>)>,
) -> Html {
    let choice = |(label, is_on, onclick): (AttrValue, bool, Callback<MouseEvent>)| {
        html! { <button type="button" aria-pressed={flag(is_on)} {onclick}>{ label }</button> }
    };
    html! { <div class="segments" role="group" aria-label={label}>{ for choices.into_iter().map(choice) }</div> }
}

pub(super) fn toggle(
    ui: &Ui,
    icon: Option<Icon>,
    label: MessageId,
    is_on: bool,
    action: Action,
) -> Html {
    let name = ui.word(label);
    let class = if icon.is_some() { "button square" } else { "switch" };
    html! {
        <button type="button" {class} aria-pressed={flag(is_on)} aria-label={icon.map(|_| name.clone())}
            title={icon.map(|_| name.clone())} onclick={ui.on(action)}>
            { icon.map_or_else(|| name.clone().into(), Icon::view) }
        </button>
    }
}

pub(super) fn offers(ui: &Ui, offers: &[Offer]) -> Html {
    let button = |offer: &Offer| {
        html! {
            <button type="button" class="button primary" onclick={ui.on(offer.action.clone())}>
                <span>{ ui.prose(std::slice::from_ref(&offer.label)) }</span>
            </button>
        }
    };
    html! { if !offers.is_empty() { <div class="offers">{ for offers.iter().map(button) }</div> } }
}

/// The way round what a sandbox forbids.
pub(super) fn new_tab_link(ui: &Ui, href: String) -> Html {
    html! { <a class="button" {href} target="_blank" rel="noopener">{ ui.word(id!("new-tab")) }</a> }
}

/// Makes a node anew whenever its key changes. Yew heeds a key only in a list.
pub(super) fn keyed(node: Html) -> Html {
    Html::from_iter([node])
}

pub(super) const fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

#[derive(Clone, PartialEq)]
pub(super) struct Item {
    pub value: AttrValue,
    pub label: AttrValue,
    /// Neighbours with the same group stand under that heading.
    pub group: Option<AttrValue>,
    pub action: Action,
}

impl Item {
    pub fn new(value: impl Into<AttrValue>, label: impl Into<AttrValue>, action: Action) -> Self {
        Self { value: value.into(), label: label.into(), group: None, action }
    }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    class: &'static str,
    label: AttrValue,
    items: Vec<Item>,
    value: AttrValue,
    dispatch: Callback<Action>,
}

/// A native drop-down list, named by the message `label`.
pub(super) fn select(
    ui: &Ui,
    label: MessageId,
    items: Vec<Item>,
    value: impl Into<AttrValue>,
) -> Html {
    html! { <Select class={label.name()} label={ui.word(label)} {items} value={value.into()} dispatch={&ui.dispatch} /> }
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    let is_by_pointer = use_mut_ref(|| false);
    {
        // Once a user has picked, the `selected` attribute no longer moves the choice.
        let (node, value) = (node.clone(), props.value.clone());
        use_effect(move || {
            if let Some(select) = node.cast::<HtmlSelectElement>() {
                select.set_value(&value);
            }
        });
    }
    let note_pointer = |is_pointer: bool| {
        let is_by_pointer = is_by_pointer.clone();
        move || *is_by_pointer.borrow_mut() = is_pointer
    };
    let (pointed, typed) = (note_pointer(true), note_pointer(false));
    let onchange = {
        let (items, value) = (props.items.clone(), props.value.clone());
        let dispatch = props.dispatch.clone();
        move |event: Event| {
            let select: HtmlSelectElement = event.target_unchecked_into();
            let picked = select.value();
            // A pick may leave the value as it was, and then nothing is drawn again.
            select.set_value(&value);
            if let Some(item) = items.iter().find(|item| item.value == picked) {
                dispatch.emit(item.action.clone());
            }
            // Otherwise the next arrow key would pick again instead of stepping.
            if let (true, Ok(Some(root))) = (*is_by_pointer.borrow(), select.closest(".app")) {
                focus(&root);
            }
        }
    };

    let option = |item: &Item| html! { <option value={&item.value}>{ &item.label }</option> };
    let group = |items: &[Item]| {
        let options: Html = items.iter().map(option).collect();
        match items.first().and_then(|item| item.group.clone()) {
            Some(label) => html! { <optgroup {label}>{ options }</optgroup> },
            None => options,
        }
    };
    html! {
        <span class={classes!("select", props.class)}>
            <select ref={node} aria-label={&props.label} title={&props.label} {onchange}
                onpointerdown={move |_| pointed()} onkeydown={move |_| typed()}>
                { for props.items.chunk_by(|one, next| one.group == next.group).map(group) }
            </select>
            { Icon::Down.view() }
        </span>
    }
}
