//! A parsed source file, and the way from its syntax back to its text.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::{Item, ItemFn, Visibility};

pub struct SourceFile {
    /// The path below `src/`.
    pub path: String,
    pub text: String,
    pub syntax: syn::File,
}

impl SourceFile {
    pub fn parse(path: String, text: String) -> Result<Self, String> {
        match syn::parse_str(&text) {
            Ok(syntax) => Ok(Self { path, text, syntax }),
            Err(error) => Err(format!("src/{path}:{}: {error}", error.span().start().line)),
        }
    }

    /// The free functions. All of them are shown.
    pub fn functions(&self) -> impl Iterator<Item = &ItemFn> {
        self.syntax.items.iter().filter_map(|item| match item {
            Item::Fn(function) => Some(function),
            _ => None,
        })
    }

    pub fn refuse(&self, node: &impl Spanned, what: &str) -> String {
        format!("src/{}:{}: cannot trace {what}", self.path, node.span().start().line)
    }
}

pub fn range_of(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// A function without its documentation and attributes.
pub fn shown_range(function: &ItemFn) -> Range<usize> {
    let start = match &function.vis {
        Visibility::Public(token) => range_of(token).start,
        _ => range_of(&function.sig).start,
    };
    start..range_of(&function.block).end
}
