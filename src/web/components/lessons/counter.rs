//! Draws the counting lesson, which counts the N-Queens solutions of each size in turn up to the
//! chosen size, and charts the results as they come.

use std::cell::RefCell;
use std::rc::Rc;
use zongheng_state::SessionAction;

use yew::prelude::*;
use zongheng_core::text::{id, message};
use zongheng_puzzles::queens::Counts;
use zongheng_puzzles::queens::count::COUNT_LIMIT;

use super::panels::panel;
use crate::web::counting::{Counting, StoppedSize};
use crate::web::dom::{is_framed, target_within};
use crate::web::ui::Ui;

/// `SharedCounts` holds the results so far, and whether the count is stopped. The root component
/// owns it, so that it outlasts a visit to another view or lesson.
#[derive(Clone, Default)]
pub(in crate::web::components) struct SharedCounts {
    counts: Rc<RefCell<Counts>>,
    stopped: Rc<RefCell<StoppedSize>>,
}

impl PartialEq for SharedCounts {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.counts, &other.counts)
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct CounterProps {
    pub ui: Ui,
    pub n: i32,
    pub counts: SharedCounts,
}

/// Runs the count for the next size that is due, and draws the chart, the progress and the table.
#[component]
pub(in crate::web::components) fn Counter(
    &CounterProps { ref ui, n, counts: SharedCounts { ref counts, ref stopped } }: &CounterProps,
) -> Html {
    let redraw = use_force_update();
    let due = counts.borrow().due(n);
    let is_stopped = stopped.borrow().is(n);
    let toggle = {
        let (stopped, redraw) = (stopped.clone(), redraw.clone());
        Callback::from(move |click: MouseEvent| {
            // A frame or an element must store nothing in its host's page.
            let is_own_page = !is_framed() && target_within(&click, ".embedded").is_none();
            stopped.borrow_mut().set((!is_stopped).then_some(n), is_own_page);
            redraw.force_update();
        })
    };
    use_effect_with(if is_stopped { None } else { due }, {
        let counts = counts.clone();
        move |&due| {
            let counting: Option<Rc<Counting>> = due.and_then(|size| {
                let queue = counts.borrow_mut().queue(size).ok()?;
                let report = move |progress| {
                    counts.borrow_mut().record(size, progress);
                    redraw.force_update();
                };
                Some(Counting::start(queue, None, Box::new(report)))
            });
            move || drop(counting)
        }
    });

    let counts = counts.borrow();
    let (done, all) = counts.share_done(n);
    let (label, onclick) = match due {
        Some(_) => (if is_stopped { id!("count-on") } else { id!("stop") }, Some(toggle)),
        None => (
            id!("count-next"),
            (n < COUNT_LIMIT).then(|| ui.on(SessionAction::SetSize((n + 1).to_string()))),
        ),
    };
    html! {
        <>
            <div class="stage-box chart">{ panel(ui, &counts.chart()) }</div>
            <div class="details" tabindex="0" role="group" aria-label={ui.word(id!("details"))}>
                <div class="counting card">
                    <p role="status">{ ui.prose(&[counts.news(n, is_stopped)]) }</p>
                    <button type="button" class="button primary keeps-focus" aria-disabled={onclick.is_none().then_some("true")} {onclick}>
                        { ui.word(label) }
                    </button>
                    <progress max={all.to_string()} value={done.to_string()} aria-label={ui.text(&message!("lesson-count"))} />
                    <p class="note">{ ui.prose(counts.outlook(n, is_stopped).as_slice()) }</p>
                </div>
                { panel(ui, &counts.table()) }
                { panel(ui, &Counts::published()) }
            </div>
        </>
    }
}
