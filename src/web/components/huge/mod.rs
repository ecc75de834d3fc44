//! A board too large to step through, as a picture that zooms.

use yew::prelude::*;

use crate::topic::Topic;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(super) struct HugeProps {
    pub ui: Ui,
    pub topic: Topic,
    pub method: &'static str,
    pub n: i32,
}

#[component]
pub(super) fn Huge(props: &HugeProps) -> Html {
    html! { <div class="stage-box">{ props.n }</div> }
}
