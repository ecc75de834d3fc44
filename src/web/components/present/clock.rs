//! Times a lesson and its pages, and draws the times in the presenter's second window.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Interval;
use js_sys::Date;
use yew::prelude::*;
use zongheng_core::text::{MessageId, id, message};

use crate::web::components::icons::Icon;
use crate::web::ui::Ui;

/// A `Stopwatch` holds the time at which it was started, in milliseconds since 1970.
#[derive(Clone, Default, PartialEq)]
pub(in crate::web::components) struct Stopwatch(Rc<Cell<Option<f64>>>);

impl Stopwatch {
    fn restart(&self) {
        self.0.set(Some(Date::now()));
    }

    fn seconds(&self) -> u32 {
        self.0.get().map_or(0, |start| ((Date::now() - start) / 1000.0) as u32)
    }
}

/// Returns the stopwatches of the lesson and of its page, each of which starts when it is first
/// presented. They run on while the second window is closed, and while Present is left for a moment.
#[hook]
pub(in crate::web::components) fn use_stopwatches(
    is_presenting: bool,
    attempt: Option<String>,
    page: Option<usize>,
) -> [Stopwatch; 2] {
    let of_page = use_memo((attempt.clone(), page), |_| Stopwatch::default());
    let of_lesson = use_memo(attempt, |_| Stopwatch::default());
    let both = [(*of_lesson).clone(), (*of_page).clone()];
    both.iter()
        .filter(|watch| is_presenting && watch.0.get().is_none())
        .for_each(Stopwatch::restart);
    both
}

#[derive(PartialEq, Properties)]
pub(super) struct ClockProps {
    pub ui: Ui,
    /// The stopwatches of the lesson and of its page.
    pub stopwatches: [Stopwatch; 2],
    /// The minutes that are planned for the lesson and for the page, where the plan gives them.
    pub planned: [Option<u32>; 2],
    /// Whether a page of an activity is on show.
    pub has_page: bool,
}

/// Draws the time spent on the page and on the lesson beside the time planned, and the time of day.
#[component]
pub(super) fn Clock(ClockProps { ui, stopwatches, planned, has_page }: &ClockProps) -> Html {
    let redraw = use_force_update();
    use_effect_with((), {
        let redraw = redraw.clone();
        move |()| {
            let interval = Interval::new(500, move || redraw.force_update());
            move || drop(interval)
        }
    });
    let time = |label: MessageId, watch: &Stopwatch, planned: Option<u32>| {
        let seconds = watch.seconds();
        let is_over = planned.is_some_and(|minutes| seconds >= 60 * minutes);
        let plan = |minutes| {
            let id = if is_over { id!("clock-over") } else { id!("clock-planned") };
            html! { <small>{ ui.text(&message!(id, minutes = i64::from(minutes))) }</small> }
        };
        html! {
            <div class={classes!(label.name(), is_over.then_some("over"))}>
                <dt>{ ui.word(label) }</dt>
                <dd><b>{ format!("{}:{:02}", seconds / 60, seconds % 60) }</b>{ planned.map(plan) }</dd>
            </div>
        }
    };
    let onclick = {
        let stopwatches = stopwatches.clone();
        move |_| {
            stopwatches.iter().for_each(Stopwatch::restart);
            redraw.force_update();
        }
    };
    let (now, restart) = (Date::new_0(), ui.word(id!("clock-restart")));
    html! {
        <div class="clock">
            <dl>
                if *has_page { { time(id!("clock-page"), &stopwatches[1], planned[1]) } }
                { time(id!("clock-lesson"), &stopwatches[0], planned[0]) }
                <div>
                    <dt>{ ui.word(id!("clock-now")) }</dt>
                    <dd><b>{ format!("{}:{:02}", now.get_hours(), now.get_minutes()) }</b></dd>
                </div>
            </dl>
            <button type="button" class="button square" aria-label={&restart} title={&restart} {onclick}>{ Icon::Undo.view() }</button>
        </div>
    }
}
