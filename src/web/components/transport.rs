//! Draws the transport, which is the bar of controls that plays and steps through a replay or a
//! lesson.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;
use zongheng_core::text::{id, message};
use zongheng_state::{Action, Move, SPEEDS, Session, SessionAction};

use super::icons::Icon;
use super::layout::Layout;
use super::popover::Popover;
use super::widgets::{Item, icon_button, select, toggle};
use crate::web::ui::Ui;

/// Returns the transport. `switches` holds the presenter's controls, which are all that a page with
/// no board gets, and `onward` is what her Next button does. In a narrow layout the less used
/// controls move into a popover.
pub(super) fn transport(
    ui: &Ui,
    board: Option<&Session>,
    layout: Layout,
    onward: Option<Action>,
    switches: Html,
) -> Html {
    let Some(session) = board else {
        return html! {
            <section class="transport" aria-label={ui.word(id!("player"))}>
                { icon_button(ui, Icon::Next, id!("go-next"), onward) }
                <span class="spacer" />
                { switches }
            </section>
        };
    };
    let go = |icon, label, to| {
        icon_button(
            ui,
            icon,
            label,
            (session.destination(to) != session.step())
                .then_some(Action::Session(SessionAction::Go(to))),
        )
    };
    let (icon, label) = if session.playback.is_playing() {
        (Icon::Pause, id!("pause"))
    } else {
        (Icon::Play, id!("play"))
    };
    let (first, last) = session.range();

    let next = match onward {
        Some(_) => icon_button(ui, Icon::Next, id!("go-next"), onward),
        None => go(Icon::Next, id!("go-next"), Move::Next),
    };
    let to_first = go(Icon::First, id!("go-first"), Move::First);
    let onwards = html! {
        <>{ go(Icon::NextPhase, id!("go-phase"), Move::NextPhase) }{ go(Icon::Last, id!("go-last"), Move::Last) }</>
    };
    let options = html! { <PlaybackOptions ui={ui.clone()} speed={session.playback.speed} loops={session.playback.loops} /> };
    let phases: Rc<[usize]> =
        session.replay().into_iter().flat_map(|replay| replay.phase_starts()).collect();
    let (before, after, end) = if layout.is_narrow {
        let rest = html! { <Popover icon={Icon::More} label={ui.word(id!("more-controls"))}>{ to_first }{ onwards }{ options }</Popover> };
        (Html::default(), Html::default(), rest)
    } else if session.settings.is_presenting {
        let rest = html! { <Popover icon={Icon::More} label={ui.word(id!("more-controls"))}>{ options }</Popover> };
        (to_first, onwards, rest)
    } else {
        (to_first, onwards, options)
    };
    // The lines of a proof are numbered from 1, and the counter agrees with them.
    let offset = usize::from(session.lesson().is_some_and(|own| own.scene().blackboard.is_some()));
    let total = last + offset;
    html! {
        <section class="transport" aria-label={ui.word(id!("player"))}>
            { before }
            { go(Icon::Back, id!("go-back"), Move::Back) }
            { icon_button(ui, icon, label, (first < last).then_some(Action::Session(SessionAction::TogglePlay))) }
            { next }
            { after }
            <Scrubber ui={ui.clone()} step={session.step()} range={(first, last)} {phases} />
            <span class="count" aria-hidden="true" data-widest={format!("{total} / {total}")}>
                <span>{ format!("{} / {total}", session.step() + offset) }</span>
            </span>
            { end }
            { switches }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct PlaybackOptionsProps {
    ui: Ui,
    speed: f64,
    loops: bool,
}

/// Draws the list of speeds and the loop switch.
#[component]
fn PlaybackOptions(
    &PlaybackOptionsProps { ref ui, speed: current, loops }: &PlaybackOptionsProps,
) -> Html {
    let mut speeds = SPEEDS.to_vec();
    // A link may ask for a speed that the menu lacks.
    if !speeds.contains(&current) {
        speeds.insert(speeds.partition_point(|&speed| speed < current), current);
    }
    let item = |speed: f64| {
        Item::new(
            speed.to_string(),
            format!("{speed}×"),
            Action::Session(SessionAction::SetSpeed(speed)),
        )
    };
    html! {
        <>
            { select(ui, id!("speed"), speeds.into_iter().map(item).collect(), current.to_string()) }
            { toggle(ui, Some(Icon::Loop), id!("loop"), loops, Action::Session(SessionAction::ToggleLoop)) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ScrubberProps {
    ui: Ui,
    step: usize,
    /// The first and the last step that can be reached.
    range: (usize, usize),
    /// The first step of each phase of the method.
    phases: Rc<[usize]>,
}

/// Draws the slider that seeks to any step.
#[component]
fn Scrubber(
    &ScrubberProps { ref ui, step, range: (first, last), ref phases }: &ScrubberProps,
) -> Html {
    let input = use_node_ref();
    // The browser clamps a value to the old range, so the value is set again after the range
    // changes.
    use_effect_with((input.clone(), first, last), move |(input, ..)| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(&step.to_string());
        }
    });
    let oninput = ui.dispatch.reform(|event: InputEvent| {
        Action::Session(SessionAction::Go(Move::To(
            event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize,
        )))
    });

    let here = position(step, (first, last));
    html! {
        <div class="scrubber">
            <input ref={input} type="range" min={first.to_string()} max={last.to_string()} value={step.to_string()} {oninput}
                aria-label={ui.word(id!("step"))} aria-valuetext={ui.text(&message!("step-of", step, steps = last))} />
            <svg aria-hidden="true">
                <line class="track" x1="0" x2="100%" y1="50%" y2="50%" />
                <line class="done" x1="0" x2={here.clone()} y1="50%" y2="50%" />
                <g><Ticks range={(first, last)} phases={phases.clone()} /></g>
                <circle cx={here} cy="50%" r="0.55em" />
            </svg>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TicksProps {
    range: (usize, usize),
    phases: Rc<[usize]>,
}

/// Draws a mark on the slider where each phase begins.
#[component]
fn Ticks(&TicksProps { range: (first, last), ref phases }: &TicksProps) -> Html {
    let tick = |x: String| html! { <line class="tick" x1={x.clone()} x2={x} y1="20%" y2="80%" /> };
    let starts = phases.iter().copied().filter(|step| (first + 2..=last).contains(step));
    starts.map(|step| tick(position(step, (first, last)))).collect()
}

/// Returns a step's position along the slider, as a CSS percentage.
fn position(step: usize, (first, last): (usize, usize)) -> String {
    let tenths = 1000 * (step - first) / (last - first).max(1);
    format!("{}.{}%", tenths / 10, tenths % 10)
}
