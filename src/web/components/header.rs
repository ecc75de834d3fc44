//! The bar at the top: the topic, and the reader's own settings.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{Language, id};

use super::icons::Icon;
use super::layout::Layout;
use super::popover::Popover;
use super::present::beside;
use super::widgets::{Item, button, segments, select, toggle};
use crate::lesson::Overlay;
use crate::state::{Action, Dialog, Theme, View};
use crate::topic::Topic;
use crate::web::ui::Ui;

pub(super) fn header(ui: &Ui, layout: Layout) -> Html {
    let state = &ui.state;
    let Overlay { path, heat } = state.overlay;
    let topics = Topic::ALL.iter().map(|&topic| {
        (ui.word(topic.label()), topic == state.subject.topic, ui.on(Action::SetTopic(topic)))
    });
    let views = if layout.is_narrow {
        let items = View::ALL
            .iter()
            .map(|&view| Item::new(view.id(), ui.word(view.label()), Action::SetView(view)));
        select(ui, id!("view"), items.collect(), state.view.id())
    } else {
        let tabs = View::ALL
            .iter()
            .map(|&view| (ui.word(view.label()), view == state.view, ui.on(Action::SetView(view))));
        html! { <nav class="tabs">{ segments(ui.word(id!("view")), tabs.collect()) }</nav> }
    };
    let languages = Language::all().map(|language| {
        Item::new(language.tag(), language.own_name(), Action::SetLanguage(language))
    });
    let language = select(ui, id!("language"), languages.collect(), state.language().tag());
    let themes = Theme::ALL
        .iter()
        .map(|&theme| Item::new(theme.id(), ui.word(theme.label()), Action::SetTheme(theme)));
    let theme = select(ui, id!("theme"), themes.collect(), state.theme.id());
    let commands = html! {
        <>{ button(ui, "", id!("present"), Action::Present(true)) }{ button(ui, "", id!("share"), Action::SetDialog(Some(Dialog::Share))) }</>
    };
    let setting =
        |label, control| html! { <label class="setting">{ ui.word(label) }{ control }</label> };

    html! {
        <header class="header">
            <@{if state.surroundings.is_page { "h1" } else { "div" }} class="brand">{ ui.word(id!("app-name")) }</@>
            { segments(ui.word(id!("topic")), topics.collect()) }
            { views }
            <span class="spacer" />
            if layout.is_roomy { { commands.clone() }{ language.clone() } }
            <Popover icon={Icon::Menu} label={ui.word(id!("menu"))}>
                if !layout.is_roomy { <div class="shelf">{ commands }</div>{ setting(id!("language"), language) } }
                { setting(id!("theme"), theme) }
                { beside(ui).map(|list| setting(id!("beside"), list)) }
                if state.subject.topic == Topic::Magic {
                    { toggle(ui, None, id!("show-sums"), state.shows_sums, Action::ToggleSums) }
                    { toggle(ui, None, id!("show-path"), path, Action::SetOverlay(Overlay { path: !path, heat })) }
                    { toggle(ui, None, id!("show-heat"), heat, Action::SetOverlay(Overlay { path, heat: !heat })) }
                }
            </Popover>
        </header>
    }
}
