//! The notes that let a saved table or chart be understood away from the app: the rule or filter
//! that it is about, and its key.

use zongheng_core::board::Tone;
use zongheng_core::lesson::{Gallery, Panel, ids};
use zongheng_core::text::{Argument, Message, MessageId, id, message};

use super::Reportable;
use crate::{Session, Subject};

/// The keys of the panels whose titles do not explain them, by the id of the title.
const KEYS: &[(MessageId, MessageId)] = &[
    (id!("layer-quotient"), id!("report-key-quotient")),
    (id!("layer-left"), id!("report-key-remainder")),
    (id!("layer-high"), id!("report-key-digits")),
    (id!("layer-low"), id!("report-key-digits")),
    (id!("lux-blocks"), id!("report-key-blocks")),
    (id!("lux-places"), id!("report-key-places")),
    (id!("number-lines"), id!("report-key-runs")),
];

/// Returns the method's name, or `rule` itself if the method is the pupil's own.
pub(crate) fn method_title(subject: &Subject, rule: &str) -> Argument {
    match subject.own_language() {
        Some(own) => (own.title)(rule),
        None => subject.outline().map_or(id!("auto-name"), |outline| outline.name).into(),
    }
}

/// Names the method on show and the board's size, if a method is on show.
pub(super) fn method_and_size(session: &Session) -> Option<Message> {
    let subject = Subject { n: session.size(), ..session.subject.clone() };
    let method = method_title(&subject, &session.shown_rule());
    session.uses_method().then(|| message!("values", method, n = subject.n))
}

/// Says what the data is about, where the title does not.
pub(super) fn subject(source: &Reportable, session: &Session) -> Vec<Message> {
    let is_cover = session.lesson().is_some_and(|lesson| lesson.definition.id == ids::COVER);
    match source {
        Reportable::Values(_) => vec![message!("table")],
        Reportable::Panel(Panel::Gallery(_, gallery)) => filter(gallery).into_iter().collect(),
        Reportable::Panel(Panel::Results(..)) if is_cover => kept_rules(session),
        // A sweep names its method in its title, and the table of kept rules names them in its
        // rows.
        Reportable::Panel(Panel::Results(..)) => Vec::new(),
        _ if is_cover => Vec::new(),
        _ => method_and_size(session).into_iter().collect(),
    }
}

/// Returns the key to the panel with this title, if it needs one.
pub(super) fn key(title: &Message) -> Option<Message> {
    KEYS.iter().find(|(own, _)| *own == title.id).map(|&(_, key)| Message::new(key))
}

/// Says what the cells that a table prints in red have in common.
pub(super) fn key_to_marks(source: &Reportable) -> Message {
    match source {
        Reportable::Panel(Panel::Results(..)) => message!("report-key-failures"),
        _ => message!("report-key-repeats"),
    }
}

/// Lists the pieces that a filtered gallery asks for. Every thumbnail shows them in a tone of their
/// own.
fn filter(gallery: &Gallery) -> Option<Message> {
    let board = (gallery.thumb)(0)?.lesson_board;
    let asked =
        board.pieces.iter().filter(|piece| matches!(piece.tone, Tone::Given | Tone::Second));
    let names =
        asked.map(|piece| board.topic.paper().cell_name(board.n, piece.at, Some(piece.face)));
    let pieces = names.reduce(|one, other| message!("report-list", one, other))?;
    Some(message!("report-filter", pieces))
}

/// Names the rule behind each letter of the cover lesson, and the rule on show.
fn kept_rules(session: &Session) -> Vec<Message> {
    let Some(setting) = session.lesson().map(|lesson| &lesson.setting) else { return Vec::new() };
    let Some(language) = setting.topic.methods().rule_language() else { return Vec::new() };
    let kept = ('A'..).zip(&setting.notebook.kept_rules);
    kept.map(|(letter, rule)| message!("cover-rule", letter, rule = (language.title)(rule)))
        .chain([message!("report-present-rule", rule = setting.method_title())])
        .collect()
}
