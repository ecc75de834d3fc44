//! Removes the bullets or numbers in front of the lines of a pasted list of queens.

use zongheng_core::notation::is_word;

/// The characters that may be bullets. The last two are what Word copies from its symbol fonts.
const BULLETS: &str = "-*+•◦‣⁃·∙●○▪■➢\u{f0b7}\u{f0a7}";

/// The bullet or the number in front of one item of a list.
#[derive(Clone, Copy, PartialEq)]
enum Marker {
    Bullet(char),
    /// The item's position in the list, counted from 1, which may be written as a letter.
    Number(usize),
}

/// Rewrites the Chinese numbering of `1、2，4` as `1) 2，4`, before 、 becomes an ordinary comma.
pub(super) fn with_chinese_numbering_marked(text: &str) -> String {
    let mark = |line: &str| match line.split_once('、') {
        Some((number, item)) if number.trim().parse::<u16>().is_ok() && !item.contains('、') => {
            format!("{number}) {item}")
        }
        _ => line.into(),
    };
    text.split('\n').map(mark).collect::<Vec<_>>().join("\n")
}

/// Returns the text without its list markers, or `None` if it is not a marked list.
///
/// Markdown's `**` is removed too. Line numbers do not change.
pub(super) fn without_markers(text: &str) -> Option<String> {
    let (mut items, mut lines, mut has_unmarked_data) = (Vec::new(), Vec::new(), false);
    for line in text.split('\n') {
        let item = split_marker(line.trim());
        has_unmarked_data |= item.is_none()
            && line.contains(char::is_numeric)
            && !line.split([' ', ',']).any(is_word);
        lines.push(item.map_or(line, |(_, content)| content));
        items.extend(item);
    }
    let &(first, _) = items.first()?;
    // In `1. (2, 4)` the 1 must be a marker, but before a bare number it may be a coordinate.
    let are_bracketed = items.iter().all(|(_, content)| content.starts_with(['(', '[']));
    // Markdown allows every item to be numbered 1, and a second list starts again.
    let is_regular = items.windows(2).all(|pair| match (pair[0].0, pair[1].0) {
        (_, next) if next == first => true,
        (Marker::Number(number), Marker::Number(next)) => next == number + 1,
        _ => false,
    });
    // A lone `- 3 1 4` is a board with an empty first column, and not a bullet.
    let is_list = items.len() > 1 || !items[0].1.starts_with(char::is_numeric);
    let is_whole = !has_unmarked_data && !matches!(first, Marker::Number(2..));
    (are_bracketed || is_regular && is_list && is_whole).then(|| lines.join("\n").replace("**", ""))
}

/// Splits a line into its marker and its content, or returns `None` if it has no marker.
fn split_marker(line: &str) -> Option<(Marker, &str)> {
    let first = line.chars().next()?;
    let (marker, rest) = if BULLETS.contains(first) {
        (Marker::Bullet(first), &line[first.len_utf8()..])
    } else {
        split_number(line)?
    };
    let content = rest.trim_start();
    let is_sign_of_number = "-+".contains(first) && rest.starts_with(char::is_numeric);
    // In a picture of a board, the same characters stand for squares.
    let is_picture = content.split([' ', '\t']).any(|cell| cell == "." || cell.chars().eq([first]))
        && matches!(marker, Marker::Bullet(_));
    (content.contains(char::is_numeric) && !is_sign_of_number && !is_picture)
        .then_some((marker, content))
}

/// Splits off `1.`, `1)`, `(1)` or `a)`, or a bare number before a bracket or a letter.
fn split_number(line: &str) -> Option<(Marker, &str)> {
    let inner = line.strip_prefix('(').unwrap_or(line);
    let (label, rest) = inner.split_at(inner.find(|next: char| !next.is_ascii_alphanumeric())?);
    let number = match label.as_bytes() {
        [letter @ b'a'..=b'z'] if rest.starts_with([')', '.']) => usize::from(letter - b'a') + 1,
        _ => label.parse::<u16>().ok()?.into(),
    };
    let opens_item = |content: &&str| {
        content.trim_start().starts_with(|next: char| next.is_alphabetic() || "([".contains(next))
    };
    let content = match rest.strip_prefix(')') {
        Some(content) => content,
        None if inner != line => return None,
        None => match rest.strip_prefix('.') {
            Some(content) if !content.starts_with(char::is_numeric) => content,
            _ => Some(rest.trim_start_matches([',', ':'])).filter(opens_item)?,
        },
    };
    Some((Marker::Number(number), content))
}
