//! Draws the dialog that the state has open, and gives that dialog the values that it shows.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::text::{MessageId, id};
use zongheng_state::{Dialog, Play, Report};

use crate::web::components::dialogs::{
    ImportDialog, Modal, Puzzles, ReportDialog, Scale, Share, SharedSession, StudioContext, Task,
    guide, keep_work, next_pupil, studio,
};
use crate::web::links::Links;
use crate::web::snapshot::Snapshot;
use crate::web::ui::Ui;

/// Returns the modal element, with the dialog that the state has open, if any.
pub(super) fn open_dialog(ui: &Ui, snapshot: &Rc<Snapshot>) -> Html {
    let dialog = snapshot.state.dialog.as_ref();
    let content = dialog.and_then(|dialog| title_and_body(ui, dialog, snapshot));
    html! { <Modal ui={ui.clone()} {content} is_large={matches!(dialog, Some(Dialog::Share | Dialog::Studio(_)))} /> }
}

/// Returns a dialog's title and body, or `None` if the board has nothing for that dialog to show.
fn title_and_body(ui: &Ui, dialog: &Dialog, snapshot: &Rc<Snapshot>) -> Option<(MessageId, Html)> {
    let (state, links) = (&snapshot.state, Links::to(snapshot));
    let (session, records) = (state.session(), &state.records);
    let work = session.play().map(Play::work);
    Some(match dialog {
        Dialog::Puzzles => {
            let (topic, n) = (session.subject.topic, session.size());
            (id!("puzzles"), html! { <Puzzles ui={ui.clone()} {topic} {n} /> })
        }
        Dialog::Task => (id!("set-task"), html! { <Task ui={ui.clone()} work={work?.clone()} /> }),
        Dialog::Scale => (id!("scale"), html! { <Scale ui={ui.clone()} work={work?.clone()} /> }),
        Dialog::Import(import) => {
            (id!("import"), html! { <ImportDialog ui={ui.clone()} import={import.clone()} /> })
        }
        Dialog::Report(source) => {
            let (report, link) = (Rc::new(Report::of(source, session)?), links.shared());
            (id!("report"), html! { <ReportDialog ui={ui.clone()} {report} {link} /> })
        }
        Dialog::Share | Dialog::Worksheet => {
            let is_for_worksheet = *dialog == Dialog::Worksheet;
            let body = html! {
                <Share ui={ui.clone()} session={SharedSession::of(session)} {links} {is_for_worksheet}
                    shows_figure={snapshot.screen.picture.network.is_some()} last_worksheet={state.printing.last_worksheet.clone()} />
            };
            (if is_for_worksheet { id!("worksheets") } else { id!("share") }, body)
        }
        Dialog::Guide => (id!("guide"), guide(ui)),
        Dialog::NextPupil => (id!("next-pupil"), next_pupil(ui)),
        Dialog::KeepWork => {
            let activity = state.run.as_ref().map(|run| &*run.activity);
            (id!("keep-elsewhere"), keep_work(ui, links.with_work(), activity))
        }
        Dialog::Studio(view) => {
            let context = StudioContext {
                studio: &state.studio,
                records,
                session,
                page: links.page(),
                // Behind a menu there is no board on screen to add, just as in an activity.
                is_in_activity: state.run.is_some() || state.menu().is_some(),
                has_job: state.job().is_some(),
            };
            studio(ui, context, *view)
        }
    })
}
