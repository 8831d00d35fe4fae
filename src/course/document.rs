//! What lesson files, scene files and the saved state share: limits, versions, and faults that
//! know their line.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::DeValue;
use toml_edit::visit_mut::{VisitMut, visit_item_mut, visit_table_like_kv_mut};
use toml_edit::{DocumentMut, Item, KeyMut};

use super::typing_slips::explained;
use crate::scene::{Labelled, unknown};

/// The most that a lesson, a scene file or a link may hold, also once it is unpacked.
pub const MAX_BYTES: usize = 1 << 20;
pub(super) const TOO_LARGE: &str = "it is larger than 1 MB, which is the limit";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct FileError {
    pub line: usize,
    pub cause: String,
}

/// A cause, and the byte of the file that it is about.
pub(super) type Fault = (usize, String);

/// Lines end in `\n`, since TOML would keep a `\r` inside a text of several lines.
pub fn text_of(bytes: &[u8]) -> Result<String, FileError> {
    std::str::from_utf8(bytes).map(|text| text.replace("\r\n", "\n").replace('\r', "\n")).map_err(
        |error| FileError {
            line: line_at(bytes, error.valid_up_to()),
            cause: "this is not UTF-8 text; save the file as UTF-8".to_owned(),
        },
    )
}

pub(super) fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// Runs a reader on a text that is within the limit, and gives its fault a line.
pub(super) fn with_line<T>(
    text: &str,
    read: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<T, FileError> {
    let text = text.trim_start_matches('\u{feff}');
    let result = if text.len() > MAX_BYTES { Err((0, TOO_LARGE.to_owned())) } else { read(text) };
    result.map_err(|(offset, cause)| FileError { line: line_at(text.as_bytes(), offset), cause })
}

/// A stretch of TOML in a file.
#[derive(Clone, Copy)]
pub(super) struct Toml<'a> {
    text: &'a str,
    origin: usize,
}

impl<'a> Toml<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, origin: 0 }
    }

    pub fn within(file: &'a str, range: Range<usize>) -> Self {
        Self { origin: range.start, text: &file[range] }
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, Fault> {
        toml::from_str(self.text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let (at, cause) = explained(self.text, start, error.message());
            (self.origin + at, cause)
        })
    }

    /// The format's version, if the text gives one. Ask this first: a newer file may have keys
    /// that would look like mistakes.
    pub fn version(self) -> Result<Option<u32>, Fault> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<u32>,
        }
        Ok(self.read::<Versioned>()?.version)
    }

    pub fn refuse_other_version(self, known: u32) -> Result<(), Fault> {
        let cause = match self.version()? {
            Some(0) => "versions count from 1".to_owned(),
            Some(version) if version > known => format!(
                "this is format version {version}, and this hitlab reads up to {known}; update hitlab"
            ),
            _ => return Ok(()),
        };
        Err(self.fault(&["version"], cause))
    }

    /// A fault at the value that `path` leads to, or as near to it as the text goes.
    pub fn fault(self, path: &[impl AsRef<str>], cause: String) -> Fault {
        let Ok(table) = toml::de::DeTable::parse(self.text) else { return (self.origin, cause) };
        let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
        let found =
            path.iter().fold(&root, |value, key| descendant(value, key.as_ref()).unwrap_or(value));
        (self.origin + found.span().start, cause)
    }
}

/// The nearest value under `value` that has this key or index.
fn descendant<'v, 'i>(
    value: &'v Spanned<DeValue<'i>>,
    key: &str,
) -> Option<&'v Spanned<DeValue<'i>>> {
    match value.get_ref() {
        DeValue::Table(table) => {
            table.get(key).or_else(|| table.values().find_map(|inner| descendant(inner, key)))
        }
        DeValue::Array(items) => match key.parse::<usize>() {
            Ok(index) => items[..].get(index),
            Err(_) => items.iter().find_map(|inner| descendant(inner, key)),
        },
        _ => None,
    }
}

/// TOML for people to read: the rows of a painted sprite stand under each other.
pub(super) fn readable(value: &impl Serialize) -> String {
    readable_document(value).to_string()
}

/// Likewise, but with no `[section]`, which would swallow a setting that is added under it.
pub(super) fn readable_without_sections(value: &impl Serialize) -> String {
    struct NoSections;
    impl VisitMut for NoSections {
        fn visit_item_mut(&mut self, item: &mut Item) {
            match item {
                Item::Table(table) if !table.is_empty() => table.set_dotted(true),
                Item::Table(_) | Item::ArrayOfTables(_) => item.make_value(),
                Item::None | Item::Value(_) => {}
            }
            visit_item_mut(self, item);
        }

        fn visit_table_like_kv_mut(&mut self, mut key: KeyMut<'_>, item: &mut Item) {
            key.fmt();
            visit_table_like_kv_mut(self, key, item);
        }
    }
    let mut document = readable_document(value);
    NoSections.visit_document_mut(&mut document);
    document.to_string()
}

fn readable_document(value: &impl Serialize) -> DocumentMut {
    struct StackRows;
    impl VisitMut for StackRows {
        fn visit_table_like_kv_mut(&mut self, key: KeyMut<'_>, item: &mut Item) {
            if let Some(rows) = item.as_array_mut().filter(|_| key.get() == "rows") {
                rows.iter_mut().for_each(|row| row.decor_mut().set_prefix("\n    "));
                rows.set_trailing_comma(true);
                rows.set_trailing("\n");
            }
            visit_table_like_kv_mut(self, key, item);
        }
    }
    let text = toml::to_string(value).expect("hitlab's documents are tables");
    let mut document: DocumentMut = text.parse().expect("toml reads what it writes");
    StackRows.visit_document_mut(&mut document);
    document
}

/// The item with this name, or a cause that lists the names that there are.
pub(super) fn find<'a, T>(
    kind: &str,
    name: &str,
    known: &'a [T],
    name_of: impl Fn(&'a T) -> &'a str,
) -> Result<&'a T, String> {
    let found = known.iter().find(|item| name_of(item) == name);
    found.ok_or_else(|| unknown(kind, name, known.iter().map(name_of)))
}

/// The one of `known` that has this name.
pub(super) fn find_name(
    kind: &str,
    name: &str,
    known: &[Labelled],
) -> Result<&'static str, String> {
    find(kind, name, known, |(name, _)| name).map(|&(name, _)| name)
}
