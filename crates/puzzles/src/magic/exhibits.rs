//! The famous squares and the textbook tasks that the app offers, each written as the keys of a
//! link.

use zongheng_core::task::Exhibit;
use zongheng_core::text::id;

/// Historical squares, each with its story.
pub(super) const FAMOUS: &[Exhibit] = &[
    Exhibit::famous(id!("lo-shu"), id!("lo-shu-story"), "board=3:4,9,2,3,5,7,8,1,6"),
    Exhibit::famous(
        id!("khajuraho"),
        id!("khajuraho-story"),
        "board=4:7,12,1,14,2,13,8,11,16,3,10,5,9,6,15,4",
    ),
    Exhibit::famous(
        id!("duerer"),
        id!("duerer-story"),
        "board=4:16,3,2,13,5,10,11,8,9,6,7,12,4,15,14,1",
    ),
    Exhibit::famous(
        id!("franklin"),
        id!("franklin-story"),
        "board=8:52,61,4,13,20,29,36,45,14,3,62,51,46,35,30,19,53,60,5,12,21,28,37,44,\
         11,6,59,54,43,38,27,22,55,58,7,10,23,26,39,42,9,8,57,56,41,40,25,24,\
         50,63,2,15,18,31,34,47,16,1,64,49,48,33,32,17",
    ),
    Exhibit::famous(
        id!("ramanujan"),
        id!("ramanujan-story"),
        "board=4:22,12,18,87,88,17,9,25,10,24,89,16,19,86,23,11",
    ),
    Exhibit::famous(
        id!("sagrada"),
        id!("sagrada-story"),
        "board=4:1,14,14,4,11,7,6,9,8,10,10,5,13,2,3,15",
    ),
];

/// Sample tasks of the kinds that textbooks set on squares.
pub(super) const TEXTBOOK: &[Exhibit] = &[
    Exhibit::task(id!("textbook-blanks"), "board=3:,21g,14g,15g&numbers=any"),
    Exhibit::task(id!("textbook-find-x"), "board=3:,,12g,9g&letters=,x,,,,,,3x&numbers=any&ask=x"),
    Exhibit::task(
        id!("textbook-products"),
        "board=3:,1g&numbers=1,2,3,4,6,9,12,18,36&operation=product",
    ),
    Exhibit::task(id!("textbook-evens"), "board=3&numbers=-18,-16,-14,-12,-10,-8,-6,-4,-2"),
    Exhibit::task(id!("textbook-mixed"), "board=3&numbers=4,6,8,-5,-3,-1,13,15,17"),
    Exhibit::task(id!("textbook-consecutive"), "board=3&numbers=consecutive&sum=60"),
    Exhibit::task(id!("textbook-impossible"), "board=3&numbers=1,2,3,4,6,8,9,10,11"),
    Exhibit::task(
        id!("textbook-misprint"),
        "board=6:36,3,30,7,9,26,14,22,19,17,16,23,25,4,8,6,33,25,2,27,31,29,10,12,\
         13,21,18,20,15,24,11,28,5,32,34,1&numbers=1,2,...,36&task=mend",
    ),
];
