//! Draws what the presenter sees in her second window: her notes, the answer, the time, and what
//! comes next.

use std::slice::from_ref;

use yew::prelude::*;
use zongheng_core::choice::Choice;
use zongheng_core::lesson::Centrepiece;
use zongheng_core::text::{MessageId, id, message};
use zongheng_state::activity::{ActivityPage, Run};
use zongheng_state::{Move, Offer, Screen, Session, SessionAction, Theme};

use super::clock::{Clock, Stopwatch};
use crate::web::board::still_board;
use crate::web::components::icons::Icon;
use crate::web::ui::Ui;

/// `Notes` is what the second window shows.
pub(in crate::web::components) struct Notes<'a> {
    pub run: Option<&'a Run>,
    pub session: &'a Session,
    /// The screen that the class sees.
    pub screen: &'a Screen,
    pub theme: Theme,
    pub stopwatches: [Stopwatch; 2],
    /// What the clicker's back button and forward button would do.
    pub cues: [Option<Offer>; 2],
}

/// Returns the content of the second window.
pub(in crate::web::components) fn notes(ui: &Ui, values: Notes) -> Html {
    let Notes { run, session, screen, theme, stopwatches, cues: [back, forward] } = values;
    let page = run.and_then(Run::current).map(|(page, _)| page);
    let has_board = run.is_none_or(Run::has_board);
    let pages = run.map_or(&[][..], |run| &run.activity.pages);
    let lesson_minutes = pages.iter().filter_map(|page| page.minutes).reduce(|sum, own| sum + own);
    let planned = [lesson_minutes, page.and_then(|page| page.minutes)];
    let title = match (run, screen.method) {
        (Some(run), _) => run.activity.name(ui.language).into(),
        (None, Some(method)) => ui.word(method.name),
        (None, None) => ui.word(screen.topic.profile().name),
    };
    let place = run
        .filter(|_| page.is_some())
        .map(|run| ui.text(&message!("activity-place", page = run.page + 1, count = pages.len())));
    // A portal's events also reach the app, where they would wake the bar on the projector.
    let onpointermove = |event: PointerEvent| event.stop_propagation();
    let onclick = |event: MouseEvent| event.stop_propagation();
    html! {
        <div class={classes!("app", "notes-view", theme.id())} lang={ui.language.tag()} {onpointermove} {onclick}>
            <header>
                <h1>{ title }{ " " }<small>{ place }</small></h1>
                <Clock ui={ui.clone()} {stopwatches} {planned} has_page={page.is_some()} />
            </header>
            <main>
                if let Some(page) = page { { page_notes(ui, page) } }
                <div class="previews">
                    { preview(ui, id!("notes-now"), has_board.then_some(screen), page, true) }
                    if has_board && session.step() < session.range().1 {
                        { preview(ui, id!("go-next"), Some(&after_next_step(session)), None, true) }
                    }
                    if let Some(page) = run.and_then(|run| pages.get(run.page + 1)) {
                        <NextPage ui={ui.clone()} page={page.clone()} />
                    }
                </div>
            </main>
            <footer>{ cue_button(ui, Icon::Back, "", back) }{ cue_button(ui, Icon::Next, "primary", forward) }</footer>
        </div>
    }
}

/// Returns the notes of the page on show, and the answer to its question.
fn page_notes(ui: &Ui, page: &ActivityPage) -> Html {
    let notes = page.notes.get(ui.language).trim();
    let answer = page.key_in_words(ui.language);
    html! {
        <section class="card page-notes" tabindex="0">
            <h2>{ ui.word(id!("notes-heading")) }</h2>
            if notes.is_empty() { <p class="note">{ ui.word(id!("notes-none")) }</p> } else { <p>{ notes }</p> }
            if let Some(answer) = answer {
                <h2>{ ui.word(id!("notes-answer")) }</h2>
                <p class="right-answer">{ answer }</p>
            }
        </section>
    }
}

fn after_next_step(session: &Session) -> Screen {
    let mut session = session.clone();
    session.apply(SessionAction::Go(Move::Next));
    Screen::of(&session)
}

#[derive(PartialEq, Properties)]
struct NextPageProps {
    ui: Ui,
    page: ActivityPage,
}

/// Draws the next page as it will open. It is a component so that a step does not open it again.
#[component]
fn NextPage(NextPageProps { ui, page }: &NextPageProps) -> Html {
    let screen = page.has_board().then(|| Screen::of(&page.opened()));
    preview(ui, id!("page-next"), screen.as_ref(), Some(page), false)
}

/// Returns a small copy of a board, beside the page's text and perhaps the board's caption.
fn preview(
    ui: &Ui,
    title: MessageId,
    screen: Option<&Screen>,
    page: Option<&ActivityPage>,
    has_caption: bool,
) -> Html {
    let board = screen.filter(|screen| screen.centrepiece == Centrepiece::Board);
    html! {
        <section class={classes!("card", "preview-card", title.name())}>
            { board.map(|screen| still_board(&screen.picture)) }
            <div>
                <h2>{ ui.word(title) }</h2>
                if let Some(page) = page { <p>{ page.text.get(ui.language) }</p> }
                if let Some(screen) = screen.filter(|_| has_caption) { <p>{ ui.prose(&screen.caption) }</p> }
            </div>
        </section>
    }
}

/// Returns a button that does what a click would do, and says what that is.
fn cue_button(ui: &Ui, icon: Icon, class: &'static str, cue: Option<Offer>) -> Html {
    html! {
        if let Some(Offer { label, action }) = cue {
            <button type="button" class={classes!("button", class)} onclick={ui.on(action)}>
                { icon.view() }<span>{ ui.prose(from_ref(&label)) }</span>
            </button>
        }
    }
}
