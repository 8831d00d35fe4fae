//! What Copy and `hitlab code` give: short, with the function first, and complete.

use hitlab::internal::{Language, code_text, copy_of, function_names, library, spelled};

use super::copy;
use super::tools::{Bench, CPP_FLAGS, is_installed};
use crate::command_line::hitlab;

/// Writes every copy and the library, and returns the names of the files.
fn write_all(bench: &Bench, language: Language) -> Vec<String> {
    let copies = function_names().into_iter().map(|name| (name, copy(name, language)));
    let write = |(name, text): (&str, String)| {
        let file = format!("copy_{name}.{}", language.extension());
        bench.write(&file, &text);
        file
    };
    copies.chain([("all", library(language))]).map(write).collect()
}

#[test]
fn a_copy_is_short() {
    for language in Language::ALL {
        let lines = |name| copy(name, language).lines().count();
        assert!(lines("circle_circle") <= 45, "{language}: {}", lines("circle_circle"));
        assert!(lines("move_runner") <= 145, "{language}: {}", lines("move_runner"));
    }
}

#[test]
fn a_copy_names_its_function_before_anything_that_it_needs() {
    for language in Language::ALL {
        let text = copy("sweep_rect", language);
        let place = |name| text.find(&format!(" {}(", spelled(name, language))).unwrap();
        assert!(
            place("sweep_rect") < place("grow") && place("sweep_rect") < text.find("left").unwrap(),
            "{text}"
        );
    }
}

#[test]
fn a_copy_that_takes_a_time_says_its_unit_at_the_top() {
    let says_so =
        |name, language| copy(name, language).lines().nth(1).unwrap().contains("nanoseconds");
    for language in Language::ALL {
        assert_eq!(says_so("fixed_step", language), language != Language::Rust);
        assert!(!says_so("circle_rect", language));
    }
}

#[test]
fn a_copy_holds_the_lines_that_the_code_view_shows() {
    let bare = |text: &str| text.replace([' ', '\t', '"'], "");
    for language in Language::ALL {
        for name in function_names() {
            let copied = bare(&copy(name, language));
            for line in code_text(name, language).source.lines() {
                assert!(copied.contains(&bare(line)), "{name} in {language}: {line}");
            }
        }
    }
}

#[test]
fn a_bug_that_a_language_cannot_have_is_not_faked() {
    let borrowed = |language| -> Vec<&str> {
        function_names()
            .into_iter()
            .filter(|name| code_text(name, language).reason.is_some())
            .collect()
    };
    let overflows = ["circles_in_i32", "cooled_by_deadline", "float_frame"];
    let divisions = ["direction_unchecked", "ray_rect_by_inverse"];
    let mut in_python = [&overflows[..], &divisions].concat();
    in_python.sort_unstable();
    assert_eq!(borrowed(Language::Python), in_python);
    assert_eq!([borrowed(Language::JavaScript), borrowed(Language::GdScript)], [overflows; 2]);
    assert_eq!(borrowed(Language::Cpp), ["circles_in_i32"]);
    assert!(borrowed(Language::CSharp).is_empty());
    assert!(
        copy("circles_in_i32", Language::Python)
            .starts_with("# Python's whole numbers never overflow.")
    );
}

#[test]
fn python_runs_when_it_is_pasted_under_other_code_and_takes_a_polygon_in_either_winding() {
    let bench = Bench::new();
    let test = "corners = [Vec2(0, 0), Vec2(0, 4), Vec2(4, 0), Vec2(0, 0)]\n\
        for order in (corners, corners[::-1]):\n    \
            print(point_polygon(Vec2(1, 1), Polygon(order)), point_polygon(Vec2(3, 3), Polygon(order)))\n\
        print(corners[1])";
    bench.write("game.py", &format!("import sys\n{}{test}", library(Language::Python)));
    assert_eq!(bench.run("python3 game.py"), "True False\nTrue False\nVec2(x=0, y=4)\n");
}

#[test]
fn the_library_loads_in_javascript_and_in_csharp_beside_the_names_of_unity() {
    let bench = Bench::new();
    if is_installed(Language::JavaScript) {
        let test = "console.log(hit(new Vec2(3, 4), new Circle(new Vec2(0, 0), 5)));";
        bench.write("game.js", &(library(Language::JavaScript) + test));
        assert_eq!(bench.run("node game.js"), "true\n");
    }
    if is_installed(Language::CSharp) {
        let unity = "using UnityEngine;\nnamespace UnityEngine { public struct Rect {} public class Mask {} }\n";
        let test = "class Game { static void Main() { Rect own; own = new Rect(); System.Console.Write(\
            own + \" \" + Hitlab.Algorithms.PointRect(new Hitlab.Vec2(1, 1), new Hitlab.Rect(0, 0, 1, 1))); } }";
        bench.write("Game.cs", &format!("{unity}{}{test}", library(Language::CSharp)));
        bench.run("mcs -langversion:7 -warnaserror Game.cs");
        assert_eq!(bench.run("mono Game.exe"), "UnityEngine.Rect True");
    }
}

#[test]
fn every_gdscript_copy_parses_as_godot_4_and_the_library_runs_in_godot_3() {
    if is_installed(Language::GdScript) {
        let bench = Bench::new();
        bench.run(&format!("gdparse {}", write_all(&bench, Language::GdScript).join(" ")));
        let test = "extends SceneTree\nconst Hitlab = preload(\"copy_all.gd\")\nfunc _init():\n\t\
            print(Hitlab.hit(Vector2(3, 4), Hitlab.Circle.new(Vector2(0, 0), 5)))\n\tquit()\n";
        bench.write("game.gd", test);
        assert!(bench.run("godot3-server --quit -s game.gd").contains("True"));
    }
}

#[test]
fn every_cpp_copy_builds_alone() {
    if is_installed(Language::Cpp) {
        let bench = Bench::new();
        let mut files = write_all(&bench, Language::Cpp);
        // Together they take a minute, so a plain `cargo test` builds a tenth of them.
        if std::env::var("HITLAB_LANGUAGES").is_err() {
            files = files.into_iter().rev().step_by(10).collect();
        }
        bench.run(&format!("g++ {CPP_FLAGS} -fsyntax-only -x c++ {}", files.join(" ")));
    }
}

#[test]
fn every_rust_copy_builds_alone_with_the_crates_that_it_names() {
    let bench = Bench::new();
    let module = |file: &String| {
        let text = std::fs::read_to_string(bench.path().join(file)).unwrap();
        let (first_line, rest) = text.split_once('\n').unwrap();
        for name in ["glam", "libm"] {
            assert_eq!(first_line.contains(name), rest.contains(&format!("{name}::")), "{file}");
        }
        format!("pub mod {};\n", file.trim_end_matches(".rs"))
    };
    let modules: String = write_all(&bench, Language::Rust).iter().map(module).collect();
    check_rust(&bench, &modules);
}

/// As a crate of its own, with no dependency but those that a copy may name.
pub fn check_rust(bench: &Bench, source: &str) {
    bench.write("lib.rs", &format!("#![deny(warnings)]\n#![allow(dead_code)]\n{source}"));
    let is_needed = |line: &&str| line.starts_with("glam =") || line.starts_with("libm =");
    let crates: Vec<&str> = include_str!("../../../Cargo.toml").lines().filter(is_needed).collect();
    let package = "[package]\nname = 'pasted'\nedition = '2021'\n[lib]\npath = 'lib.rs'";
    bench.write("Cargo.toml", &format!("{package}\n[dependencies]\n{}", crates.join("\n")));
    bench.write("Cargo.lock", include_str!("../../../Cargo.lock"));
    bench.run(&format!("{} check --offline --quiet --target-dir target", env!("CARGO")));
}

#[test]
fn the_command_prints_copies_and_lists_what_it_knows() {
    let both = hitlab(&["code", "circleRect", "fixed_step", "--language", "JavaScript"], "");
    assert_eq!(both.out, copy_of(&["circle_rect", "fixed_step"], Language::JavaScript).unwrap());
    assert_eq!(hitlab(&["code", "--all", "--language", "cpp"], "").out, library(Language::Cpp));
    assert!(hitlab(&["code"], "").out.lines().eq(function_names()));

    let name = hitlab(&["code", "circle_cirle"], "");
    assert!(
        name.out.is_empty()
            && name.err.contains("`circle_cirle`")
            && name.err.contains("circle_circle, ")
    );
    let language = hitlab(&["code", "slide", "--language", "java"], "").err;
    assert!(
        language
            .contains("`java`; the languages are python, javascript, csharp, gdscript, cpp, rust")
    );
}
