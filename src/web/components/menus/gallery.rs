//! Draws a topic's boards that are not levels: an empty board, textbook tasks and famous boards.

use yew::prelude::*;
use zongheng_core::Key;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::Exhibit;
use zongheng_core::text::{Message, id};
use zongheng_state::{Action, Dialog, Edit, SessionAction, SketchEdit};

use super::cards::thumbnail;
use crate::web::components::link::link;
use crate::web::components::widgets::button;
use crate::web::ui::Ui;

/// Returns the shelves of a topic's boards.
pub(in crate::web::components) fn gallery(ui: &Ui, topic: Topic) -> Html {
    let profile = topic.profile();
    let exhibit = |exhibit: &'static Exhibit| {
        html! {
            <button type="button" class="picture-link card" onclick={ui.on(SessionAction::OpenExhibit(exhibit))}>
                { exhibit.work(topic).map(|work| thumbnail(&work.picture())) }
                <span>{ ui.prose(&[Message::new(exhibit.name)]) }</span>
            </button>
        }
    };
    let shelf = |title, exhibits: &'static [Exhibit]| {
        html! {
            if !exhibits.is_empty() {
                <section>
                    <h2>{ ui.word(title) }</h2>
                    <div class="picture-links">{ for exhibits.iter().map(exhibit) }</div>
                </section>
            }
        }
    };
    // A free board starts at the smallest size that has puzzles, which a child can fill.
    let n = profile.listed_exercise_sizes.first().unwrap_or(&profile.default_size);
    let free_board = format!("topic={}&view=play&n={n}", topic.id());
    let draw = Action::Session(SessionAction::Edit(Edit::Sketch(SketchEdit::New)));
    html! {
        <>
            <section>
                <h2>{ ui.word(id!("gallery-more")) }</h2>
                <div class="shelf">
                    { link(ui, "button", &free_board, ui.word(id!("gallery-free-board")).into()) }
                    if topic.takes_key(Key::Figure) { { button(ui, "", id!("sketch-new"), draw) } }
                    { button(ui, "", id!("puzzles"), Action::SetDialog(Some(Dialog::Puzzles))) }
                    { button(ui, "", id!("worksheets"), Action::SetDialog(Some(Dialog::Worksheet))) }
                </div>
            </section>
            { shelf(id!("ready-boards"), profile.ready_boards) }
            { shelf(id!("textbook"), profile.textbook_tasks) }
            { shelf(id!("famous"), profile.famous_boards) }
        </>
    }
}
