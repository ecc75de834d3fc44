//! Draws the bar at the top of a board. It says where the reader is, leads back to the menus,
//! chooses the view, and holds the commands and settings.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::layout::Occupancy;
use zongheng_core::lesson::Overlay;
use zongheng_core::puzzle::Topic;
use zongheng_core::text::{Language, MessageId, id};
use zongheng_state::activity::StudioAction;
use zongheng_state::{Action, Dialog, Menu, Session, SessionAction, Settings, Theme, View};

use super::Layout;
use super::embed::ManualLink;
use super::icons::Icon;
use super::link::{link, way_back};
use super::popover::Popover;
use super::present::Comparison;
use super::widgets::{Item, button, segments, select, toggle};
use crate::web::ui::Ui;

/// Returns the header. It is a component inside, so that a step of a replay does not redraw it.
pub(super) fn header(ui: &Ui, session: &Session, layout: Layout) -> Html {
    html! {
        <Header ui={ui.clone()} {layout} topic={session.subject.topic} view={session.view()} settings={session.settings}
            above={Menu::above(session)}
            is_page={session.surroundings.is_page} comparison={Comparison::of(session)} />
    }
}

/// Returns the drop-down list that chooses the language.
pub(super) fn language_list(ui: &Ui) -> Html {
    let items = Language::all().map(|option| {
        Item::new(
            option.tag(),
            option.own_name(),
            Action::Session(SessionAction::SetLanguage(option)),
        )
    });
    select(ui, id!("language"), items.collect(), ui.language.tag())
}

/// Returns the drop-down list that chooses the colour theme.
pub(super) fn theme_list(ui: &Ui, theme: Theme) -> Html {
    let items = Theme::ALL.iter().map(|&option| {
        Item::new(
            option.id(),
            ui.word(option.label()),
            Action::Session(SessionAction::SetTheme(option)),
        )
    });
    select(ui, id!("theme"), items.collect(), theme.id())
}

/// Returns a control with its label, as a line of a menu.
pub(super) fn setting(ui: &Ui, label: MessageId, control: Html) -> Html {
    html! { <label class="setting">{ ui.word(label) }{ control }</label> }
}

/// Returns the trail from the home page to the board's topic. Without room for the trail, an arrow
/// leads one step back along it.
fn breadcrumbs(ui: &Ui, topic: Topic, above: Menu, is_page: bool, has_room: bool) -> Html {
    let (door, title) = match above {
        Menu::Methods => (Some(id!("home-methods")), topic.profile().name),
        Menu::Puzzles(_) => (Some(id!("home-puzzles")), topic.profile().name),
        Menu::Home | Menu::Learn => (None, id!("home-investigate")),
    };
    html! {
        <nav class="breadcrumbs" aria-label={ui.word(id!("where-you-are"))}>
            if has_room {
                { link(ui, "brand", &Menu::Home.link(), ui.word(id!("app-name")).into()) }
                if let Some(door) = door {
                    { link(ui, "", &above.link(), ui.word(door).into()) }
                    { Icon::Next.view() }
                }
            } else {
                { way_back(ui, above) }
            }
            <@{if is_page { "h1" } else { "div" }} class="title">{ ui.word(title) }</@>
        </nav>
    }
}

#[derive(PartialEq, Properties)]
struct HeaderProps {
    ui: Ui,
    layout: Layout,
    topic: Topic,
    view: View,
    /// The menu to which the way back leads.
    above: Menu,
    settings: Settings,
    /// Whether the app is the whole page, so that the topic is the page's main heading.
    is_page: bool,
    comparison: Option<Comparison>,
}

/// Draws the header. As its room shrinks, tabs become drop-down lists and commands move into the
/// menu.
#[component]
fn Header(
    &HeaderProps { ref ui, layout, topic, view, above, settings, is_page, ref comparison }: &HeaderProps,
) -> Html {
    let Overlay { path, heat } = settings.overlay;
    let offered = View::ALL.iter().copied().filter(|option| option.is_offered_by(topic));
    let views = if !layout.has_room_for_views {
        let items = offered.map(|option| {
            Item::new(
                option.id(),
                ui.word(option.label()),
                Action::Session(SessionAction::SetView(option)),
            )
        });
        select(ui, id!("view"), items.collect(), view.id())
    } else {
        let tabs = offered.map(|option| {
            (ui.word(option.label()), option == view, ui.on(SessionAction::SetView(option)))
        });
        html! { <nav class="tabs">{ segments(ui.word(id!("view")), tabs.collect()) }</nav> }
    };
    let commands = html! {
        <>
            { button(ui, "", id!("present"), Action::Session(SessionAction::Present(true))) }
            { button(ui, "", id!("share"), Action::SetDialog(Some(Dialog::Share))) }
        </>
    };
    html! {
        <header class="header">
            { breadcrumbs(ui, topic, above, is_page, layout.has_room_for_trail) }
            { views }
            <span class="spacer" />
            if layout.is_roomy { { commands.clone() } }
            <Popover icon={Icon::Menu} label={ui.word(id!("menu"))}>
                <div class="shelf">
                    if !layout.is_roomy { { commands } }
                    if !layout.has_room_for_trail { { button(ui, "", id!("home"), Menu::Home.action()) } }
                    { button(ui, "", id!("studio-add-board"), Action::Studio(StudioAction::AddBoard)) }
                    { button(ui, "", id!("guide"), Action::SetDialog(Some(Dialog::Guide))) }
                    <ManualLink ui={ui.clone()} />
                </div>
                { setting(ui, id!("language"), language_list(ui)) }
                { setting(ui, id!("theme"), theme_list(ui, settings.theme)) }
                { comparison.as_ref().map(|comparison| setting(ui, id!("beside"), comparison.list(ui))) }
                if topic.takes_numbers() {
                    { toggle(ui, None, id!("show-sums"), settings.shows_sums, Action::Session(SessionAction::ToggleSums)) }
                }
                if topic.occupancy() == Occupancy::FullGrid {
                    { toggle(ui, None, id!("show-path"), path, Action::Session(SessionAction::SetOverlay(Overlay { path: !path, heat }))) }
                    { toggle(ui, None, id!("show-heat"), heat, Action::Session(SessionAction::SetOverlay(Overlay { path, heat: !heat }))) }
                }
            </Popover>
        </header>
    }
}
