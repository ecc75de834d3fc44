//! Describes a file that a button offers to save. The file itself is made only when the button is
//! pressed, because a picture or a copy of the app takes time to make.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use zongheng_core::notation::Format;
use zongheng_core::text::{Language, MessageId, id};
use zongheng_draw::Drawing;
use zongheng_state::Document;
use zongheng_state::activity::{Activity, Collection, Marks};

use super::browser::{app_blob, save_blob, scorm_blob};
use super::file::{bytes_blob, picture_blob, text_blob};

/// A `Download` is a file that the user can save, with the label of the button that saves it.
#[derive(Clone, PartialEq)]
pub(in crate::web) struct Download {
    pub label: MessageId,
    /// The file's name, without the extension that the format adds.
    name: String,
    format: Format,
    source: Source,
}

/// A `Source` is the value from which a file is made.
#[derive(Clone, PartialEq)]
enum Source {
    Text(String),
    Drawing(Rc<Drawing>),
    /// The single-file app, set to open at this URL fragment.
    App(String),
    Activity(Rc<Activity>),
    /// The single-file app with an activity in it, and the language of the package's title.
    PackagedActivity(Rc<Activity>, Language),
    Marks(Rc<Marks>, Rc<Activity>, Language),
    Collection(Rc<Collection>),
    Document(Rc<Document>),
}

impl Download {
    fn new(name: &str, format: Format, label: MessageId, source: Source) -> Self {
        Self { label, name: name.into(), format, source }
    }

    /// Returns a file that holds `text`, which is already written in `format`.
    pub fn text(name: &str, format: Format, label: MessageId, text: String) -> Self {
        Self::new(name, format, label, Source::Text(text))
    }

    /// Returns a text file that holds a link to a pupil's work.
    pub fn link(name: &str, link: &str) -> Self {
        Self::text(name, Format::Text, id!("save-hand-in"), format!("{link}\n"))
    }

    /// Returns the drawing as an SVG file and as a PNG file.
    pub fn pictures(name: &str, drawing: &Rc<Drawing>) -> [Self; 2] {
        [(Format::Svg, id!("save-svg")), (Format::Png, id!("save-png"))]
            .map(|(format, label)| Self::new(name, format, label, Source::Drawing(drawing.clone())))
    }

    /// Returns a copy of the whole app as one HTML file, which opens at the URL fragment given.
    pub fn app(name: &str, label: MessageId, fragment: String) -> Self {
        Self::new(name, Format::Html, label, Source::App(fragment))
    }

    /// Returns the activity's own file, which the editor can open again.
    pub fn activity(name: &str, activity: &Rc<Activity>) -> Self {
        Self::new(name, Format::Json, id!("save-activity"), Source::Activity(activity.clone()))
    }

    /// Returns the activity as a SCORM package.
    pub fn scorm(name: &str, activity: &Rc<Activity>, language: Language) -> Self {
        let source = Source::PackagedActivity(activity.clone(), language);
        Self::new(name, Format::Scorm, id!("save-scorm"), source)
    }

    /// Returns a class's marks for one activity as a CSV table.
    pub fn marks(
        name: &str,
        marks: &Rc<Marks>,
        activity: &Rc<Activity>,
        language: Language,
    ) -> Self {
        let source = Source::Marks(marks.clone(), activity.clone(), language);
        Self::new(name, Format::Csv, id!("save-csv"), source)
    }

    /// Returns all the hand-ins that a teacher has collected, as a file that can be opened again.
    pub fn results(name: &str, collection: &Rc<Collection>) -> Self {
        Self::new(name, Format::Json, id!("save-results"), Source::Collection(collection.clone()))
    }

    /// Returns a proof or a report as a Word file.
    pub fn document(name: &str, document: &Rc<Document>) -> Self {
        Self::new(name, Format::Docx, id!("save-word"), Source::Document(document.clone()))
    }

    /// Returns whether the file contains a copy of the app, which not every page can obtain.
    pub const fn holds_app(&self) -> bool {
        matches!(self.source, Source::App(_) | Source::PackagedActivity(..))
    }

    /// Makes the file and hands it to the browser to save.
    pub async fn save(&self) -> Result<(), JsValue> {
        let format = self.format;
        let blob = match &self.source {
            Source::Text(text) => text_blob(text, format),
            Source::Drawing(drawing) => picture_blob(drawing, format).await,
            Source::App(fragment) => app_blob(fragment).await,
            Source::Activity(activity) => text_blob(&activity.to_file(), format),
            Source::PackagedActivity(activity, language) => scorm_blob(activity, *language).await,
            Source::Marks(marks, activity, language) => {
                text_blob(&marks.csv(activity, *language), format)
            }
            Source::Document(document) => {
                bytes_blob(&document.to_word().map_err(|error| error.to_string())?, format)
            }
            Source::Collection(collection) => text_blob(&collection.to_file(), format),
        }?;
        save_blob(&format!("{}.{}", self.name, format.extension()), &blob)
    }
}
