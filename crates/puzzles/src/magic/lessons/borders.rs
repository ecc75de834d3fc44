//! The Explore lesson on borders of order 6, in which the reader picks a border from the full list
//! or fills one by hand.

use std::rc::Rc;

use zongheng_core::board::{Area, Mark, Tone};
use zongheng_core::lesson::{
    Check, Choices, Control, Gallery, LessonBoard, LessonCommand, Link, Panel, Scene, Setting, Tap,
    Thumb, Tile,
};
use zongheng_core::text::{id, message};

use crate::magic::census::{BORDER_ORDER, Border};
use crate::magic::lessons::board::SquareBoard;
use crate::magic::{census, line_sum};

/// The choices that give a published bordered square.
const PRESET: &str = "border:33,7,1,34,5,31,8,28,10,2;core:1,14,4,15,12,7,9,6,13,2,16,3,8,11,5,10";
/// How many small numbers the border holds, which is also the amount added to each number of the
/// core.
const SMALL: i32 = 2 * BORDER_ORDER - 2;

/// Returns the square made of a border and a core of order 4. An empty `core` leaves the inside
/// blank.
fn square(border: Border, core: &[i32]) -> LessonBoard {
    let (board, mut cells) = (Area::board(BORDER_ORDER), [0; 36]);
    let raised = board.inset(1).spots().zip(core.iter().map(|number| number + SMALL));
    for (spot, number) in raised.chain(border.numbers()) {
        cells[(Choices::number_of(spot, BORDER_ORDER) - 1) as usize] = number;
    }
    LessonBoard::of_numbers(BORDER_ORDER, &cells)
}

/// Returns the border in the reader's choices, if each entry is blank or comes from a different
/// pair of partners.
fn border_in(choices: &Choices) -> Option<Border> {
    let entries: [i32; 10] = choices.all("border").try_into().ok()?;
    let times = |small: i32| {
        entries.iter().filter(|&&own| own == small || own == Border::TOTAL - small).count()
    };
    let blanks = entries.iter().filter(|&&own| own == 0).count();
    ((1..=SMALL).all(|small| times(small) <= 1)
        && (1..=SMALL).map(times).sum::<usize>() + blanks == entries.len())
    .then_some(Border(entries))
}

/// Returns the lesson's only scene.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let (all, cores, choices) = (census::borders(), census::squares(4), &setting.choices);
    let border = border_in(choices).or(all.first().copied()).unwrap_or_default();
    let stated = Some(choices.all("core"))
        .filter(|core| core.len() == 16 && (1..=16).all(|number| core.contains(&number)));
    let core = stated.unwrap_or(&cores[0]);
    let next_core = &cores
        [cores.iter().position(|own| own == core).map_or(0, |index| (index + 1) % cores.len())];
    let inside = Area::board(BORDER_ORDER).inset(1);
    let lesson_board = square(border, core)
        .toned(&|piece| if inside.contains(piece.at) { Tone::Plain } else { Tone::First });
    let lesson_board = lesson_board.marked(vec![Mark::Blocks { area: inside, side: inside.rows }]);

    let blanks = border.0.iter().filter(|&&number| number == 0).count();
    let mut scene = match blanks {
        0 => Scene::new(
            lesson_board.checked(Check::Full),
            message!("borders-intro", count = all.len()),
        )
        .playable(),
        _ => Scene::new(lesson_board, message!("borders-by-hand")).noting(message!(
            "borders-blanks",
            blanks,
            sum = line_sum(BORDER_ORDER)
        )),
    };
    let button = |label, command| Control::Button(Link { label: message!(label), command });
    scene.controls = vec![
        button(
            id!("borders-empty"),
            LessonCommand::Choose(
                choices.with("border", &Border::default().0).with("cell", &[1]),
                None,
            ),
        ),
        button(id!("borders-core"), setting.choose("core", next_core)),
        button(
            id!("borders-preset"),
            LessonCommand::Choose(Choices::read(PRESET).unwrap_or_default(), None),
        ),
    ];
    let tapped = choices.cell(BORDER_ORDER);
    if let Some(index) = (0..border.0.len())
        .find(|&index| tapped.is_some_and(|spot| Border::spots(index).contains(&spot)))
    {
        scene.lesson_board.chosen = tapped;
        scene = scene.panel(number_tiles(
            choices,
            border,
            index,
            tapped == Some(Border::spots(index)[1]),
        ));
    }
    let (places, chosen, choices) =
        (all.len(), all.iter().position(|&own| own == border), choices.with("cell", &[]));
    let thumb = Rc::new(move |index: usize| {
        let border = *all.get(index)?;
        let link = Link {
            label: message!("border-number", number = index + 1),
            command: LessonCommand::Choose(choices.with("border", &border.0), None),
        };
        Some(Thumb { lesson_board: square(border, &[]), link })
    });
    let gallery = Gallery { columns: 4, places, chosen, thumb };
    vec![
        scene
            .panel(Panel::Gallery(message!("borders-all", count = places), gallery))
            .tapped(Tap::Set("cell")),
    ]
}

/// Returns the tiles that choose a number for the entry at `index`. A pair that is already in the
/// border trades places with this entry, and the selection then moves to a blank.
fn number_tiles(choices: &Choices, border: Border, index: usize, is_partner_cell: bool) -> Panel {
    let tile = |number: i32| {
        let entry = if is_partner_cell { Border::TOTAL - number } else { number };
        let is_same_pair = |own: i32| own == number || own == Border::TOTAL - number;
        let mut next = border.0.map(|own| if is_same_pair(own) { border.0[index] } else { own });
        next[index] = entry;
        let blank = next
            .iter()
            .position(|&own| own == 0)
            .map(|blank| Choices::number_of(Border::spots(blank)[0], BORDER_ORDER));
        let command = LessonCommand::Choose(
            choices.with("border", &next).with("cell", blank.as_slice()),
            None,
        );
        let tone = if border.0.into_iter().any(is_same_pair) { Tone::Plain } else { Tone::Own };
        Some(Tile {
            number,
            sign: String::new(),
            tone,
            is_chosen: border.0[index] == entry,
            link: Link { label: message!("working", working = number), command },
        })
    };
    let partners = (1..=SMALL).map(|small| Border::TOTAL - small);
    Panel::Tiles(message!("choose-number"), SMALL, (1..=SMALL).chain(partners).map(tile).collect())
}
