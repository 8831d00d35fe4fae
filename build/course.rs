//! Reads the order of the course from the `mod` lines of `src/topics/mod.rs`.

use std::error::Error;
use std::fs;
use std::path::Path;

use syn::Item;

const LIST: &str = "src/topics/mod.rs";

/// The name of each topic's module. A module with no folder is no topic.
pub fn topics() -> Result<Vec<String>, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LIST}");
    let list: syn::File = syn::parse_str(&fs::read_to_string(LIST)?)?;
    let modules = list.items.iter().filter_map(|item| match item {
        Item::Mod(module) => Some(module.ident.to_string()),
        _ => None,
    });
    Ok(modules.filter(|name| Path::new("src/topics").join(name).is_dir()).collect())
}

/// The expression that `COURSE` is.
pub fn entries(topics: &[String]) -> String {
    let entry = |topic| format!("crate::topics::{topic}::panel::ENTRY,\n");
    format!("&[{}]", topics.iter().map(entry).collect::<String>())
}
