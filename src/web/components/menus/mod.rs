//! Draws the screens that have no board: the home page, and the menus behind its doors.

mod cards;
mod gallery;
mod home;
mod ladder;
mod learn;
mod methods;

use yew::prelude::*;
use zongheng_core::text::id;
use zongheng_state::activity::{StudioAction, StudioView};
use zongheng_state::{Action, Dialog, Menu, Theme};

use super::embed::ManualLink;
use super::header::{language_list, setting, theme_list};
use super::icons::Icon;
use super::link::way_back;
use super::popover::Popover;
use super::widgets::button;
use crate::web::ui::Ui;

pub(super) use gallery::gallery;
pub(super) use home::HomePage;
pub(super) use ladder::{ladder, star_total};
pub(super) use learn::learn;
pub(super) use methods::MethodGallery;

/// Returns a menu's header: its way back and its title, or on the home page the app's name.
/// `extra` stands at the end, before the settings.
pub(super) fn header(ui: &Ui, menu: Menu, theme: Theme, extra: Html) -> Html {
    let is_home = menu == Menu::Home;
    html! {
        <header class="header menu-bar">
            if is_home {
                <h1 class="title">{ ui.word(id!("home-name")) }</h1>
            } else {
                { way_back(ui, Menu::Home) }
                <h1 class="title">{ ui.text(&menu.title()) }</h1>
            }
            { extra }
            if is_home {
                { button(ui, "", id!("for-teachers"), Action::Studio(StudioAction::Show(StudioView::Home))) }
                { language_list(ui) }
            }
            <Popover icon={Icon::Menu} label={ui.word(id!("menu"))}>
                <div class="menu stack">
                    { button(ui, "", id!("guide"), Action::SetDialog(Some(Dialog::Guide))) }
                    <ManualLink ui={ui.clone()} />
                    { button(ui, "", id!("next-pupil"), Action::SetDialog(Some(Dialog::NextPupil))) }
                </div>
                if !is_home { { setting(ui, id!("language"), language_list(ui)) } }
                { setting(ui, id!("theme"), theme_list(ui, theme)) }
            </Popover>
        </header>
    }
}
