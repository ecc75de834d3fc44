//! Draws a lesson's box for a date.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct DateFieldProps {
    pub label: AttrValue,
    /// The year, the month and the day.
    pub value: Option<[i32; 3]>,
    /// Takes the year, the month and the day, or nothing if the box does not hold a whole date.
    pub on_change: Callback<Vec<i32>>,
}

/// Draws the browser's own date box, which knows the calendar and the reader's order of its parts.
#[component]
pub(super) fn DateField(DateFieldProps { label, value, on_change }: &DateFieldProps) -> Html {
    let input = use_node_ref();
    // While the reader types, the box passes through dates that are not taken, and must keep them.
    use_effect_with((input.clone(), *value), |(input, value)| {
        let input = input.cast::<HtmlInputElement>();
        if let Some(input) = input.filter(|input| input.matches(":focus") != Ok(true)) {
            let text = value.map(|[year, month, day]| format!("{year:04}-{month:02}-{day:02}"));
            input.set_value(&text.unwrap_or_default());
        }
    });
    let onchange = on_change.reform(|event: Event| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        text.split('-').filter_map(|part| part.parse().ok()).collect()
    });
    html! {
        <label class="inline-field">
            <span>{ label }</span>
            <input ref={input} type="date" max="2999-12-31" autocomplete="off" {onchange} />
        </label>
    }
}
