//! The bar at the top: the topic, and the reader's own settings.

use yew::prelude::*;

use super::icons::Icon;
use super::layout::Layout;
use super::popover::Popover;
use super::widgets::{Item, flag, select, toggle};
use crate::state::{Action, Choice, Theme, Topic};
use crate::text::Language;
use crate::web::ui::Ui;

pub(super) fn header(ui: &Ui, layout: Layout) -> Html {
    let state = &ui.state;
    let topic = |&topic: &Topic| {
        html! {
            <button type="button" aria-pressed={flag(topic == state.subject.topic)} onclick={ui.on(Action::SetTopic(topic))}>
                { ui.word(topic.label()) }
            </button>
        }
    };
    let languages = Language::all().map(|language| {
        Item::new(language.tag(), language.own_name(), Action::SetLanguage(language))
    });
    let language = select(ui, "language", languages.collect(), state.language().tag());
    let themes = Theme::ALL
        .iter()
        .map(|&theme| Item::new(theme.id(), ui.word(theme.label()), Action::SetTheme(theme)));
    let theme = select(ui, "theme", themes.collect(), state.theme.id());
    let setting =
        |label, control| html! { <label class="setting">{ ui.word(label) }{ control }</label> };

    html! {
        <header class="header">
            <@{if state.surroundings.is_page { "h1" } else { "div" }} class="brand">{ ui.word("app-name") }</@>
            <div class="segments" role="group" aria-label={ui.word("topic")}>{ for Topic::ALL.iter().map(topic) }</div>
            <span class="spacer" />
            if !layout.is_narrow { { language.clone() } }
            <Popover icon={Icon::Menu} label={ui.word("menu")}>
                if layout.is_narrow { { setting("language", language) } }
                { setting("theme", theme) }
                if state.subject.topic == Topic::Magic {
                    { toggle(ui, None, "show-sums", state.shows_sums, Action::ToggleSums) }
                }
            </Popover>
        </header>
    }
}
