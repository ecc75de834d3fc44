//! Draws a button that opens a small panel of controls, such as a menu.

use web_sys::Element;
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::flag;
use crate::web::dom::{focus, target_within};

#[derive(PartialEq, Properties)]
pub(super) struct PopoverProps {
    pub icon: Icon,
    pub label: AttrValue,
    /// Whether the panel is a list of commands, any of which closes it.
    #[prop_or_default]
    pub is_menu: bool,
    /// A counter, such as the replay's step. The panel closes whenever the counter grows.
    #[prop_or_default]
    pub closes_at: usize,
    pub children: Html,
}

/// Draws the button and, while it is open, the panel. Escape or a click outside closes the panel.
#[component]
pub(super) fn Popover(props: &PopoverProps) -> Html {
    let is_open = use_state_eq(|| false);
    let button = use_node_ref();
    let before = use_mut_ref(|| props.closes_at);
    use_effect_with(props.closes_at, {
        let (is_open, button) = (is_open.clone(), button.clone());
        move |&now| {
            if before.replace(now) < now && *is_open {
                is_open.set(false);
                // The focus may have been inside the panel, so it goes to the app.
                button
                    .cast::<Element>()
                    .and_then(|button| button.closest(".app").ok()?)
                    .inspect(focus);
            }
        }
    });
    let set_open = |open: bool| {
        let is_open = is_open.setter();
        Callback::from(move |_: MouseEvent| is_open.set(open))
    };
    // Any button inside `.menu` or `.shelf` closes the panel. The settings stand outside those.
    let close_on_command = {
        let is_open = is_open.setter();
        move |event: MouseEvent| {
            if target_within(&event, ".menu button, .shelf button").is_some() {
                is_open.set(false);
            }
        }
    };
    let onkeydown = {
        let (is_open, button) = (is_open.clone(), button.clone());
        move |event: KeyboardEvent| {
            if *is_open
                && event.key() == "Escape"
                && let Some(button) = button.cast::<Element>()
            {
                event.prevent_default();
                is_open.set(false);
                focus(&button);
            }
        }
    };
    html! {
        <div class="popover" {onkeydown}>
            <button ref={button} type="button" class="button square keeps-focus" aria-label={&props.label} title={&props.label}
                aria-expanded={flag(*is_open)} onclick={set_open(!*is_open)}>
                { props.icon.view() }
            </button>
            if *is_open {
                <div class="backdrop" onclick={set_open(false)} />
                <div class={classes!("panel", props.is_menu.then_some("menu"))} onclick={close_on_command} role="group" aria-label={&props.label}>{ props.children.clone() }</div>
            }
        </div>
    }
}
