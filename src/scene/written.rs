//! A topic's setup as a TOML table, both ways.

use toml::{Table, Value};

use super::art::{self, MAX_IN_SCENE};
use super::limits::within;
use super::{Topic, in_plain_words};

/// Why a table is no setup.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct SetupError {
    /// The keys and indices that lead to the fault, as far as they are known.
    pub path: Vec<String>,
    pub cause: String,
}

impl From<String> for SetupError {
    /// A refusal by a topic's limits names its key first, in backticks.
    fn from(cause: String) -> Self {
        let keys = cause.split('`').nth(1).into_iter().flat_map(|name| name.split('.'));
        Self { path: keys.map(str::to_owned).collect(), cause }
    }
}

pub fn read_setup<T: Topic>(table: &Table) -> Result<T, SetupError> {
    // Reading a sprite draws it, so they are counted first.
    within("the number of sprites", art::count_in(table), 0..=MAX_IN_SCENE)?;
    let mut value = Value::Table(table.clone());
    drop_needless_points(&mut value);
    let setup: T = serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error.path().iter().map(|step| step.to_string().replace(['[', ']'], ""));
        let message = in_plain_words(error.inner().message());
        let names_its_key = error.path().iter().len() == 0 || message.starts_with("unknown key");
        let cause = if names_its_key { message } else { format!("`{}`: {message}", error.path()) };
        SetupError { path: path.collect(), cause }
    })?;
    setup.check()?;
    Ok(setup)
}

pub fn write_setup<T: Topic>(setup: &T) -> Table {
    // By way of text, an `f32` of 0.1 stays 0.1 and does not become 0.10000000149011612.
    let text = toml::to_string(setup).expect("every setup is a table");
    let mut table: Table = text.parse().expect("toml reads what it writes");
    table.iter_mut().for_each(|(_, value)| drop_needless_points(value));
    table
}

/// `5.0` becomes `5`, which every kind of number can be read from.
fn drop_needless_points(value: &mut Value) {
    match value {
        Value::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            *value = Value::Integer(*number as i64);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_needless_points),
        Value::Table(table) => table.iter_mut().for_each(|(_, item)| drop_needless_points(item)),
        _ => {}
    }
}
