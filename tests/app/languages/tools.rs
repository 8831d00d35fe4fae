//! Runs each language's own interpreter or compiler.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use hitlab::internal::{Language, copy_of, spelled_function};
use tempfile::TempDir;

use super::cases::Case;

pub const CPP_FLAGS: &str = "-std=c++17 -Wall -Werror";

fn tools_of(language: Language) -> &'static [&'static str] {
    match language {
        Language::Python => &["python3"],
        Language::JavaScript => &["node"],
        Language::CSharp => &["mcs", "mono"],
        Language::GdScript => &["godot3-server", "gdparse"],
        Language::Cpp => &["g++"],
        Language::Rust => &["rustc"],
    }
}

pub fn is_installed(language: Language) -> bool {
    let is_missing = |tool: &&&str| Command::new(tool).arg("--version").output().is_err();
    let Some(tool) = tools_of(language).iter().find(is_missing) else { return true };
    leave_out(language.title(), &format!("there is no `{tool}` on the path"));
    false
}

pub fn has_pygame() -> bool {
    let import = Command::new("python3").args(["-c", "import pygame"]).output();
    let is_there = import.is_ok_and(|output| output.status.success());
    if !is_there {
        leave_out("pygame", "`python3` cannot import it");
    }
    is_there
}

fn leave_out(what: &str, cause: &str) {
    let news = format!("{what} is left out of a test: {cause}");
    assert!(std::env::var("HITLAB_LANGUAGES").as_deref() != Ok("all"), "{news}");
    // `eprintln!` would be swallowed with the rest of a passing test's output.
    std::io::stderr().write_all(format!("{news}\n").as_bytes()).unwrap();
}

/// A folder in which to write files and run commands.
pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Self {
        let bench = Self(tempfile::tempdir().unwrap());
        bench.write("package.json", r#"{"type": "module"}"#);
        bench
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path().join(name), text).unwrap();
    }

    /// `command` is split at spaces. Returns what it printed.
    #[track_caller]
    pub fn run(&self, command: &str) -> String {
        let mut words = command.split_whitespace();
        let program = words.next().unwrap().replace("./", &format!("{}/", self.path().display()));
        // Godot keeps settings in the home folder.
        let output = Command::new(program)
            .args(words)
            .current_dir(self.path())
            .env("XDG_DATA_HOME", self.path())
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let end = |text: &str| text.lines().take(30).collect::<Vec<_>>().join("\n");
        // Godot's exit status does not tell of a script that fails.
        assert!(
            output.status.success() && !err.contains("SCRIPT ERROR"),
            "{command:.80}:\n{}\n{:.2000}",
            end(&err),
            end(&out)
        );
        out
    }
}

/// Runs each case on its function's own `copy`, and returns a line for each.
pub fn run_cases(
    language: Language,
    cases: &[&Case],
    copy: impl Fn(&str) -> String,
) -> Vec<String> {
    let bench = Bench::new();
    let names: BTreeSet<&str> = cases.iter().map(|case| case.function).collect();
    let file_of = |name: &str| format!("copy_{name}.{}", language.extension());
    for name in &names {
        // Each C# copy gets a namespace of its own, so that one run of the compiler does for all.
        bench.write(&file_of(name), &copy(name).replace("Hitlab", &format!("copy_{name}")));
    }
    let line =
        |case: &&Case| format!("{} {}\n", spelled_function(case.function, language), case.input);
    bench.write("cases.txt", &cases.iter().map(line).collect::<String>());
    let files: Vec<String> = names.iter().map(|name| file_of(name)).collect();
    match language {
        Language::Python => {
            bench.write("driver.py", include_str!("drivers/driver.py"));
            bench.run("python3 driver.py");
        }
        Language::JavaScript => {
            bench.write("driver.js", include_str!("drivers/driver.js"));
            bench.run("node driver.js");
        }
        Language::CSharp => {
            bench.write("Driver.cs", include_str!("drivers/Driver.cs"));
            bench.run(&format!("mcs -langversion:7 -warnaserror Driver.cs {}", files.join(" ")));
            bench.run("mono Driver.exe");
        }
        Language::GdScript => {
            bench.write("driver.gd", include_str!("drivers/driver.gd"));
            // Without `--quit`, a script that fails would leave Godot running for ever.
            bench.run("godot3-server --quit -s driver.gd");
        }
        Language::Cpp => run_cpp(&bench, &names),
        Language::Rust => unreachable!("it is what the others are compared with"),
    }
    let printed = std::fs::read_to_string(bench.path().join("answers.txt")).unwrap();
    printed.lines().map(str::to_owned).collect()
}

/// A program for each copy would take minutes to build. `copies.rs` checks each alone.
fn run_cpp(bench: &Bench, names: &BTreeSet<&str>) {
    let names: Vec<&str> = names.iter().copied().collect();
    bench.write("functions.hpp", &copy_of(&names, Language::Cpp).unwrap());
    let entry = |name: &&str| {
        format!("{{\"{name}\", runner({})}},\n", spelled_function(name, Language::Cpp))
    };
    bench.write("table.inc", &names.iter().map(entry).collect::<String>());
    bench.write("driver.cpp", include_str!("drivers/driver.cpp"));
    bench.run(&format!(
        "g++ {CPP_FLAGS} -fsanitize=undefined -fno-sanitize-recover=all driver.cpp -o driver"
    ));
    bench.run("./driver");
}
