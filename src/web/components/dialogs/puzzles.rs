//! Draws the Puzzles dialog of Play, which offers newly generated puzzles, textbook tasks and
//! famous boards.

use yew::prelude::*;
use zongheng_core::Key;
use zongheng_core::choice::Choice;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::{Exhibit, Level};
use zongheng_core::text::{Message, id, message};
use zongheng_state::{Action, Dialog, Edit, Recipe, SessionAction, SketchEdit};

use crate::web::board::still_board;
use crate::web::components::widgets::{button, segments};
use crate::web::dom::random_seed;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct PuzzlesProps {
    pub ui: Ui,
    pub topic: Topic,
    /// The size of the board on show.
    pub n: i32,
    /// The number of the topic's puzzles that have been solved on this device.
    pub solved: u32,
}

/// Draws the body of the dialog for one topic.
#[component]
pub(in crate::web::components) fn Puzzles(
    &PuzzlesProps { ref ui, topic, n, solved }: &PuzzlesProps,
) -> Html {
    let sizes = topic.profile().listed_exercise_sizes;
    let size = use_state_eq(|| {
        sizes.iter().copied().rfind(|&listed| listed <= n).or(sizes.first().copied()).unwrap_or(n)
    });

    let level = |&level: &Level| {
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
    let exhibit = |exhibit: &'static Exhibit, is_drawn: bool| {
        let picture = is_drawn
            .then(|| exhibit.work(topic))
            .flatten()
            .map(|work| still_board(&work.picture()));
        html! {
            <button type="button" class="button exhibit" onclick={ui.on(SessionAction::OpenExhibit(exhibit))}>
                { picture }<span>{ ui.prose(&[Message::new(exhibit.name)]) }</span>
            </button>
        }
    };
    let shelf = |title, exhibits: &'static [Exhibit], is_drawn| {
        let buttons = exhibits.iter().map(|entry| exhibit(entry, is_drawn));
        html! { if !exhibits.is_empty() { <h3>{ ui.word(title) }</h3><div class="shelf">{ for buttons }</div> } }
    };
    let choices = sizes.iter().map(|&n| {
        let size = size.clone();
        (n.to_string().into(), n == *size, Callback::from(move |_| size.set(n)))
    });
    html! {
        <div class="stack">
            if solved > 0 {
                <button type="button" class="button primary" onclick={ui.on(Action::NextPuzzle)}>{ ui.text(&message!("ladder-go-on", count = i64::from(solved))) }</button>
            }
            if topic.takes_key(Key::Figure) { { button(ui, "", id!("sketch-new"), Action::Session(SessionAction::Edit(Edit::Sketch(SketchEdit::New)))) } }
            { shelf(id!("ready-boards"), topic.profile().ready_boards, true) }
            if sizes.is_empty() {
                <h3>{ ui.word(id!("puzzle-on-this")) }</h3>
            } else {
                <h3>{ ui.word(id!("new-puzzle")) }</h3>
                <div class="setting">{ ui.word(id!("size")) }{ segments(ui.word(id!("size")), choices.collect()) }</div>
            }
            <div class="shelf">{ for Level::ALL.iter().map(level) }</div>
            { button(ui, "", id!("worksheets"), Action::SetDialog(Some(Dialog::Worksheet))) }
            { shelf(id!("textbook"), topic.profile().textbook_tasks, false) }
            { shelf(id!("famous"), topic.profile().famous_boards, true) }
        </div>
    }
}
