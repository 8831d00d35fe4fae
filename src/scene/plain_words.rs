//! Says what is wrong with a name or a value in a file, in words for someone who is no programmer.

pub fn unknown<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.collect();
    let all = known.join(", ");
    match likely_meant(name, &known) {
        _ if known.is_empty() => format!("unknown {kind} `{name}`; there is none here"),
        Some(meant) => {
            format!("unknown {kind} `{name}`; did you mean `{meant}`? It must be one of: {all}")
        }
        None => format!("unknown {kind} `{name}`; expected one of: {all}"),
    }
}

/// The name that is most like `typed`, if any is much like it.
fn likely_meant<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    const LEAST_LIKENESS: f64 = 0.85;
    /// Comparing two very long names would take long.
    const LONGEST: usize = 60;
    let typed = Some(typed.to_lowercase()).filter(|typed| typed.len() <= LONGEST)?;
    let likeness = |name: &str| strsim::jaro_winkler(&typed, name);
    let likest = known.iter().copied().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    likest.filter(|name| likeness(name) >= LEAST_LIKENESS)
}

/// Rewords what serde says about a key or a value. Any other message stays as it is.
pub fn in_plain_words(message: &str) -> String {
    let Some((complaint, expected)) = message.rsplit_once(", expected ") else {
        let key = message.strip_prefix("missing field ");
        return key.map_or(message.to_owned(), |key| format!("the key {key} is missing"));
    };
    let known = || expected.split('`').skip(1).step_by(2);
    let name_after = |start| complaint.strip_prefix(start)?.strip_suffix('`');
    if let Some(key) = name_after("unknown field `") {
        return unknown("key", key, known());
    }
    if let Some(word) = name_after("unknown variant `") {
        return unknown("word", word, known());
    }
    match kind_of_value(expected).filter(|_| complaint.starts_with("invalid ")) {
        Some(kind) if kind.contains("number") && complaint.starts_with("invalid type: string") => {
            "expected a number, in digits and with no quotes".to_owned()
        }
        Some(kind) => format!("expected {kind}"),
        None => message.to_owned(),
    }
}

fn kind_of_value(rust_type: &str) -> Option<&'static str> {
    Some(match rust_type {
        "f32" | "f64" => "a number",
        "i32" | "i64" => "a whole number that is not too large",
        "u8" | "u16" | "u32" | "u64" | "usize" => {
            "a whole number that is neither below 0 nor too large"
        }
        "a boolean" => "`true` or `false`, with no quotes",
        "a string" => "text in \"quotes\"",
        "a sequence" => "a list in [ ]",
        _ if rust_type == "a map" || rust_type.starts_with("struct ") => "keys and values in { }",
        _ => return None,
    })
}
