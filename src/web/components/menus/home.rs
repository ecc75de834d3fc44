//! Draws the home page: a board that builds itself, "Continue", and the four doors.
//!
//! Rendering makes no call to the browser, and the board is animated by the stylesheet alone, so
//! the page can also be rendered to HTML ahead of time.

use yew::prelude::*;
use zongheng_core::text::{MessageId, id, message};
use zongheng_puzzles::TOPICS;
use zongheng_state::{Card, Home, INVESTIGATION, Menu, OWN_RESEARCH, PIECE_RESEARCH};

use super::cards::{row, row_content, thumbnail, tile};
use crate::web::components::icons::Icon;
use crate::web::components::link::link;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct HomePageProps {
    pub ui: Ui,
    pub home: Home,
}

/// Draws everything under the home page's header.
#[component]
pub(in crate::web::components) fn HomePage(HomePageProps { ui, home }: &HomePageProps) -> Html {
    let rows = |cards: &[Card]| cards.iter().map(|card| row(ui, card)).collect::<Html>();
    let all_methods = html! { <span>{ ui.word(id!("home-all-methods")) }</span> };
    let methods = html! {
        <div class="picture-links">
            { for home.methods.iter().map(|card| tile(ui, "", card)) }
            { link(ui, "picture-link all", &Menu::Methods.link(), all_methods) }
        </div>
    };
    html! {
        <>
            <section class="opening">
                { thumbnail(&home.opening_board) }
                <div class="opening-words">
                    <h2>{ ui.word(id!("home-fact")) }{ " " }<br />{ ui.word(id!("home-question")) }</h2>
                    <p class="note">{ ui.word(id!("home-invitation")) }</p>
                    { link(ui, "button primary", &home.opening_link, html! { <>{ Icon::Play.view() }{ ui.word(id!("home-show")) }</> }) }
                </div>
                { home.bookmark.as_ref().map(|card| bookmark(ui, card)) }
            </section>
            <div class="doors">
                { door(ui, id!("home-learn"), &Menu::Learn.link(), rows(&home.learn)) }
                { door(ui, id!("home-puzzles"), &Menu::Puzzles(TOPICS[0]).link(), rows(&home.puzzles)) }
                { door(ui, id!("home-methods"), &Menu::Methods.link(), methods) }
                { door(ui, id!("home-investigate"), OWN_RESEARCH, investigation(ui, &home.survey)) }
            </div>
        </>
    }
}

/// Returns the "Continue" card.
fn bookmark(ui: &Ui, card: &Card) -> Html {
    let content = html! {
        <>
            <span class="note">{ ui.word(id!("home-continue")) }</span>
            <span class="entry">{ row_content(card, false) }</span>
        </>
    };
    link(ui, "bookmark card", &card.link, content)
}

/// Returns one door, whose heading is a link to `keys`.
fn door(ui: &Ui, name: MessageId, keys: &str, content: Html) -> Html {
    html! {
        <section class="door card">
            <h2>{ link(ui, "", keys, html! { <>{ ui.word(name) }{ Icon::Next.view() }</> }) }</h2>
            { content }
        </section>
    }
}

/// Returns the inside of the Investigate door: a question with the sizes that answer it, and links
/// to research of the pupil's own.
fn investigation(ui: &Ui, survey: &[(i32, bool)]) -> Html {
    let size =
        |&(n, works): &(i32, bool)| html! { <span class={works.then_some("works")}>{ n }</span> };
    let content = html! {
        <>
            <span>{ ui.prose(&[message!("home-which-boards")]) }</span>
            <span class="survey" aria-hidden="true">{ for survey.iter().map(size) }</span>
        </>
    };
    html! {
        <>
            { link(ui, "investigation", INVESTIGATION, content) }
            { link(ui, "way-in", OWN_RESEARCH, ui.word(id!("home-invent")).into()) }
            { link(ui, "way-in", PIECE_RESEARCH, ui.word(id!("lesson-piece-table")).into()) }
        </>
    }
}
