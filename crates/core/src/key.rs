//! The names that links, an element's attributes and the script API's options share.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A key of a link, as in `method=lux&n=6`. `docs/embedding.md` gives the values of each.
///
/// ```
/// use zongheng_core::Key;
///
/// assert_eq!("activity-page".parse(), Ok(Key::ActivityPage));
/// assert_eq!(Key::Size.name(), "n");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    /// The version of the link format.
    #[strum(serialize = "v")]
    Version,
    /// The puzzle.
    Topic,
    /// The construction to replay.
    Method,
    /// The pupil's own rule.
    Rule,
    /// The rules that the pupil has kept.
    Rules,
    /// The size of the board.
    #[strum(serialize = "n")]
    Size,
    /// Watch, Try, Play, Why or Explore.
    View,
    /// The lesson in Why or Explore.
    Lesson,
    /// What has been chosen within a lesson.
    Choices,
    /// The solution that a search runs up to.
    Solution,
    /// A second method to show at the same size.
    Beside,
    /// The language of the app's sentences.
    #[strum(serialize = "lang")]
    Language,
    /// The colours.
    Theme,
    /// Which controls are shown.
    Controls,
    /// Whether the line sums are shown.
    Sums,
    /// Whether the app is presenting at a projector.
    Present,
    /// Whether the path 1, 2, 3… is drawn over a square.
    Path,
    /// Whether a heat map is drawn over a square.
    Heat,
    /// The speed of playback.
    Speed,
    /// Whether playback starts again at the end.
    Loop,
    /// The first step of the range.
    From,
    /// The last step of the range.
    To,
    /// The step on show.
    Step,
    /// The steps of Try that were made before their turn.
    Ahead,
    /// The table of values that the pupil is filling in, in Try.
    Table,
    /// Whether playback starts by itself.
    Autoplay,
    /// The name that an embed stores its work under.
    Storage,
    /// The entries on the board.
    Board,
    /// A figure's name, or its cells and lines.
    Figure,
    /// The height of a board that is not square.
    Rows,
    /// The kind of chess piece.
    Piece,
    /// Whether the board's opposite edges are joined.
    Torus,
    /// Whether the pieces are to keep apart, to guard the board, or both.
    Goal,
    /// How many pieces are to be placed.
    Pieces,
    /// The task's expression in each cell.
    Letters,
    /// The squares on which no queen may stand.
    Blocked,
    /// Whether the lines are added or multiplied.
    Operation,
    /// Whether a square's diagonals are lines.
    Diagonals,
    /// Whether a number may stand in several cells.
    Repeats,
    /// The numbers that may be used.
    Numbers,
    /// The line sum or product that the task states.
    Sum,
    /// The task's question.
    Ask,
    /// The pupil's answer to the question.
    Answer,
    /// Marks a task as a mistake to find.
    Task,
    /// The board as it was set, in a mistake to find.
    Original,
    /// What is laid out for printing.
    Print,
    /// The size of the paper.
    Paper,
    /// The title of a printout.
    Title,
    /// The number of versions of a worksheet.
    Versions,
    /// The puzzles of a worksheet.
    Puzzles,
    /// The puzzles of a worksheet that are still to be made.
    Making,
    /// The topic of a worksheet.
    PrintTopic,
    /// How much help a pupil may take.
    Help,
    /// Whether the margins show what each line lacks.
    Lacks,
    /// An activity, by its id or packed.
    Activity,
    /// The page of an activity, from 1.
    ActivityPage,
    /// A pupil's packed result.
    HandIn,
    /// The pupil's own expression in each cell.
    Working,
    /// The cells that the app filled for the pupil.
    Hinted,
    /// Where the task came from.
    Made,
    /// The identifier of a pupil's attempt at an activity.
    Attempt,
    /// A pupil's packed work on an activity.
    Progress,
    /// The teacher's place in her dialog.
    Teacher,
    /// The home page, or one of the menus that it leads to.
    Menu,
    /// A level of the topic's ladder, from 1.
    Level,
    /// The number of a generated puzzle that is like the level, from 1.
    Another,
    /// The date of a puzzle of the day.
    Day,
}

impl Key {
    /// Every key.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Returns the key as it is written in a link.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The element must name its attributes before the module runs, so it reads them from a file.
    #[test]
    fn the_elements_list_of_attributes_has_every_key() {
        let listed: Vec<_> = include_str!("../../../static/keys.txt").lines().collect();
        assert_eq!(listed, Key::ALL.iter().map(|key| key.name()).collect::<Vec<_>>());
    }
}
