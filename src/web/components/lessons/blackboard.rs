//! Draws the blackboard of a proof: a tab for each case, the table, and the numbered lines.

use std::slice::from_ref;

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;
use zongheng_core::lesson::{Blackboard, CaseTab, GAP, LessonCommand, Link, ProofLine, ProofTable};
use zongheng_core::text::{id, message};
use zongheng_state::{Action, SessionAction};

use crate::web::board::tone_class;
use crate::web::components::widgets::flag;
use crate::web::dom::{find, reveal};
use crate::web::ui::{Ui, styled, with_italic_variables};

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct BlackboardViewProps {
    pub ui: Ui,
    pub blackboard: Blackboard,
    /// The pictures that go with the line in hand.
    pub pictures: Html,
    /// The controls that stand under the lines.
    pub children: Html,
}

/// Draws the blackboard, and keeps the line in hand and the chosen tab in view.
#[component]
pub(in crate::web::components) fn BlackboardView(props: &BlackboardViewProps) -> Html {
    let BlackboardViewProps { ui, blackboard, pictures, children } = props;
    let Blackboard { tabs, tabs_note, table, lines, own_turn, is_own_turn, .. } = blackboard;
    let root = use_node_ref();
    let chosen = tabs.iter().position(|tab| tab.is_chosen);
    use_effect_with((root.clone(), lines.len(), chosen, ui.language), |(root, ..)| {
        root.cast().as_ref().map(reveal_current);
    });
    let line = |(index, line): (usize, &ProofLine)| {
        let is_in_hand = index + 1 == lines.len();
        html! {
            <li aria-current={is_in_hand.then_some("step")}>
                <div class="statement">{ statement(ui, index, line) }</div>
                if let Some(numbers) = line.on_this_board.as_ref().filter(|_| is_in_hand || line.blank.is_some()) { <p class="on-this-board">{ ui.prose(from_ref(numbers)) }</p> }
                if is_in_hand { { pictures.clone() } }
            </li>
        }
    };
    let switch = |Link { label, command }: &Link| {
        html! { <button type="button" class="switch" aria-pressed={flag(*is_own_turn)} onclick={ui.on(SessionAction::Lesson(command.clone()))}>{ ui.text(label) }</button> }
    };
    html! {
        <div ref={root} class="blackboard">
            if !tabs.is_empty() {
                <div class="cases" role="group" aria-label={ui.word(id!("proof-cases"))}>{ for tabs.iter().map(|own| tab(ui, own)) }</div>
            }
            if let Some(note) = tabs_note { <p class="note">{ ui.prose(from_ref(note)) }</p> }
            if let Some(table) = table {
                <div class="run-table card" tabindex="0" role="group" aria-label={ui.word(id!("proof-table"))}>{ proof_table(table) }</div>
            }
            <ol class="proof-lines card" tabindex="0" aria-label={ui.word(id!("proof-lines"))}>{ for lines.iter().enumerate().map(line) }</ol>
            <div class="proof-tools">{ own_turn.as_ref().map(switch) }{ children.clone() }</div>
        </div>
    }
}

/// Scrolls to the line in hand, the chosen tab and the lit column. On a phone the whole pane
/// scrolls under the board, and elsewhere only the list of lines does.
fn reveal_current(root: &Element) {
    for (pane, item) in [
        (".cases", "[aria-pressed=true]"),
        (".run-table", "td.lit"),
        (".proof-lines", "[aria-current]"),
    ] {
        if let Some((item, pane)) = find(root, pane).and_then(|own| Some((find(&own, item)?, own)))
        {
            reveal(&pane, &item, 0.0);
        }
    }
    let is_first_line = find(root, ".proof-lines > :first-child[aria-current]").is_some();
    let line = find(root, "[aria-current] > .on-this-board")
        .or_else(|| find(root, "[aria-current] > .statement"))
        .filter(|_| !is_first_line);
    if let Some((pane, line)) = root.closest(".main").ok().flatten().zip(line) {
        // The status line may lie over the foot of the pane.
        let status = find(&pane, ".narration").map_or(0, |status| status.client_height());
        let bottom = |element: &Element| element.get_bounding_client_rect().bottom();
        let hidden = bottom(&line) + f64::from(status) - bottom(&pane);
        pane.scroll_by_with_x_and_y(0.0, hidden.max(0.0));
    }
}

fn tab(ui: &Ui, CaseTab { works, is_chosen, link }: &CaseTab) -> Html {
    let outcome = if *works { "works" } else { "fails" };
    let name = ui.text(&message!("proof-case", sizes = link.label.clone(), outcome));
    html! {
        <button type="button" class={outcome} aria-pressed={flag(*is_chosen)} aria-label={name}
            onclick={ui.on(SessionAction::Lesson(link.command.clone()))}>
            { ui.prose(from_ref(&link.label)) }<b>{ if *works { "✓" } else { "✕" } }</b>
        </button>
    }
}

/// Returns a proof's table, in which the row and the cells of the line in hand are lit.
fn proof_table(table: &ProofTable) -> Html {
    let head = |(text, tone): &(String, _)| {
        html! { <th scope="col" class={tone_class(*tone)}>{ with_italic_variables(text) }</th> }
    };
    let row = |(index, (heading, cells)): (usize, &(String, Vec<Vec<String>>))| {
        let is_lit = table.lit_row == Some(index);
        let cell = |(column, terms): (usize, &Vec<String>)| {
            let term = |(index, term): (usize, &String)| {
                let comma = if index + 1 < terms.len() { "," } else { "" };
                html! { <><span class="formula">{ with_italic_variables(term) }{ comma }</span>{ " " }</> }
            };
            let class = (is_lit && table.lit_columns.contains(&column)).then_some("lit");
            html! { <td {class}>{ for terms.iter().enumerate().map(term) }</td> }
        };
        html! {
            <tr class={is_lit.then_some("lit")}>
                <th scope="row">{ with_italic_variables(heading) }</th>{ for cells.iter().enumerate().map(cell) }
            </tr>
        }
    };
    html! {
        <table class="proof-table">
            <thead><tr><td />{ for table.heads.iter().map(head) }</tr></thead>
            <tbody>{ for table.rows.iter().enumerate().map(row) }</tbody>
        </table>
    }
}

/// Returns a line's statement, with a text box in place of its blank.
fn statement(ui: &Ui, index: usize, line: &ProofLine) -> Html {
    let sentence = ui.language.say_all(&line.text);
    let Some([before, after]) = sentence.split_once(GAP) else { return styled(&sentence) };
    // The key gives another sentence an empty box of its own.
    let field = html! { <BlankField key={sentence.to_string()} ui={ui.clone()} {index} /> };
    [styled(&before), Html::from_iter([field]), styled(&after)].into_iter().collect()
}

#[derive(PartialEq, Properties)]
struct BlankFieldProps {
    ui: Ui,
    /// The index of the line.
    index: usize,
}

/// Draws the text box of a blank, with the button that checks it.
#[component]
fn BlankField(&BlankFieldProps { ref ui, index }: &BlankFieldProps) -> Html {
    let input = use_node_ref();
    let check = {
        let (input, dispatch) = (input.clone(), ui.dispatch.clone());
        Callback::from(move |()| {
            let typed = input.cast::<HtmlInputElement>().map(|input| input.value());
            if let Some(typed) = typed.filter(|typed| !typed.trim().is_empty()) {
                dispatch
                    .emit(Action::from(SessionAction::Lesson(LessonCommand::Fill(index, typed))));
            }
        })
    };
    let onclick = check.reform(|_| ());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            check.emit(());
        }
    };
    html! {
        <span class="proof-blank">
            <input ref={input} class="field" type="text" placeholder="?" maxlength="60" autocomplete="off" autocapitalize="off"
                autocorrect="off" spellcheck="false" aria-label={ui.text(&message!("blank-name", line = index + 1))} {onkeydown} />
            <button type="button" class="button primary keeps-focus" {onclick}>{ ui.word(id!("answer-check")) }</button>
        </span>
    }
}
