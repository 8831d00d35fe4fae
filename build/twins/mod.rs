//! Turns the shown source files into twins, and into the tables that figures read them by.

mod index;
mod instrument;

use std::collections::BTreeMap;

use syn::{Item, ItemFn, Visibility};

use self::instrument::Twin;
use crate::shown::{Home, Sites, SourceFile, range_of, shown_range};

/// Where the twin of each shown function is, by the function's name.
type Homes<'a> = BTreeMap<String, &'a Home>;

#[derive(Default)]
pub struct Twins {
    /// The name and text of each file to write.
    pub files: BTreeMap<String, String>,
    pub sites: Sites,
}

/// An error names a source file and a line.
pub fn generate(homes: &[Home], files: &[SourceFile]) -> Result<Twins, String> {
    let shown = homes_of_functions(files)?;
    let mut twins = Twins::default();
    for home in homes {
        let mut text = String::new();
        for file in files.iter().filter(|file| file.home == *home) {
            text += &twins_of_file(file, &shown, &mut twins.sites)?;
        }
        twins.files.insert(home.twins_file(), text);
    }
    twins.files.insert("shown.rs".to_owned(), index::exports(files));
    twins.files.insert("calls.rs".to_owned(), index::calls(files));
    Ok(twins)
}

/// A shown function is known by its name alone, so a name must not be used twice.
fn homes_of_functions(files: &[SourceFile]) -> Result<Homes<'_>, String> {
    let mut homes = Homes::new();
    for file in files {
        for function in file.functions() {
            if homes.insert(function.sig.ident.to_string(), &file.home).is_some() {
                return Err(file.refuse(&function.sig, "a second shown function of this name"));
            }
        }
    }
    Ok(homes)
}

/// A module with the file's twins. Each has a module of the same name that holds its `FUNCTION`.
fn twins_of_file(file: &SourceFile, shown: &Homes, sites: &mut Sites) -> Result<String, String> {
    if file.functions().next().is_none() {
        return Ok(String::new());
    }
    let mut body = imports(file);
    for function in file.functions() {
        let name = function.sig.ident.to_string();
        let twin = instrument::twin(file, function, shown)?;
        sites.insert(name.clone(), twin.sites.iter().map(|site| site.range.clone()).collect());
        let description = describe(file, function, &twin);
        body += &format!(
            "{}\npub mod {name} {{\n\
             use crate::trace::{{Function, Site, SiteKind}};\n\
             pub static FUNCTION: Function = {description};\n}}\n",
            twin.text
        );
    }
    let module = file.path.trim_end_matches(".rs").replace('/', "_");
    Ok(format!("pub use self::{module}::*;\nmod {module} {{\n{body}}}\n"))
}

/// What the twins of a file need in scope: its imports, and its own types and constants.
fn imports(file: &SourceFile) -> String {
    let mut text = format!("use crate::trace::record;\nuse {}::*;\n", file.module);
    for item in &file.syntax.items {
        if let Item::Use(import) = item
            && matches!(import.vis, Visibility::Inherited)
        {
            text += &format!("{}\n", &file.text[range_of(import)]);
        }
    }
    text
}

/// The `Function` literal for one twin. Its ranges count from the start of the shown text.
fn describe(file: &SourceFile, function: &ItemFn, twin: &Twin) -> String {
    let shown = shown_range(function);
    let origin = shown.start;
    let source = &file.text[shown];
    let sites: String = twin.sites.iter().map(|site| site.literal(origin) + ",").collect();
    format!(
        "Function {{ name: {name:?}, file: {path:?}, source: {source:?}, \
         parameters: &{parameters:?}, sites: &[{sites}] }}",
        name = function.sig.ident.to_string(),
        path = file.path.trim_start_matches("topics/"),
        parameters = twin.parameters,
    )
}
