//! The lessons of Explore.

mod borders;
mod counts;
mod exchange;
mod filter;
mod gallery;
mod growth;
mod order_four;
mod turns;
mod walk;

use zongheng_core::method::Sizes;
use zongheng_core::text::{Message, id, message};

use super::{Centrepiece, Figure, Lesson, Overlay, Scene, Scope, Setting};
use crate::census::{BORDER_ORDER, MOST_LISTED};
use crate::magic::construct;
use crate::queens::count::COUNT_LIMIT;

pub(crate) use counts::Counts;

const HUGE: Lesson = Lesson {
    id: "huge",
    name: id!("lesson-huge"),
    scope: Scope::Huge,
    uses_method: true,
    scenes: huge,
};

pub(crate) static QUEENS: &[Lesson] = &[
    Lesson {
        id: "gallery",
        name: id!("lesson-gallery"),
        scope: Scope::from(1, i32::MAX),
        uses_method: false,
        scenes: gallery::queens,
    },
    Lesson {
        id: "filter",
        name: id!("lesson-filter"),
        scope: Scope::from(4, MOST_LISTED),
        uses_method: false,
        scenes: filter::scenes,
    },
    Lesson {
        id: "count",
        name: id!("lesson-count"),
        scope: Scope::from(1, COUNT_LIMIT),
        uses_method: false,
        scenes: count,
    },
    HUGE,
];

pub(crate) static SQUARES: &[Lesson] = &[
    Lesson {
        id: "gallery",
        name: id!("lesson-gallery"),
        scope: Scope::from(3, i32::MAX),
        uses_method: false,
        scenes: gallery::squares,
    },
    Lesson {
        id: "walk",
        name: id!("lesson-walk"),
        scope: Scope::from(3, 15),
        uses_method: false,
        scenes: walk::scenes,
    },
    Lesson {
        id: "exchange",
        name: id!("lesson-exchange"),
        scope: Scope::UpTo(Sizes { least: 6, stride: 4 }, 22),
        uses_method: false,
        scenes: exchange::scenes,
    },
    Lesson {
        id: "borders",
        name: id!("lesson-borders"),
        scope: Scope::Only(BORDER_ORDER),
        uses_method: false,
        scenes: borders::scenes,
    },
    Lesson {
        id: "path",
        name: id!("lesson-path"),
        scope: Scope::from(3, i32::MAX),
        uses_method: true,
        scenes: path,
    },
    HUGE,
];

fn without_board(setting: &Setting, centrepiece: Centrepiece, caption: Message) -> Vec<Scene> {
    vec![Scene { centrepiece, ..Scene::new(Figure::blank(setting.topic, 1), caption) }]
}

fn count(setting: &Setting) -> Vec<Scene> {
    without_board(setting, Centrepiece::Counter, message!("count-intro"))
}

fn huge(setting: &Setting) -> Vec<Scene> {
    let trace = setting.topic.methods().trace(setting.method_id(), 4);
    let searches = trace.is_ok_and(|trace| trace.tree.is_some());
    let caption = if searches { id!("huge-intro-search") } else { id!("huge-intro") };
    without_board(setting, Centrepiece::Huge, message!(caption, topic = setting.topic))
}

fn path(setting: &Setting) -> Vec<Scene> {
    let square =
        construct(setting.method, setting.n.unsigned_abs()).map(|grid| Figure::of_grid(&grid));
    let square = square.unwrap_or_else(|_| Figure::blank(setting.topic, setting.n));
    let scene = |(path, heat, caption)| {
        let figure = Figure { overlay: Overlay { path, heat }, ..square.clone() };
        Scene::new(figure, message!(caption, last = setting.n * setting.n))
            .noting(message!("path-anywhere"))
            .playable()
    };
    [(true, false, id!("path-intro")), (false, true, id!("heat-intro"))]
        .into_iter()
        .map(scene)
        .collect()
}
