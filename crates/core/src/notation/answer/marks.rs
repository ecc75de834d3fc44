//! Lists the meanings that a comma, a space or "and" may have between two digits of a typed answer.

use super::AnswerForm;

/// A run is a series of digit groups with the same mark between them, as in `1,234,567`. It also
/// holds the text on either side.
struct Run<'a> {
    before: &'a str,
    groups: Vec<&'a str>,
    after: &'a str,
}

/// Rewrites the text once for each plausible meaning of its marks, likeliest first.
///
/// A mark that is left in the result separates two values.
pub(super) fn meanings(text: &str, form: AnswerForm) -> Vec<String> {
    let rewritten = |marks: &[&str], join: fn(&Run, &str) -> Option<String>| {
        let result = marks.iter().fold(String::from(text), |text, mark| rewrite(&text, mark, join));
        (result != text).then_some(result)
    };
    let thousands = rewritten(&[",", " ", "'", "_", "."], as_thousands);
    let mixed = rewritten(&[" ", " and "], as_mixed_number);
    let decimal =
        rewritten(&[","], as_decimal).filter(|_| form != AnswerForm::Count || thousands.is_none());
    let is_one_number =
        (thousands.is_some() || decimal.is_some()) && rewritten(&[",", " "], if_padded).is_some();
    let separate = (!is_one_number).then(|| text.into());
    [thousands, mixed, separate, decimal].into_iter().flatten().collect()
}

/// Joins a run into one whole number, if its marks can be thousands separators.
fn as_thousands(run: &Run, mark: &str) -> Option<String> {
    let (first, rest) = run.groups.split_first()?;
    let is_grouped =
        first.len() <= 3 && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3);
    // A single point is always a decimal point.
    let is_decimal = run.before.ends_with('.') || mark == "." && rest.len() == 1;
    (is_grouped && !is_decimal).then(|| run.groups.concat())
}

/// Joins a run of two groups into a decimal, if its comma can be a decimal comma.
fn as_decimal(run: &Run, _: &str) -> Option<String> {
    let has_point =
        run.after.strip_prefix('.').is_some_and(|rest| !leading_digits(rest).is_empty());
    let is_part_of_another =
        has_point || run.before.ends_with(['.', '/']) || run.after.starts_with('/');
    // `(4,1)` is a pair of coordinates.
    let is_pair = run.before.ends_with(['(', '[', '{']) && run.after.starts_with([')', ']', '}']);
    (run.groups.len() == 2 && !is_part_of_another && !is_pair).then(|| run.groups.join("."))
}

/// Joins a whole number to the proper fraction after it, with the 又 that the number parser knows.
fn as_mixed_number(run: &Run, mark: &str) -> Option<String> {
    let (numerator, earlier) = run.groups.split_last()?;
    let denominator = leading_digits(run.after.strip_prefix('/')?);
    let is_proper = numerator.parse::<u64>().ok()? < denominator.parse().ok()?;
    let follows_whole = earlier.len() > 1 || !run.before.ends_with(['.', '/']);
    (is_proper && follows_whole).then(|| format!("{}又{numerator}", earlier.join(mark)))
}

/// Joins a run that nobody would write for a list, such as `0,5` or `4 096`.
fn if_padded(run: &Run, mark: &str) -> Option<String> {
    let is_padded = |group: &&str| group.len() > 1 && group.starts_with('0');
    let is_below_one = mark == "," && run.groups[0] == "0" && as_decimal(run, mark).is_some();
    (is_below_one || run.groups[1..].iter().any(is_padded)).then(|| run.groups.concat())
}

/// Replaces each run of two or more groups for which `join` returns a replacement.
fn rewrite(text: &str, mark: &str, join: fn(&Run, &str) -> Option<String>) -> String {
    let (mut result, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|character: char| character.is_ascii_digit()) {
        result += &rest[..start];
        let mut groups = vec![leading_digits(&rest[start..])];
        rest = &rest[start + groups[0].len()..];
        while let Some(group) =
            rest.strip_prefix(mark).map(leading_digits).filter(|group| !group.is_empty())
        {
            groups.push(group);
            rest = &rest[mark.len() + group.len()..];
        }
        let run = Run { before: &result, groups, after: rest };
        let joined = if run.groups.len() > 1 { join(&run, mark) } else { None };
        let written = joined.unwrap_or_else(|| run.groups.join(mark));
        result += &written;
    }
    result + rest
}

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}
