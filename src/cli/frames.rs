//! `hitlab frames`: a game's frame times, as the lag of a lesson or scene file.

use std::io::Write;
use std::path::Path;

use super::Failure;
use crate::assets::frame_times::{Column, FrameTimes, MAX_BYTES, Table, Unit};
use crate::course::text_of;
use crate::host::read_within;

pub(super) fn run(
    path: &Path,
    column: Option<&str>,
    unit: Option<Unit>,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let name = path.display();
    let times =
        read(path, column, unit).map_err(|cause| Failure::Refused(format!("{name}: {cause}")))?;
    if !times.remarks.is_empty() {
        note!("hitlab: {name}: {}", times.remarks);
    }
    let numbers: Vec<String> = times.ms.iter().map(f64::to_string).collect();
    Ok(writeln!(output, "lag = {{ pattern_ms = [{}] }}", numbers.join(", "))?)
}

fn read(path: &Path, column: Option<&str>, unit: Option<Unit>) -> Result<FrameTimes, String> {
    let bytes = read_within(path, MAX_BYTES).map_err(|error| error.to_string())?;
    let table = Table::read(&text_of(&bytes).map_err(|error| error.to_string())?)?;
    let column = chosen(&table, column)?;
    let unit = unit.or(column.obvious_unit()).ok_or_else(|| {
        let units = Unit::ALL.map(|unit| unit.to_string()).join(", ");
        format!("what is the unit of `{}`? Add --unit, with one of: {units}", column.name)
    })?;
    column.frame_times(unit)
}

fn chosen<'a>(table: &'a Table, name: Option<&str>) -> Result<&'a Column, String> {
    let names: Vec<&str> = table.columns.iter().map(|column| column.name.as_str()).collect();
    let index = match name {
        Some(name) => names.iter().position(|own| own.eq_ignore_ascii_case(name.trim())),
        None => table.obvious_column(),
    };
    index.map(|index| &table.columns[index]).ok_or_else(|| {
        format!("which column has the frame times? Add --column, with one of: {}", names.join(", "))
    })
}
