//! Draws the Print tab of the Share dialog, where a teacher asks for a strip of the replay's steps,
//! the current task, or a worksheet of new puzzles.

use std::ops::RangeInclusive;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::task::Level;
use zongheng_core::text::id;
use zongheng_puzzles::{TOPICS, read_topic};
use zongheng_state::{
    Action, MOST_EXERCISES, MOST_VERSIONS, PaperSize, PendingExercises, Printout, PrintoutKind,
    Recipe,
};

use super::Fields;
use crate::web::components::widgets::button;
use crate::web::dom::random_seed;

/// Returns the body of the Print tab.
pub(super) fn view(fields: &Fields, shows_figure: bool, last_worksheet: Option<&Printout>) -> Html {
    let (ui, session) = (fields.ui, fields.session);
    let topic =
        fields.get("topic").and_then(|id| read_topic(id).ok()).unwrap_or(session.subject.topic);
    let mut topics =
        TOPICS.iter().map(|option| (option.id().into(), ui.word(option.profile().name)));
    let topics = fields.list("topic", id!("topic"), topic.id(), &mut topics);
    let (level, paper) =
        (fields.choice(Level::Easy).or_easiest_of(topic), fields.choice(PaperSize::A4));
    let mut levels = Level::offered_by(topic).map(|own| (own.id().into(), ui.word(own.label())));
    let levels = fields.list(Level::KEY, id!("level"), level.id(), &mut levels);
    let number = |name, label, default: i32, range: RangeInclusive<i32>| {
        let value = fields
            .get(name)
            .and_then(|text| text.parse().ok())
            .unwrap_or(default)
            .clamp(*range.start(), *range.end());
        (
            value,
            fields.list(
                name,
                label,
                &value.to_string(),
                &mut range.map(|number| (number.to_string(), number.to_string().into())),
            ),
        )
    };
    let (n, sizes) = number(topic.id(), id!("size"), session.size(), level.sizes(topic));
    let (count, counts) = number("count", id!("puzzle-count"), 6, 1..=MOST_EXERCISES as i32);
    let (versions, version_list) = number("versions", id!("versions"), 2, 1..=MOST_VERSIONS as i32);

    let title: String = fields.get("title").unwrap_or_default().trim().into();
    let strip =
        Printout { title, ..Printout::new(PrintoutKind::Strip, session.subject.topic, paper) };
    let order = PendingExercises {
        recipe: Recipe { topic, n, level, seed: random_seed() },
        total: (count * versions) as usize,
        retries: 0,
    };
    let worksheet = Printout {
        kind: PrintoutKind::Worksheet,
        topic,
        versions: versions as usize,
        order: Some(order),
        ..strip.clone()
    };
    let is_on_open_figure = topic == session.subject.topic && shows_figure;
    let task = Printout { kind: PrintoutKind::Worksheet, ..strip.clone() };
    html! {
        <>
            <div class="shelf">{ fields.text_box("title", id!("sheet-title"), "") }{ fields.choices(id!("paper"), paper) }</div>
            if session.replay().is_some_and(|replay| replay.first().is_ok()) { { button(ui, "", id!("print-strip"), Action::SetPrintout(Some(strip))) } }
            if session.play().is_some_and(|play| play.work().is_task()) {
                { button(ui, "", id!("print-task"), Action::SetPrintout(Some(task))) }
            }
            <h3>{ ui.word(id!("print-worksheet")) }</h3>
            <div class="shelf">{ topics }if !is_on_open_figure { { sizes } }{ levels }{ counts }{ version_list }</div>
            { button(ui, "primary", id!("make-worksheet"), Action::SetPrintout(Some(worksheet))) }
            if last_worksheet.is_some() {
                { button(ui, "", id!("worksheet-reopen"), Action::SetPrintout(last_worksheet.cloned())) }
            }
        </>
    }
}
