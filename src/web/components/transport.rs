//! The player's controls.

use web_sys::HtmlInputElement;
use yew::prelude::*;
use zongheng_core::text::{id, message};

use super::icons::Icon;
use super::layout::Layout;
use super::popover::Popover;
use super::present::switches;
use super::steady::steady;
use super::widgets::{Item, icon_button, select, toggle};
use crate::state::{Action, Move, SPEEDS};
use crate::web::ui::{Ui, UiProps};

pub(super) fn transport(ui: &Ui, layout: Layout) -> Html {
    let state = &ui.state;
    let go = |icon, label, to| {
        icon_button(
            ui,
            icon,
            label,
            (state.destination(to) != state.step()).then_some(Action::Go(to)),
        )
    };
    let (icon, label) = if state.playback.is_playing() {
        (Icon::Pause, id!("pause"))
    } else {
        (Icon::Play, id!("play"))
    };
    let (first, last) = state.range();

    let to_first = go(Icon::First, id!("go-first"), Move::First);
    let onwards = html! {
        <>{ go(Icon::NextPhase, id!("go-phase"), Move::NextPhase) }{ go(Icon::Last, id!("go-last"), Move::Last) }</>
    };
    let options = steady(ui, layout, |ui, _| {
        html! { <>{ speed(ui) }{ toggle(ui, Some(Icon::Loop), id!("loop"), ui.state.playback.loops, Action::ToggleLoop) }</> }
    });
    let (before, after, end) = if layout.is_narrow {
        let rest = html! { <Popover icon={Icon::More} label={ui.word(id!("more-controls"))}>{ to_first }{ onwards }{ options }</Popover> };
        (Html::default(), Html::default(), rest)
    } else {
        (to_first, onwards, options)
    };
    html! {
        <section class="transport" aria-label={ui.word(id!("player"))}>
            { before }
            { go(Icon::Back, id!("go-back"), Move::Back) }
            { icon_button(ui, icon, label, (first < last).then_some(Action::TogglePlay)) }
            { go(Icon::Next, id!("go-next"), Move::Next) }
            { after }
            <Scrubber ui={ui.clone()} />
            <span class="count" aria-hidden="true" data-widest={format!("{last} / {last}")}>
                <span>{ format!("{} / {last}", state.step()) }</span>
            </span>
            { end }
            { switches(ui) }
        </section>
    }
}

fn speed(ui: &Ui) -> Html {
    let current = ui.state.playback.speed;
    let mut speeds = SPEEDS.to_vec();
    // A link may ask for a speed that the menu lacks.
    if !speeds.contains(&current) {
        speeds.insert(speeds.partition_point(|&speed| speed < current), current);
    }
    let item =
        |speed: f64| Item::new(speed.to_string(), format!("{speed}×"), Action::SetSpeed(speed));
    select(ui, id!("speed"), speeds.into_iter().map(item).collect(), current.to_string())
}

#[component]
fn Scrubber(UiProps { ui }: &UiProps) -> Html {
    let state = &ui.state;
    let (first, last) = state.range();
    let input = use_node_ref();
    let step = state.step();
    // The browser clamps a value to the old range, so it is set again after a new one.
    use_effect_with((input.clone(), first, last), move |(input, ..)| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(&step.to_string());
        }
    });
    let oninput = ui.dispatch.reform(|event: InputEvent| {
        Action::Go(Move::To(
            event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
        ))
    });

    let here = place(step, (first, last));
    html! {
        <div class="scrubber">
            <input ref={input} type="range" min={first.to_string()} max={last.to_string()} value={step.to_string()} {oninput}
                aria-label={ui.word(id!("step"))} aria-valuetext={ui.text(&message!("step-of", step, steps = last))} />
            <svg aria-hidden="true">
                <line class="track" x1="0" x2="100%" y1="50%" y2="50%" />
                <line class="done" x1="0" x2={here.clone()} y1="50%" y2="50%" />
                <g>{ steady(ui, Layout::default(), |ui, _| ticks(ui)) }</g>
                <circle cx={here} cy="50%" r="0.55em" />
            </svg>
        </div>
    }
}

/// A mark where each phase begins.
fn ticks(ui: &Ui) -> Html {
    let (first, last) = ui.state.range();
    let tick = |x: String| html! { <line class="tick" x1={x.clone()} x2={x} y1="20%" y2="80%" /> };
    let starts = ui.state.phase_starts().filter(|step| (first + 2..=last).contains(step));
    starts.map(|step| tick(place(step, (first, last)))).collect()
}

fn place(step: usize, (first, last): (usize, usize)) -> String {
    let tenths = 1000 * (step - first) / (last - first).max(1);
    format!("{}.{}%", tenths / 10, tenths % 10)
}
