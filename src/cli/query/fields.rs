//! Takes the fields of a query one by one, so that an error can name its field.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::de::DeserializeOwned;
use serde_json::Number;
use serde_json::value::RawValue;

use super::shapes::{WrittenShape, coordinates};
use crate::scene::geometry::exactly;
use crate::shapes::Shape;

/// Twice as many as the largest crowd has. Each takes far more memory than text.
const MAX_LISTS: usize = 200_000;

/// A field is read only when it is taken, so one that is too large costs no memory.
pub struct Fields(BTreeMap<String, Box<RawValue>>);

impl Fields {
    pub fn parse(line: &str) -> Result<Self, String> {
        serde_json::from_str(line)
            .map(Self)
            .map_err(|error| format!("expected a JSON object: {error}"))
    }

    /// Extra fields, such as an `id`, are ignored. But one that starts like an optional field
    /// was meant to be it, and would change the answer in silence.
    pub fn refuse_misspelling(&self, optional: &str) -> Result<(), String> {
        let stem = optional.split('_').next().unwrap_or(optional);
        let is_like = |name: &&String| *name != optional && name.to_lowercase().starts_with(stem);
        match self.0.keys().find(is_like) {
            Some(name) => Err(format!("unknown field `{name}`; did you mean `{optional}`?")),
            None => Ok(()),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|value| value.get() != "null")
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, String> {
        let value = self.0.remove(name).ok_or_else(|| format!("missing field `{name}`"))?;
        if value.get().matches(['[', '{']).nth(MAX_LISTS).is_some() {
            return Err(format!("`{name}`: it holds more than {MAX_LISTS} lists"));
        }
        serde_json::from_str(value.get()).map_err(|error| {
            // The place that it gives is within the field, and not within the line.
            let place = format!(" at line {} column {}", error.line(), error.column());
            format!("`{name}`: {}", error.to_string().trim_end_matches(&place))
        })
    }

    pub fn shape(&mut self, name: &str) -> Result<Shape, String> {
        self.take::<WrittenShape>(name)?.checked().map_err(|cause| format!("`{name}`: {cause}"))
    }

    pub fn vector(&mut self, name: &str) -> Result<Vec2, String> {
        coordinates(self.take(name)?, "[x, y]")
            .map(Vec2::from)
            .map_err(|cause| format!("`{name}`: {cause}"))
    }

    pub fn whole<N: TryFrom<i128>>(&mut self, name: &str) -> Result<N, String> {
        whole(name, &self.take(name)?)
    }

    pub fn wholes<N: TryFrom<i128>>(&mut self, name: &str) -> Result<Vec<N>, String> {
        self.take::<Vec<Number>>(name)?.iter().map(|number| whole(name, number)).collect()
    }

    pub fn whole_pair<N: TryFrom<i128>>(&mut self, name: &str) -> Result<[N; 2], String> {
        exactly(self.wholes(name)?, "[x, y]").map_err(|cause| format!("`{name}`: {cause}"))
    }
}

/// Many languages write a whole number as `3.0` or `1e4`.
fn whole<N: TryFrom<i128>>(name: &str, number: &Number) -> Result<N, String> {
    let from_float =
        || number.as_f64().filter(|float| float.fract() == 0.0).map(|float| float as i128);
    let value = number
        .as_i128()
        .or_else(from_float)
        .ok_or_else(|| format!("`{name}`: {number} is not a whole number"))?;
    let fault = if value < 0 && N::try_from(-1).is_err() {
        "must not be negative"
    } else {
        "is out of range"
    };
    N::try_from(value).map_err(|_| format!("`{name}`: {number} {fault}"))
}
