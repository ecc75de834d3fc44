//! Draws the dialog in which a table or a chart is saved as a file or copied into a document.

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::notation::Format;
use zongheng_core::text::id;
use zongheng_state::Report;

use super::save_buttons::SaveButtons;
use crate::web::board::drawn;
use crate::web::components::copyable::Copyable;
use crate::web::export::Download;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(in crate::web::components) struct ReportProps {
    pub ui: Ui,
    pub report: Rc<Report>,
    /// The link to the same view on the app's own page, for where files cannot be saved.
    pub link: String,
}

/// Previews a report, with its save buttons and, if it has a table, a copyable form of that table.
#[component]
pub(in crate::web::components) fn ReportDialog(
    ReportProps { ui, report, link }: &ReportProps,
) -> Html {
    let (drawing, name) = (Rc::new(report.drawing()), &report.name);
    let csv = report
        .has_table()
        .then(|| Download::text(name, Format::Csv, id!("save-csv"), report.csv()));
    let files: Vec<_> = csv.into_iter().chain(Download::pictures(name, &drawing)).collect();
    html! {
        <div class="stack">
            <div class="preview">
                <div class="paper" role="img" aria-label={report.title.clone()}>{ drawn(report.drawing()) }</div>
                <SaveButtons ui={ui.clone()} {files} link={link.clone()} />
            </div>
            if report.has_table() {
                <Copyable ui={ui.clone()} label={id!("report-table")} text={report.tab_separated()} html={report.html()} />
            }
        </div>
    }
}
