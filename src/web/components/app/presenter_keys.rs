//! Maps the keys of a clicker, and the shortcuts of the presenter's tools, to actions. While she is
//! presenting, these come before the usual shortcuts.

use web_sys::KeyboardEvent;
use zongheng_state::activity::Run;
use zongheng_state::projector::{Click, InkTool, ProjectorAction, ProjectorPanel};
use zongheng_state::{Action, SessionAction, State};

use crate::web::dom::target_within;

/// Returns the action for a key while presenting, or `None` if the key has its usual meaning.
pub(super) fn action_for(event: &KeyboardEvent, state: &State) -> Option<Action> {
    let session = state.session();
    let is_covered = state.dialog.is_some() || state.printing.shown.is_some();
    let has_modifier = event.alt_key() || event.ctrl_key() || event.meta_key();
    if !session.settings.is_presenting
        || is_covered
        || has_modifier
        || event.default_prevented()
        || event.is_composing()
    {
        return None;
    }
    let is_in = |selector| target_within(event, selector).is_some();
    let click = |click| Some(Action::Click(click));
    let (tool, panel) = (state.projector.tool, state.projector.panel);
    let resize = |direction| {
        let next = session.sized_subject().neighbour(direction)?;
        session.replay().map(|_| SessionAction::SetSize(next.n.to_string()).into())
    };
    match event.key().to_lowercase().as_str() {
        // With Shift, these keys go to the next phase.
        "pagedown" | "arrowright" if event.shift_key() => None,
        "pagedown" => click(Click::Forward),
        "pageup" => click(Click::Back),
        "escape" if panel.is_some() => Some(ProjectorAction::Show(None).into()),
        "escape" if tool.is_some() => Some(ProjectorAction::UseTool(None).into()),
        _ if is_in("select, textarea, input:not([type=range])") => None,
        "arrowup" | "arrowdown" if is_in("input, .scrolls, .page-text, .details[tabindex]") => None,
        "arrowright" | "arrowdown" => click(Click::Forward),
        "arrowleft" | "arrowup" => click(Click::Back),
        // Any character may be meant for the chosen cell.
        _ if session.subject.topic.takes_numbers()
            && session.play().is_some_and(|play| play.chosen.is_some()) =>
        {
            None
        }
        // A clicker's button for a blank screen sends a full stop or a B.
        "." | "b" | "a" => click(Click::Blank),
        "d" => Some(ProjectorAction::UseTool(tool.xor(Some(InkTool::Pen))).into()),
        "e" => Some(ProjectorAction::Wipe.into()),
        "q" if state.run.as_ref().is_none_or(Run::has_board) => {
            let is_shown = panel == Some(ProjectorPanel::QrCode);
            Some(ProjectorAction::Show((!is_shown).then_some(ProjectorPanel::QrCode)).into())
        }
        "x" => Some(ProjectorAction::SwapPair.into()),
        "s" => Some(SessionAction::ToggleSums.into()),
        "+" | "=" => resize(1),
        "-" => resize(-1),
        _ => None,
    }
}
