//! Draws the menu that the state has open, and gives that menu the values that it shows.

use yew::prelude::*;
use zongheng_state::{Home, LadderMap, Menu, State, cards};

use crate::web::components::menus::{
    HomePage, MethodGallery, gallery, header, ladder, learn, star_total,
};
use crate::web::components::narration::notices;
use crate::web::components::widgets::keyed;
use crate::web::ui::Ui;

/// Returns a menu's header and its page.
pub(super) fn open_menu(ui: &Ui, menu: Menu, state: &State) -> Html {
    let (session, records, language) = (state.session(), &state.records, ui.language);
    let (today, mut total) = (Some(state.today), Html::default());
    let content = match menu {
        Menu::Home => {
            html! { <HomePage ui={ui.clone()} home={Home::new(records, language, today)} /> }
        }
        Menu::Learn => {
            learn(ui, &cards::course(records, language), &cards::homework(records, language))
        }
        Menu::Puzzles(topic) => {
            let (map, daily) =
                (LadderMap::of(topic, records), cards::daily(today, records, language));
            total = star_total(ui, &map);
            html! { <>{ ladder(ui, &map, &daily) }{ gallery(ui, topic) }</> }
        }
        Menu::Methods => html! { <MethodGallery ui={ui.clone()} /> },
    };
    // The key gives each menu a new element, so that it starts scrolled to its top.
    let page = html! {
        <div key={menu.link()} class={classes!("menu-page", format!("{}-page", menu.id()))}
            role={session.surroundings.is_page.then_some("main")}>
            { notices(ui, &session.notices) }
            <div class="menu-content">{ content }</div>
        </div>
    };
    html! { <>{ header(ui, menu, session.settings.theme, total) }{ keyed(page) }</> }
}
