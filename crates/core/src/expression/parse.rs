//! Parses tokens into expressions and conditions, by recursive descent.
//!
//! There is one function for each level of precedence, and each calls the next tighter level for
//! its operands. From the loosest, the levels are `or`, `and`, comparisons, `+ −`, `× ÷ mod`
//! together with multiplication without a sign, a leading minus, and `^`. All operators group from
//! left to right except `^`.
//!
//! An opening bracket may start a number, as in `(x + 1) > 2`, or a condition, as in
//! `(x > 1) or …`. So that the parser need not backtrack, every level returns a `Phrase`, which can
//! be either. The operator that uses the phrase then checks that it has the right kind.
//!
//! The `mod` of a congruence, as in `2x + 1 (mod n)` or `≡ 2x + 1 mod n`, applies to the whole sum.

use std::ops::Range;

use super::token::tokens;
use super::{Condition, Expression, Operator, Relation, TextError, Token};
use crate::refusal::{Reason, excerpt};
use crate::text::{Message, MessageId, id, message};

/// The longest text that is accepted. This and the limit on brackets bound the depth of recursion.
const MOST_CHARACTERS: usize = 1000;
const DEEPEST_BRACKETS: usize = 30;

/// A `Parser` reads expressions and conditions from a text. A puzzle's rule language builds its own
/// grammar on top, with [`Parser::peek`] and [`Parser::eat`].
pub struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    /// The index of the next token.
    next: usize,
    /// The number of brackets that are open.
    depth: usize,
    /// A letter that is known but may not stand in an expression, with the message that says why.
    barred: Option<(char, MessageId)>,
    /// The bracket depth of the congruence whose right side is being read.
    congruence_depth: Option<usize>,
    /// The index of the token after the latest modulus that applied to a whole sum.
    modulus_end: Option<usize>,
}

/// A `Phrase` is an expression or a condition. Brackets may hold either, and the kind is known only
/// at the closing bracket.
enum Phrase {
    Value(Expression),
    Truth(Condition),
}

type Parsed<T> = Result<T, TextError>;

impl<'a> Parser<'a> {
    /// Splits a text into tokens, and returns a parser at the first of them. `letters` lists the
    /// variables that the text may use, in lower case.
    pub fn new(text: &'a str, letters: &str) -> Parsed<Self> {
        if let Some((start, _)) = text.char_indices().nth(MOST_CHARACTERS) {
            let cause = message!("syntax-too-long", limit = MOST_CHARACTERS);
            return Err(TextError::new(start..text.len(), Reason::PastLimit(cause)));
        }
        Ok(Self {
            text,
            tokens: tokens(text, letters)?,
            next: 0,
            depth: 0,
            barred: None,
            congruence_depth: None,
            modulus_end: None,
        })
    }

    /// Parses a text that must consist of exactly one expression.
    pub fn read_all(text: &'a str, letters: &str) -> Parsed<Expression> {
        let mut parser = Self::new(text.trim(), letters)?;
        let expression = parser.expression()?;
        if parser.peek().is_some() { Err(parser.unexpected()) } else { Ok(expression) }
    }

    /// Returns a parser that refuses `letter` within an expression, with `cause` as the
    /// explanation.
    pub fn barring(self, letter: char, cause: MessageId) -> Self {
        Self { barred: Some((letter, cause)), ..self }
    }

    /// Returns the next token without consuming it, or `None` at the end of the text.
    pub fn peek(&self) -> Option<Token> {
        self.tokens.get(self.next).map(|&(token, _)| token)
    }

    /// Consumes the next token if it equals `token`, and returns whether it did.
    pub fn eat(&mut self, token: Token) -> bool {
        let is_next = self.peek() == Some(token);
        self.next += usize::from(is_next);
        is_next
    }

    /// Returns the byte range of the next token. At a break or at the end of the text, the range is
    /// the empty one just after the previous token.
    pub fn span(&self) -> Range<usize> {
        match self.tokens.get(self.next) {
            Some((token, span)) if *token != Token::Break => span.clone(),
            _ => self.end_of_last()..self.end_of_last(),
        }
    }

    /// Returns the byte offset at which the last consumed token ends.
    pub(crate) fn end_of_last(&self) -> usize {
        self.tokens[..self.next].last().map_or(0, |(_, span)| span.end)
    }

    /// Returns the error that says why the next token cannot follow what has been read.
    pub fn unexpected(&self) -> TextError {
        let cause = match self.peek() {
            Some(Token::Close) => id!("syntax-unopened"),
            Some(Token::Number(_)) => id!("syntax-missing-sign"),
            _ => id!("syntax-unexpected"),
        };
        self.error(message!(cause, value = excerpt(&self.text[self.span()])))
    }

    /// Reads an expression, and stops at the first token that cannot continue it.
    pub fn expression(&mut self) -> Parsed<Expression> {
        self.value_of(Self::sum)
    }

    /// Reads the right side of `≡`, where a `mod` without brackets also applies to the whole sum.
    pub fn congruent_expression(&mut self) -> Parsed<Expression> {
        let outer = self.congruence_depth.replace(self.depth);
        let mut value = self.expression()?;
        if self.eat(Token::Operator(Operator::Modulo)) {
            value = Expression::binary(Operator::Modulo, value, self.expression()?);
            self.modulus_end = Some(self.next);
        }
        self.congruence_depth = outer;
        Ok(value)
    }

    /// Reads a condition, and stops at the first token that cannot continue it.
    pub fn condition(&mut self) -> Parsed<Condition> {
        self.truth_of(Self::any)
    }

    fn error(&self, cause: Message) -> TextError {
        TextError::syntax(self.span(), cause)
    }

    /// Reads a phrase with `read`, and requires it to be an expression.
    fn value_of(&mut self, read: fn(&mut Self) -> Parsed<Phrase>) -> Parsed<Expression> {
        let start = self.span().start;
        let phrase = read(self)?;
        self.as_value(phrase, start)
    }

    /// Reads a phrase with `read`, and requires it to be a condition.
    fn truth_of(&mut self, read: fn(&mut Self) -> Parsed<Phrase>) -> Parsed<Condition> {
        let start = self.span().start;
        let phrase = read(self)?;
        self.as_truth(phrase, start)
    }

    fn as_value(&self, phrase: Phrase, start: usize) -> Parsed<Expression> {
        match phrase {
            Phrase::Value(expression) => Ok(expression),
            Phrase::Truth(_) => {
                Err(TextError::syntax(start..self.end_of_last(), message!("syntax-not-a-value")))
            }
        }
    }

    fn as_truth(&self, phrase: Phrase, start: usize) -> Parsed<Condition> {
        match phrase {
            Phrase::Truth(condition) => Ok(condition),
            Phrase::Value(_) => {
                Err(TextError::syntax(start..self.end_of_last(), message!("syntax-no-comparison")))
            }
        }
    }

    /// Reads phrases that are joined by `or`.
    fn any(&mut self) -> Parsed<Phrase> {
        self.joined(Token::Or, Self::all, Condition::Any)
    }

    /// Reads phrases that are joined by `and`.
    fn all(&mut self) -> Parsed<Phrase> {
        self.joined(Token::And, Self::comparison, Condition::All)
    }

    /// Reads one `part`, or several that are separated by `joint`, which `join` then combines.
    fn joined(
        &mut self,
        joint: Token,
        part: fn(&mut Self) -> Parsed<Phrase>,
        join: fn(Vec<Condition>) -> Condition,
    ) -> Parsed<Phrase> {
        let (start, first) = (self.span().start, part(self)?);
        if self.peek() != Some(joint) {
            return Ok(first);
        }
        let mut parts = vec![self.as_truth(first, start)?];
        while self.eat(joint) {
            parts.push(self.truth_of(part)?);
        }
        Ok(Phrase::Truth(join(parts)))
    }

    /// Reads a sum, or a chain of comparisons or congruences between sums.
    fn comparison(&mut self) -> Parsed<Phrase> {
        let (start, first) = (self.span().start, self.sum()?);
        if !matches!(self.peek(), Some(Token::Relation(_) | Token::Congruence(_))) {
            return Ok(first);
        }
        let (mut first, mut rest) = (self.as_value(first, start)?, Vec::new());
        let mut congruence_sign = None;
        while let Some(token @ (Token::Relation(relation) | Token::Congruence(relation))) =
            self.peek()
        {
            let is_congruence = matches!(token, Token::Congruence(_));
            congruence_sign = congruence_sign.or(is_congruence.then(|| self.span()));
            self.next += 1;
            let side = if is_congruence { self.congruent_expression() } else { self.expression() };
            rest.push((relation, side?));
        }
        // A final modulus, as in `x = 3 (mod 2)`, applies to every side of an equation.
        let is_equation = rest
            .iter()
            .all(|(relation, _)| matches!(relation, Relation::Equal | Relation::Unequal));
        if let Some(((_, Expression::Binary(Operator::Modulo, last)), earlier)) =
            rest.split_last_mut()
            && is_equation
            && self.modulus_end == Some(self.next)
        {
            for side in earlier.iter_mut().map(|(_, side)| side).chain([&mut first]) {
                *side = Expression::binary(Operator::Modulo, side.clone(), last[1].clone());
            }
        } else if let Some(sign) = congruence_sign {
            return Err(TextError::syntax(sign, message!("syntax-no-modulus")));
        }
        Ok(Phrase::Truth(Condition::Comparison(first, rest)))
    }

    /// Reads products that are added or subtracted, and any modulus in brackets after them.
    fn sum(&mut self) -> Parsed<Phrase> {
        let (start, mut phrase) = (self.span().start, self.product()?);
        loop {
            let operator = match self.peek() {
                Some(Token::Operator(operator @ (Operator::Add | Operator::Subtract))) => operator,
                _ if self.is_at_bracketed_modulus() => Operator::Modulo,
                _ => return Ok(phrase),
            };
            let left = self.as_value(phrase, start)?;
            let right = if operator == Operator::Modulo {
                let modulus = self.in_brackets(|parser| {
                    parser.next += 1;
                    parser.expression()
                })?;
                self.modulus_end = Some(self.next);
                modulus
            } else {
                self.next += 1;
                self.value_of(Self::product)?
            };
            phrase = Phrase::Value(Expression::binary(operator, left, right));
        }
    }

    /// Returns whether the next tokens are a modulus such as `(mod n)`.
    fn is_at_bracketed_modulus(&self) -> bool {
        let second = self.tokens.get(self.next + 1).map(|&(token, _)| token);
        self.peek() == Some(Token::Open)
            && second == Some(Token::Operator(Operator::Modulo))
            && !self.is_mod_call(self.next + 1)
    }

    /// Returns whether `mod(a, b)` starts at a token. Its comma tells it from the `mod (b)` of `a
    /// mod (b)`.
    fn is_mod_call(&self, index: usize) -> bool {
        let mut tokens = self.tokens.iter().skip(index).map(|&(token, _)| token);
        if !tokens.by_ref().take(2).eq([Token::Operator(Operator::Modulo), Token::Open]) {
            return false;
        }
        let mut depth = 1;
        let end_of_argument = tokens.find(|&token| {
            depth += i32::from(token == Token::Open) - i32::from(token == Token::Close);
            depth == 0 || depth == 1 && token == Token::Comma
        });
        end_of_argument == Some(Token::Comma)
    }

    /// Reads factors that are joined by `×`, `÷` or `mod`, or that stand side by side as in `2x`.
    fn product(&mut self) -> Parsed<Phrase> {
        use Operator::{Divide, Modulo, Multiply};
        let (start, mut phrase) = (self.span().start, self.signed()?);
        loop {
            let follows_bracket = self.tokens[self.next - 1].0 == Token::Close;
            let operator = match self.peek() {
                _ if self.is_at_bracketed_modulus() => return Ok(phrase),
                _ if self.is_mod_call(self.next) => Multiply,
                Some(Token::Operator(Modulo)) if self.congruence_depth == Some(self.depth) => {
                    return Ok(phrase);
                }
                Some(Token::Operator(operator @ (Multiply | Divide | Modulo))) => operator,
                Some(Token::Letter(_) | Token::Open) => Multiply,
                Some(Token::Number(_)) if follows_bracket => Multiply,
                _ => return Ok(phrase),
            };
            let left = self.as_value(phrase, start)?;
            self.eat(Token::Operator(operator));
            let right = self.value_of(Self::signed)?;
            phrase = Phrase::Value(Expression::binary(operator, left, right));
        }
    }

    /// Reads a power with any leading signs.
    fn signed(&mut self) -> Parsed<Phrase> {
        if self.eat(Token::Operator(Operator::Subtract)) {
            return Ok(Phrase::Value(Expression::Negative(self.value_of(Self::signed)?.into())));
        }
        self.eat(Token::Operator(Operator::Add));
        self.power()
    }

    /// Reads an atom with any exponent.
    fn power(&mut self) -> Parsed<Phrase> {
        let (start, base) = (self.span().start, self.atom()?);
        let Some(token @ (Token::Exponent(_) | Token::Operator(Operator::Power))) = self.peek()
        else {
            return Ok(base);
        };
        let base = self.as_value(base, start)?;
        self.next += 1;
        let exponent = match token {
            Token::Exponent(number) => Expression::Number(number),
            _ => self.value_of(Self::signed)?,
        };
        Ok(Phrase::Value(Expression::binary(Operator::Power, base, exponent)))
    }

    /// Reads a number, a letter, a phrase in brackets, or `mod(a, b)`.
    fn atom(&mut self) -> Parsed<Phrase> {
        let value = match (self.peek(), self.barred) {
            (Some(Token::Letter(letter)), Some((barred, cause))) if letter == barred => {
                return Err(self.error(Message::new(cause)));
            }
            (Some(Token::Letter(letter)), _) => Expression::Letter(letter),
            (Some(Token::Number(number)), _) => Expression::Number(number),
            (Some(Token::Open), _) => return self.in_brackets(Self::any),
            _ if self.is_mod_call(self.next) => return self.mod_call(),
            _ => {
                let last = self.tokens[..self.next].last().map_or(0..0, |(_, span)| span.clone());
                let cause = message!("syntax-missing-value", value = excerpt(&self.text[last]));
                return Err(self.error(cause));
            }
        };
        self.next += 1;
        Ok(Phrase::Value(value))
    }

    /// Reads `mod(a, b)`.
    fn mod_call(&mut self) -> Parsed<Phrase> {
        self.next += 1;
        self.in_brackets(|parser| {
            let value = parser.expression()?;
            if !parser.eat(Token::Comma) {
                return Err(parser.unexpected());
            }
            Ok(Phrase::Value(Expression::binary(Operator::Modulo, value, parser.expression()?)))
        })
    }

    /// Consumes the opening bracket that comes next, reads the contents with `read`, and consumes
    /// the closing bracket.
    fn in_brackets<T>(&mut self, read: fn(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let opening = self.span();
        if self.depth == DEEPEST_BRACKETS {
            let cause = message!("syntax-too-deep", limit = DEEPEST_BRACKETS);
            return Err(TextError::new(opening, Reason::PastLimit(cause)));
        }
        (self.next, self.depth) = (self.next + 1, self.depth + 1);
        let inside = read(self)?;
        self.depth -= 1;
        if self.eat(Token::Close) {
            return Ok(inside);
        }
        match self.peek() {
            None | Some(Token::Break | Token::If) => {
                Err(TextError::syntax(opening, message!("syntax-unclosed")))
            }
            Some(_) => Err(self.unexpected()),
        }
    }
}
