//! Orders a strip of the replay, or a worksheet.

use std::ops::RangeInclusive;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::text::id;

use super::Settings;
use crate::state::{Action, MOST_PUZZLES, MOST_VERSIONS, Order, PaperSize, Sheet, SheetKind, View};
use crate::task::{Level, Recipe};
use crate::web::components::widgets::button;
use crate::web::dom::random_seed;

pub(super) fn view(settings: &Settings) -> Html {
    let ui = settings.ui;
    let (topic, level, paper) = (
        settings.choice(ui.state.subject.topic),
        settings.choice(Level::Easy),
        settings.choice(PaperSize::A4),
    );
    let number = |name, label, default: i32, range: RangeInclusive<i32>| {
        let value = settings
            .get(name)
            .and_then(|text| text.parse().ok())
            .unwrap_or(default)
            .clamp(*range.start(), *range.end());
        (
            value,
            settings.list(
                name,
                label,
                &value.to_string(),
                &mut range.map(|number| (number.to_string(), number.to_string().into())),
            ),
        )
    };
    let (n, sizes) = number(topic.id(), id!("size"), ui.state.size(), Recipe::sizes(topic));
    let (count, counts) = number("count", id!("puzzle-count"), 6, 1..=MOST_PUZZLES as i32);
    let (versions, version_list) = number("versions", id!("versions"), 2, 1..=MOST_VERSIONS as i32);

    let title: String = settings.get("title").unwrap_or_default().trim().into();
    let strip = Sheet { title, ..Sheet::new(SheetKind::Strip, paper) };
    let order = Order {
        recipe: Recipe { topic, n, level, seed: random_seed() },
        total: (count * versions) as usize,
        retries: 0,
    };
    let worksheet = Sheet {
        kind: SheetKind::Worksheet,
        versions: versions as usize,
        order: Some(order),
        ..strip.clone()
    };
    let task = Sheet { kind: SheetKind::Worksheet, ..strip.clone() };
    html! {
        <>
            <div class="shelf">{ settings.text_box("title", id!("sheet-title"), "") }{ settings.choices(id!("paper"), paper) }</div>
            if ui.state.player().is_some() { { button(ui, "", id!("print-strip"), Action::SetSheet(Some(strip))) } }
            if ui.state.view == View::Play && ui.state.work().is_task() {
                { button(ui, "", id!("print-task"), Action::SetSheet(Some(task))) }
            }
            <h3>{ ui.word(id!("print-worksheet")) }</h3>
            <div class="shelf">{ settings.choices(id!("topic"), topic) }{ sizes }{ settings.choices(id!("level"), level) }{ counts }{ version_list }</div>
            { button(ui, "primary", id!("make-worksheet"), Action::SetSheet(Some(worksheet))) }
        </>
    }
}
