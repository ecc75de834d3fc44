//! Warns a pupil whose activity is in a frame from another site, where Safari deletes what is stored
//! when the browser closes.

use yew::prelude::*;
use zongheng_core::text::id;
use zongheng_state::State;
use zongheng_state::activity::Purpose;

use crate::web::components::icons::Icon;
use crate::web::components::widgets::new_tab_link;
use crate::web::links::Links;
use crate::web::ui::Ui;

/// Returns the warning where it applies. A course system keeps the work itself, and storage that
/// has already failed has a warning of its own.
pub(in crate::web::components) fn foreign_frame_warning(
    ui: &Ui,
    state: &State,
    links: &Links,
) -> Html {
    let is_at_risk = state.delivery.is_none()
        && state.run.as_ref().is_some_and(|run| {
            run.purpose == Purpose::Doing && run.keeping(&state.records).failure().is_none()
        });
    html! {
        if is_at_risk && is_in_foreign_frame() { <Warning ui={ui.clone()} link={links.with_work()} /> }
    }
}

/// Returns whether the browser's tab shows a page from another origin. That page's address cannot
/// be read from here.
fn is_in_foreign_frame() -> bool {
    let top = web_sys::window().and_then(|window| window.top().ok()?);
    top.is_some_and(|top| js_sys::Reflect::get(&top, &"origin".into()).is_err())
}

#[derive(PartialEq, Properties)]
struct WarningProps {
    ui: Ui,
    /// The link that opens the activity with the work so far.
    link: String,
}

/// Draws the warning until the pupil dismisses it.
#[component]
fn Warning(WarningProps { ui, link }: &WarningProps) -> Html {
    let is_dismissed = use_state(|| false);
    let onclick = {
        let is_dismissed = is_dismissed.setter();
        move |_| is_dismissed.set(true)
    };
    html! {
        if !*is_dismissed {
            <div class="banner foreign-frame" role="note">
                <p>{ ui.word(id!("embed-foreign-frame")) }</p>
                { new_tab_link(ui, link.clone()) }
                <button type="button" class="button square" aria-label={ui.word(id!("dismiss"))} {onclick}>{ Icon::Close.view() }</button>
            </div>
        }
    }
}
