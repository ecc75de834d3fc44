//! Adapts what a session shows to a projector, where there is room for less and it must be larger.

use zongheng_core::board::Area;
use zongheng_core::lesson::ids;
use zongheng_core::picture::{Paper, Picture};
use zongheng_core::text::{Argument, message};

use crate::{Mode, Screen, State};

/// The number of rows by which a square's work area must exceed the square to be cropped at the
/// end. A walk that only steps over the edge keeps its size throughout.
const WIDE_MARGIN: i32 = 4;
/// The most rows of such a work area round which sums can be read from the back of a classroom.
const MOST_ROWS_WITH_SUMS: i32 = 13;

impl State {
    /// Returns the screen for a projector that has room for one board. Of two methods it shows the
    /// first until that has finished, unless the presenter asks for the other.
    pub fn projected_screen(&self) -> Screen {
        let session = self.session();
        let mut screen = Screen::of(session);
        if let Some(second) = Screen::beside(session) {
            let is_second_running = session.replay().is_some_and(|replay| replay.is_second_ahead());
            let is_swapped =
                self.projector.is_pair_swapped && !matches!(session.mode, Mode::Try(_));
            if is_second_running != is_swapped {
                screen = second;
            }
            let name = screen.method.map(|method| Argument::Name(method.name));
            screen.phase = name.map(|method| message!("one-of-two", method));
        }
        crop(&mut screen.picture);
        screen
    }

    /// Returns whether the page's own words take the place of the board's caption.
    ///
    /// A board that is there to be worked on opens with a general instruction, and a page's text
    /// gives the teacher's version of it. A caption stays if it states a task's numbers or its
    /// question, if it is a line of an argument, or as soon as it says something else.
    pub fn is_caption_replaced(&self, screen: &Screen) -> bool {
        let session = self.session();
        let Some((page, _)) = self.run.as_ref().and_then(|run| run.current()) else { return false };
        let opens_with_instruction = match &session.mode {
            Mode::Play(play) => !screen.topic.takes_numbers() && play.work().question.is_none(),
            Mode::Lesson(lesson) => {
                lesson.definition.id != ids::PROOF
                    && session.step() == 0
                    && !screen.controls.is_empty()
            }
            Mode::Watch(_) | Mode::Try(_) => false,
        };
        session.settings.is_presenting
            && opens_with_instruction
            && !page.text.get(session.language()).trim().is_empty()
            && Screen::of(&page.opened()).caption == screen.caption
    }

    /// Returns the link, from `#` on, with which a class carries on from the board on show. It
    /// holds the board alone, without any activity or its notes.
    pub fn class_fragment(&self) -> String {
        self.session().for_sharing().fragment()
    }
}

/// Adapts a method that needs much room round its square. The finished square fills that room.
/// Until then, the sums are left out if they would be too small to read.
fn crop(picture: &mut Picture) {
    let board = Area::board(picture.n);
    if picture.paper != Paper::Squared || picture.bounds.rows < board.rows + WIDE_MARGIN {
        return;
    }
    if picture.reach() == board
        && picture.occupants().count() == board.spots().count()
        && picture.marks.iter().all(|mark| mark.overhang().is_none())
    {
        picture.bounds = board;
    } else if picture.bounds.rows > MOST_ROWS_WITH_SUMS {
        picture.tallies.clear();
    }
}
