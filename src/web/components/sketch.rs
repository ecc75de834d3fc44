//! Draws the tools with which a user sketches a new figure, by placing cells and joining them into
//! lines.

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::network::{Network, NetworkLine, group_letter};
use zongheng_core::text::{id, message};
use zongheng_state::{Action, Edit, SessionAction, Sketch, SketchEdit, Tool, numbered};

use super::icons::Icon;
use super::widgets::{button, segments};
use crate::web::ui::Ui;

/// Wraps an edit of the sketch as an action of the app.
pub(super) const fn sketching(edit: SketchEdit) -> Action {
    Action::Session(SessionAction::Edit(Edit::Sketch(edit)))
}

/// Returns the choice of tool, and a button for each of the figure's lines. That button removes
/// the line or, with the tool for groups, moves it to the next group.
pub(super) fn sketch_tools(ui: &Ui, sketch: &Sketch, network: &Network) -> Html {
    let tools = Tool::ALL.iter().map(|&tool| {
        (ui.word(tool.label()), tool == sketch.tool, ui.on(sketching(SketchEdit::Use(tool))))
    });
    let line = |(index, line): (usize, &NetworkLine)| {
        let cells = numbered(line.cells.iter().copied());
        let letter = group_letter(line.group);
        if sketch.tool == Tool::Groups {
            let name = ui.text(&message!(
                "sketch-regroup",
                line = index + 1,
                cells = cells.as_str(),
                letter
            ));
            return html! {
                <button type="button" class="button" aria-label={&name} title={&name} onclick={ui.on(sketching(SketchEdit::Regroup(index)))}>
                    <b class="group-letter" data-group={letter.to_string()}>{ letter }</b>{ cells }
                </button>
            };
        }
        let name =
            ui.text(&message!("sketch-remove-line", line = index + 1, cells = cells.as_str()));
        html! {
            <button type="button" class="button" aria-label={&name} title={&name} onclick={ui.on(sketching(SketchEdit::RemoveLine(index)))}>
                { cells }{ Icon::Close.view() }
            </button>
        }
    };
    html! {
        <>
            <div class="sketch-tools">
                { segments(ui.word(id!("sketch-tool")), tools.collect()) }
                if sketch.tool == Tool::Lines {
                    { button(ui, "primary", id!("sketch-straight"), sketching(SketchEdit::Join { is_round: false })) }
                    { button(ui, "primary", id!("sketch-round"), sketching(SketchEdit::Join { is_round: true })) }
                }
            </div>
            <div class="tray" role="group" aria-label={ui.word(Tool::Lines.label())}>{ for network.lines().iter().enumerate().map(line) }</div>
        </>
    }
}
