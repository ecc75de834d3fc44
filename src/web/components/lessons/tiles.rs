//! Draws a lesson's tiles, which are numbered buttons in rows, such as one tile for each board
//! size.

use web_sys::Element;
use yew::prelude::*;
use zongheng_core::lesson::Tile;
use zongheng_state::SessionAction;

use crate::web::board::tone_class;
use crate::web::components::widgets::flag;
use crate::web::dom::{find, set_style};
use crate::web::ui::Ui;

/// The most columns in which a tile has room for its sign beside its number.
const MOST_ROOMY_COLUMNS: i32 = 12;

#[derive(PartialEq, Properties)]
pub(super) struct TilesProps {
    pub ui: Ui,
    pub columns: i32,
    /// The tiles in reading order, with `None` for a gap.
    pub tiles: Vec<Option<Tile>>,
    /// Whether to scroll to the tiles when they are folded into another number of columns.
    pub follows_fold: bool,
}

/// Draws the grid of tiles.
#[component]
pub(super) fn Tiles(&TilesProps { ref ui, columns, ref tiles, follows_fold }: &TilesProps) -> Html {
    let (grid, first_columns) = (use_node_ref(), use_mut_ref(|| Some(columns)));
    use_effect_with((grid.clone(), columns), move |(grid, _)| {
        grid.cast().inspect(|grid| set_style(grid, "--columns", &columns.to_string()));
        // When the tiles first appear, the page stays where it is.
        if first_columns.take() != Some(columns) && follows_fold {
            grid.cast().as_ref().and_then(scroll_to_caption);
        }
    });
    let tiles = tiles
        .iter()
        .map(|entry| entry.as_ref().map_or_else(|| html! { <span /> }, |entry| tile(ui, entry)));
    html! { <div ref={grid} class={classes!("tiles", (columns > MOST_ROOMY_COLUMNS).then_some("crowded"))} data-columns={columns.to_string()}>{ for tiles }</div> }
}

/// Scrolls the caption to the top of the main pane, which scrolls as a whole on a phone. From that
/// position the next fold moves no button.
fn scroll_to_caption(grid: &Element) -> Option<()> {
    let pane = grid.closest(".main").ok()??;
    let top = |element: &Element| element.get_bounding_client_rect().top();
    pane.scroll_by_with_x_and_y(0.0, top(&find(&pane, ".narration")?) - top(&pane));
    Some(())
}

fn tile(ui: &Ui, tile: &Tile) -> Html {
    let name = ui.text(&tile.link.label);
    html! {
        <button type="button" class={tone_class(tile.tone)} aria-label={&name} title={&name} aria-pressed={flag(tile.is_chosen)}
            data-sign={tile.sign.clone()} onclick={ui.on(SessionAction::Lesson(tile.link.command.clone()))}>{ tile.number }</button>
    }
}
