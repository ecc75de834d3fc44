//! Saves a range of steps as an animation or a deck.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::notation::read_number;
use zongheng_core::text::{Message, id, message};
use zongheng_state::Slideshow;

use crate::web::components::dialogs::text_box;
use crate::web::components::refocus::use_kept_focus;
use crate::web::export::{SlideFormat, save_blob, slides_blob};
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(super) struct SlidesProps {
    pub ui: Ui,
    pub snapshot: Rc<Snapshot>,
}

#[derive(Clone, PartialEq)]
enum Stage {
    Idle,
    Making { percent: u32 },
    Ended(Message),
    Failed(Message),
}

#[component]
pub(super) fn Slides(SlidesProps { ui, snapshot }: &SlidesProps) -> Html {
    let (first, last) = snapshot.state.range();
    let (from, to) = (use_state_eq(|| first.to_string()), use_state_eq(|| last.to_string()));
    let (has_captions, stage) = (use_state_eq(|| true), use_state_eq(|| Stage::Idle));
    let form = use_node_ref();
    use_kept_focus(&form, ());
    // An export goes on only while this is as it was at its start.
    let generation = use_memo((), |()| Cell::new(0_u32));
    let cancel = {
        let (generation, stage) = (generation.clone(), stage.setter());
        Callback::from(move |()| {
            generation.set(generation.get() + 1);
            stage.set(Stage::Ended(message!("slides-cancelled")));
        })
    };
    let on_leaving = cancel.clone();
    use_effect_with((), move |()| move || on_leaving.emit(()));

    let step = |text: &str| {
        read_number(text)
            .ok()
            .and_then(|number| number.to_string().parse().ok())
            .unwrap_or(usize::MAX)
    };
    let (range, captions) = ((step(&from), step(&to)), *has_captions);
    let is_busy = matches!(*stage, Stage::Making { .. });
    let button = |&format: &SlideFormat| {
        let (snapshot, generation, stage) = (snapshot.clone(), generation.clone(), stage.setter());
        let start = move |_| {
            let show = match Slideshow::of(&snapshot.state, range.0, range.1) {
                Ok(show) => show,
                Err(refusal) => return stage.set(Stage::Failed(refusal.message())),
            };
            let (own, generation, stage) = (generation.get(), generation.clone(), stage.clone());
            stage.set(Stage::Making { percent: 0 });
            yew::platform::spawn_local(async move {
                let report = |share: f64| {
                    if generation.get() == own {
                        stage.set(Stage::Making { percent: (100.0 * share) as u32 });
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                };
                let name = format!("{}.{}", show.name, format.id());
                let made = slides_blob(show, format, captions, report).await;
                if generation.get() == own {
                    let saved =
                        made.and_then(|blob| blob.map(|blob| save_blob(&name, &blob)).transpose());
                    stage.set(match saved {
                        Ok(_) => Stage::Ended(message!("slides-ready", name)),
                        Err(_) => Stage::Failed(message!("save-failed")),
                    });
                }
            });
        };
        let onclick = (!is_busy).then(|| Callback::from(start));
        html! { <button type="button" class="button" aria-disabled={is_busy.then_some("true")} {onclick}>{ ui.word(format.label()) }</button> }
    };
    let (news, problem) = match (*stage).clone() {
        Stage::Idle => (None, None),
        Stage::Making { .. } => (Some(message!("slides-wait")), None),
        Stage::Ended(news) => (Some(news), None),
        Stage::Failed(problem) => (None, Some(problem)),
    };
    let number_box = |label, text: &UseStateHandle<String>| {
        let setter = text.setter();
        text_box(ui.word(label), text, Callback::from(move |text| setter.set(text)))
    };
    let set_captions = has_captions.setter();
    html! {
        <div ref={form} class="stack">
            <div class="fields range">{ number_box(id!("slides-from"), &from) }{ number_box(id!("slides-to"), &to) }</div>
            <label class="radio"><input type="checkbox" checked={captions} onchange={move |_| set_captions.set(!captions)} />{ ui.word(id!("slides-captions")) }</label>
            <div class="shelf formats">{ for SlideFormat::ALL.iter().map(button) }</div>
            if let Stage::Making { percent } = *stage {
                <div class="setting">
                    <progress max="100" value={percent.to_string()} aria-label={ui.word(id!("slides-progress"))} />
                    <button type="button" class="button" onclick={cancel.reform(drop)}>{ ui.word(id!("slides-cancel")) }</button>
                </div>
            }
            <p class="note" role="status">{ news.map(|news| ui.text(&news)) }</p>
            <p class="error" role="alert">{ problem.map(|problem| ui.text(&problem)) }</p>
        </div>
    }
}
