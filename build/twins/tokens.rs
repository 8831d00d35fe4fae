//! Classifies the words of a function for highlighting.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

/// Every token of `source` but the brackets, in order.
pub fn leaves(source: &str) -> Vec<TokenTree> {
    fn flatten(stream: TokenStream, into: &mut Vec<TokenTree>) {
        for tree in stream {
            match tree {
                TokenTree::Group(group) => flatten(group.stream(), into),
                leaf => into.push(leaf),
            }
        }
    }
    let mut leaves = Vec::new();
    flatten(source.parse().expect("the text came from a parsed file"), &mut leaves);
    leaves
}

/// The `Token` literals for the keywords, names, numbers and comments of `source`.
pub fn literals(source: &str) -> String {
    let mut tokens: Vec<(Range<usize>, &str)> = Vec::new();
    let mut end_of_last = 0;
    for leaf in leaves(source) {
        let range = leaf.span().byte_range();
        tokens.extend(comments(source, end_of_last..range.start).map(|found| (found, "Comment")));
        end_of_last = range.end;
        match leaf {
            TokenTree::Ident(word) if is_keyword(&word.to_string()) => {
                tokens.push((range, "Keyword"));
            }
            TokenTree::Ident(_) => tokens.push((range, "Name")),
            TokenTree::Literal(_) => tokens.push((range, "Literal")),
            _ => {}
        }
    }
    tokens.extend(comments(source, end_of_last..source.len()).map(|found| (found, "Comment")));
    let literal = |(range, kind)| format!("Token {{ range: {range:?}, kind: TokenKind::{kind} }},");
    tokens.into_iter().map(literal).collect()
}

fn is_keyword(word: &str) -> bool {
    syn::parse_str::<syn::Ident>(word).is_err()
}

/// The lexer drops comments, so they are found in the gaps between tokens.
fn comments(source: &str, gap: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut line_start = gap.start.min(gap.end);
    source[line_start..gap.end].split_inclusive('\n').filter_map(move |line| {
        let start = line_start;
        line_start += line.len();
        Some(start + line.find("//")?..start + line.trim_end().len())
    })
}
