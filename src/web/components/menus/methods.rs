//! Draws the gallery of construction methods, family by family.

use yew::prelude::*;
use zongheng_state::{Family, cards};

use super::cards::tile;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct MethodGalleryProps {
    pub ui: Ui,
}

/// Draws the gallery. It is a component so that its boards are not constructed at every action.
#[component]
pub(in crate::web::components) fn MethodGallery(
    MethodGalleryProps { ui }: &MethodGalleryProps,
) -> Html {
    let family = |family: &Family| {
        let cards = family.methods.iter().map(|example| cards::method(example, ui.language));
        html! {
            <section>
                <h2>{ ui.word(family.name) }</h2>
                <div class="picture-links">{ for cards.map(|card| tile(ui, "card", &card)) }</div>
            </section>
        }
    };
    Family::all().iter().map(family).collect()
}
