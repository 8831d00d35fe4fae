//! The command line: one file for each subcommand.

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that has been closed.
macro_rules! note {
    ($($words:tt)*) => {{
        use std::io::Write as _;
        writeln!(std::io::stderr(), $($words)*).ok();
    }};
}

mod book;
mod check;
mod code;
mod eval;
mod exercises;
pub mod figure;
mod frames;
mod game;
mod lessons;
mod mark;
mod mask;
mod open;
mod query;
mod starter;
mod target;
mod validate;
mod worksheet;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};

use crate::assets::export::Format;
use crate::assets::frame_times::Unit;
use crate::assets::{Cut, Cutout, Grid, Rgb};
use crate::code::Language;
use crate::course::link;
use crate::pages::Audience;
use crate::pages::worksheet::Order;

/// Learn 2D collision detection and game-loop timing. With no command, opens the app.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 done, 1 a failed check or bad input, 2 wrong usage."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Start in presenter mode, where the app was left
    #[arg(long)]
    present: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open a lesson, a scene file, a lesson file or a share link
    Open {
        /// A slug as `hitlab lessons` lists it, with a step if you like (circles/overflow); a file; or a link
        target: String,
        /// Start in presenter mode
        #[arg(long)]
        present: bool,
        /// Show the code in python, javascript, csharp, gdscript, cpp or rust
        #[arg(long, value_name = "L")]
        language: Option<Language>,
    },
    /// Print shown functions with all that they need, or list their names
    #[command(
        after_help = "Example: hitlab code circle_rect fixed_step --language python > mine.py"
    )]
    Code {
        /// Functions, as `hitlab code` lists them
        #[arg(value_name = "NAME")]
        names: Vec<String>,
        /// Print the library: every collision and timing function, but no lesson's own game rules
        #[arg(long, conflicts_with = "names")]
        all: bool,
        /// python, javascript, csharp, gdscript, cpp or rust
        #[arg(long, value_name = "L", default_value_t)]
        language: Language,
    },
    /// Print a step's figure as SVG, without its controls
    #[command(after_help = "Example: hitlab figure circles/overflow > overflow.svg")]
    Figure {
        /// Whatever `hitlab open` takes
        target: String,
        /// The size of the window that the figure is laid out in
        #[arg(long, value_name = "WxH", default_value = "1366x768", value_parser = figure::window_size)]
        window: egui::Vec2,
    },
    /// Write lessons as plain web pages: the whole course, or the files given
    #[command(
        after_help = "Example: hitlab book pages week-1.md --site https://school.example/hitlab/"
    )]
    Book {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        #[arg(value_name = "LESSON.md")]
        files: Vec<PathBuf>,
        /// Show the code in python, javascript, csharp, gdscript, cpp or rust
        #[arg(long, value_name = "L", default_value_t)]
        language: Language,
        /// Where the app is hosted. Without it, the figures link to the folder above DIR
        #[arg(long, value_name = "ADDRESS", value_parser = |typed: &str| link::site(typed).map(str::to_owned))]
        site: Option<String>,
    },
    /// Print a web page of questions, or its answers
    #[command(after_help = "Example: hitlab worksheet rect-rect circles --seed 2 > sheet.html")]
    Worksheet {
        /// Slugs as `hitlab lessons` lists them, week-1 to week-6, or lesson files
        #[arg(value_name = "SLUG", required = true)]
        lessons: Vec<String>,
        /// Each seed gives other numbers
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u32,
        /// Print the answers to that sheet, with the working
        #[arg(long)]
        key: bool,
        /// Spell code as in python, javascript, csharp, gdscript, cpp or rust
        #[arg(long, value_name = "L", default_value_t)]
        language: Language,
    },
    /// Print a class's hand-ins as CSV, with their code graded again
    #[command(after_help = "Example: hitlab mark my-lesson.md hand-ins/*.toml > marks.csv")]
    Mark {
        /// Hand-ins, and any lesson files of your own that they are to be marked by
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        /// Run their Python and JavaScript too. It can do all that you can on this computer
        #[arg(long)]
        run: bool,
    },
    /// Check a scene or lesson file, and print what was read
    Validate { file: PathBuf },
    /// List the lessons, slug first
    Lessons {
        /// List every step, as `slug/id` and then its title
        #[arg(long)]
        steps: bool,
    },
    /// Answer queries from standard input, one JSON object a line
    #[command(after_help = concat!("Example: ", r#"{"op": "hit", "a": {"point": [1, 2]}, "b": {"circle": [0, 0, 5]}}"#))]
    Eval,
    /// List the exercises, or state one
    Exercises {
        name: Option<String>,
        /// Print its cases with their answers, as CSV
        #[arg(long, requires = "name")]
        cases: bool,

        /// Print a program for `check NAME -- COMMAND` in python, javascript, csharp, cpp or rust
        #[arg(long, value_name = "L", requires = "name", conflicts_with = "cases")]
        starter: Option<Language>,
    },
    /// Grade a function in a .py, .js or .rhai file, or a program in any language
    #[command(
        after_help = "Examples:\n  hitlab check point-rect mine.py --watch\n  hitlab check point-rect -- ./my_program"
    )]
    Check {
        /// An exercise, as `hitlab exercises` lists it
        name: String,
        #[arg(required_unless_present = "program", conflicts_with = "program")]
        script: Option<PathBuf>,

        /// Grade the file again each time that it is saved
        #[arg(long, conflicts_with = "program")]
        watch: bool,
        /// How long it may take for all the cases
        #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=3600))]
        timeout: u64,
        /// It gets one case a line on standard input, and prints one answer a line
        #[arg(last = true, value_name = "COMMAND")]
        program: Vec<OsString>,
    },
    /// Print a whole platformer as one file: for pygame, or a web page
    #[command(
        after_help = "Examples:\n  hitlab game --language python > game.py\n  hitlab game my-level.toml --language javascript > game.html"
    )]
    Game {
        /// A scene file or a share link of the lesson whole-game. Without one, that lesson's level
        scene: Option<String>,
        /// python or javascript
        #[arg(long, value_name = "L", default_value_t)]
        language: Language,
    },
    /// Read a game's frame times, and print them as the `lag` of a scene
    Frames {
        /// Milliseconds, one to a line, or a CSV file with a header
        file: PathBuf,
        /// The heading of the column, if that is not clear
        #[arg(long, value_name = "NAME")]
        column: Option<String>,
        /// ms, s, us, ns or fps, if the heading does not say
        #[arg(long)]
        unit: Option<Unit>,
    },
    /// Print the bit mask of a sprite in a PNG, GIF, BMP, JPEG or WebP file
    Mask {
        file: PathBuf,
        /// A pixel is solid when its alpha is above this (0 to 255)
        #[arg(long, value_name = "N", default_value_t = Cutout::default().threshold)]
        threshold: u8,
        /// A colour to treat as clear
        #[arg(long, value_name = "RRGGBB")]
        key: Option<Rgb>,
        /// A pixel has that colour if none of its channels is more than this from it (0 to 255)
        #[arg(long, value_name = "N", default_value_t = 0, requires = "key")]
        tolerance: u8,
        /// The size of one frame, if the picture is a sheet
        #[arg(long, value_name = "WxH")]
        grid: Option<Grid>,
        /// Which frame of a sheet or an animation: from 1, across and then down
        #[arg(long, value_name = "N", default_value_t = 1)]
        frame: u32,
        /// Mirror left and right
        #[arg(long)]
        flip: bool,
        #[arg(long, value_enum, ignore_case = true, default_value_t)]
        format: Format,
    },
}

/// Why a command failed. Its exit status is 1.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command {
        None => open::run(None, arguments.present, None),
        Some(Command::Open { target, present, language }) => {
            open::run(Some(&target), present || arguments.present, language)
        }
        Some(Command::Code { names, all, language }) => {
            code::run(&names, all, language, &mut io::stdout().lock())
        }
        Some(Command::Figure { target, window }) => {
            figure::run(&target, window, &mut io::stdout().lock())
        }
        Some(Command::Book { folder, files, language, site }) => {
            let audience = Audience { language, site: site.unwrap_or("../index.html".to_owned()) };
            book::run(&folder, &files, &audience, &mut io::stdout().lock())
        }
        Some(Command::Worksheet { lessons, seed, key, language }) => worksheet::run(
            &lessons,
            Order { seed, is_key: key, language },
            &mut io::stdout().lock(),
        ),
        Some(Command::Mark { files, run }) => mark::run(&files, run, &mut io::stdout().lock()),
        Some(Command::Validate { file }) => validate::run(&file, &mut io::stdout().lock()),
        Some(Command::Game { scene, language }) => {
            game::run(scene.as_deref(), language, &mut io::stdout().lock())
        }
        Some(Command::Frames { file, column, unit }) => {
            frames::run(&file, column.as_deref(), unit, &mut io::stdout().lock())
        }
        Some(Command::Mask { file, threshold, key, tolerance, grid, frame, flip, format }) => {
            let cutout = Cutout { threshold, key, tolerance };
            let cut = Cut { grid, frame, is_flipped: flip };
            mask::run(&file, cutout, cut, format, &mut io::stdout().lock())
        }
        Some(Command::Exercises { name: Some(name), starter: Some(language), .. }) => {
            starter::run(&name, language, &mut io::stdout().lock())
        }
        Some(Command::Exercises { name, cases, .. }) => {
            exercises::run(name.as_deref(), cases, &mut io::stdout().lock())
        }
        Some(Command::Check { name, script: Some(path), watch, timeout, .. }) => {
            let run = if watch { check::script::watch } else { check::script::check };
            run(&name, &path, Duration::from_secs(timeout), &mut io::stdout().lock())
        }
        Some(Command::Check { name, program, timeout, .. }) => {
            check::program(&name, &program, Duration::from_secs(timeout), &mut io::stdout().lock())
        }
        Some(Command::Lessons { steps: false }) => lessons::run(&mut io::stdout().lock()),
        Some(Command::Lessons { steps: true }) => lessons::steps(&mut io::stdout().lock()),
        Some(Command::Eval) => eval::run(&mut io::stdin().lock(), &mut io::stdout().lock()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // A closed pipe is no error, as in `hitlab lessons | head -1`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            note!("hitlab: {failure}");
            ExitCode::FAILURE
        }
    }
}
