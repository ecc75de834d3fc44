//! The figures and the textbook tasks that the app offers, each written as the keys of a link.

use zongheng_core::task::Exhibit;
use zongheng_core::text::id;

/// The empty figures that a pupil can choose from.
pub(super) const READY: &[Exhibit] = &[
    Exhibit::task(id!("figure-triangle"), "board=6&figure=triangle-6&numbers=1-6"),
    Exhibit::task(id!("figure-large-triangle"), "board=9&figure=triangle-9&numbers=1-9"),
    Exhibit::task(id!("figure-square-ring"), "board=8&figure=square-ring-8&numbers=1-8"),
    Exhibit::task(id!("figure-pentagon-ring"), "board=10&figure=pentagon-ring-10&numbers=1-10"),
    Exhibit::task(id!("figure-cross"), "board=5&figure=cross-5&numbers=1-5"),
    Exhibit::task(id!("figure-spokes"), "board=7&figure=spokes-7&numbers=1-7"),
    Exhibit::task(id!("figure-wheel"), "board=7&figure=wheel-7&numbers=1-7"),
    Exhibit::task(id!("figure-two-circles"), "board=8&figure=two-circles-8&numbers=1-8"),
    Exhibit::task(id!("figure-three-circles"), "board=6&figure=three-circles-6&numbers=1-6"),
    // The numbers 1 to 10 cannot fill the five-pointed star.
    Exhibit::task(id!("figure-five-star"), "board=10&figure=star-10&numbers=1,2,3,4,5,6,8,9,10,12"),
    Exhibit::task(id!("figure-six-star"), "board=12&figure=star-12&numbers=1-12"),
    Exhibit::task(id!("figure-hexagon"), "board=19&figure=hexagon-19&numbers=1-19"),
];

/// Sample tasks of the kinds that textbooks set on figures.
pub(super) const TEXTBOOK: &[Exhibit] = &[
    Exhibit::task(id!("textbook-given-sum"), "board=9&figure=triangle-9&numbers=1-9&sum=20"),
    Exhibit::task(id!("textbook-centre"), "board=7&figure=spokes-7&letters=x&numbers=1-7&ask=x"),
    Exhibit::task(
        id!("textbook-largest"),
        "board=8&figure=square-ring-8&numbers=1-8&ask=largest-sum",
    ),
    Exhibit::task(
        id!("textbook-find-x"),
        "board=10:8g,,,3g,,5g,,2g,,4g&figure=pentagon-ring-10&letters=,,x&numbers=any&repeats=1&ask=x",
    ),
    Exhibit::task(id!("textbook-star"), "board=10&figure=star-10&numbers=1-10"),
];
