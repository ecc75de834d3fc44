//! The method that runs a pupil's own rule: a formula for y in terms of x and n, in one clause or
//! several. A result that is off the board wraps round by n.

mod remarks;
mod replay;
mod rule;
mod straight;

use zongheng_core::Refusal;
use zongheng_core::board::Tone;
use zongheng_core::expression::{Condition, Parser};
use zongheng_core::method::{AUTO, MethodCall, Outline, Sizes};
use zongheng_core::own_rule::{EditorAids, OwnMethod, RuleLanguage};
use zongheng_core::text::{Argument, MessageId, id, message};

use super::{Placement, Sheet};
pub(in crate::queens) use rule::Rule;

pub(in crate::queens) use straight::StraightLine;

pub(super) const WORK_OUT: MessageId = id!("own-rule-work-out");
pub(super) const WRAP: MessageId = id!("own-rule-wrap");
const TONES: [Tone; 4] = [Tone::First, Tone::Second, Tone::Third, Tone::Fourth];

/// The `rule` method, with the functions that the rule editor needs.
pub(super) static OWN: OwnMethod<Placement> = OwnMethod {
    language: RuleLanguage {
        outline: Outline {
            id: "rule",
            name: id!("own-name"),
            sizes: Sizes::ANY,
            rules: &[WORK_OUT, WRAP],
        },
        example: "y = 2x + 1",
        example_name: id!("own-straight"),
        formulas: FORMULAS,
        keys: &["x", "n", " mod ", " + ", " − ", "/", "(", ")", " if ", " ≤ ", " = ", "\ny = "],
        check: |text| Rule::read(text).map(drop),
        title,
        aids,
        tapped: |text, n, spot| StraightLine::plain(text)?.through(spot, n),
    },
    build,
};

/// The built-in methods written as rules, by method id, for a pupil to start from.
const FORMULAS: &[(&str, &str)] = &[
    ("double", "y = 2x if x ≤ n/2\ny = 2x − n if n mod 2 = 1\ny = 2x − n − 1"),
    ("odd-line", "y = 2x − 1 if x ≤ (n + 1)/2\ny = 2x − n − 1 if n mod 2 = 1\ny = 2x − n"),
    ("mirror", "y = n/2 + 1 − 2(x − 1) if x ≤ n/2\ny = n/2 + 2(n − x)"),
    (
        "corner",
        "y = n if x = n\n\
         y = ((n + 3)/2 − 2x) mod (n − 1) + 1 if x < n/2\n\
         y = ((n − 3)/2 − 2x) mod (n − 1) + 1",
    ),
    (
        "corner-low",
        "y = 1 if x = 1\n\
         y = ((n + 7)/2 − 2x) mod (n − 1) + 2 if x ≤ (n + 1)/2\n\
         y = ((n + 1)/2 − 2x) mod (n − 1) + 2",
    ),
];

/// The methods that `auto` chooses between, each with the condition under which it is chosen.
const AUTO_CHOICES: [(&str, &str); 3] =
    [("mirror", "n mod 6 = 2"), ("corner", "n mod 6 = 3"), ("double", "n > 0")];

impl Rule {
    /// Returns a method as a rule, or `None` if it has no formula or its text cannot be read.
    pub fn of_method(method: MethodCall) -> Option<Self> {
        if method.id == OWN.language.outline.id {
            return Self::read(method.rule).ok();
        } else if method.id != AUTO {
            return Self::read(OWN.language.formula_of(method.id)?).ok();
        }
        let mut clauses = Vec::new();
        for (id, condition) in AUTO_CHOICES {
            let is_chosen = Parser::new(condition, "n").ok()?.condition().ok()?;
            for mut clause in Self::of_method(id.into())?.clauses {
                let conditions = [is_chosen.clone()].into_iter().chain(clause.condition);
                clause.condition = Some(Condition::All(conditions.collect()));
                clauses.push(clause);
            }
        }
        Some(Self { clauses })
    }
}

fn build(sheet: &mut Sheet, text: &str) -> Result<(), Refusal> {
    let n = sheet.n;
    let rule = Rule::read(text).map_err(|error| error.refusal)?;
    let at_size = rule.at_size(n)?;
    for (x, y) in (1..).zip(&mut sheet.board.ys) {
        *y = at_size.land(x)?.y;
    }
    sheet.narrate(|replay| replay::narrate(replay, &rule, &at_size, n));
    Ok(())
}

/// Returns a rule in its standard spelling, for use as the method's title.
fn title(text: &str) -> Argument {
    Argument::Text(Rule::read(text).map_or_else(|_| text.into(), |rule| rule.to_string()))
}

/// Returns the dials, notes and remarks that the rule editor shows for a rule at size `n`.
fn aids(text: &str, n: i32) -> EditorAids {
    let remarks = remarks::about(text, n);
    if let Some(line) = StraightLine::plain(text) {
        return EditorAids { remarks, ..line.aids(n) };
    }
    // The rule is printed with brackets wherever the order might be doubted.
    let brackets = |text: &str| text.matches(['(', '（']).count();
    let printed = Rule::read(text).map(|rule| rule.to_string()).unwrap_or_default();
    let note =
        (brackets(&printed) > brackets(text)).then(|| message!("own-read-as", rule = printed));
    EditorAids { note, remarks, ..EditorAids::default() }
}

/// Returns a formula as a message argument. A long formula is passed as plain text, so that it can
/// break across lines.
fn formula(text: String) -> Argument {
    if text.chars().count() <= 32 { Argument::Formula(text) } else { Argument::Text(text) }
}
