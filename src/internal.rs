//! The one door to the app's private modules, for the binary, the tests and the benchmarks.
//! Nothing here is supported API.
//!
//! It names single items, because the compiler reports no dead code in whatever it lets through.

pub use crate::app::App;
pub use crate::app::files::report_on_saving;
#[cfg(target_arch = "wasm32")]
pub use crate::app::page::run;
pub use crate::assets::{Cutout, Import, export};
#[cfg(not(target_arch = "wasm32"))]
pub use crate::cli::{figure::run as write_figure, run};
pub use crate::code::{
    Language, code_text, copy_of, example_of, function_names, library, spelled, spelled_function,
};
pub use crate::course::glossary::TERMS;
pub use crate::course::link::{self, Target};
pub use crate::course::state::{SavedLesson, State, Work};
pub use crate::course::weeks::WEEKS;
pub use crate::course::writing;
pub use crate::course::{
    Block, Catalogue, Code, Content, FileError, Lesson, MAX_BYTES, Opening, Progress, ProgressFile,
    Questions, SavedScene, SharedScene, Span, Step, StepAddress, Style, Task, Visit, prose_of,
    summary, with_language,
};
pub use crate::exercises::{
    Assignment, Batch, EXERCISES, Exercise, Fault, GRADING_TIME, Grading, Program, Report, Results,
    ScriptError, ScriptLanguage, find as find_exercise, silent_slip,
};
#[cfg(not(target_arch = "wasm32"))]
pub use crate::host::{HomeFolder, NoStorage};
pub use crate::host::{SaveReport, Storage};
pub use crate::pages::{Audience, book::lone_page};
pub use crate::player::Entry;
pub use crate::runner::Runner;
pub use crate::scene::art::{Art, Recipe, Sprite};
pub use crate::scene::props::Prop;
pub use crate::scene::{Facts, Named, Role, Topic, read_setup};
pub use crate::sim::Dice;
pub use crate::sim::fit::fit_circles;
pub use crate::sim::lag::{FrameTime, Lag, STALL, in_millis, millis};
pub use crate::sim::sprites::{Kind, Team, generate};
pub use crate::topics::broad_phase::{BroadPhase, Method};
pub use crate::topics::duel::pilot::Pilot;
pub use crate::topics::duel::session::{HISTORY, Session};
pub use crate::topics::duel::world::{Collider, HULLS, Hit, POOL, Settings, World};
pub use crate::topics::duel::{Bug as DuelBug, Duel};
pub use crate::topics::fixed_step::{Experiment, FixedStep};
pub use crate::topics::interpolation::{Interpolation, Way as DrawingWay};
pub use crate::topics::platformer::{Bug as PlatformerBug, Platformer};
pub use crate::topics::registry::{self, COURSE, catalogue};
pub use crate::topics::screen_colour::maze::draw as draw_maze;
pub use crate::topics::spiral::{Guard, Spiral};
pub use crate::topics::tunnelling::{Tunnelling, Way};
pub use crate::topics::two_bodies::arrows::tip_to_tail;
pub use crate::topics::whole_game::WholeGame;
pub use crate::toys::{LENGTH as OPENER_LENGTH, Mark};
#[cfg(not(target_arch = "wasm32"))]
pub use crate::trace::kept_calls::{KeptCall, calls_during};
pub use crate::trace::record::MAX_EVENTS;
pub use crate::trace::{
    Call, Function, Moment, SiteKind, SiteState, Trace, Value, Variable, comparison_text, record,
    unrecorded,
};
pub use crate::ui::code::fit::row_height;
pub use crate::ui::fonts::{definitions as font_definitions, mono};
pub use crate::ui::plots::{Series, TimePlot, csv};
pub use crate::ui::spoken::verdict as spoken_verdict;
pub use crate::ui::stage::{Camera, dropped_labels};
pub use crate::ui::theme::{DARK, LIGHT, PROJECTOR, install as install_theme};

/// Every shown function, of the library and of all topics.
#[allow(ambiguous_glob_reexports, unused_imports, reason = "it lists whole modules")]
pub mod shown {
    include!(concat!(env!("OUT_DIR"), "/shown.rs"));
}
