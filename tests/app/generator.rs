//! The build script refuses what it cannot trace, with file and line.

#[path = "../../build/twins/mod.rs"]
mod twins;

fn generate(source: &str) -> Result<twins::Generated, String> {
    twins::generate(vec![("collide/sample.rs".to_owned(), source.to_owned())])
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
fn types_and_repeated_names_are_refused() {
    assert!(
        generate("fn one() {}\nstruct Two;").err().unwrap().contains(":2: cannot trace a type")
    );
    assert!(
        generate("fn one() {}\nfn one() {}").err().unwrap().contains(":2: cannot trace a second")
    );
}

#[test]
fn a_copy_takes_the_helpers_that_it_needs_and_no_others() {
    let generated =
        generate("fn one() -> u32 { two() }\nfn two() -> u32 { 2 }\nfn three() {}").unwrap();
    let first_copy = generated.copies.split("mod two").next().unwrap();
    assert!(first_copy.contains("fn two") && !first_copy.contains("fn three"));
    assert!(generated.twins.contains("super::two()"));
}
