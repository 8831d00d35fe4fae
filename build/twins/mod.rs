//! Turns the shown source files into twins, and into the tables that the code view reads.

mod index;
mod instrument;
mod source;
mod standalone;
mod tokens;

use std::collections::BTreeMap;

use syn::{Item, ItemFn, Visibility};

use self::instrument::Twin;
use self::source::range_of;
pub use self::source::{Home, SourceFile};
use self::standalone::Catalogue;

/// Where the twin of each shown function is, by the function's name.
type Homes<'a> = BTreeMap<String, &'a Home>;

/// Returns the name and text of each file to write. An error names a source file and a line.
pub fn generate(homes: &[Home], files: &[SourceFile]) -> Result<BTreeMap<String, String>, String> {
    let shown = homes_of_functions(files)?;
    let catalogue = Catalogue::new(files);

    let mut written = BTreeMap::new();
    for home in homes {
        let mut text = String::new();
        for file in files.iter().filter(|file| file.home == *home) {
            text += &twins_of_file(file, &shown, &catalogue)?;
        }
        written.insert(home.twins_file(), text);
    }
    written.insert("shown.rs".to_owned(), index::exports(files));
    written.insert("agreements.rs".to_owned(), index::agreements(files));
    written.insert("copies.rs".to_owned(), index::copies(files, &catalogue));
    Ok(written)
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
fn twins_of_file(
    file: &SourceFile,
    shown: &Homes,
    catalogue: &Catalogue,
) -> Result<String, String> {
    if file.functions().next().is_none() {
        return Ok(String::new());
    }
    let mut body = imports(file);
    for function in file.functions() {
        let name = function.sig.ident.to_string();
        let twin = instrument::twin(file, function, shown)?;
        let description = describe(file, function, &twin, &catalogue.standalone(&name));
        body += &format!(
            "{}\npub mod {name} {{\n\
             use crate::trace::{{Function, Site, SiteKind, Token, TokenKind}};\n\
             pub static FUNCTION: Function = {description};\n}}\n",
            twin.text
        );
    }
    let module = file.path.trim_end_matches(".rs").replace('/', "_");
    Ok(format!("pub use self::{module}::*;\nmod {module} {{\n{body}}}\n"))
}

/// What the twins of a file need in scope: its imports, and its own types and constants.
fn imports(file: &SourceFile) -> String {
    let mut text = format!("use crate::trace::{{Inspect, record}};\nuse {}::*;\n", file.module);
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
fn describe(file: &SourceFile, function: &ItemFn, twin: &Twin, copy: &str) -> String {
    let shown = source::shown_range(function);
    let origin = shown.start;
    let source = &file.text[shown];
    let sites: String = twin.sites.iter().map(|site| site.literal(source, origin) + ",").collect();
    format!(
        "Function {{ name: {name:?}, file: {path:?}, source: {source:?}, standalone: &{paragraphs:?}, \
         parameters: &{parameters:?}, sites: &[{sites}], tokens: &[{tokens}] }}",
        name = function.sig.ident.to_string(),
        path = file.path.trim_start_matches("topics/"),
        paragraphs = copy.split_inclusive("\n\n").collect::<Vec<_>>(),
        parameters = twin.parameters,
        tokens = tokens::literals(source),
    )
}
