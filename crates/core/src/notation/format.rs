//! The formats of the files that the app saves, with their names, extensions and media types.

/// A `Format` is a kind of file that the app can save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Plain text, such as a board in aligned columns or a link.
    Text,
    /// A board or a table, for a spreadsheet.
    Csv,
    /// A whole LaTeX document with an `array` for each grid.
    Latex,
    /// A vector picture that needs no stylesheet.
    Svg,
    /// A bitmap picture.
    Png,
    /// An animation of a method's steps.
    Gif,
    /// A PowerPoint deck with a slide for each step.
    Pptx,
    /// A Word document, such as a pupil's report.
    Docx,
    /// The whole app as one web page.
    Html,
    /// An activity, or the results of a class.
    Json,
    /// An activity as a SCORM 1.2 package, for a learning management system.
    Scorm,
}

impl Format {
    /// The formats in which [`write_grids`](super::write_grids) can write a board.
    pub const TEXTUAL: &[Self] = &[Self::Text, Self::Csv, Self::Latex];

    /// Returns the name by which the script API and the Share dialog refer to the format.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Latex => "latex",
            Self::Scorm => "scorm",
            _ => self.extension(),
        }
    }

    /// Returns the extension of a file in this format, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Csv => "csv",
            Self::Latex => "tex",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Pptx => "pptx",
            Self::Docx => "docx",
            Self::Html => "html",
            Self::Json => "json",
            Self::Scorm => "zip",
        }
    }

    /// Returns the media (MIME) type of a file in this format.
    pub const fn media_type(self) -> &'static str {
        match self {
            Self::Text => "text/plain",
            Self::Csv => "text/csv",
            Self::Latex => "application/x-tex",
            Self::Svg => "image/svg+xml",
            Self::Png => "image/png",
            Self::Gif => "image/gif",
            Self::Pptx => {
                "application/vnd.openxmlformats-officedocument.presentationml.presentation"
            }
            Self::Docx => "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
            Self::Html => "text/html",
            Self::Json => "application/json",
            Self::Scorm => "application/zip",
        }
    }
}
