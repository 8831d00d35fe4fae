//! Gathers a function with the types and helpers it needs, so that it compiles when pasted.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenTree;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, ItemImpl, UseTree};

use super::source::{SourceFile, range_of};
use super::tokens::leaves;

/// One item or method that a copy may need.
struct Piece {
    /// It is needed once all of these names are.
    names: Vec<String>,
    /// For a method, the type whose `impl` block it goes in.
    owner: Option<String>,
    text: String,
    mentions: BTreeSet<String>,
}

pub struct Catalogue {
    pieces: Vec<Piece>,
    /// The path of each name that comes from another crate.
    imports: BTreeMap<String, String>,
}

impl Catalogue {
    pub fn new(files: &[SourceFile]) -> Self {
        let mut catalogue = Self { pieces: Vec::new(), imports: BTreeMap::new() };
        for file in files {
            for item in &file.syntax.items {
                let name = match item {
                    Item::Const(item) => &item.ident,
                    Item::Enum(item) => &item.ident,
                    Item::Fn(function) => {
                        catalogue.add(file, item, vec![call_of(&function.sig.ident)], None);
                        continue;
                    }
                    Item::Struct(item) => &item.ident,
                    Item::Trait(item) => &item.ident,
                    Item::Impl(block) => {
                        catalogue.add_impl(file, block);
                        continue;
                    }
                    Item::Use(import) if matches!(import.vis, syn::Visibility::Inherited) => {
                        catalogue.add_imports("", &import.tree);
                        continue;
                    }
                    _ => continue,
                };
                catalogue.add(file, item, vec![name.to_string()], None);
            }
        }
        catalogue
    }

    fn add(
        &mut self,
        file: &SourceFile,
        node: &impl Spanned,
        names: Vec<String>,
        owner: Option<String>,
    ) {
        let text = without_long_docs(&file.text[range_of(node)]);
        let mut mentions = BTreeSet::new();
        for name in leaves(&text).iter().filter(|leaf| matches!(leaf, TokenTree::Ident(_))) {
            let is_called = text[name.span().byte_range().end..].starts_with('(');
            mentions.extend([name.to_string()].into_iter().chain(is_called.then(|| call_of(name))));
        }
        self.pieces.push(Piece { names, owner, text, mentions });
    }

    fn add_impl(&mut self, file: &SourceFile, block: &ItemImpl) {
        let owner = file.text[range_of(&block.self_ty)].to_owned();
        if let Some((path, _)) = &block.trait_ {
            let trait_name = file.text[range_of(path)].to_owned();
            let is_blanket = !block.generics.params.is_empty();
            let names = match trait_name.strip_prefix("From<") {
                Some(source) => vec![source.replace('>', ""), owner, "into".to_owned()],
                None if is_blanket => vec![trait_name],
                None => vec![trait_name, owner],
            };
            return self.add(file, block, names, None);
        }
        for item in &block.items {
            let name = match item {
                ImplItem::Fn(method) => method.sig.ident.to_string(),
                ImplItem::Const(constant) => constant.ident.to_string(),
                _ => continue,
            };
            // A copied type is of no use without a way to make one.
            let is_constructor = ["new", "from_corners", "from_fn"].contains(&name.as_str());
            let names =
                if is_constructor { vec![owner.clone()] } else { vec![owner.clone(), name] };
            self.add(file, item, names, Some(owner.clone()));
        }
    }

    fn add_imports(&mut self, prefix: &str, tree: &UseTree) {
        match tree {
            UseTree::Path(path) if path.ident != "crate" => {
                self.add_imports(&format!("{prefix}{}::", path.ident), &path.tree);
            }
            UseTree::Group(group) => {
                group.items.iter().for_each(|item| self.add_imports(prefix, item));
            }
            UseTree::Name(name) => {
                self.imports.insert(name.ident.to_string(), format!("{prefix}{}", name.ident));
            }
            _ => {}
        }
    }

    /// The function called `name`, then all that it needs.
    pub fn standalone(&self, name: &str) -> String {
        let mut needed = BTreeSet::from([call_of(&name)]);
        let mut taken: Vec<usize> = Vec::new();
        while let Some(index) = (0..self.pieces.len()).find(|index| {
            !taken.contains(index) && self.pieces[*index].names.iter().all(|n| needed.contains(n))
        }) {
            needed.extend(self.pieces[index].mentions.iter().cloned());
            taken.push(index);
        }
        taken[1..].sort_unstable();

        let imports: BTreeSet<&String> =
            needed.iter().filter_map(|n| self.imports.get(n)).collect();
        let mut text: String = imports.iter().map(|path| format!("use {path};\n")).collect();
        let pieces: Vec<&Piece> = taken.iter().map(|&index| &self.pieces[index]).collect();
        for group in pieces.chunk_by(|a, b| a.owner == b.owner) {
            let texts: Vec<&str> = group.iter().map(|piece| piece.text.as_str()).collect();
            text += &match &group[0].owner {
                Some(owner) => format!("\nimpl {owner} {{\n    {}\n}}\n", texts.join("\n\n    ")),
                None => format!("\n{}\n", texts.join("\n\n")),
            };
        }
        text
    }
}

/// A function is needed where it is called, and not for a variable of the same name.
fn call_of(name: &impl std::fmt::Display) -> String {
    format!("{name}(")
}

/// Keeps the first paragraph of each doc comment. The examples after it would not run elsewhere.
fn without_long_docs(text: &str) -> String {
    let mut dropping = false;
    let kept = text.lines().filter(|line| {
        let line = line.trim();
        dropping = line == "///" || (dropping && line.starts_with("///"));
        !dropping
    });
    kept.collect::<Vec<_>>().join("\n")
}
