//! New puzzles, textbook tasks and famous boards.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::{Message, id};

use crate::state::{Action, Edit};
use crate::task::{Exhibit, FAMOUS, Level, Recipe, TEXTBOOK};
use crate::topic::Topic;
use crate::web::board::figure;
use crate::web::components::widgets::segments;
use crate::web::dom::random_seed;
use crate::web::ui::UiProps;

#[component]
pub(super) fn Puzzles(UiProps { ui }: &UiProps) -> Html {
    let topic = ui.state.subject.topic;
    let sizes: &[i32] =
        if topic == Topic::Queens { &[4, 5, 6, 7, 8, 10, 12] } else { &[3, 4, 5, 6] };
    let size =
        use_state_eq(|| sizes.iter().copied().rfind(|&n| n <= ui.state.size()).unwrap_or(sizes[0]));

    let level = |&level: &Level| {
        let n = *size;
        let onclick = ui.dispatch.reform(move |_| {
            Action::Edit(Edit::Generate(Recipe { topic, n, level, seed: random_seed() }))
        });
        html! { <button type="button" class="button primary" {onclick}>{ ui.word(level.label()) }</button> }
    };
    let exhibit = |exhibit: &'static Exhibit| {
        let picture =
            exhibit.work().filter(|_| exhibit.story.is_some()).map(|work| figure(&work.picture()));
        html! {
            <button type="button" class="button exhibit" onclick={ui.on(Action::Edit(Edit::Exhibit(exhibit)))}>
                { picture }<span>{ ui.prose(&[Message::new(exhibit.name)]) }</span>
            </button>
        }
    };
    let shelf = |title, exhibits: &'static [Exhibit]| {
        let exhibits = exhibits.iter().filter(|exhibit| exhibit.topic == topic).map(exhibit);
        html! { <><h3>{ ui.word(title) }</h3><div class="shelf">{ for exhibits }</div></> }
    };
    let choices = sizes.iter().map(|&n| {
        let size = size.clone();
        (n.to_string().into(), n == *size, Callback::from(move |_| size.set(n)))
    });
    html! {
        <div class="stack">
            <h3>{ ui.word(id!("new-puzzle")) }</h3>
            <div class="setting">{ ui.word(id!("size")) }{ segments(ui.word(id!("size")), choices.collect()) }</div>
            <div class="shelf">{ for Level::ALL.iter().map(level) }</div>
            { shelf(id!("textbook"), &TEXTBOOK) }
            { shelf(id!("famous"), &FAMOUS) }
        </div>
    }
}
