//! The build script refuses what it cannot trace, with file and line.

#[path = "../../build/twins/mod.rs"]
mod twins;

use std::collections::BTreeMap;

use self::twins::{Home, SourceFile};

/// The generated files, by name.
fn generate(source: &str) -> Result<BTreeMap<String, String>, String> {
    let homes = [Home::Library, Home::Topic("tiles".to_owned())];
    let path = "collide/sample.rs".to_owned();
    let file =
        SourceFile::parse(Home::Library, "crate::collide".to_owned(), path, source.to_owned())?;
    twins::generate(&homes, &[file])
}

#[test]
fn a_construct_that_cannot_be_traced_is_refused() {
    for (statement, what) in [
        ("let f = |x| x;", "a closure"),
        ("assert!(true);", "a macro"),
        ("let x = y?;", "the `?` operator"),
        ("let x;", "a `let` with no value"),
        ("all[next()] += 1;", "an assignment whose target has side effects"),
        ("fn inner() {}", "an item inside a function"),
    ] {
        let refusal =
            generate(&format!("pub fn sample() {{\n    one();\n    {statement}\n}}")).err();
        assert_eq!(refusal, Some(format!("src/collide/sample.rs:3: cannot trace {what}")));
    }
}

#[test]
fn patterns_as_parameters_and_repeated_names_are_refused() {
    let refusal = generate("fn one() {}\npub fn two((a, b): (u32, u32)) {}").err().unwrap();
    assert!(refusal.contains(":2: cannot trace a parameter that is a pattern"));
    assert!(
        generate("fn one() {}\nfn one() {}").err().unwrap().contains(":2: cannot trace a second")
    );
}

#[test]
fn a_copy_takes_the_helpers_that_it_needs_and_no_others() {
    let generated =
        generate("fn one() -> u32 { two() }\nfn two() -> u32 { 2 }\nfn three() {}").unwrap();
    let first_copy = generated["copies.rs"].split("mod two").next().unwrap();
    assert!(first_copy.contains("fn two") && !first_copy.contains("fn three"));
    assert!(generated["library_twins.rs"].contains("crate::trace::twins::two()"));
}
