//! Provides the basic controls from which the other components are built: buttons, switches,
//! steppers and drop-down lists.

use web_sys::HtmlSelectElement;
use yew::prelude::*;
use zongheng_core::text::{Language, MessageId, id, with_minus};
use zongheng_state::{Action, Dialog, Offer, Reportable};

use super::icons::Icon;
use crate::web::dom::focus;
use crate::web::ui::Ui;

/// Returns a square button with an icon. Without an action the button is dimmed but stays
/// focusable, so that the focus is not lost at the end of a replay.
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

/// Draws the button for [`icon_button`]. It is a component because the transport has many of these
/// buttons, and a step changes hardly any.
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

/// Returns a text button that dispatches `action`. `class` is added to the usual CSS class.
pub(super) fn button(ui: &Ui, class: &'static str, label: MessageId, action: Action) -> Html {
    html! { <button type="button" class={classes!("button", class)} onclick={ui.on(action)}>{ ui.word(label) }</button> }
}

/// Returns a number between two buttons that lower and raise it. A missing action dims its button.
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

/// Returns the button that opens a table or a chart for saving and copying.
pub(super) fn report_button(ui: &Ui, source: Reportable) -> Html {
    icon_button(
        ui,
        Icon::Save,
        id!("report"),
        Some(Action::SetDialog(Some(Dialog::Report(source)))),
    )
}

/// Returns a segmented control, which is a row of buttons of which one is pressed. Each choice is a
/// label, whether it is the current choice, and its click handler.
pub(super) fn segments(
    label: AttrValue,
    choices: Vec<(AttrValue, bool, Callback<MouseEvent>)>,
) -> Html {
    let choice = |(label, is_on, onclick): (AttrValue, bool, Callback<MouseEvent>)| {
        html! { <button type="button" aria-pressed={flag(is_on)} {onclick}>{ label }</button> }
    };
    html! { <div class="segments" role="group" aria-label={label}>{ for choices.into_iter().map(choice) }</div> }
}

/// Returns a button that is on or off. It is a square button if it has an icon, and otherwise a
/// labelled switch.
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

/// Returns a button for each action that a message offers, or nothing if there are none.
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

/// Returns a link that opens the app in a new tab, where a sandbox's limits do not apply.
pub(super) fn new_tab_link(ui: &Ui, href: String) -> Html {
    html! { <a class="button" {href} target="_blank" rel="noopener">{ ui.word(id!("new-tab")) }</a> }
}

/// Wraps a node so that it is made anew whenever its key changes. Yew heeds a key only in a list.
pub(super) fn keyed(node: Html) -> Html {
    Html::from_iter([node])
}

/// Returns a boolean as the value of an ARIA attribute.
pub(super) const fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

/// An `Item` is an option of a drop-down list, with the action that choosing it dispatches.
#[derive(Clone, PartialEq)]
pub(super) struct Item {
    pub value: AttrValue,
    pub label: AttrValue,
    /// The heading under which this item stands, together with neighbours that have the same
    /// heading.
    pub group: Option<AttrValue>,
    pub action: Action,
}

impl Item {
    /// Returns an item that belongs to no group.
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

/// Returns a native drop-down list with `value` selected. `label` is its accessible name.
pub(super) fn select(
    ui: &Ui,
    label: MessageId,
    items: Vec<Item>,
    value: impl Into<AttrValue>,
) -> Html {
    html! { <Select class={label.name()} label={ui.word(label)} {items} value={value.into()} dispatch={&ui.dispatch} /> }
}

/// Draws the list for [`select`], and keeps its selection equal to `value`.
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
            // After a pick by pointer the list gives up the focus, or the next arrow key would pick
            // again instead of stepping.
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
