//! Previews a pasted or opened board, with each guess stated, before it replaces the pupil's.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::screen::Picture;
use crate::state::{Action, Dialog, Edit};
use crate::task::{Turn, Work};
use crate::topic::Topic;
use crate::web::board::figure;
use crate::web::components::widgets::button;
use crate::web::files;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(super) struct ImportProps {
    pub ui: Ui,
    pub text: Rc<str>,
}

#[component]
pub(super) fn Import(ImportProps { ui, text }: &ImportProps) -> Html {
    let turned = use_state(|| None::<(Rc<str>, Work)>);
    let reading = Work::read(ui.state.subject.topic, text);
    let oninput = ui.dispatch.reform(|event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        Action::SetDialog(Some(Dialog::Import(text.into())))
    });
    let onchange = {
        let dispatch = ui.dispatch.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(file) = input.files().and_then(|files| files.get(0)) {
                files::import(&file, &dispatch);
            }
            input.set_value("");
        }
    };

    let outcome = match reading {
        _ if text.trim().is_empty() => html! { <p class="note">{ ui.word("import-help") }</p> },
        Err(refusal) => html! { <p class="error">{ ui.text(&refusal.message()) }</p> },
        Ok((read, notes)) => {
            let work =
                turned.as_ref().filter(|(of, _)| of == text).map_or(read, |(_, work)| work.clone());
            let turn = |label, turn| {
                let (turned, next) = (turned.setter(), Some((text.clone(), work.turned(turn))));
                html! { <button type="button" class="button" onclick={move |_| turned.set(next.clone())}>{ ui.word(label) }</button> }
            };
            html! {
                <div class="preview">
                    { figure(&Picture::of_work(&work)) }
                    <div class="stack">
                        <ul>{ for notes.iter().map(|note| html! { <li>{ ui.text(note) }</li> }) }</ul>
                        if work.topic == Topic::Queens {
                            <div class="shelf">{ turn("transpose", Turn::Transpose) }{ turn("flip", Turn::TopBottom) }</div>
                        }
                        { button(ui, "primary", "use-board", Action::Edit(Edit::Replace(work.clone()))) }
                        if !work.is_task() && !work.is_solved() {
                            { button(ui, "", "use-as-task", Action::Edit(Edit::Replace(work.clone().locked(true)))) }
                        }
                    </div>
                </div>
            }
        }
    };
    html! {
        <div class="stack">
            <textarea class="field" rows="5" spellcheck="false" autofocus=true aria-label={ui.word("import-text")} value={text.clone()} {oninput} />
            <label class="button file">{ ui.word("open-file") }<input type="file" {onchange} /></label>
            <div aria-live="polite">{ outcome }</div>
        </div>
    }
}
