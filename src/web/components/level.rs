//! Draws the two bars of an open level. Its board is drawn by the same components as any other.

use yew::prelude::*;
use zongheng_core::text::{id, message};
use zongheng_state::{
    Action, Challenge, Controls, Dialog, Edit, LevelRun, Menu, Query, SessionAction, Settings,
};

use super::header::{language_list, setting, theme_list};
use super::icons::Icon;
use super::layout::Layout;
use super::link::{link, way_back};
use super::popover::Popover;
use super::stars::stars;
use super::widgets::{button, icon_button};
use crate::web::ui::Ui;

const fn edit(edit: Edit) -> Action {
    Action::Session(SessionAction::Edit(edit))
}

/// Returns the bar above a level, with its way back, its name and its menu. `another` is the
/// puzzle to which "Another like this" leads.
pub(super) fn header(
    ui: &Ui,
    level: &LevelRun,
    another: Option<Challenge>,
    settings: Settings,
    is_page: bool,
) -> Html {
    let challenge = level.challenge;
    let place = match challenge {
        Challenge::Day(date) => Some(date.to_string().into()),
        _ => challenge.stage().map(|stage| ui.word(stage)),
    };
    let solution = level.play().filter(|_| level.takes_moves()).map(|play| {
        let label = if play.work().question.is_some() { id!("answer-show") } else { id!("finish") };
        button(ui, "", label, edit(Edit::Ask(Query::Finish)))
    });
    let restart = if level.stars().is_some() { id!("level-again") } else { id!("work-restart") };
    html! {
        <header class="header menu-bar">
            if settings.controls == Controls::Full { { way_back(ui, challenge.menu()) } }
            <@{if is_page { "h1" } else { "div" }} class="title">
                { ui.text(&challenge.title()) }{ " " }<span class="note">{ place }</span>
            </@>
            <Popover icon={Icon::Menu} label={ui.word(id!("menu"))}>
                <div class="menu stack">
                    { button(ui, "", restart, Action::RestartLevel) }
                    { solution }
                    { another.map(|another| button(ui, "", id!("next-puzzle"), Action::Follow(another.link()))) }
                    { button(ui, "", id!("guide"), Action::SetDialog(Some(Dialog::Guide))) }
                </div>
                { setting(ui, id!("language"), language_list(ui)) }
                { setting(ui, id!("theme"), theme_list(ui, settings.theme)) }
            </Popover>
        </header>
    }
}

/// Returns the sentence about the level's idea, which stands where the picker does elsewhere.
pub(super) fn idea(ui: &Ui, level: &LevelRun) -> Html {
    html! { if let Some(idea) = level.idea() { <p class="idea">{ ui.prose(&[idea]) }</p> } }
}

/// Returns the bar under a level: Undo and Hint while it is open, and then its stars and the way
/// on.
pub(super) fn footer(
    ui: &Ui,
    level: &LevelRun,
    another: Option<Challenge>,
    layout: Layout,
    is_presenting: bool,
) -> Html {
    let earned = |count: u8| {
        let words = ui.text(&message!("stars-earned", stars = i32::from(count)));
        html! { <>{ stars(count) }<span class="unseen">{ words }</span></> }
    };
    let undo = level.play().map(|play| {
        let is_dimmed = !play.history().can_undo();
        html! {
            <button type="button" class="button" aria-disabled={is_dimmed.then_some("true")} onclick={ui.on(edit(Edit::Undo))}>
                { Icon::Undo.view() }{ ui.word(id!("undo")) }
            </button>
        }
    });
    html! {
        <section class="transport level-bar" aria-label={ui.word(id!("tools"))}>
            <p class="reward" aria-live="polite">{ level.stars().map(earned) }</p>
            if level.stars().is_some() {
                { icon_button(ui, Icon::Undo, id!("level-again"), Some(Action::RestartLevel)) }
                { ways_on(ui, level.challenge, another, layout) }
            } else {
                { undo }
                { button(ui, "primary", id!("hint"), edit(Edit::Ask(Query::Hint))) }
            }
            if is_presenting {
                { icon_button(ui, Icon::Close, id!("stop-presenting"), Some(Action::Session(SessionAction::Present(false)))) }
            }
        </section>
    }
}

/// Returns the links that follow a finished puzzle. The last of them is the obvious next step.
fn ways_on(ui: &Ui, challenge: Challenge, another: Option<Challenge>, layout: Layout) -> Html {
    let to = |class, label, keys: String| link(ui, class, &keys, ui.word(label).into());
    match (challenge.next_level(), another) {
        (Some(next), _) => html! {
            <>
                { another.filter(|_| !layout.is_narrow).map(|another| to("button", id!("next-puzzle"), another.link())) }
                { to("button primary", id!("level-next"), next.link()) }
            </>
        },
        (None, Some(another)) => to("button primary", id!("next-puzzle"), another.link()),
        (None, None) => {
            to("button primary", id!("day-more"), Menu::Puzzles(challenge.topic()).link())
        }
    }
}
