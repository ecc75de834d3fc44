//! The queens' table and the method's rules.

use web_sys::Element;
use yew::prelude::*;
use zongheng_core::text::{Language, Message, MessageId, id};

use super::kit::{kit, queens_options};
use super::layout::Layout;
use super::lessons::{controls, panel};
use super::table::queens_table;
use crate::state::View;
use crate::web::dom::{find, reveal};
use crate::web::ui::{Ui, styled};

#[derive(PartialEq, Properties)]
pub(super) struct DetailsProps {
    pub ui: Ui,
    pub layout: Layout,
}

#[component]
pub(super) fn Details(DetailsProps { ui, layout }: &DetailsProps) -> Html {
    let pane = use_node_ref();
    // Measuring makes the browser lay out the page early, so most steps do without.
    use_effect_with(
        (pane.clone(), ui.screen.current_rule, ui.state.revision, *layout),
        |(pane, ..)| {
            pane.cast().as_ref().and_then(follow_rule);
        },
    );

    let rule = |(index, &id): (usize, &MessageId)| {
        html! { <Rule language={ui.state.language()} {id} is_lit={ui.screen.current_rule == Some(index)} /> }
    };
    // What may scroll must be within a keyboard's reach.
    let has_panels = !ui.screen.panels.is_empty();
    html! {
        <div ref={pane} class="details" tabindex={has_panels.then_some("0")} role={has_panels.then_some("group")} aria-label={has_panels.then(|| ui.word(id!("details")))}>
            { controls(ui) }
            <>{ for ui.screen.panels.iter().map(|own| panel(ui, own)) }</>
            { ui.screen.table.as_ref().map(|table| queens_table(ui, table, *layout)) }
            { ui.screen.kit.as_ref().map(|tools| kit(ui, tools, *layout)) }
            if ui.state.view == View::Play && ui.screen.kit.is_none() { { queens_options(ui) } }
            if !ui.screen.rules.is_empty() {
                <ol class="rules card scrolls" tabindex="0" aria-label={ui.word(id!("rules"))}>{ for ui.screen.rules.iter().enumerate().map(rule) }</ol>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RuleProps {
    language: Language,
    id: MessageId,
    is_lit: bool,
}

#[component]
fn Rule(&RuleProps { language, id, is_lit }: &RuleProps) -> Html {
    html! { <li aria-current={is_lit.then_some("step")}><span>{ styled(&language.say(&Message::new(id))) }</span></li> }
}

/// Keeps the lit rule in view.
fn follow_rule(pane: &Element) -> Option<()> {
    reveal(&find(pane, ".rules")?, &find(pane, "[aria-current]")?, 0.0);
    Some(())
}
