//! Counts each size in turn up to the reader's n, and charts the results as they come.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::text::{id, message};

use super::panels::panel;
use crate::lesson::Counts;
use crate::queens::count::COUNT_LIMIT;
use crate::state::Action;
use crate::web::counting::Counting;
use crate::web::ui::UiProps;

#[component]
pub(in crate::web::components) fn Counter(UiProps { ui }: &UiProps) -> Html {
    let n = ui.state.size();
    let counts = use_mut_ref(Counts::default);
    // Stopping holds for the size that it was pressed at.
    let stopped_at = use_state_eq(|| None);
    let redraw = use_force_update();
    let due = counts.borrow().due(n);
    let is_stopped = *stopped_at == Some(n);
    use_effect_with(due.filter(|_| !is_stopped), {
        let counts = counts.clone();
        move |&due| {
            let counting: Option<Rc<Counting>> = due.and_then(|size| {
                let report = move |progress| {
                    counts.borrow_mut().record(size, progress);
                    redraw.force_update();
                };
                Counting::start(size, None, Box::new(report)).ok()
            });
            move || drop(counting)
        }
    });

    let counts = counts.borrow();
    let (done, all) = counts.share_done(n, is_stopped);
    let (label, onclick) = match due {
        Some(_) => (
            if is_stopped { id!("count-on") } else { id!("stop") },
            Some(Callback::from(move |_| stopped_at.set((!is_stopped).then_some(n)))),
        ),
        None => (
            id!("count-next"),
            (n < COUNT_LIMIT).then(|| ui.on(Action::SetSize((n + 1).to_string()))),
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
