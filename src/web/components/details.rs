//! Draws the pane beside the board, which holds a lesson's controls and panels, the table of
//! values, Play's tools and the method's rules.

use web_sys::Element;
use yew::prelude::*;
use zongheng_core::text::{Language, Message, MessageId, id};
use zongheng_state::{
    Action, PrintoutKind, Reportable, Screen, Session, SessionAction, TableAction, View,
};

use super::Layout;
use super::fill_in::FillInTable;
use super::kit::{kit, piece_stock};
use super::lessons::{BlackboardView, controls, panel, print_button};
use super::numbers_field::numbers_field;
use super::sketch::sketch_tools;
use super::table::Table;
use super::widgets::{button, report_button};
use crate::web::dom::{find, reveal};
use crate::web::ui::{Ui, styled};

/// Returns the pane beside the board, with those of its parts that the screen has.
/// `revision` changes with every action that is more than a step.
pub(super) fn details(
    ui: &Ui,
    session: &Session,
    screen: &Screen,
    layout: Layout,
    revision: u32,
    is_in_activity: bool,
) -> Html {
    if let Some(blackboard) = screen.blackboard.clone() {
        let pictures: Html = screen.panels.iter().map(|content| panel(ui, content)).collect();
        return html! {
            <div class="details">
                <BlackboardView ui={ui.clone()} {blackboard} {pictures}>
                    { controls(ui, &screen.controls) }
                    if session.has_all_controls() && !is_in_activity { { print_button(ui, id!("print-proof"), PrintoutKind::Proof, screen.topic) } }
                </BlackboardView>
            </div>
        };
    }
    // This value changes whenever the pane may have been laid out anew.
    let layout_key = (revision, layout);
    // In the other views a tap on a piece is a move.
    let is_choosable = session.view() == View::Watch;
    let tools = session.play().map(|play| {
        match (&screen.kit, play.sketch.as_ref().zip(screen.picture.network.as_ref())) {
            (_, Some((sketch, network))) => sketch_tools(ui, sketch, network),
            (Some(tools), None) => kit(ui, tools, play, layout),
            (None, None) if is_in_activity => Html::default(),
            (None, None) => piece_stock(play),
        }
    });
    // A pane with panels may scroll, so the keyboard must be able to focus it.
    let has_panels = !screen.panels.is_empty();
    html! {
        <div class="details" tabindex={has_panels.then_some("0")} role={has_panels.then_some("group")}
            aria-label={has_panels.then(|| ui.word(id!("details")))}>
            { controls(ui, &screen.controls) }
            <>{ for screen.panels.iter().map(|content| panel(ui, content)) }</>
            if let Some(table) = screen.table.clone() {
                <div class="values">
                    <Table ui={ui.clone()} table={table.clone()} {layout_key} {is_choosable} />
                    { report_button(ui, Reportable::Values(table)) }
                </div>
            }
            if session.offers_own_table(screen) {
                { button(ui, "own-table", id!("own-table-open"), Action::Session(SessionAction::Table(TableAction::Open))) }
            }
            if let Some(fill_in) = screen.fill_in.clone() {
                <FillInTable ui={ui.clone()} {fill_in} on_edit={ui.dispatch.reform(|edit| SessionAction::Table(TableAction::Edit(edit)).into())} />
            }
            { tools }
            if let Some(rule) = session.rule_to_recite() {
                <p class="recited card">{ ui.prose(&[rule]) }</p>
            }
            { numbers_field(ui, session) }
            if !screen.rules().is_empty() {
                <RuleList language={ui.language} rules={screen.rules()} current={screen.current_rule} {layout_key} />
            }
            if let Some(formula) = session.formula_on_show() {
                { button(ui, "edit-rule", id!("own-edit"), Action::Session(SessionAction::OpenRule(formula))) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RuleListProps {
    language: Language,
    rules: &'static [MessageId],
    /// The index of the rule that the current step applies.
    current: Option<usize>,
    layout_key: (u32, Layout),
}

/// Lists a method's rules, and keeps the current rule highlighted and in view.
#[component]
fn RuleList(&RuleListProps { language, rules, current, layout_key }: &RuleListProps) -> Html {
    let list = use_node_ref();
    // Measuring forces an early layout, so it is done only when the rule or the layout changes.
    use_effect_with((list.clone(), current, layout_key), |(list, ..)| {
        list.cast().as_ref().and_then(reveal_current);
    });
    let rule = |(index, &id): (usize, &MessageId)| html! { <Rule {language} {id} is_lit={current == Some(index)} /> };
    html! {
        <ol ref={list} class="rules card scrolls" tabindex="0" aria-label={language.word(id!("rules"))}>
            { for rules.iter().enumerate().map(rule) }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
struct RuleProps {
    language: Language,
    id: MessageId,
    is_lit: bool,
}

/// Draws one rule. It is a component so that a step skips the rules that it does not change.
#[component]
fn Rule(&RuleProps { language, id, is_lit }: &RuleProps) -> Html {
    html! { <li aria-current={is_lit.then_some("step")}><span>{ styled(&language.say(&Message::new(id))) }</span></li> }
}

fn reveal_current(list: &Element) -> Option<()> {
    reveal(list, &find(list, "[aria-current]")?, 0.0);
    Some(())
}
