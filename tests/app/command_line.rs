//! The real binary, with no display.

use std::io::{Seek, Write};
use std::process::Command;

use hitlab::internal::COURSE;
use serde_json::{Value, json};

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn hitlab(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitlab"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    let home = tempfile::tempdir().unwrap();
    let output =
        command.env("HITLAB_HOME", home.path()).args(arguments).stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// `a` may have more fields than `b`.
fn is_close(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => {
            (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-4
        }
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_close(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            b.iter().all(|(name, b)| a.get(name).is_some_and(|a| is_close(a, b)))
        }
        _ => a == b,
    }
}

#[test]
fn eval_answers_every_case() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let cases: Vec<Value> = files
        .flat_map(|file| json_lines(&std::fs::read_to_string(file.unwrap().path()).unwrap()))
        .collect();
    let ran = hitlab(
        &["eval"],
        cases.iter().map(|case| format!("{}\n", case["query"])).collect::<String>(),
    );
    let replies = json_lines(&ran.out);
    assert!(cases.len() >= 30);
    assert_eq!((ran.status, replies.len()), (Some(0), cases.len()), "{}", ran.err);
    for (case, reply) in cases.iter().zip(replies) {
        assert!(is_close(&reply, &case["reply"]), "{}: {reply}", case["why"]);
    }
}

#[test]
fn a_bad_query_names_its_cause_and_the_next_is_still_answered() {
    let hit = |a: &str| format!(r#"{{"op":"hit","a":{a},"b":{{"point":[0,0]}}}}"#);
    let ticks = |fields: &str| format!(r#"{{"op":"ticks",{fields}}}"#);
    for (query, cause) in [
        ("nonsense".to_owned(), "expected a JSON object"),
        ("[1]".to_owned(), "expected a JSON object"),
        ("[".repeat(100_000), "expected a JSON object"),
        ("{}".to_owned(), "missing field `op`"),
        (hit(r#"{"polygon":[[0,0],[8,0],[1,1],[0,8]]}"#), "`a`: the polygon is not convex"),
        (hit(r#"{"polygon":[]}"#), "needs a corner"),
        (hit(r#"{"segment":[0,0,1]}"#), "expected 4 numbers"),
        (r#"{"op":"contact","a":{"compound":[]},"b":{"point":[0,0]}}"#.to_owned(), "no compound"),
        (
            r#"{"op":"sweep","a":{"point":[0,0]},"b":{"outline":[[0,0]]},"motion":[1,0]}"#
                .to_owned(),
            "no outline",
        ),
        (
            r#"{"op":"distance","a":{"compound":[]},"b":{"point":[0,0]}}"#.to_owned(),
            "`distance` takes no compound",
        ),
        (hit(r#"{"outline":[[0,0],[4,4],[4,0],[0,4]]}"#), "`a`: the outline crosses itself"),
        (hit(&json!({"outline": vec![[0, 0]; 4097]}).to_string()), "at most 4096 corners"),
        (hit(r#"{"capsule":[0,0,1,1,-2]}"#), "`a`: the radius -2 is negative"),
        (hit(r#"{"turned":[0,0,4,-2,30]}"#), "`a`: the height -2 is negative"),
        (
            r#"{"op":"cells","from":[0,0],"to":[1e9,0],"size":[1,1]}"#.to_owned(),
            "the limit is 1000000",
        ),
        (
            json!({"op": "pairs", "rects": vec![[0, 0, 1, 1]; 9000], "method": "all"}).to_string(),
            "`rects`: more than 2000000 pairs touch",
        ),
        (
            r#"{"op":"pairs","rects":[[0,0,1]],"method":"tree"}"#.to_owned(),
            "`rects[0]`: expected 4 numbers",
        ),
        (r#"{"op":"pairs","circles":[],"method":"heap"}"#.to_owned(), "`method`: unknown variant"),
        (
            r#"{"op":"pairs","circles":[[0,0,1],[0,0,-1]],"method":"all"}"#.to_owned(),
            "`circles[1]`: the radius",
        ),
        (
            json!({"op": "pairs", "circles": vec![[0, 0, 1]; 9000], "method": "all"}).to_string(),
            "`circles`: more than 2000000 pairs touch",
        ),
        (r#"{"op":"hti"}"#.to_owned(), "unknown op `hti`; expected one of: hit"),
        (r#"{"op":"hit","a":{"point":[0,0]}}"#.to_owned(), "missing field `b`"),
        (hit(r#"{"blob":[0,0]}"#), "`a`: unknown variant `blob`"),
        (hit(r#"{"circle":[0,0,-1]}"#), "`a`: the radius -1 is negative"),
        (hit(r#"{"rect":[0,0,1]}"#), "`a`: expected 4 numbers"),
        (hit(r#"{"point":[1000000001,0]}"#), "is beyond ±1e9"),
        (hit(r#"{"point":[0,0]}"#).replace("hit", "contains"), "takes two rects"),
        (
            r##"{"op":"mask","a":["#","#."],"b":[],"offset":[0,0]}"##.to_owned(),
            "`a`: row 2 is 2 long",
        ),
        (r#"{"op":"mask","a":[],"b":[],"offset":[0.5,0]}"#.to_owned(), "0.5 is not a whole number"),
        (r#"{"op":"mask","a":[],"b":[],"offset":[2147483648,0]}"#.to_owned(), "out of range"),
        (hit(r#"{"compound":[[0,0,1],[0,0,-2]]}"#), "`a`: the radius -2 is negative"),
        (
            r#"{"op":"tile","point":[0,0],"size":[16,0]}"#.to_owned(),
            "`size`: a tile's width and height",
        ),
        (r#"{"op":"tile","point":[1e9,0],"size":[0.01,1]}"#.to_owned(), "does not fit in 32 bits"),
        (
            r#"{"op":"elapsed","before_ms":0,"now_ms":4294967296}"#.to_owned(),
            "`now_ms`: 4294967296 is out of range",
        ),
        (
            ticks(r#""step_us":0,"frames_us":[1]"#),
            "`step_us`: the time step must be more than zero",
        ),
        (ticks(r#""step_us":1,"frames_us":[-1]"#), "`frames_us`: -1 must not be negative"),
        (ticks(r#""step_us":1,"frames_us":[1e18]"#), "more than 100000000 ticks"),
        (ticks(r#""step_us":1,"frames_us":[],"max_frame":5"#), "unknown field `max_frame`"),
    ] {
        let ran = hitlab(&["eval"], format!("{query}\n{}\n", hit(r#"{"point":[0,0]}"#)));
        let replies = json_lines(&ran.out);
        assert!(
            replies[0]["error"].as_str().unwrap().contains(cause),
            "{cause} is not in {}",
            replies[0]
        );
        assert_eq!((ran.status, &replies[1]), (Some(1), &json!({"hit": true})));
        assert!(ran.err.contains("line 1") && ran.err.contains(cause));
    }
}

#[test]
fn eval_reads_input_as_people_save_it() {
    let query = r#"{"id":7,"op":"ticks","step_us":1e4,"frames_us":[25000.0],"max_frame_us":null}"#;
    let ran = hitlab(&["eval"], format!("\u{feff}{query}\r\n\r\n  \n {query}"));
    assert_eq!(
        json_lines(&ran.out),
        vec![json!({"ticks": [2], "left_us": 5000, "dropped_us": 0}); 2]
    );
    assert_eq!(ran.status, Some(0));
}

#[test]
fn a_line_that_is_no_text_or_too_long_spoils_only_itself() {
    let query = br#"{"op":"hit","a":{"point":[0,0]},"b":{"point":[0,1]}}"#;
    let input = [&b"\xff\n"[..], &vec![b'x'; 41 << 20], b"\n", query].concat();
    let replies = json_lines(&hitlab(&["eval"], input).out);
    assert!(replies[0]["error"].as_str().unwrap().contains("not UTF-8"));
    assert_eq!(
        replies[1..],
        [json!({"error": "the line is longer than 40 MB"}), json!({"hit": false})]
    );
}

#[test]
fn lessons_are_listed_slug_first() {
    let ran = hitlab(&["lessons"], "");
    let slugs: Vec<&str> = ran.out.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(slugs, COURSE.iter().map(|entry| entry.slug()).collect::<Vec<_>>());
}

#[test]
fn an_unknown_slug_lists_the_known_ones() {
    let ran = hitlab(&["open", "cirlces"], "");
    assert_eq!(ran.status, Some(1));
    assert!(
        ran.err.contains("`cirlces`") && COURSE.iter().all(|entry| ran.err.contains(entry.slug()))
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_there_is_a_plain_message() {
    for arguments in [&[][..], &["open", "circles"]] {
        let ran = hitlab(arguments, "");
        assert_eq!(ran.status, Some(1));
        assert!(
            ran.err.starts_with("hitlab: there is no display") && !ran.err.contains(".rs"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn wrong_usage_exits_with_two() {
    for arguments in [&["frobnicate"][..], &["open"], &["eval", "--fast"]] {
        assert_eq!(hitlab(arguments, "").status, Some(2));
    }
}

#[test]
fn a_sweep_ignores_any_extra_field_as_the_first_release_did() {
    let query = r#"{"op":"sweep","a":{"rect":[0,0,1,1]},"b":{"rect":[3,0,4,1]},"motion":[4,0],"motionB":[9,0]}"#;
    assert_eq!(json_lines(&hitlab(&["eval"], query).out)[0]["t"], 0.5);
}

#[test]
fn a_sparse_crowd_is_answered_by_every_method_even_with_giants_or_in_a_column() {
    let radius = |index| if index % 250 == 0 { 30 } else { 1 };
    let with_giants = (0..100_000).map(|index| [index % 316 * 64, index / 316 * 64, radius(index)]);
    let column = (0..100_000).map(|index| [0, index * 3, 1]);
    for (method, circles) in [("grid", Vec::from_iter(with_giants)), ("sweep", column.collect())] {
        let query = json!({ "op": "pairs", "method": method, "circles": circles });
        assert_eq!(hitlab(&["eval"], query.to_string()).out, "{\"pairs\":[]}\n", "{method}");
    }
}

#[test]
fn a_field_with_too_many_lists_is_refused_unread() {
    // If it were read, the error would be about the first list.
    let query =
        format!(r#"{{"op":"pairs","method":"all","circles":[["x"]{}]}}"#, ",[]".repeat(200_000));
    assert!(hitlab(&["eval"], query).err.contains("`circles`: it holds more than 200000 lists"));
}

#[test]
fn a_closed_standard_error_is_no_crash() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitlab"));
    assert_eq!(
        command.args(["figure", "no-such-lesson"]).stderr(writer).status().unwrap().code(),
        Some(1)
    );
}
