//! Draws the final screen of an activity, which shows the outcome of each page and offers the link
//! or file that the pupil hands in.

use yew::prelude::*;
use zongheng_core::text::{id, message};
use zongheng_state::Action;
use zongheng_state::activity::scorm::Delivery;
use zongheng_state::activity::{Purpose, Run, RunAction};

use super::summary;
use crate::web::components::copyable::Copyable;
use crate::web::components::dialogs::{SaveButtons, text_box};
use crate::web::components::widgets::button;
use crate::web::export::Download;
use crate::web::links::Links;
use crate::web::ui::Ui;

/// Returns the hand-in screen. In a course system it reports the delivery instead of offering a
/// link.
pub(super) fn hand_in(ui: &Ui, run: &Run, delivery: Option<Delivery>, links: &Links) -> Html {
    let ((score, count), name) = (run.score(), run.record.name.trim());
    let link = format!("{}#hand-in={}", links.public_page(), run.record.for_handing_in().packed());
    let is_doing = run.purpose == Purpose::Doing;
    html! {
        <section key="hand-in" class="page-panel hand-in stack">
            <h2>{ ui.text(&if count > 0 { message!("activity-score", own = score, count) } else { message!("hand-in") }) }</h2>
            if !run.is_course() { { summary::findings(ui, run) } }
            { summary::pages(ui, run) }
            if let Some(Delivery::BetterScoreHeld(score)) = delivery {
                <p>{ ui.text(&message!("delivery-better", score = i64::from(score))) }</p>
            } else if delivery == Some(Delivery::Delivered) {
                <p>{ ui.text(&message!("hand-in-reported", name)) }</p>
            } else if run.purpose != Purpose::Review {
                <NameBox ui={ui.clone()} name={run.record.name.clone()} />
                <div class="stack">
                    if !name.is_empty() {
                        <Copyable ui={ui.clone()} label={id!("hand-in-link")} text={link.clone()} />
                        <SaveButtons ui={ui.clone()} files={vec![Download::link(name, &link)]} link={links.with_work()} />
                    }
                </div>
                if is_doing && delivery.is_none() {
                    <div class="shelf">
                        { button(ui, "", id!("who-switch"), Action::Run(RunAction::AskWho)) }
                    </div>
                }
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct NameBoxProps {
    ui: Ui,
    name: String,
}

/// Asks for the pupil's name. A name that the work already has is only shown, so that the next
/// pupil on a shared device does not take the work over by typing his own name in its place.
#[component]
fn NameBox(NameBoxProps { ui, name }: &NameBoxProps) -> Html {
    let is_editing = use_state_eq(|| name.trim().is_empty());
    if *is_editing {
        let on_name = ui.dispatch.reform(|name| Action::Run(RunAction::SetName(name)));
        return text_box(ui.word(id!("hand-in-name")), name, on_name);
    }
    html! {
        <div class="setting">
            <b>{ ui.text(&message!("hand-in-whose", name = name.trim())) }</b>
            <button type="button" class="button" onclick={move |_| is_editing.set(true)}>{ ui.word(id!("hand-in-correct-name")) }</button>
        </div>
    }
}
