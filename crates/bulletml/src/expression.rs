//! The arithmetic inside elements: its tree and its parser.

use crate::limits;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(f64),
    Rank,
    Rand,
    Parameter(u8),
    Binary(Operator, Box<[Expression; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    /// `None` on division by zero.
    #[inline]
    pub fn apply(self, left: f64, right: f64) -> Option<f64> {
        match self {
            Self::Add => Some(left + right),
            Self::Subtract => Some(left - right),
            Self::Multiply => Some(left * right),
            Self::Divide => (right != 0.0).then(|| left / right),
            Self::Remainder => (right != 0.0).then(|| libm::fmod(left, right)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExpressionFault {
    #[error("a number is missing at the end")]
    Unfinished,
    #[error("{0:?} is out of place")]
    Unexpected(char),
    #[error("a bracket is not closed")]
    UnclosedBracket,
    #[error("{0:?} is not a number")]
    NotANumber(String),
    #[error("unknown variable ${0}: use $rand, $rank or $1 to $9")]
    UnknownVariable(String),
    #[error("division by zero")]
    DivisionByZero,
    #[error("a number is too large: the limit is {:e}", limits::MAGNITUDE)]
    NumberTooLarge,
    #[error("it is too long: the limit is {} terms", limits::EXPRESSION_TERMS)]
    TooLong,
}

type Parsed = Result<Expression, ExpressionFault>;

/// Constant parts are computed here, once.
pub fn parse(text: &str) -> Parsed {
    let mut parser = Parser { rest: text, terms: 0 };
    let expression = parser.sum()?;
    parser.peek().map_or(Ok(expression), |extra| Err(ExpressionFault::Unexpected(extra)))
}

struct Parser<'a> {
    rest: &'a str,
    terms: u32,
}

impl<'a> Parser<'a> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn eat(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).inspect(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, mut belongs: impl FnMut(char) -> bool) -> &'a str {
        let (word, rest) = self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    fn sum(&mut self) -> Parsed {
        self.chain(&[('+', Operator::Add), ('-', Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain(&[('*', Operator::Multiply), ('/', Operator::Divide), ('%', Operator::Remainder)], Self::term)
    }

    fn chain(&mut self, operators: &[(char, Operator)], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.eat(*sign)) {
            left = combine(operator, left, operand(self)?)?;
        }
        Ok(left)
    }

    fn term(&mut self) -> Parsed {
        self.terms += 1;
        if self.terms > limits::EXPRESSION_TERMS {
            Err(ExpressionFault::TooLong)
        } else if self.eat('+') {
            self.term()
        } else if self.eat('-') {
            combine(Operator::Multiply, Expression::Number(-1.0), self.term()?)
        } else if self.eat('(') {
            let inner = self.sum()?;
            match self.peek() {
                Some(_) if self.eat(')') => Ok(inner),
                Some(other) => Err(ExpressionFault::Unexpected(other)),
                None => Err(ExpressionFault::UnclosedBracket),
            }
        } else if self.eat('$') {
            self.variable()
        } else {
            self.number()
        }
    }

    fn variable(&mut self) -> Parsed {
        let name = self.take_while(|c| c.is_ascii_alphanumeric());
        match name.as_bytes() {
            b"rank" => Ok(Expression::Rank),
            b"rand" => Ok(Expression::Rand),
            [digit @ b'0'..=b'9'] => Ok(Expression::Parameter(digit - b'0')),
            _ => Err(ExpressionFault::UnknownVariable(name.into())),
        }
    }

    fn number(&mut self) -> Parsed {
        match self.peek() {
            Some('0'..='9' | '.') => {}
            Some(other) => return Err(ExpressionFault::Unexpected(other)),
            None => return Err(ExpressionFault::Unfinished),
        }
        let mut after_e = false;
        let digits = self.take_while(|c| {
            let exponent_sign = after_e && matches!(c, '+' | '-');
            after_e = matches!(c, 'e' | 'E');
            c.is_ascii_digit() || c == '.' || after_e || exponent_sign
        });
        constant(digits.parse().map_err(|_| ExpressionFault::NotANumber(digits.into()))?)
    }
}

fn constant(value: f64) -> Parsed {
    if limits::in_range(value) { Ok(Expression::Number(value)) } else { Err(ExpressionFault::NumberTooLarge) }
}

fn combine(operator: Operator, left: Expression, right: Expression) -> Parsed {
    match (&left, &right) {
        (&Expression::Number(left), &Expression::Number(right)) => {
            constant(operator.apply(left, right).ok_or(ExpressionFault::DivisionByZero)?)
        }
        _ => Ok(Expression::Binary(operator, Box::new([left, right]))),
    }
}
