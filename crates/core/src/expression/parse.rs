//! Tokens to expressions and conditions, by recursive descent.
//!
//! From the loosest: `or`, `and`, comparisons, `+ −`, `× ÷ mod` and multiplication without a sign,
//! a leading minus, and `^`. All go from left to right except `^`.

use std::ops::Range;

use super::token::tokens;
use super::{Condition, Expression, Operator, TextError, Token};
use crate::refusal::{Reason, excerpt};
use crate::text::{Message, MessageId, id, message};

const MOST_CHARACTERS: usize = 1000;
const DEEPEST_BRACKETS: usize = 30;

pub struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    /// The place of the next token.
    next: usize,
    depth: usize,
    /// A letter that is known, but may not stand in an expression, and why.
    barred: Option<(char, MessageId)>,
}

/// Brackets may hold either, and which it is shows only at their end.
enum Phrase {
    Value(Expression),
    Truth(Condition),
}

type Parsed<T> = Result<T, TextError>;

impl<'a> Parser<'a> {
    /// `letters` are those that the text may use, in lower case.
    pub fn new(text: &'a str, letters: &str) -> Parsed<Self> {
        if let Some((start, _)) = text.char_indices().nth(MOST_CHARACTERS) {
            let cause = message!("syntax-too-long", limit = MOST_CHARACTERS);
            return Err(TextError::new(start..text.len(), Reason::PastLimit(cause)));
        }
        Ok(Self { text, tokens: tokens(text, letters)?, next: 0, depth: 0, barred: None })
    }

    /// A text that is one expression and no more.
    pub fn read_all(text: &'a str, letters: &str) -> Parsed<Expression> {
        let mut parser = Self::new(text.trim(), letters)?;
        let expression = parser.expression()?;
        if parser.peek().is_some() { Err(parser.unexpected()) } else { Ok(expression) }
    }

    pub fn barring(self, letter: char, cause: MessageId) -> Self {
        Self { barred: Some((letter, cause)), ..self }
    }

    pub fn peek(&self) -> Option<Token> {
        self.tokens.get(self.next).map(|&(token, _)| token)
    }

    /// Passes the next token if it is this one.
    pub fn eat(&mut self, token: Token) -> bool {
        let is_next = self.peek() == Some(token);
        self.next += usize::from(is_next);
        is_next
    }

    /// The bytes of the next token. At a break or the end, the gap after the last one.
    pub fn span(&self) -> Range<usize> {
        match self.tokens.get(self.next) {
            Some((token, span)) if *token != Token::Break => span.clone(),
            _ => self.end_of_last()..self.end_of_last(),
        }
    }

    pub fn end_of_last(&self) -> usize {
        self.tokens[..self.next].last().map_or(0, |(_, span)| span.end)
    }

    /// Says why the next token cannot follow what has been read.
    pub fn unexpected(&self) -> TextError {
        let cause = match self.peek() {
            Some(Token::Close) => id!("syntax-unopened"),
            Some(Token::Number(_)) => id!("syntax-missing-sign"),
            _ => id!("syntax-unexpected"),
        };
        self.error(message!(cause, value = excerpt(&self.text[self.span()])))
    }

    pub fn expression(&mut self) -> Parsed<Expression> {
        self.value_of(Self::sum)
    }

    pub fn condition(&mut self) -> Parsed<Condition> {
        self.truth_of(Self::any)
    }

    fn error(&self, cause: Message) -> TextError {
        TextError::syntax(self.span(), cause)
    }

    fn value_of(&mut self, read: fn(&mut Self) -> Parsed<Phrase>) -> Parsed<Expression> {
        let start = self.span().start;
        let phrase = read(self)?;
        self.as_value(phrase, start)
    }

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

    fn any(&mut self) -> Parsed<Phrase> {
        self.joined(Token::Or, Self::all, Condition::Any)
    }

    fn all(&mut self) -> Parsed<Phrase> {
        self.joined(Token::And, Self::comparison, Condition::All)
    }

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

    fn comparison(&mut self) -> Parsed<Phrase> {
        let (start, first) = (self.span().start, self.sum()?);
        if !matches!(self.peek(), Some(Token::Relation(_))) {
            return Ok(first);
        }
        let (first, mut rest) = (self.as_value(first, start)?, Vec::new());
        while let Some(Token::Relation(relation)) = self.peek() {
            self.next += 1;
            rest.push((relation, self.expression()?));
        }
        Ok(Phrase::Truth(Condition::Comparison(first, rest)))
    }

    fn sum(&mut self) -> Parsed<Phrase> {
        let (start, mut phrase) = (self.span().start, self.product()?);
        while let Some(Token::Operator(operator @ (Operator::Add | Operator::Subtract))) =
            self.peek()
        {
            let left = self.as_value(phrase, start)?;
            self.next += 1;
            let right = self.value_of(Self::product)?;
            phrase = Phrase::Value(Expression::binary(operator, left, right));
        }
        Ok(phrase)
    }

    fn product(&mut self) -> Parsed<Phrase> {
        use Operator::{Divide, Modulo, Multiply};
        let (start, mut phrase) = (self.span().start, self.signed()?);
        loop {
            let follows_bracket = self.tokens[self.next - 1].0 == Token::Close;
            let operator = match self.peek() {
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

    fn signed(&mut self) -> Parsed<Phrase> {
        if self.eat(Token::Operator(Operator::Subtract)) {
            return Ok(Phrase::Value(Expression::Negative(self.value_of(Self::signed)?.into())));
        }
        self.eat(Token::Operator(Operator::Add));
        self.power()
    }

    fn power(&mut self) -> Parsed<Phrase> {
        let (start, base) = (self.span().start, self.atom()?);
        let Some(token @ (Token::Exponent(_) | Token::Operator(Operator::Power))) = self.peek()
        else {
            return Ok(base);
        };
        let base = self.as_value(base, start)?;
        self.next += 1;
        let exponent = match token {
            Token::Exponent(digit) => Expression::Number(digit.into()),
            _ => self.value_of(Self::signed)?,
        };
        Ok(Phrase::Value(Expression::binary(Operator::Power, base, exponent)))
    }

    fn atom(&mut self) -> Parsed<Phrase> {
        let value = match (self.peek(), self.barred) {
            (Some(Token::Letter(letter)), Some((barred, cause))) if letter == barred => {
                return Err(self.error(Message::new(cause)));
            }
            (Some(Token::Letter(letter)), _) => Expression::Letter(letter),
            (Some(Token::Number(number)), _) => Expression::Number(number),
            (Some(Token::Open), _) => return self.bracketed(),
            _ => {
                let last = self.tokens[..self.next].last().map_or(0..0, |(_, span)| span.clone());
                let cause = message!("syntax-missing-value", value = excerpt(&self.text[last]));
                return Err(self.error(cause));
            }
        };
        self.next += 1;
        Ok(Phrase::Value(value))
    }

    fn bracketed(&mut self) -> Parsed<Phrase> {
        let opening = self.span();
        if self.depth == DEEPEST_BRACKETS {
            let cause = message!("syntax-too-deep", limit = DEEPEST_BRACKETS);
            return Err(TextError::new(opening, Reason::PastLimit(cause)));
        }
        (self.next, self.depth) = (self.next + 1, self.depth + 1);
        let inside = self.any()?;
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
