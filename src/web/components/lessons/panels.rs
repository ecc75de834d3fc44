//! Draws each kind of lesson panel: diagrams, small boards, tables, tiles and galleries.

use std::slice::from_ref;

use yew::prelude::*;
use zongheng_core::lesson::{LessonBoard, Panel};
use zongheng_core::text::Message;
use zongheng_state::Reportable;

use super::diagram::diagram;
use super::gallery::Thumbnails;
use super::tiles::Tiles;
use crate::web::board::still_board;
use crate::web::components::widgets::report_button;
use crate::web::ui::Ui;

/// Returns a panel as a card with a title.
pub(in crate::web::components) fn panel(ui: &Ui, panel: &Panel) -> Html {
    let card = |class, title, body| titled(ui, class, title, Reportable::of_panel(panel), body);
    match panel {
        Panel::Diagram(title, content) => {
            // The diagram's words are an accessible name, since hidden text would have to be laid
            // out at every step.
            let words = (!content.labels.is_empty())
                .then(|| html! { <span class="unseen" role="img" aria-label={content.words()} /> });
            card("drawn", title, html! { <>{ diagram(content) }{ words }</> })
        }
        Panel::Figures(figures) => {
            let one = |(title, board): &(Message, LessonBoard)| {
                let source = Reportable::Square(title.clone(), board.clone());
                titled(ui, "", title, Some(source), still_board(&board.picture()))
            };
            html! { <div class="figures">{ for figures.iter().map(one) }</div> }
        }
        Panel::Ledger(title, heads, rows) => card("", title, ledger(ui, heads, rows)),
        Panel::Tiles(title, columns, tiles) | Panel::Results(title, columns, tiles, _) => {
            let is_results = matches!(panel, Panel::Results(..));
            let tiles = html! { <Tiles ui={ui.clone()} columns={*columns} tiles={tiles.clone()} follows_fold={is_results} /> };
            card(if is_results { "results" } else { "" }, title, tiles)
        }
        Panel::Gallery(title, gallery) => {
            let list = html! { <Thumbnails ui={ui.clone()} title={ui.text(title)} gallery={gallery.clone()} /> };
            card("gallery", title, list)
        }
    }
}

/// Returns a card with a title and a body. With a `source`, the title has a button that saves the
/// card as a report.
fn titled(
    ui: &Ui,
    class: &'static str,
    title: &Message,
    source: Option<Reportable>,
    body: Html,
) -> Html {
    html! {
        <figure class={classes!("exhibit-card", "card", class)}>
            <figcaption>
                <span>{ ui.prose(from_ref(title)) }</span>
                { source.map(|source| report_button(ui, source)) }
            </figcaption>
            { body }
        </figure>
    }
}

/// Returns a table with a heading for each column and for each row.
fn ledger(ui: &Ui, heads: &[Message], rows: &[(Message, Vec<String>)]) -> Html {
    let head = |scope: &'static str, text: &Message| html! { <th {scope}>{ ui.prose(from_ref(text)) }</th> };
    let cell = |text: &String| html! { <td>{ text }</td> };
    let row = |(name, cells): &(Message, Vec<String>)| html! { <tr>{ head("row", name) }{ for cells.iter().map(cell) }</tr> };
    let heads = html! { <tr>{ cell(&String::new()) }{ for heads.iter().map(|text| head("col", text)) }</tr> };
    html! { <table class="ledger"><tbody>{ heads }{ for rows.iter().map(row) }</tbody></table> }
}
