//! Parses a pupil's rule for placing queens, and works out the row that it gives to each column.

use std::fmt;

use zongheng_core::expression::{
    ArithmeticError, Condition, Expression, Parser, Relation, TextError, Token,
};
use zongheng_core::notation::narrow;
use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::text::{id, message};

const MOST_CLAUSES: usize = 20;
/// The most operations on whole numbers that a rule may cost, which take a few seconds. Only a huge
/// board comes near this limit.
const MOST_WORK: u64 = 150_000_000;

/// A `Rule` is a list of clauses. The first clause whose condition holds places a column's queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::queens) struct Rule {
    pub clauses: Vec<Clause>,
}

/// A `Clause` is a formula for y with an optional condition, such as `y = 2x if x ≤ n/2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::queens) struct Clause {
    pub y: Expression,
    pub condition: Option<Condition>,
}

/// A `SizedRule` is a rule with a number in place of n.
pub(super) struct SizedRule {
    pub n: i32,
    pub clauses: Vec<Clause>,
}

/// A `Landing` says where a rule puts the queen of one column.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    /// The index of the clause that applied.
    pub clause: usize,
    /// The value of the clause's formula, which may be off the board.
    pub value: i64,
    /// The row after wrapping, from 1 to n.
    pub y: i32,
}

impl Rule {
    /// Parses a rule. An error says where in the text the problem is.
    pub fn read(text: &str) -> Result<Self, TextError> {
        let mut parser = Parser::new(text, "xyn")?.barring('y', id!("own-y-on-right"));
        let has_y = text.chars().any(|character| narrow(character).eq_ignore_ascii_case(&'y'));
        let mut clauses: Vec<Clause> = Vec::new();
        loop {
            while parser.eat(Token::Break) {}
            if parser.peek().is_none() && !clauses.is_empty() {
                return Ok(Self { clauses });
            } else if clauses.len() == MOST_CLAUSES {
                let cause = message!("own-too-many-clauses", limit = MOST_CLAUSES);
                return Err(TextError::new(parser.span(), Reason::PastLimit(cause)));
            }
            // After a clause that always applies, a bare formula is more likely a broken line.
            let may_omit_y = !has_y && clauses.last().is_none_or(|last| last.condition.is_some());
            clauses.push(Clause::read(&mut parser, may_omit_y)?);
        }
    }

    /// Puts a size in for n. Refuses a rule that would take too long on a board of that size.
    pub(super) fn at_size(&self, n: i32) -> Result<SizedRule, Refusal> {
        let size = |letter| (letter == 'n').then(|| n.into());
        let simplify = |clause: &Clause| Clause {
            y: clause.y.simplified(&size),
            condition: clause.condition.as_ref().map(|condition| condition.simplified(&size)),
        };
        let clauses: Vec<_> = self.clauses.iter().map(simplify).collect();
        let tests: u64 =
            clauses.iter().flat_map(|clause| &clause.condition).map(Condition::cost).sum();
        let per_column = tests + clauses.iter().map(|clause| clause.y.cost()).max().unwrap_or(0);
        if per_column * u64::from(n.unsigned_abs()) > MOST_WORK {
            let limit = (MOST_WORK / per_column).cast_signed();
            return Err(Reason::PastLimit(message!("own-too-heavy", limit)).into());
        }
        Ok(SizedRule { n, clauses })
    }
}

impl Clause {
    /// Parses one clause. The condition may stand before the formula or after it, with or without a
    /// comma. If `may_omit_y`, the formula need not begin with `y =`.
    fn read(parser: &mut Parser, may_omit_y: bool) -> Result<Self, TextError> {
        let mut condition = read_condition(parser)?;
        parser.eat(Token::Comma);
        let start = parser.span();
        let has_y = parser.eat(Token::Letter('y'));
        let y = if has_y && parser.eat(Token::Relation(Relation::Equal)) {
            parser.expression()?
        } else if has_y && parser.eat(Token::Congruence(Relation::Equal)) {
            parser.congruent_expression()?
        } else if may_omit_y && !matches!(parser.peek(), None | Some(Token::Break)) {
            let formula = parser.expression()?;
            if matches!(parser.peek(), Some(Token::Relation(_) | Token::Congruence(_))) {
                return Err(TextError::syntax(start, message!("own-no-y")));
            }
            formula
        } else {
            return Err(TextError::syntax(start, message!("own-no-y")));
        };
        let mut is_parted = parser.eat(Token::Comma);
        if condition.is_none() && matches!(parser.peek(), Some(Token::If | Token::Otherwise)) {
            condition = read_condition(parser)?;
            is_parted = parser.eat(Token::Comma);
        }
        match parser.peek() {
            // In "y = 1 if x = 1 otherwise y = 2", the word "otherwise" begins the next clause.
            None | Some(Token::Break | Token::Otherwise) => Ok(Self { y, condition }),
            Some(Token::Letter('y') | Token::If) if is_parted => Ok(Self { y, condition }),
            Some(_) => Err(parser.unexpected()),
        }
    }
}

fn read_condition(parser: &mut Parser) -> Result<Option<Condition>, TextError> {
    parser.eat(Token::Otherwise);
    parser.eat(Token::If).then(|| parser.condition()).transpose()
}

impl SizedRule {
    /// Returns where the queen of column `x` goes. Refuses if no clause applies, or if the formula
    /// gives no whole number.
    pub fn land(&self, x: i32) -> Result<Landing, Refusal> {
        let column = |letter| (letter == 'x').then(|| Number::from(x));
        let at = |error| refusal(error, x, self.n);
        for (index, Clause { y, condition }) in self.clauses.iter().enumerate() {
            if condition.as_ref().map_or(Ok(true), |own| own.holds(&column)).map_err(at)? {
                let value = y.evaluate(&column).map_err(at)?;
                let not_whole = || Reason::NoBoard(message!("own-not-whole", x, n = self.n, value));
                let value = value.whole().ok_or_else(not_whole)?;
                let y = (value - 1).rem_euclid(self.n.into()) as i32 + 1;
                return Ok(Landing { clause: index, value, y });
            }
        }
        Err(Reason::NoBoard(message!("own-no-clause", x, n = self.n)).into())
    }
}

fn refusal(error: ArithmeticError, x: i32, n: i32) -> Refusal {
    let cause = message!("own-no-value", x, n, cause = error.name());
    Refusal(match error {
        ArithmeticError::TooLarge => Reason::PastLimit(cause),
        _ => Reason::NoBoard(cause),
    })
}

impl fmt::Display for Clause {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "y = {}", self.y)?;
        self.condition.iter().try_for_each(|condition| write!(formatter, " if {condition}"))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clauses: Vec<_> = self.clauses.iter().map(Clause::to_string).collect();
        formatter.write_str(&clauses.join("; "))
    }
}
