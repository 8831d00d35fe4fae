//! The shown code in each language: as the code view reads it, and as a file to take home.

mod copy;
mod example;
mod language;
mod marks;
mod spelling;
mod table;
mod text;

pub use copy::{copy_of, function_names, given_shapes, library};
pub use example::example_of;
pub use language::Language;
pub use spelling::{spelled, spelled_function};
pub use text::{CodeText, TokenKind, code_text};
