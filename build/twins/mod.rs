//! Turns the shown source files into twins, and into the tables that the code view reads.

mod instrument;
mod source;
mod standalone;
mod tokens;

use std::collections::BTreeSet;

use syn::{Item, ItemFn};

use instrument::Twin;
use source::{SourceFile, range_of};
use standalone::Catalogue;

pub struct Generated {
    /// The twins, and the `FUNCTIONS` table that describes them.
    pub twins: String,
    /// What the Copy button gives for each function, as modules that a test compiles.
    pub copies: String,
}

/// Takes each file's path below `src/` and its text. An error names a file and a line.
pub fn generate(files: Vec<(String, String)>) -> Result<Generated, String> {
    let files: Vec<SourceFile> = files
        .into_iter()
        .map(|(path, text)| SourceFile::parse(path, text))
        .collect::<Result<_, _>>()?;
    let shown = shown_names(&files)?;
    let catalogue = Catalogue::new(&files);

    let (mut modules, mut copies, mut table) = (String::new(), String::new(), Vec::new());
    for file in files.iter().filter(|file| file.functions().next().is_some()) {
        let mut body = imports(file)?;
        for function in file.functions() {
            let twin = instrument::twin(file, function, table.len(), &shown)?;
            let name = function.sig.ident.to_string();
            let copy = catalogue.standalone(&name);
            table.push(describe(file, function, &twin, &copy));
            body += &format!("{}\n", twin.text);
            copies += &format!("mod {name} {{\n{copy}}}\n");
        }
        let module = file.path.trim_end_matches(".rs").replace('/', "_");
        modules += &format!("pub use {module}::*;\nmod {module} {{\n{body}}}\n");
    }
    let (count, table) = (table.len(), table.join(",\n"));
    let twins = format!("{modules}pub static FUNCTIONS: [Function; {count}] = [\n{table}\n];\n");
    Ok(Generated { twins, copies })
}

/// Twins share one namespace, so a name must not be used twice.
fn shown_names(files: &[SourceFile]) -> Result<BTreeSet<String>, String> {
    let mut names = BTreeSet::new();
    for file in files {
        for function in file.functions() {
            if !names.insert(function.sig.ident.to_string()) {
                return Err(file.refuse(&function.sig, "a second shown function of this name"));
            }
        }
    }
    Ok(names)
}

/// What the twins of a file need in scope: its imports and its constants.
fn imports(file: &SourceFile) -> Result<String, String> {
    let folder = file.path.split('/').next().unwrap_or_default();
    let mut text = String::from("use crate::trace::{Inspect, record};\n");
    for item in &file.syntax.items {
        match item {
            Item::Use(import) => text += &format!("{}\n", &file.text[range_of(import)]),
            Item::Const(constant) => text += &format!("use crate::{folder}::{};\n", constant.ident),
            Item::Fn(_) | Item::Mod(_) => {}
            other => return Err(file.refuse(other, "a type in a file of shown functions")),
        }
    }
    Ok(text)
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
        path = file.path,
        paragraphs = copy.split_inclusive("\n\n").collect::<Vec<_>>(),
        parameters = twin.parameters,
        tokens = tokens::literals(source),
    )
}
