//! Draws the list of the built-in lesson plans, and the overview from which a teacher presents a
//! plan, prints it and gives out its homework.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::text::id;
use zongheng_state::activity::{
    Activity, HANDOUT, HOMEWORK, LESSON_PLANS, StudioAction, StudioView,
};
use zongheng_state::{Action, Origin, read_link};

use super::give_out::GiveOut;
use super::show;
use crate::web::components::icons::Icon;
use crate::web::components::plan::{aims, facts, picture, timetable};
use crate::web::components::widgets::{button, icon_button};
use crate::web::ui::Ui;

/// Returns the action that opens a built-in activity with some further keys.
fn open(id: &str, keys: &str) -> Action {
    Action::Open(read_link(&format!("#activity={id}&{keys}")), Origin::Script)
}

/// Returns the action that presents a plan from the page with this index.
fn present(id: &str, page: usize) -> Action {
    open(id, &format!("activity-page={}&present=1", page + 1))
}

#[derive(PartialEq, Properties)]
pub(super) struct PlanListProps {
    pub ui: Ui,
}

/// Draws a card for each plan, which opens its overview.
#[component]
pub(super) fn PlanList(PlanListProps { ui }: &PlanListProps) -> Html {
    let card = |&(id, file): &(&'static str, &str)| {
        let plan = Activity::read_draft(file).ok()?;
        let cover = plan
            .pages
            .iter()
            .find(|page| {
                page.has_turtle || page.last_picture().is_some_and(|own| !own.pieces.is_empty())
            })
            .map(picture);
        Some(html! {
            <button type="button" class="button exhibit plan-card" onclick={ui.on(show(StudioView::Plan(id)))}>
                { cover }<span><b>{ plan.name(ui.language) }</b><span class="note">{ facts(ui, &plan) }</span></span>
            </button>
        })
    };
    html! { <div class="plan-cards">{ LESSON_PLANS.iter().filter_map(card).collect::<Html>() }</div> }
}

#[derive(PartialEq, Properties)]
pub(super) struct OverviewProps {
    pub ui: Ui,
    /// The id of the plan.
    pub plan: &'static str,
    /// Whether the plan still holds the answers from when it was last presented.
    pub has_answers: bool,
}

/// Draws a plan's commands, aims and pages.
#[component]
pub(super) fn Overview(&OverviewProps { ref ui, plan: id, has_answers }: &OverviewProps) -> Html {
    let Ok(plan) = Activity::read_draft(id) else { return Html::default() };
    let parts = plan.plan.clone().unwrap_or_default();
    let from_here =
        |page| icon_button(ui, Icon::Play, id!("plan-present-from"), Some(present(id, page)));
    html! {
        <div class="stack plan">
            <div><h3 class="plan-title">{ plan.name(ui.language) }</h3><p class="note">{ facts(ui, &plan) }</p></div>
            <div class="shelf">
                { button(ui, "primary", id!("present"), present(id, 0)) }
                { button(ui, "", id!("print-plan"), open(id, "print=plan")) }
                if parts.handout.is_some() { { button(ui, "", id!("plan-handout"), open(&format!("{id}{HANDOUT}"), "print=activity")) } }
                if parts.homework.is_some() { { button(ui, "", id!("plan-homework"), show(StudioView::PlanHomework(id))) } }
            </div>
            <div>
                if has_answers {
                    <div class="setting warning">{ ui.word(id!("plan-has-answers")) }{ button(ui, "", id!("plan-reset"), Action::Studio(StudioAction::ResetPlan(id))) }</div>
                }
            </div>
            { aims(ui, &plan) }
            { timetable(ui, &plan, from_here) }
            <div class="shelf">
                { button(ui, "", id!("studio-home"), show(StudioView::Home)) }
                { button(ui, "", id!("plan-change"), Action::Studio(StudioAction::Import(id.into()))) }
                if parts.homework.is_some() { { button(ui, "", id!("plan-change-homework"), Action::Studio(StudioAction::Import(format!("{id}{HOMEWORK}")))) } }
            </div>
        </div>
    }
}

/// Returns the screen that gives out a plan's homework. `page` is the address of the app's page.
pub(super) fn homework(ui: &Ui, plan: &'static str, page: &Rc<str>) -> Html {
    let source = format!("{plan}{HOMEWORK}");
    match Activity::read_draft(&source) {
        Ok(activity) => html! {
            <GiveOut ui={ui.clone()} activity={Rc::new(activity)} built_in={source} back={StudioView::Plan(plan)} page={page.clone()} />
        },
        Err(refusal) => html! { <p class="error">{ ui.text(&refusal.message()) }</p> },
    }
}
