//! Draws the kit with which a pupil fills a board in Play: the tray of unused numbers, the number
//! pad, the buttons that show a finished square's properties, and the row of pieces to place.

use web_sys::HtmlInputElement;
use yew::prelude::*;
use zongheng_core::board::Face;
use zongheng_core::number::Number;
use zongheng_core::task::Kit;
use zongheng_core::text::{MessageId, id, with_minus};
use zongheng_state::{Action, Edit, Play, SessionAction};

use super::icons::Icon;
use super::keypad_target::{AnswerKey, keep_focus, on_press};
use super::layout::Layout;
use super::widgets::{flag, toggle};
use crate::web::board::lone_face;
use crate::web::ui::Ui;

/// The most numbers or pieces that a phone has in view at once. A longer tray scrolls.
const MOST_IN_VIEW: usize = 16;
/// The most numbers that fit in a phone's two rows at the full size of a button.
const MOST_AT_FULL_SIZE: usize = 12;

/// Returns the tray or the number pad, and the text box for the number being typed.
pub(super) fn kit(ui: &Ui, kit: &Kit, play: &Play, layout: Layout) -> Html {
    // With no cell chosen, the pad writes the answer. A number from the tray then waits for a cell.
    let press = |key, edit: Edit| {
        let is_default = play.chosen.is_none() && !matches!(edit, Edit::Take(_));
        on_press(key, is_default, ui.on(SessionAction::Edit(edit)))
    };
    let icon_key = |icon: Icon, label: MessageId, key, edit| {
        html! { <button type="button" class={classes!("button", "square", label.name())} aria-label={ui.word(label)} title={ui.word(label)} onclick={press(key, edit)}>{ icon.view() }</button> }
    };
    let chip = |&number: &Number| {
        html! {
            <button type="button" class="button chip" data-number={number.to_string()} aria-pressed={flag(play.held == Some(number))}
                onclick={press(AnswerKey::Text(number.to_string()), Edit::Take(number))}>{ with_minus(number) }</button>
        }
    };
    let property = |&property: &MessageId| {
        html! {
            <button type="button" class="button" aria-pressed={flag(play.property == Some(property))}
                onclick={ui.on(SessionAction::Edit(Edit::ShowProperty(property)))}>{ ui.word(property) }</button>
        }
    };
    let key = |character: char| {
        html! { <button type="button" class="button square" onclick={press(AnswerKey::Text(character.into()), Edit::Type(character))}>{ with_minus(character) }</button> }
    };
    // The draft is a real text box, because an input method needs one. `Root::show` keeps its text
    // up to date.
    let oninput = ui.dispatch.reform(|event: InputEvent| {
        Action::Session(SessionAction::Edit(Edit::Draft(
            event.target_unchecked_into::<HtmlInputElement>().value(),
        )))
    });
    let onkeydown = {
        let dispatch = ui.dispatch.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                dispatch.emit(Action::Session(SessionAction::Edit(Edit::Enter)));
            }
        }
    };
    // The tray is laid out for all the board's numbers, so that its buttons keep their size.
    let fullness =
        match kit.tray.as_ref().map_or(0, Vec::len).max(play.work().cells.layout().cell_count()) {
            ..=MOST_AT_FULL_SIZE => None,
            count if count <= MOST_IN_VIEW => Some("packed"),
            _ => Some("long"),
        };
    let label = if kit.properties.is_empty() { id!("tray") } else { id!("properties") };
    let has_tray = kit.tray.is_some() || !kit.properties.is_empty();
    // The tray and the pad are never shown together, since two rows of numbers look like two
    // keypads.
    let shows_pad = !has_tray || play.prefers_pad;
    let switch = has_tray.then(|| {
        toggle(
            ui,
            Some(Icon::Pad),
            id!("show-pad"),
            shows_pad,
            Action::Session(SessionAction::Edit(Edit::TogglePad)),
        )
    });
    let backspace =
        icon_key(Icon::Backspace, id!("backspace"), AnswerKey::Backspace, Edit::Backspace);
    let many = toggle(
        ui,
        Some(Icon::Many),
        id!("choose-many"),
        play.chooses_many,
        Action::Session(SessionAction::Edit(Edit::ToggleChoosingMany)),
    );
    html! {
        <>
            if !shows_pad {
                <div class={classes!("tray", fullness)} role="group" aria-label={ui.word(label)} onmousedown={keep_focus}>
                    { switch.clone() }{ backspace.clone() }
                    if !layout.is_narrow { { many.clone() } }
                    { for kit.tray.iter().flatten().map(chip) }
                    { for kit.properties.iter().map(property) }
                </div>
            }
            if shows_pad {
                <div class="pad" role="group" aria-label={ui.word(id!("pad"))} onmousedown={keep_focus}>
                    { switch.clone() }
                    { for "1234567890-./".chars().map(key) }
                    { backspace }
                    if switch.is_none() { { icon_key(Icon::Enter, id!("next-cell"), AnswerKey::Enter, Edit::Enter) } }
                    { many }
                    if play.shows_letter_keys { <>{ for "xyzabcd+".chars().map(key) }</> }
                </div>
            }
            <input class="draft field" type="text" autocomplete="off" aria-label={ui.word(id!("draft"))} placeholder={ui.word(id!("draft"))}
                {oninput} {onkeydown} />
        </>
    }
}

/// Returns a row with a piece for each one that the board needs, in which those that have been
/// placed are dark. The status line gives the same count in words.
pub(super) fn piece_stock(play: &Play) -> Html {
    let work = play.work();
    let (needed, placed) = (work.rules.pieces_needed(&work.cells), work.cells.entries().count());
    let Some(needed) = needed.filter(|&needed| needed <= MOST_IN_VIEW) else {
        return Html::default();
    };
    let slot = |index| html! { <span class={(index < placed).then_some("placed")}>{ lone_face(Face::Chess(work.rules.piece())) }</span> };
    html! { <div class="stock" aria-hidden="true">{ for (0..needed).map(slot) }</div> }
}
