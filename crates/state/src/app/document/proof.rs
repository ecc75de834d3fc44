//! Writes out a whole proof, by opening each tab of its blackboard in turn.

use zongheng_core::lesson::{
    Blackboard, CaseTab, Lesson, LessonCommand, ProofLine, ProofTable, Scene, Setting, ids,
};
use zongheng_core::table::TableCell;
use zongheng_core::text::{Argument, Message, message};

use super::{Block, board_of, scenes_of};
use crate::Session;

/// Returns the lesson on show if it has a blackboard, and otherwise the proof of the method.
pub(super) fn lesson_of(session: &Session) -> Option<&'static Lesson> {
    let on_show = session.lesson().filter(|lesson| lesson.scene().blackboard.is_some());
    let lessons = session.subject.topic.profile().why_lessons;
    (on_show.map(|lesson| lesson.definition))
        .or_else(|| lessons.iter().find(|lesson| lesson.id == ids::PROOF))
        .or(lessons.first())
}

pub(super) fn title(lesson: &Lesson, setting: &Setting) -> Message {
    match lesson.uses_method {
        true => message!("document-proof", method = setting.chosen_title()),
        false => Message::new(lesson.name),
    }
}

/// Returns each case under its own heading. A last line that all the cases share comes once, as the
/// conclusion.
pub(super) fn blocks(lesson: &Lesson, setting: &Setting) -> Vec<Block> {
    let scenes = scenes_of(lesson, setting);
    let Some(blackboard) = last_blackboard(&scenes) else {
        return scenes.iter().flat_map(in_prose).collect();
    };
    let open = |tab: &CaseTab| match &tab.link.command {
        LessonCommand::Vary { n, choices, .. } => {
            scenes_of(lesson, &Setting { n: *n, choices: choices.clone(), ..setting.clone() })
        }
        _ => Vec::new(),
    };
    let cases: Vec<_> = blackboard.tabs.iter().map(|tab| (tab, open(tab))).collect();
    if cases.is_empty() {
        return case(&scenes);
    }
    let last_line = |scenes: &[Scene]| Some(last_blackboard(scenes)?.lines.last()?.text.clone());
    let conclusion = last_line(&scenes);
    let conclusion = conclusion
        .filter(|own| cases.iter().all(|(_, case)| last_line(case).as_ref() == Some(own)));

    let mut blocks =
        Vec::from_iter(blackboard.tabs_note.clone().map(|note| Block::Paragraph(vec![note])));
    for (tab, scenes) in &cases {
        let (sizes, outcome) = (tab.link.label.clone(), if tab.works { "works" } else { "fails" });
        blocks.push(Block::Heading(2, message!("proof-case", sizes, outcome)));
        blocks.extend(case(&scenes[..scenes.len().saturating_sub(conclusion.iter().len())]));
    }
    if let Some(conclusion) = conclusion {
        blocks.extend([
            Block::Heading(2, message!("document-all-cases")),
            Block::Paragraph(conclusion),
        ]);
    }
    blocks
}

fn last_blackboard(scenes: &[Scene]) -> Option<&Blackboard> {
    scenes.last()?.blackboard.as_ref()
}

/// Returns the board, the table and the lines of one argument.
fn case(scenes: &[Scene]) -> Vec<Block> {
    let Some(Blackboard { table, lines, .. }) = last_blackboard(scenes) else { return Vec::new() };
    let line = |line: &ProofLine| (line.text.clone(), line.on_this_board.clone());
    let board = scenes.last().and_then(board_of);
    let lines = Block::Lines(lines.iter().map(line).collect());
    board.into_iter().chain(table.as_ref().map(table_of)).chain([lines]).collect()
}

fn table_of(table: &ProofTable) -> Block {
    let formula = |text: &str| TableCell::new(Argument::Formula(text.into()));
    let heads = [""].into_iter().chain(table.heads.iter().map(|(head, _)| head.as_str()));
    let row = |(heading, cells): &(String, Vec<Vec<String>>)| {
        // A list may break after a comma, but not inside a term.
        let terms = |terms: &Vec<String>| {
            terms.iter().map(|term| term.replace(' ', "\u{a0}")).collect::<Vec<_>>()
        };
        let cells = cells.iter().map(|own| TableCell::new(terms(own).join(", ")));
        [formula(heading)].into_iter().chain(cells).collect()
    };
    Block::Table(
        [heads.map(formula).collect()].into_iter().chain(table.rows.iter().map(row)).collect(),
    )
}

/// Returns a scene that is no line of a blackboard, such as the news that a rule was not proved.
fn in_prose(scene: &Scene) -> [Block; 1] {
    let finding = scene.finding.iter().map(|finding| finding.text.clone());
    [Block::Paragraph(scene.caption.iter().cloned().chain(finding).collect())]
}
