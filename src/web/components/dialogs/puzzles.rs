//! Draws the dialog that generates a puzzle of a chosen size and kind.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::Level;
use zongheng_core::text::id;
use zongheng_state::{Action, Recipe, SessionAction};

use crate::web::components::widgets::segments;
use crate::web::dom::random_seed;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct PuzzlesProps {
    pub ui: Ui,
    pub topic: Topic,
    /// The size of the board on show.
    pub n: i32,
}

/// Draws the body of the dialog for one topic.
#[component]
pub(in crate::web::components) fn Puzzles(
    &PuzzlesProps { ref ui, topic, n }: &PuzzlesProps,
) -> Html {
    let sizes = topic.profile().listed_exercise_sizes;
    let size = use_state_eq(|| {
        sizes.iter().copied().rfind(|&listed| listed <= n).or(sizes.first().copied()).unwrap_or(n)
    });

    let level = |level: Level| {
        let n = *size;
        let onclick = ui.dispatch.reform(move |_| {
            Action::Session(SessionAction::Generate(Recipe {
                topic,
                n,
                level,
                seed: random_seed(),
            }))
        });
        html! { <button type="button" class="button primary" {onclick}>{ ui.word(level.label()) }</button> }
    };
    let suits_size = |level: &Level| sizes.is_empty() || level.sizes(topic).contains(&*size);
    let choices = sizes.iter().map(|&n| {
        let size = size.clone();
        (n.to_string().into(), n == *size, Callback::from(move |_| size.set(n)))
    });
    html! {
        <div class="stack">
            if sizes.is_empty() {
                <h3>{ ui.word(id!("puzzle-on-this")) }</h3>
            } else {
                <div class="setting">{ ui.word(id!("size")) }{ segments(ui.word(id!("size")), choices.collect()) }</div>
            }
            <div class="shelf">{ for Level::offered_by(topic).filter(suits_size).map(level) }</div>
        </div>
    }
}
