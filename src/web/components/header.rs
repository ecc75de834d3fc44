//! Draws the bar at the top of the app, which chooses the topic and the view, and holds the menu of
//! commands and settings.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::layout::Occupancy;
use zongheng_core::lesson::Overlay;
use zongheng_core::puzzle::Topic;
use zongheng_core::text::{Language, id};
use zongheng_puzzles::TOPICS;
use zongheng_state::activity::{StudioAction, StudioView};
use zongheng_state::{Action, Dialog, Session, SessionAction, Settings, Theme, View};

use super::Layout;
use super::embed::ManualLink;
use super::icons::Icon;
use super::popover::Popover;
use super::present::Comparison;
use super::widgets::{Item, button, segments, select, toggle};
use crate::web::ui::Ui;

/// Returns the header. It is a component inside, so that a step of a replay does not redraw it.
pub(super) fn header(ui: &Ui, session: &Session, layout: Layout) -> Html {
    html! {
        <Header ui={ui.clone()} {layout} topic={session.subject.topic} view={session.view()} settings={session.settings}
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

#[derive(PartialEq, Properties)]
struct HeaderProps {
    ui: Ui,
    layout: Layout,
    topic: Topic,
    view: View,
    settings: Settings,
    /// Whether the app is the whole page, so that its name is the page's main heading.
    is_page: bool,
    comparison: Option<Comparison>,
}

/// Draws the header. As its room shrinks, tabs become drop-down lists and commands move into the
/// menu.
#[component]
fn Header(
    &HeaderProps { ref ui, layout, topic, view, settings, is_page, ref comparison }: &HeaderProps,
) -> Html {
    let Overlay { path, heat } = settings.overlay;
    let topics = if !layout.is_roomy {
        let items = TOPICS.iter().map(|&option| {
            Item::new(
                option.id(),
                ui.word(option.profile().name),
                Action::Session(SessionAction::SetTopic(option)),
            )
        });
        select(ui, id!("topic"), items.collect(), topic.id())
    } else {
        let tabs = TOPICS.iter().map(|&option| {
            (
                ui.word(option.profile().name),
                option == topic,
                ui.on(SessionAction::SetTopic(option)),
            )
        });
        segments(ui.word(id!("topic")), tabs.collect())
    };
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
    let (language, theme) = (language_list(ui), theme_list(ui, settings.theme));
    let commands = html! {
        <>
            { button(ui, "", id!("present"), Action::Session(SessionAction::Present(true))) }
            { button(ui, "", id!("share"), Action::SetDialog(Some(Dialog::Share))) }
        </>
    };
    let setting =
        |label, control| html! { <label class="setting">{ ui.word(label) }{ control }</label> };
    html! {
        <header class="header">
            <@{if is_page { "h1" } else { "div" }} class="brand">{ ui.word(id!("app-name")) }</@>
            { topics }
            { views }
            <span class="spacer" />
            if layout.is_roomy { { commands.clone() } }
            if layout.has_room_for_language { { language.clone() } }
            <Popover icon={Icon::Menu} label={ui.word(id!("menu"))}>
                <div class="shelf">
                    if !layout.is_roomy { { commands } }
                    { button(ui, "", id!("course"), Action::SetDialog(Some(Dialog::Course))) }
                    { button(ui, "", id!("for-teachers"), Action::Studio(StudioAction::Show(StudioView::Home))) }
                    { button(ui, "", id!("studio-add-board"), Action::Studio(StudioAction::AddBoard)) }
                    { button(ui, "", id!("guide"), Action::SetDialog(Some(Dialog::Guide))) }
                    <ManualLink ui={ui.clone()} />
                </div>
                if !layout.has_room_for_language { { setting(id!("language"), language) } }
                { setting(id!("theme"), theme) }
                { comparison.as_ref().map(|comparison| setting(id!("beside"), comparison.list(ui))) }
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
