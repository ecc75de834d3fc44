//! The lesson in which a pupil tabulates the best number of pieces, and the number of ways to place
//! them, for each size up to the one on show.

use zongheng_core::board::PieceKind;
use zongheng_core::choice::Choice;
use zongheng_core::lesson::{
    Control, LessonCommand, Link, Note, Panel, PieceRow, PieceTable, Scene, Setting, ids,
};
use zongheng_core::task::Goal;
use zongheng_core::text::{Message, id, message};

use super::most_pieces::PROVED_PIECES;
use super::{open_with, pieces_board};

/// Returns the one scene, which shows the rows found so far beside an example of the last size.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let (table, n) = (PieceTable::in_choices(&setting.choices), setting.n);
    let rows = table.rows(&setting.notebook, n);
    let last = rows.get(n as usize - 1);
    let example = last.and_then(|row| row.example.as_deref()).unwrap_or_default();
    let finding = match last {
        None => message!("table-working", n = rows.len() + 1),
        Some(_) if !rows.iter().all(PieceRow::is_settled) => message!("table-unsettled"),
        Some(_) => message!("table-pattern"),
    };
    let line =
        |(size, row): (i32, &PieceRow)| (message!("table-size", n = size), row.cells().into());
    let lines = (1..).zip(rows).map(line).collect();
    let headings = table.headings().map(Message::new).into();
    let mut scene = Scene::new(pieces_board(n, table.piece, example), table.question())
        .noting(finding)
        .panel(Panel::Ledger(message!("table-key"), headings, lines));
    scene.controls = controls(setting, table);
    if PROVED_PIECES.contains(&table.piece) && table.goal == Goal::Most && !table.is_torus {
        scene = scene.offering(message!("table-why"), open_with(setting, ids::PIECES, table.piece));
    }
    vec![scene]
}

/// Returns the menus that choose the table, and the buttons that put it in the report.
fn controls(setting: &Setting, table: PieceTable) -> Vec<Control> {
    let surface = |label, torus: &[i32]| Link { label, command: setting.choose("torus", torus) };
    let surfaces =
        vec![surface(message!("table-flat"), &[]), surface(message!("table-torus"), &[1])];
    let reported = setting.notebook.reported_tables.get(&table.key());
    let (label, last) = match reported {
        None => (message!("table-add"), Some(setting.n)),
        Some(&last) if last != setting.n => (message!("table-update"), Some(setting.n)),
        Some(_) => (message!("table-remove"), None),
    };
    let mut controls = vec![
        setting.menu_of(id!("task-piece"), PieceKind::ALL, table.piece),
        setting.menu_of(id!("table-goal"), Goal::ALL, table.goal),
        Control::List {
            label: id!("table-surface"),
            options: surfaces,
            current: Some(table.is_torus.into()),
        },
        Control::Button(Link { label, command: LessonCommand::Write(Note::Table(table, last)) }),
    ];
    controls.extend(reported.map(|_| Control::Report(setting.topic)));
    controls
}
