//! Draws what stays on screen during a pupil's research: the steps, and her rules.

use std::slice::from_ref;

use yew::prelude::*;
use zongheng_core::lesson::{Link, RuleCard, Workbench};
use zongheng_core::puzzle::Topic;
use zongheng_core::text::{MessageId, id};
use zongheng_state::{Action, PaperSize, Printout, PrintoutKind, SessionAction};

use crate::web::components::icons::Icon;
use crate::web::components::widgets::{button, flag, toggle};
use crate::web::ui::Ui;

/// Returns the numbered steps, followed by the rules if the pupil has any.
pub(in crate::web::components) fn workbench(ui: &Ui, bench: &Workbench, topic: Topic) -> Html {
    let step = |(index, link): (usize, &Link)| {
        html! {
            <button type="button" aria-current={(index == bench.current).then_some("step")} title={ui.text(&link.label)} onclick={follow(ui, link)}>
                <b>{ index + 1 }</b><span>{ ui.text(&link.label) }</span>
            </button>
        }
    };
    html! {
        <>
            <nav class="research-steps" aria-label={ui.word(id!("research-steps"))}>
                { for bench.steps.iter().enumerate().map(step) }
                { print_button(ui, id!("research-report"), PrintoutKind::Report, topic) }
            </nav>
            if bench.has_rules() {
                <section class="my-rules" aria-label={ui.word(id!("research-rules"))}>
                    <h2>{ ui.word(id!("research-rules")) }</h2>
                    // The button keeps its place, so that a second tap cannot land on Remove.
                    if bench.is_own_rule {
                        <button type="button" class="button keep" aria-disabled={bench.keep.is_none().then_some("true")}
                            onclick={bench.keep.as_ref().map(|link| follow(ui, link))}>{ Icon::Plus.view() }{ ui.word(id!("research-keep")) }</button>
                    }
                    if let Some((is_on, command)) = bench.torus.clone() {
                        { toggle(ui, None, id!("research-torus"), is_on, SessionAction::Lesson(command).into()) }
                    }
                    { for bench.rules.iter().map(|rule| card(ui, rule)) }
                </section>
            }
        </>
    }
}

/// Returns a button that lays out a proof or a report for printing.
pub(in crate::web::components) fn print_button(
    ui: &Ui,
    label: MessageId,
    kind: PrintoutKind,
    topic: Topic,
) -> Html {
    button(
        ui,
        "to-paper",
        label,
        Action::SetPrintout(Some(Printout::new(kind, topic, PaperSize::A4))),
    )
}

fn follow(ui: &Ui, link: &Link) -> Callback<MouseEvent> {
    ui.on(SessionAction::Lesson(link.command.clone()))
}

fn card(ui: &Ui, RuleCard { link, summary, remove }: &RuleCard) -> Html {
    html! {
        <div class="rule-card">
            <button type="button" aria-pressed={flag(remove.is_some())} onclick={follow(ui, link)}>
                <span>{ ui.prose(from_ref(&link.label)) }</span>
                if summary.is_some() { <small>{ ui.prose(summary.as_slice()) }</small> }
            </button>
            if let Some(remove) = remove {
                <button type="button" class="remove" aria-label={ui.text(&remove.label)} title={ui.text(&remove.label)} onclick={follow(ui, remove)}>{ Icon::Close.view() }</button>
            }
        </div>
    }
}
