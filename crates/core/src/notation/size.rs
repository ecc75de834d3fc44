//! Finds a board size that a text states, as in `n = 8`, `"size": 8`, `8 × 8` or `8 queens`.

/// Returns the first size that is stated in a text's first five lines, where a title would be.
pub fn stated_size(text: &str) -> Option<usize> {
    text.lines().take(5).find_map(|line| {
        let line = line.to_ascii_lowercase();
        let words = words(&line);
        let size = |word: &str| word.parse().ok().filter(|&size: &usize| size > 0);
        let in_three = words.windows(3).find_map(|words| match *words {
            ["n" | "size", "=" | ":", number] => size(number),
            [one, "x" | "×" | "by", other] if one == other => size(one).filter(|&size| size > 1),
            [number, "-", "queen" | "queens"] => size(number),
            _ => None,
        });
        in_three.or_else(|| {
            let names_queens = |word: &str| word.starts_with("queen") || word.starts_with("皇后");
            size(words.windows(2).find(|pair| size(pair[0]).is_some() && names_queens(pair[1]))?[0])
        })
    })
}

/// Splits a line into runs of digits, runs of letters and single symbols, without spaces and
/// quotes.
fn words(line: &str) -> Vec<&str> {
    let kind = |character: char| (character.is_ascii_digit(), character.is_alphabetic());
    let (mut words, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let end = match kind(first) {
            (false, false) => first.len_utf8(),
            own => rest.find(|next| kind(next) != own).unwrap_or(rest.len()),
        };
        let (word, after) = rest.split_at(end);
        words.extend((!" \t\"'".contains(first)).then_some(word));
        rest = after;
    }
    words
}
