//! Draws the text that goes with the board: the caption, the status line under it, and notices.

use std::slice::from_ref;

use yew::prelude::*;
use zongheng_core::judgement::Mood;
use zongheng_core::text::id;
use zongheng_state::{Action, Edit, Notice, Screen, SessionAction};

use super::answer::AnswerBox;
use super::icons::Icon;
use super::widgets::{icon_button, offers};
use crate::web::ui::{Ui, styled};

/// The width, in Latin letters, above which a caption is set in smaller type to fit the fixed room
/// that all captions get.
const LONG_CAPTION: usize = 118;

/// Returns a screen's phase, caption and status line, with the answer box if the task has a
/// question. A screen reader hears the latest move before them.
pub(super) fn narration(ui: &Ui, screen: &Screen) -> Html {
    let caption = ui.language.say_all(&screen.caption);
    let (mood, icon) = match screen.status.mood {
        Mood::Calm => ("calm", None),
        Mood::Noting => ("noting", None),
        Mood::Asking => ("asking", None),
        Mood::Good => ("good", Some(Icon::Check)),
        Mood::Bad => ("bad", Some(Icon::Close)),
        Mood::Chosen => ("chosen", Some(Icon::Target)),
    };
    let is_idle = screen.status.mood == Mood::Calm && screen.status.offers.is_empty();
    let is_crowded = screen.status.mood == Mood::Bad && screen.status.offers.len() > 1;
    html! {
        <div class="narration">
            <p class="spoken unseen" aria-live="polite" aria-atomic="true">{ ui.language.say_all(&screen.spoken).to_string() }</p>
            <p class="phase">{ ui.prose(screen.phase.as_slice()) }</p>
            <p class={classes!("caption", (caption.width() > LONG_CAPTION).then_some("long"))} aria-live="polite" aria-atomic="true">
                <span>{ styled(&caption) }</span>
            </p>
            <div class={classes!("status", mood, is_idle.then_some("idle"), screen.status.text.is_empty().then_some("wordless"), (!screen.status.offers.is_empty()).then_some("offering"), is_crowded.then_some("crowded"), screen.has_questions.then_some("stacked"))}>
                { icon.map(Icon::view) }
                <p role="status">{ ui.prose(&screen.status.text) }</p>
                { offers(ui, &screen.status.offers) }
            </div>
            if let Some(given) = screen.answer.clone() { <AnswerBox ui={ui.clone()} {given} on_answer={ui.dispatch.reform(|answer| Action::Session(SessionAction::Edit(Edit::Answer(answer))))} /> }
        </div>
    }
}

/// Returns the notices with a button that dismisses them. The container is always there, so that a
/// screen reader announces a new notice.
pub(super) fn notices(ui: &Ui, all: &[Notice]) -> Html {
    let notice = |notice: &Notice| {
        html! { <li><p>{ ui.prose(from_ref(&notice.text)) }</p>{ offers(ui, notice.offer.as_deref().map_or(&[], from_ref)) }</li> }
    };
    html! {
        <div class="notices" role="alert">
            if !all.is_empty() {
                <div class="notice">
                    <ul>{ for all.iter().map(notice) }</ul>
                    <div class="offers">{ icon_button(ui, Icon::Close, id!("dismiss"), Some(Action::DismissNotices)) }</div>
                </div>
            }
        </div>
    }
}
