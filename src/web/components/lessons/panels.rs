//! Draws each kind of panel.

use std::slice::from_ref;

use yew::prelude::*;
use zongheng_core::lesson::{Figure, Panel, Tile};
use zongheng_core::text::Message;
use zongheng_state::Action;

use super::diagram::diagram;
use super::gallery::Thumbnails;
use crate::web::board::{figure, tone_class};
use crate::web::components::widgets::flag;
use crate::web::ui::Ui;

pub(in crate::web::components) fn panel(ui: &Ui, panel: &Panel) -> Html {
    match panel {
        Panel::Diagram(title, own) => {
            // As a name, since hidden text would have to be laid out at every step.
            let words = (!own.labels.is_empty())
                .then(|| html! { <span class="unseen" role="img" aria-label={own.words()} /> });
            titled(ui, "drawn", title, html! { <>{ diagram(own) }{ words }</> })
        }
        Panel::Figures(figures) => {
            let one =
                |(title, own): &(Message, Figure)| titled(ui, "", title, figure(&own.picture()));
            html! { <div class="figures">{ for figures.iter().map(one) }</div> }
        }
        Panel::Ledger(title, heads, rows) => titled(ui, "", title, ledger(ui, heads, rows)),
        Panel::Tiles(title, columns, tiles) => {
            let tiles = tiles
                .iter()
                .map(|own| own.as_ref().map_or_else(|| html! { <span /> }, |own| tile(ui, own)));
            titled(
                ui,
                "",
                title,
                html! { <div class="tiles" data-columns={columns.to_string()}>{ for tiles }</div> },
            )
        }
        Panel::Gallery(title, gallery) => titled(
            ui,
            "gallery",
            title,
            html! { <Thumbnails ui={ui.clone()} title={ui.text(title)} gallery={gallery.clone()} /> },
        ),
    }
}

pub(super) fn titled(ui: &Ui, class: &'static str, title: &Message, body: Html) -> Html {
    html! { <figure class={classes!("exhibit-card", "card", class)}><figcaption>{ ui.prose(from_ref(title)) }</figcaption>{ body }</figure> }
}

pub(super) fn ledger(ui: &Ui, heads: &[Message], rows: &[(Message, Vec<String>)]) -> Html {
    let head = |scope: &'static str, text: &Message| html! { <th {scope}>{ ui.prose(from_ref(text)) }</th> };
    let cell = |text: &String| html! { <td>{ text }</td> };
    let row = |(name, cells): &(Message, Vec<String>)| html! { <tr>{ head("row", name) }{ for cells.iter().map(cell) }</tr> };
    let heads = html! { <tr>{ cell(&String::new()) }{ for heads.iter().map(|text| head("col", text)) }</tr> };
    html! { <table class="ledger"><tbody>{ heads }{ for rows.iter().map(row) }</tbody></table> }
}

fn tile(ui: &Ui, tile: &Tile) -> Html {
    html! {
        <button type="button" class={tone_class(tile.tone)} aria-label={ui.text(&tile.link.label)} aria-pressed={flag(tile.is_chosen)}
            data-sign={tile.sign} onclick={ui.on(Action::Lesson(tile.link.command.clone()))}>{ tile.number }</button>
    }
}
