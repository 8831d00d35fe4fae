//! Recorded values, and how they are written.

use std::fmt;
use std::time::Duration;

use glam::{IVec2, Vec2};

use crate::collide::Contact;
use crate::shapes::{Circle, Rect, Segment, Span};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// An `Option` that is empty.
    Nothing,
    Bool(bool),
    Whole(i64),
    Number(f32),
    Bits(u64),
    Time(Duration),
    Vector(Vec2),
    Rect(Rect),
    Circle(Circle),
    Segment(Segment),
    Span(Span),
    Contact(Contact),
    Text(String),
}

/// A type that a figure can read a variable as.
pub trait FromValue: Sized {
    fn from_value(value: &Value) -> Option<Self>;
}

macro_rules! from_value {
    ($($type:ty: $variant:ident($it:ident) => $read:expr,)*) => {
        $(impl FromValue for $type {
            fn from_value(value: &Value) -> Option<Self> {
                match *value {
                    Value::$variant($it) => Some($read),
                    _ => None,
                }
            }
        })*
    };
}

from_value! {
    bool: Bool(it) => it,
    i32: Whole(it) => it as i32,
    usize: Whole(it) => it as usize,
    u64: Bits(it) => it,
    Duration: Time(it) => it,
    Vec2: Vector(it) => it,
    IVec2: Vector(it) => it.as_ivec2(),
    Rect: Rect(it) => it,
    Span: Span(it) => it,
    Contact: Contact(it) => it,
}

/// Whole numbers too, since a classic bug may work in those where the correct code does not.
impl FromValue for f32 {
    fn from_value(value: &Value) -> Option<Self> {
        match *value {
            Value::Number(number) => Some(number),
            Value::Whole(whole) => Some(whole as f32),
            _ => None,
        }
    }
}

impl Value {
    fn text(&self, decimals: usize) -> String {
        let number = |value: f32| rounded(value.into(), decimals);
        match self {
            Self::Nothing => "None".to_owned(),
            Self::Bool(truth) => truth.to_string(),
            Self::Whole(whole) => whole.to_string(),
            Self::Number(value) => number(*value),
            Self::Bits(bits) => abridged_bits(*bits),
            Self::Time(time) => format!("{} ms", rounded(time.as_secs_f64() * 1e3, decimals)),
            Self::Vector(vector) => format!("({}, {})", number(vector.x), number(vector.y)),
            Self::Rect(rect) => {
                let edges = [rect.left, rect.right, rect.top, rect.bottom];
                let [left, right, top, bottom] = edges.map(number);
                format!("x {left} to {right}, y {top} to {bottom}")
            }
            Self::Circle(circle) => {
                format!("{} r {}", Self::Vector(circle.center), number_text(circle.radius))
            }
            Self::Segment(segment) => {
                format!("{} to {}", Self::Vector(segment.from), Self::Vector(segment.to))
            }
            Self::Contact(Contact { normal, depth }) => {
                format!("{} along {}", number(*depth), Self::Vector(*normal).text(2))
            }
            Self::Span(Span::ALWAYS) => "always".to_owned(),
            Self::Span(Span::NEVER) => "never".to_owned(),
            Self::Span(span) => format!("{} to {}", number(span.start), number(span.end)),
            Self::Text(text) => text.clone(),
        }
    }
}

const USUAL_DECIMALS: usize = 3;

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(USUAL_DECIMALS))
    }
}

pub fn number_text(number: impl Into<f64>) -> String {
    rounded(number.into(), 2)
}

pub fn point_text(point: Vec2) -> String {
    Value::Vector(point).text(2)
}

/// 1234567 becomes 1,234,567.
pub fn grouped(count: u64) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{},{:03}", grouped(count / 1000), count % 1000)
    }
}

pub fn duration_text(time: Duration) -> String {
    Value::Time(time).text(1)
}

/// Both sides of a comparison, with as many decimals as it takes to tell unequal ones apart.
/// Rounding keeps order, so what is shown is then as true or false as what ran.
pub fn comparison_text(left: &Value, right: &Value) -> (String, String) {
    const ENOUGH_FOR_ANY_F32: usize = 46;
    let at = |decimals| (left.text(decimals), right.text(decimals));
    (USUAL_DECIMALS..=ENOUGH_FOR_ANY_F32)
        .map(at)
        .find(|(left_text, right_text)| left == right || left_text != right_text)
        .unwrap_or_else(|| at(USUAL_DECIMALS))
}

/// With no zeros at its end.
pub fn rounded(number: f64, decimals: usize) -> String {
    let text = format!("{number:.decimals$}");
    let text =
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}

/// The stretch from the first set bit to the last, which is all that a reader needs.
fn abridged_bits(bits: u64) -> String {
    const LONGEST: usize = 12;
    if bits == 0 {
        return "0".to_owned();
    }
    let digits = format!("{:b}", bits >> bits.trailing_zeros());
    format!("…{}…", &digits[..digits.len().min(LONGEST)])
}
