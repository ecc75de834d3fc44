//! Exports the boards on screen as a drawing, as text, or as a slideshow of steps.

pub(crate) mod captions;
mod embed;
mod grids;
mod slideshow;
#[cfg(test)]
mod tests;
pub(crate) mod zip;

use zongheng_core::Key;
use zongheng_core::Refusal;
use zongheng_core::lesson::{Centrepiece, ProofLine, ProofTable};
use zongheng_core::notation::{Format, write_grids};
use zongheng_core::picture::Picture;
use zongheng_core::refusal::Reason;
use zongheng_core::text::{Language, half_ems, message};
use zongheng_draw::{Drawing, MotionTime, Palette, Viewport, motion};

pub use self::captions::wrap_caption;
pub use self::slideshow::Slideshow;
use crate::session::replay::Replay;
use crate::session::screen::Screen;
use crate::{Request, Surroundings, View, read_link_or_keys};
use crate::{Session, State};

/// A `Capture` holds the board, or the two boards, on screen at one moment, ready to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capture {
    first: Pane,
    beside: Option<Pane>,
    /// The table and the lines of a proof, which stand beside its board.
    blackboard: Option<(Option<ProofTable>, Vec<String>)>,
    /// The suggested name of the file, without its extension.
    pub name: String,
}

/// One board of a capture.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Pane {
    picture: Picture,
    /// The method's name, which tells two panes apart.
    title: String,
}

impl Capture {
    /// Captures a session's boards. Fails if the method does not run, or if something else stands
    /// in the board's place.
    pub fn of(session: &Session) -> Result<Self, Refusal> {
        if let Some(Err(refusal)) = session.replay().map(Replay::first) {
            return Err(refusal.clone());
        }
        let (first, beside) = (Screen::of(session), Screen::beside(session));
        let pane = |screen| Pane::of(screen, session.language());
        let name = file_name(session, [&first].into_iter().chain(&beside));
        let spell =
            |line: &ProofLine| captions::plain_caption(&session.language().say_all(&line.text));
        let blackboard = (first.blackboard.as_ref())
            .map(|own| (own.table.clone(), own.lines.iter().map(spell).collect()));
        Ok(Self { first: pane(first)?, beside: beside.map(pane).transpose()?, blackboard, name })
    }

    /// Captures the boards that a link opens. The link may be a whole address, or only its keys.
    pub fn of_link(link: &str, language: Language) -> Result<Self, Refusal> {
        Self::of(&open_strictly(link, language)?)
    }

    /// Returns a still drawing. Its colours are light whatever the theme, because it is meant for a
    /// document or a slide.
    pub fn drawing(&self) -> Drawing {
        self.joined(|picture| Drawing::new(picture, MotionTime::END, Palette::Paper))
    }

    /// Returns one frame of an animation. The frame has the screen's margins plus `margin`, so that
    /// the board stays in the same position from one step to the next.
    pub fn frame(&self, progress: MotionTime, margin: i32) -> Drawing {
        self.joined(|picture| Drawing {
            viewport: Viewport::of(picture).grown(margin),
            ..Drawing::new(picture, progress, Palette::Paper)
        })
    }

    /// Returns how long the pieces move, as a multiple of the time for a plain move.
    pub fn motion_length(&self) -> f64 {
        let motions = self.pictures().flat_map(motion::shown_motions);
        motions.map(|own| motion::Glide::of(own).duration).fold(0.0, f64::max)
    }

    /// Returns the margin that a frame needs to hold its moving pieces whole.
    pub fn overhang(&self) -> i32 {
        self.pictures().map(motion::overhang).fold(0, i32::max)
    }

    fn pictures(&self) -> impl Iterator<Item = &Picture> {
        [&self.first].into_iter().chain(&self.beside).map(|pane| &pane.picture)
    }

    /// Draws each board with `draw`, and puts a second board or a blackboard beside the first.
    fn joined(&self, draw: impl Fn(&Picture) -> Drawing) -> Drawing {
        let titled = |pane: &Pane| draw(&pane.picture).titled(&pane.title);
        let wrap = |line: &str, room: i32| wrap_caption(line, |row| half_ems(row) <= room);
        match (&self.beside, &self.blackboard) {
            (Some(beside), _) => titled(&self.first).beside(titled(beside)),
            (None, Some((table, lines))) => draw(&self.first.picture)
                .beside(Drawing::of_blackboard(table.as_ref(), lines, wrap)),
            (None, None) => draw(&self.first.picture),
        }
    }

    /// Returns the boards as text in a format.
    pub fn text(&self, format: Format) -> String {
        write_grids(&self.pictures().flat_map(grids::of).collect::<Vec<_>>(), format)
    }
}

/// Returns a board's text, as [`Capture::text`] would save it.
#[cfg(any(fuzzing, test))]
pub(crate) fn text_of(work: &zongheng_core::task::Work, format: Format) -> String {
    write_grids(&grids::of(&work.picture()).collect::<Vec<_>>(), format)
}

impl Pane {
    fn of(screen: Screen, language: Language) -> Result<Self, Refusal> {
        let name = screen.method.map(|method| language.word(method.name));
        match screen.centrepiece {
            Centrepiece::Board => {
                Ok(Self { picture: screen.picture, title: name.unwrap_or_default() })
            }
            Centrepiece::Huge => Err(Reason::NotExportable(message!("save-not-huge")).into()),
            Centrepiece::Counter => Err(Reason::NotExportable(message!("save-not-count")).into()),
        }
    }
}

/// Opens a link, and refuses it if any key is bad. The app would show a notice and use a default,
/// but nobody would see that notice in a file.
fn open_strictly(link: &str, language: Language) -> Result<Session, Refusal> {
    let keys = read_link_or_keys(link);
    if let Some(refusal) = Request::read(&keys).refusals.into_iter().next() {
        return Err(refusal);
    }
    keys.get(Key::Size).map(Request::read_size).transpose()?;
    let mut session = State::new(Surroundings { is_page: true, language }, &keys).session().clone();
    session.finish_proof();
    match session.notices.first() {
        Some(notice) => Err(Reason::BadLink(notice.text.clone()).into()),
        None => Ok(session),
    }
}

/// Returns a name such as `magic-5-siamese-step-12`. It includes the step, so that the files of one
/// replay do not overwrite each other.
fn file_name<'a>(session: &Session, screens: impl Iterator<Item = &'a Screen>) -> String {
    let board = format!("{}-{}", session.subject.topic.id(), session.size());
    if session.view() == View::Play {
        return board;
    }
    let methods: Vec<_> = screens.filter_map(|screen| Some(screen.method?.id)).collect();
    let shown = session
        .lesson()
        .map_or_else(|| methods.join("-and-"), |lesson| lesson.definition.id.into());
    format!("{board}-{shown}-step-{}", session.step())
}
