//! Decides which parts of the screen are shown, and names the CSS classes by which the stylesheet
//! places them.

use yew::prelude::*;
use zongheng_state::activity::Run;
use zongheng_state::{Controls, Help, LessonState, View};

use crate::web::components::layout::Layout;
use crate::web::dom::is_framed;
use crate::web::snapshot::Snapshot;

/// An `Arrangement` says which optional parts the screen has.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    /// Whether the user can choose the method and the size.
    pub is_full: bool,
    pub has_board: bool,
    /// Whether the pane beside the board is shown.
    pub has_details: bool,
    /// Whether the bar under the board is shown: the player's controls, or Play's toolbar.
    pub has_transport: bool,
    /// Whether the pane holds tools for entering numbers or drawing a figure.
    has_kit: bool,
    /// Whether there are lesson controls or diagrams for the pane.
    has_panels: bool,
    has_diagrams: bool,
    /// Whether the pane is there for the table of values alone, as in the default embed.
    is_table_only: bool,
}

impl Arrangement {
    /// Returns the arrangement for a snapshot in a box with the given layout.
    pub fn of(Snapshot { state, screen, beside, .. }: &Snapshot, layout: Layout) -> Self {
        let session = state.session();
        // Only a small embed loses its controls. A small window may just be zoomed in, or share the
        // screen with a keyboard, so it scrolls instead.
        let is_small_embed = layout.is_tiny && (!session.surroundings.is_page || is_framed());
        let run = state.run.as_ref();
        let is_full = run.map_or(
            session.settings.controls == Controls::Full
                && !session.settings.is_presenting
                && !is_small_embed,
            |run| run.session.has_all_controls(),
        );
        let has_board = run.is_none_or(Run::has_board);

        let has_controls = session.lesson().is_some_and(LessonState::has_controls);
        let has_diagrams =
            session.lesson().map_or(!screen.panels.is_empty(), LessonState::has_panels);
        let has_panels = (has_controls || has_diagrams) && beside.is_none();
        let has_kit =
            screen.kit.is_some() || session.play().is_some_and(|play| play.sketch.is_some());
        // A replay can do without its panels, but a lesson's panels are its main content.
        let has_reference = !screen.rules().is_empty() || screen.table.is_some();
        let has_details = (is_full
            || (session.settings.is_presenting || run.is_some() && layout.is_wide)
                && has_reference)
            && beside.is_none()
            || has_kit
            || screen.fill_in.is_some()
            || has_panels && (session.lesson().is_some() || session.settings.is_presenting);
        let is_table_only = !has_details
            && session.settings.controls == Controls::Player
            && session.view().has_replay()
            && screen.table.is_some()
            && layout.has_room_for_table
            && run.is_none()
            && beside.is_none();
        let has_details = has_details || is_table_only;
        // A pupil who is to make the moves must not page through them, but a teacher may.
        let hides_steps = session.view() == View::Try
            && (run.is_some() || session.settings.help != Help::All || screen.fill_in.is_some());
        // A page of an activity or a lesson may have just one step, and then needs no player. A
        // presenter still needs the bar, because the presenter's switches are in it.
        let (first, last) = session.range();
        let is_still = first == last
            && session.play().is_none()
            && (run.is_some() || session.lesson().is_some());
        let has_transport = session.settings.is_presenting
            || has_board && !hides_steps && !is_still && !session.is_still_diagram();
        Self {
            is_full,
            has_board,
            has_details,
            has_transport,
            has_kit,
            has_panels,
            has_diagrams,
            is_table_only,
        }
    }

    /// Returns the root element's CSS classes for this arrangement.
    pub fn classes(
        self,
        Snapshot { state, screen, beside, .. }: &Snapshot,
        layout: Layout,
    ) -> Classes {
        let session = state.session();
        let Self { has_board, has_details, has_kit, has_panels, has_diagrams, .. } = self;
        let run = &state.run;
        classes!(
            if layout.is_wide { "wide" } else { "tall" },
            layout.is_narrow.then_some("narrow"),
            layout.is_short.then_some("short"),
            layout.is_tiny.then_some("tiny"),
            session.settings.is_presenting.then_some("presenting"),
            state.projector.tool.is_some().then_some("drawing"),
            state.is_caption_replaced(screen).then_some("instructed"),
            (beside.is_none() && session.replay().is_some_and(|replay| replay.second().is_some()))
                .then_some("one-of-two"),
            state.printing.shown.is_some().then_some("printing"),
            beside.is_some().then_some("paired"),
            (!has_details && run.is_none()).then_some("bare"),
            run.is_some().then_some("in-activity"),
            (!has_board).then_some("no-board"),
            session.is_still_diagram().then_some("still-diagram"),
            screen.table.is_some().then_some("with-table"),
            screen.fill_in.is_some().then_some("with-fill-in"),
            self.is_table_only.then_some("table-only"),
            has_kit.then_some("with-kit"),
            screen.answer.is_some().then_some("with-answer"),
            session.lesson().is_some().then_some("in-lesson"),
            screen.blackboard.is_some().then_some("proving"),
            session.lesson().is_some_and(LessonState::is_sweep).then_some("sweeping"),
            (has_panels && has_details).then_some("with-panels"),
            (!has_diagrams).then_some("no-diagrams"),
            (!session.surroundings.is_page).then_some("embedded"),
        )
    }
}
