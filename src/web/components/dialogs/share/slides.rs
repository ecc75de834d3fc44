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
use crate::web::export::{SlideFormat, save_blob, slides_blob};
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(super) struct SlidesProps {
    pub ui: Ui,
    pub snapshot: Rc<Snapshot>,
}

#[component]
pub(super) fn Slides(SlidesProps { ui, snapshot }: &SlidesProps) -> Html {
    let (first, last) = snapshot.state.range();
    let (from, to) = (use_state_eq(|| first.to_string()), use_state_eq(|| last.to_string()));
    let (has_captions, percent, problem) =
        (use_state_eq(|| true), use_state_eq(|| None::<u32>), use_state_eq(|| None::<Message>));
    // An export goes on only while this is as it was at its start.
    let generation = use_memo((), |()| Cell::new(0_u32));
    let stop = {
        let (generation, percent) = (generation.clone(), percent.setter());
        Callback::from(move |()| {
            generation.set(generation.get() + 1);
            percent.set(None);
        })
    };
    let on_leaving = stop.clone();
    use_effect_with((), move |()| move || on_leaving.emit(()));

    let step = |text: &str| {
        read_number(text)
            .ok()
            .and_then(|number| number.to_string().parse().ok())
            .unwrap_or(usize::MAX)
    };
    let (range, captions) = ((step(&from), step(&to)), *has_captions);
    let button = |&format: &SlideFormat| {
        let (snapshot, generation, stop, percent, problem) = (
            snapshot.clone(),
            generation.clone(),
            stop.clone(),
            percent.setter(),
            problem.setter(),
        );
        let onclick = move |_| {
            stop.emit(());
            let show = Slideshow::of(&snapshot.state, range.0, range.1);
            problem.set(show.as_ref().err().map(|refusal| refusal.message()));
            let (Ok(show), own) = (show, generation.get()) else { return };
            let (generation, stop, percent, problem) =
                (generation.clone(), stop.clone(), percent.clone(), problem.clone());
            percent.set(Some(0));
            yew::platform::spawn_local(async move {
                let report = |share: f64| {
                    if generation.get() == own {
                        percent.set(Some((100.0 * share) as u32));
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                };
                let name = format!("{}.{}", show.name, format.id());
                let saved = slides_blob(show, format, captions, report)
                    .await
                    .and_then(|blob| blob.map(|blob| save_blob(&name, &blob)).transpose());
                if generation.get() == own {
                    problem.set(saved.is_err().then(|| message!("save-failed")));
                    stop.emit(());
                }
            });
        };
        html! { <button type="button" class="button" {onclick}>{ ui.word(format.label()) }</button> }
    };
    let number_box = |label, text: &UseStateHandle<String>| {
        let setter = text.setter();
        text_box(ui.word(label), text, Callback::from(move |text| setter.set(text)))
    };
    let set_captions = has_captions.setter();
    html! {
        <>
            <div class="fields range">{ number_box(id!("slides-from"), &from) }{ number_box(id!("slides-to"), &to) }</div>
            <label class="radio"><input type="checkbox" checked={captions} onchange={move |_| set_captions.set(!captions)} />{ ui.word(id!("slides-captions")) }</label>
            <div class="shelf">{ for SlideFormat::ALL.iter().map(button) }</div>
            if let Some(percent) = *percent {
                <div class="setting">
                    <progress max="100" value={percent.to_string()} aria-label={ui.word(id!("slides-progress"))} />
                    <button type="button" class="button" onclick={stop.reform(drop)}>{ ui.word(id!("slides-cancel")) }</button>
                </div>
            }
            <p class="error" role="alert">{ problem.as_ref().map(|problem| ui.text(problem)) }</p>
        </>
    }
}
