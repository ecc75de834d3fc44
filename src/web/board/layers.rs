//! The marks of one layer, in batches. The lasting ones come first, so theirs are rarely redrawn.

use yew::prelude::*;
use zongheng_core::board::{Layer, Mark};
use zongheng_core::picture::Picture;

use super::is_dense;
use super::marks::draw;

const BATCH: usize = 12;

pub(super) fn marks(picture: &Picture, layer: Layer) -> Html {
    settled_and_recent(picture, layer).into_iter().collect()
}

/// Apart, the full batches of a dense board and the marks after them.
pub(super) fn settled_and_recent(picture: &Picture, layer: Layer) -> [Html; 2] {
    let marks: Vec<_> = picture.marks.iter().filter(|mark| mark.layer() == layer).collect();
    let settled = if is_dense(picture.n) { marks.len() / BATCH * BATCH } else { 0 };
    // Without keys, Yew pairs a list with its last form from the end, and a new batch would shift all.
    let batch = |(key, marks): (usize, &[&Mark])| html! { <Batch {key} n={picture.n} marks={marks.iter().copied().cloned().collect::<Vec<_>>()} /> };
    [&marks[..settled], &marks[settled..]]
        .map(|marks| marks.chunks(BATCH).enumerate().map(batch).collect())
}

#[derive(PartialEq, Properties)]
struct BatchProps {
    n: i32,
    marks: Vec<Mark>,
}

#[component]
fn Batch(BatchProps { n, marks }: &BatchProps) -> Html {
    let drawn = marks.iter().map(|mark| draw(mark, *n));
    if !is_dense(*n) {
        return drawn.collect();
    }
    let mut joined = Joined::default();
    drawn.for_each(|node| joined.add(&node));
    let paths = joined.paths.into_iter().map(|(class, d)| html! { <path {class} {d} /> });
    paths.chain(joined.others).collect()
}

/// Paths of one class made into one path, since a browser pays by the element.
#[derive(Default)]
struct Joined {
    /// The class and the data of each.
    paths: Vec<(String, String)>,
    others: Vec<Html>,
}

impl Joined {
    fn add(&mut self, node: &Html) {
        if let Html::VList(list) = node {
            return list.iter().for_each(|node| self.add(node));
        }
        let Some((class, data)) = plain_path(node) else { return self.others.push(node.clone()) };
        match self.paths.iter_mut().find(|(known, _)| known == class) {
            Some((_, path)) => path.push_str(data),
            None => self.paths.push((class.into(), data.into())),
        }
    }
}

/// The class and the data of a path that has nothing else.
fn plain_path(node: &Html) -> Option<(&str, &str)> {
    let Html::VTag(tag) = node else { return None };
    let (mut class, mut data) = (None, None);
    for (name, value) in tag.attributes.iter() {
        match name {
            "class" => class = Some(value),
            "d" => data = Some(value),
            _ => return None,
        }
    }
    class.zip(data)
}
