//! Draws the path 1, 2, 3… and the heat map over any square, in any view.

use zongheng_core::board::Mark;
use zongheng_core::lesson::Overlay;
use zongheng_core::picture::Picture;

/// Adds the overlay's marks to a picture, if the picture is a grid of numbers.
pub(crate) fn draw(picture: &mut Picture, overlay: Overlay) {
    if !picture.has_numbers_on_grid() || overlay == Overlay::default() {
        return;
    }
    let mut numbered: Vec<_> =
        picture.occupants().filter_map(|piece| Some((piece.face.value()?, piece.at))).collect();
    numbered.sort_unstable();
    let through: Vec<_> = numbered.into_iter().map(|(_, at)| at).collect();
    if overlay.heat {
        let ranked: Vec<_> = through.iter().copied().zip(0..).collect();
        let cells = (picture.n * picture.rows) as usize;
        picture.marks.extend(Mark::heat(&ranked, 0, cells.max(ranked.len()) - 1));
    }
    if overlay.path {
        picture.marks.push(Mark::Trail { through });
    }
}
