//! Links to a task and to an answer, and the board as text.

use yew::prelude::*;

use crate::notation::Format;
use crate::web::components::copyable::Copyable;
use crate::web::ui::UiProps;

#[component]
pub(super) fn Share(UiProps { ui }: &UiProps) -> Html {
    let (state, work) = (&ui.state, ui.state.work());
    let copyable = |label, text: String| html! { <Copyable ui={ui.clone()} {label} {text} /> };
    let has_both = work.is_task() && !work.is_mending;
    html! {
        <div class="stack">
            if has_both { { copyable("link-task", ui.link(&state.with_task_alone())) } }
            { copyable(if has_both { "link-answer" } else { "link" }, ui.link(state)) }
            { copyable("format-text", work.write(Format::Text)) }
        </div>
    }
}
