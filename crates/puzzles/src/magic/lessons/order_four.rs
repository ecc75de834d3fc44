//! The gallery of all 880 squares of order 4, which the reader can filter by a property and by
//! given cells.

use std::cell::OnceCell;
use std::rc::Rc;

use zongheng_core::board::{Area, TURNS, Tone};
use zongheng_core::lesson::{
    Choices, Control, Gallery, LessonBoard, LessonCommand, Link, Panel, Scene, Setting, Tap, Thumb,
    Tile,
};
use zongheng_core::text::{MessageId, id, message};

use crate::magic::lessons::board::SquareBoard;
use crate::magic::{Property, Square, census};

const N: i32 = 4;
const CELLS: usize = 16;
const FILTERS: [(Option<Property>, MessageId); 4] = [
    (None, id!("any-property")),
    (Some(Property::Pandiagonal), id!("pandiagonal")),
    (Some(Property::Associative), id!("associative")),
    (Some(Property::MostPerfect), id!("most-perfect")),
];

/// Returns the properties of each square of the census. Rotation and reflection change none of
/// these properties.
fn properties() -> Rc<[Vec<Property>]> {
    thread_local! {
        static KNOWN: OnceCell<Rc<[Vec<Property>]>> = const { OnceCell::new() };
    }
    let of = |cells: &Vec<i32>| {
        let numbers: Vec<_> = cells.iter().map(|&cell| Some(cell.into())).collect();
        Square::new(N, &numbers).map(|square| square.properties()).unwrap_or_default()
    };
    KNOWN.with(|known| known.get_or_init(|| census::squares(N).iter().map(of).collect()).clone())
}

/// Returns the gallery's only scene.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let (board, all) = (Area::board(N), census::squares(N));
    let (list, filter) =
        setting.list("property", id!("properties"), FILTERS.map(|(_, name)| message!(name)).into());
    let givens: [i32; CELLS] = setting.choices.all("givens").try_into().unwrap_or_default();
    let given_at = move |spot| board.index_of(spot).map_or(0, |index| givens[index]);
    let fitting = |index: usize| {
        let fits = |&turn: &usize| {
            board
                .spots()
                .zip(&all[index])
                .all(|(spot, &number)| [0, number].contains(&given_at(board.turned(spot, turn))))
        };
        let has_property =
            FILTERS[filter].0.is_none_or(|property| properties()[index].contains(&property));
        if has_property { Some((index, (0..TURNS).find(fits)?)) } else { None }
    };
    let kept: Vec<_> = (0..all.len()).filter_map(fitting).collect();
    let wanted = setting.choices.one("pick", 1, all.len() as i32);
    let chosen = kept.iter().position(|&(index, _)| wanted == Some(index as i32 + 1)).unwrap_or(0);
    let (places, left) = (kept.len(), message!("four-left", count = kept.len(), total = all.len()));
    let bold = move |lesson_board: LessonBoard| {
        lesson_board.toned(&|piece| if given_at(piece.at) == 0 { Tone::Plain } else { Tone::Given })
    };
    let square = move |shown: usize| {
        let &(index, turn) = kept.get(shown)?;
        Some((index as i32 + 1, bold(LessonBoard::of_numbers(N, &all[index]).turned(turn))))
    };

    let mut scene = match square(chosen) {
        Some((number, lesson_board)) => {
            Scene::new(lesson_board, message!("four-intro", number)).noting(left).playable()
        }
        None => Scene::new(bold(LessonBoard::of_numbers(N, &givens)), message!("four-none"))
            .finding(false, left),
    };
    scene = scene.control(list).tapped(Tap::Set("cell"));
    if givens != [0; CELLS] {
        scene = scene.control(Control::Button(Link {
            label: message!("clear"),
            command: setting.choose("givens", &[]),
        }));
    }
    scene.lesson_board.chosen = setting.choices.cell(N);
    if let Some(index) = scene.lesson_board.chosen.and_then(|spot| board.index_of(spot)) {
        scene.caption = vec![message!("four-choose")];
        scene = scene.panel(number_tiles(&setting.choices, givens, index));
    }
    let choices = setting.choices.with("cell", &[]);
    let thumb = Rc::new(move |shown| {
        let (number, lesson_board) = square(shown)?;
        let command = LessonCommand::Choose(choices.with("pick", &[number]), None);
        Some(Thumb {
            lesson_board,
            link: Link { label: message!("square-number", number), command },
        })
    });
    vec![scene.panel(Panel::Gallery(
        message!("gallery-of-classes", property = FILTERS[filter].1),
        Gallery { columns: 5, places, chosen: Some(chosen), thumb },
    ))]
}

/// Returns the tiles that choose a given for the cell at `index`. Choosing the same number again
/// clears the cell, and a number that is given elsewhere moves here.
fn number_tiles(choices: &Choices, givens: [i32; CELLS], index: usize) -> Panel {
    let tile = |number: i32| {
        let mut next = givens.map(|own| if own == number { 0 } else { own });
        let is_chosen = givens[index] == number;
        next[index] = if is_chosen { 0 } else { number };
        let command = LessonCommand::Choose(choices.with("givens", &next).with("cell", &[]), None);
        Some(Tile {
            number,
            sign: String::new(),
            tone: Tone::Own,
            is_chosen,
            link: Link { label: message!("working", working = number), command },
        })
    };
    Panel::Tiles(message!("choose-number"), 8, (1..=CELLS as i32).map(tile).collect())
}
