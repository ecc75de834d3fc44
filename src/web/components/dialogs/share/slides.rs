//! Draws the Slides tab of the Share dialog, which saves a range of steps as a GIF or a PowerPoint
//! deck. `slides_job` runs the export.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::notation::{Format, read_number};
use zongheng_core::text::{Message, MessageId, id, message};
use zongheng_state::Slideshow;

use super::SharedSession;
use super::slides_job::{self, Stage};
use crate::web::components::dialogs::text_box;
use crate::web::components::refocus::use_kept_focus;
use crate::web::export::expected_bytes;
use crate::web::ui::Ui;

/// The formats that hold a range of steps, each with the label of its button.
const FORMATS: [(Format, MessageId); 2] =
    [(Format::Gif, id!("save-gif")), (Format::Pptx, id!("save-pptx"))];

#[derive(PartialEq, Properties)]
pub(super) struct SlidesProps {
    pub ui: Ui,
    pub session: SharedSession,
    /// Whether a file is being made.
    pub is_busy: bool,
}

/// Draws the fields for the range of steps and the captions, and a save button for each format.
#[component]
pub(super) fn Slides(&SlidesProps { ref ui, ref session, is_busy }: &SlidesProps) -> Html {
    let (first, last) = session.range();
    let (from, to) = (use_state_eq(|| first.to_string()), use_state_eq(|| last.to_string()));
    let has_captions = use_state_eq(|| true);
    let step = |text: &str| {
        read_number(text)
            .ok()
            .and_then(|number| number.to_string().parse().ok())
            .unwrap_or(usize::MAX)
    };
    let (range, captions) = ((step(&from), step(&to)), *has_captions);
    let button = |(format, label)| {
        html! { <SaveButton ui={ui.clone()} session={session.clone()} {format} {label} {range} has_captions={captions} {is_busy} /> }
    };
    let number_box = |label, text: &UseStateHandle<String>| {
        let setter = text.setter();
        text_box(ui.word(label), text, Callback::from(move |text| setter.set(text)))
    };
    let set_captions = has_captions.setter();
    html! {
        <div class="stack">
            <div class="fields range">{ number_box(id!("slides-from"), &from) }{ number_box(id!("slides-to"), &to) }</div>
            <label class="radio"><input type="checkbox" checked={captions} onchange={move |_| set_captions.set(!captions)} />{ ui.word(id!("slides-captions")) }</label>
            <div class="shelf formats">{ for FORMATS.map(button) }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SaveButtonProps {
    ui: Ui,
    session: SharedSession,
    format: Format,
    label: MessageId,
    /// The first and the last step to save.
    range: (usize, usize),
    has_captions: bool,
    is_busy: bool,
}

/// Draws the button for one format, with the expected size of its file under it.
#[component]
fn SaveButton(props: &SaveButtonProps) -> Html {
    let &SaveButtonProps { ref ui, ref session, format, label, range, has_captions, is_busy } =
        props;
    let session = session.clone();
    let slideshow = move || Slideshow::of(&session, range.0, range.1);

    let size = use_state_eq(|| None);
    let (set_size, sampled) = (size.setter(), slideshow.clone());
    use_effect_with((range, has_captions), move |_| {
        let is_stale = Rc::new(Cell::new(false));
        let (show, on_change) = (sampled().ok(), is_stale.clone());
        set_size.set(show.as_ref().map(|_| message!("slides-estimating")));
        yew::platform::spawn_local(async move {
            let Some(show) = show else { return };
            let report =
                |_| if is_stale.get() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            let bytes = expected_bytes(&show, format, has_captions, &report).await;
            if !is_stale.get() {
                set_size.set(bytes.ok().flatten().map(expected_size));
            }
        });
        move || on_change.set(true)
    });

    let start = move |_| slides_job::start(slideshow(), format, has_captions);
    let onclick = (!is_busy).then(|| Callback::from(start));
    let size_id = AttrValue::from(format!("size-of-{}", format.id()));
    html! {
        <div class="stack">
            <button type="button" class="button" aria-disabled={is_busy.then_some("true")} aria-describedby={&size_id} {onclick}>{ ui.word(label) }</button>
            <p id={size_id} class="note">{ size.as_ref().map(|size| ui.text(size)) }</p>
        </div>
    }
}

/// Rounds a size to whole megabytes, or to tenths of one if it is small.
fn expected_size(bytes: f64) -> Message {
    let tenths = ((bytes / 1e5).round() as u32).max(1);
    let megabytes = match tenths {
        ..100 => format!("{}.{}", tenths / 10, tenths % 10),
        _ => ((tenths + 5) / 10).to_string(),
    };
    message!("slides-size", megabytes)
}

#[derive(PartialEq, Properties)]
pub(super) struct StatusProps {
    pub ui: Ui,
    pub stage: Stage,
}

/// Shows the export's progress with a Cancel button, or how the export ended.
#[component]
pub(super) fn Status(StatusProps { ui, stage }: &StatusProps) -> Html {
    let node = use_node_ref();
    use_kept_focus(&node, ());
    let (news, problem) = match stage.clone() {
        Stage::Idle => (None, None),
        Stage::Making { .. } => (Some(message!("slides-wait")), None),
        Stage::Ended(news) => (Some(news), None),
        Stage::Failed(problem) => (None, Some(problem)),
    };
    html! {
        <div ref={node} class="stack">
            if let Stage::Making { percent } = stage {
                <div class="setting">
                    <progress max="100" value={percent.to_string()} aria-label={ui.word(id!("slides-progress"))} />
                    <button type="button" class="button" onclick={|_| slides_job::cancel()}>{ ui.word(id!("slides-cancel")) }</button>
                </div>
            }
            <p class="note" role="status">{ news.map(|news| ui.text(&news)) }</p>
            <p class="error" role="alert">{ problem.map(|problem| ui.text(&problem)) }</p>
        </div>
    }
}
