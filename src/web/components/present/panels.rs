//! Draws the two panels that lie over a presented board: the ways to go on, and the QR code.

use std::slice::from_ref;

use yew::prelude::*;
use zongheng_core::text::id;
use zongheng_state::projector::ProjectorAction;
use zongheng_state::{Action, Offer};

use crate::web::components::dialogs::{public_page, qr_code, text_box};
use crate::web::components::icons::Icon;
use crate::web::components::widgets::icon_button;
use crate::web::ui::Ui;

fn close_button(ui: &Ui) -> Html {
    icon_button(ui, Icon::Close, id!("dismiss"), Some(Action::from(ProjectorAction::Show(None))))
}

/// Returns the ways to go on after the last step. The next click takes the `chosen` one.
pub(in crate::web::components) fn sequels(ui: &Ui, offers: &[Offer], chosen: usize) -> Html {
    let choice = |(index, offer): (usize, &Offer)| {
        let is_chosen = index == chosen;
        html! {
            <button type="button" class={classes!("button", is_chosen.then_some("primary"))}
                aria-current={is_chosen.then_some("true")} onclick={ui.on(offer.action.clone())}>
                { Icon::Next.view() }<span>{ ui.prose(from_ref(&offer.label)) }</span>
            </button>
        }
    };
    html! {
        <section class="sequels card" aria-live="polite" aria-label={ui.word(id!("sequels"))}>
            <div class="panel-head"><h2>{ ui.word(id!("sequels")) }</h2>{ close_button(ui) }</div>
            <>{ for offers.iter().enumerate().map(choice) }</>
            <p>{ ui.word(if offers.len() > 1 { id!("sequels-choose") } else { id!("sequels-accept") }) }</p>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct QrPanelProps {
    pub ui: Ui,
    /// The link of the board from `#` on, or `None` while the panel is closed.
    pub fragment: Option<String>,
    /// The URL of the app's page, which is empty if other devices cannot reach it.
    pub page: AttrValue,
}

/// Draws the QR code of the board. A copy of the app that was opened from a file first asks for the
/// app's address on the web, and keeps it for the next code.
#[component]
pub(in crate::web::components) fn QrPanel(
    QrPanelProps { ui, fragment, page }: &QrPanelProps,
) -> Html {
    let address = use_state_eq(String::new);
    let Some(fragment) = fragment else { return Html::default() };
    let is_local = page.is_empty();
    let page = if is_local { public_page(address.trim()) } else { Some(page.to_string()) };
    let code = page.map(|page| {
        qr_code(ui, &format!("{page}{fragment}"))
            .unwrap_or_else(|| html! { <p class="warning">{ ui.word(id!("qr-too-long")) }</p> })
    });
    let set_address = address.setter();
    html! {
        <section class="qr-panel card" aria-label={ui.word(id!("show-qr-code"))}>
            <div class="panel-head"><h2>{ ui.word(id!("qr-carry-on")) }</h2>{ close_button(ui) }</div>
            if is_local {
                { text_box(ui.word(id!("public-address")), &address, Callback::from(move |text| set_address.set(text))) }
            }
            { code.unwrap_or_else(|| html! { <p class="warning">{ ui.word(id!("link-is-local")) }</p> }) }
        </section>
    }
}
