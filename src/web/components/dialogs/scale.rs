//! The two small forms that change a square: its task, and adding or multiplying.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;
use zongheng_core::Refusal;
use zongheng_core::notation::{read_number, read_numbers, write_numbers};
use zongheng_core::task::Work;
use zongheng_core::text::{Message, MessageId, id, message};
use zongheng_state::Action;

use crate::web::dom::{find, target_within};
use crate::web::ui::Ui;

pub(super) fn task(ui: &Ui, work: &Work) -> Html {
    let stated = work.with_stated_numbers().task_key("numbers").unwrap_or_default();
    let (current, listed) = match read_numbers(&stated) {
        _ if stated == work.usual_numbers() => ("normal", Vec::new()),
        Ok(numbers) => ("list", numbers.iter().map(ToString::to_string).collect()),
        Err(_) => (stated.as_str(), Vec::new()),
    };
    let kinds = [
        ("normal", id!("numbers-usual")),
        ("any", id!("numbers-any")),
        ("consecutive", id!("numbers-consecutive")),
        ("list", id!("numbers-listed")),
    ];
    let fields = vec![
        (id!("numbers-list"), listed.join(", ")),
        (id!("line-sum"), work.task_key("sum").unwrap_or_default()),
    ];
    let kind = |(value, label): (&'static str, _)| {
        let label = ui.text(&message!(label, count = work.cells.layout().cell_count()));
        html! { <label class="radio"><input type="radio" name="kind" {value} checked={current == value} />{ label }</label> }
    };
    html! { <Form ui={ui.clone()} work={work.clone()} {fields} apply={Apply(set_task)}>{ for kinds.into_iter().map(kind) }</Form> }
}

fn set_task(mut work: Work, kind: &str, [list, sum]: [String; 2]) -> Result<Action, Refusal> {
    let numbers = match kind {
        "normal" => work.usual_numbers(),
        // Read first, since as a key an empty list would mean no list.
        "list" => write_numbers(&read_numbers(&list)?),
        named => named.into(),
    };
    work.set_task_key("numbers", &numbers)?;
    work.set_task_key("sum", &sum)?;
    work.check()?;
    Ok(Action::SetTask(work))
}

pub(super) fn scale(ui: &Ui, work: &Work) -> Html {
    let fields = vec![(id!("multiply-by"), "1".into()), (id!("then-add"), "0".into())];
    let apply = Apply(|work, _, [factor, addend]| {
        work.rules.scaled(&work, read_number(&factor)?, read_number(&addend)?).map(Action::OpenWork)
    });
    html! { <Form ui={ui.clone()} work={work.clone()} {fields} {apply} /> }
}

/// Makes the new work from the ticked choice and the two text boxes.
#[derive(Clone, Copy)]
struct Apply(fn(Work, &str, [String; 2]) -> Result<Action, Refusal>);

/// A form keeps its function for as long as it is open.
impl PartialEq for Apply {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    ui: Ui,
    work: Work,
    /// The label of each text box, and its first value.
    fields: Vec<(MessageId, String)>,
    apply: Apply,
    #[prop_or_default]
    children: Html,
}

#[component]
fn Form(FormProps { ui, work, fields, apply, children }: &FormProps) -> Html {
    let error = use_state(|| None::<Message>);
    let form = use_node_ref();
    use_effect_with((form.clone(), fields.clone()), |(form, fields)| {
        for (id, value) in fields {
            if let Some(input) =
                form.cast().and_then(|form| input(&form, &format!("#{}", id.name())))
            {
                input.set_value(value);
            }
        }
    });
    // Not a real form, which a sandboxed frame would refuse to submit.
    let submit = {
        let (ui, form, error, apply, ids) =
            (ui.clone(), form.clone(), error.setter(), apply.0, [fields[0].0, fields[1].0]);
        let work = work.clone();
        Callback::from(move |()| {
            let value = |selector: &str| {
                form.cast()
                    .and_then(|form| input(&form, selector))
                    .map(|input| input.value())
                    .unwrap_or_default()
            };
            match apply(
                work.clone(),
                &value(":checked"),
                ids.map(|id| value(&format!("#{}", id.name()))),
            ) {
                Ok(action) => ui.dispatch.emit(action),
                Err(refusal) => error.set(Some(refusal.message())),
            }
        })
    };
    let onkeydown = {
        let submit = submit.clone();
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                event.prevent_default();
                submit.emit(());
            }
        })
    };
    // Typing a list means the list.
    let oninput = {
        let form = form.clone();
        move |event: InputEvent| {
            if target_within(&event, "#numbers-list").is_some()
                && let Some(choice) = form.cast().and_then(|form| input(&form, "[value=list]"))
            {
                choice.set_checked(true);
            }
        }
    };
    let field = |&(id, _): &(MessageId, String)| {
        html! { <label class="labelled">{ ui.word(id) }<input id={id.name()} class="field" type="text" autocomplete="off" onkeydown={&onkeydown} /></label> }
    };
    html! {
        <div ref={form} class="stack" {oninput}>
            { children.clone() }
            { for fields.iter().map(field) }
            <p class="error" role="alert">{ error.as_ref().map(|error| ui.text(error)) }</p>
            <button type="button" class="button primary" onclick={submit.reform(|_| ())}>{ ui.word(id!("apply")) }</button>
        </div>
    }
}

fn input(form: &Element, selector: &str) -> Option<HtmlInputElement> {
    find(form, selector)?.dyn_into().ok()
}
