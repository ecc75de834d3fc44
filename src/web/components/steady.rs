//! A part of the page that does not depend on the step, and so is not drawn again for one.

use yew::prelude::*;

use super::layout::Layout;
use crate::web::ui::Ui;

#[derive(Properties)]
struct SteadyProps {
    ui: Ui,
    layout: Layout,
    view: fn(&Ui, Layout) -> Html,
}

impl PartialEq for SteadyProps {
    fn eq(&self, other: &Self) -> bool {
        (self.ui.state.revision, self.layout) == (other.ui.state.revision, other.layout)
    }
}

#[component]
fn Steady(SteadyProps { ui, layout, view }: &SteadyProps) -> Html {
    view(ui, *layout)
}

pub(super) fn steady(ui: &Ui, layout: Layout, view: fn(&Ui, Layout) -> Html) -> Html {
    html! { <Steady ui={ui.clone()} {layout} {view} /> }
}
