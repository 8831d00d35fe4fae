//! "Write it": the learner's function drives the stage, and a case that it fails opens there.

mod badge;
mod case_table;
mod desk;
mod diagrams;
mod geometry;
mod language_notes;
mod learner_script;
mod map;
mod results;
mod scene_board;

use std::rc::Rc;

use egui::{Rect, Ui};

use self::case_table::CaseTable;
use self::desk::{Desk, Work};
use self::learner_script::LearnerScript;
use self::scene_board::SceneBoard;
use crate::code::Language;
use crate::course::{Block, Code, Help, Lesson, Progress, SavedScene, prose_of};
use crate::exercises::{Argument, Assignment, CaseScene, Report, ScriptLanguage};
use crate::host::Interpreter;
use crate::player::{
    Areas, Cached, ControlsPlace, HelpButtons, Needs, OpenLesson, Request, TextPane, Viewing,
};
use crate::runner::Runner;
use crate::scene::{Facts, Topic};
use crate::ui::DrawOptions;
use crate::ui::cards::card;
use crate::ui::chip::Chip;
use crate::ui::confetti::Confetti;
use crate::ui::controls::row;
use crate::ui::prose::Reading;

pub struct Workshop {
    exercise: Assignment,
    lesson: Rc<Lesson>,
    step: usize,
    board: Board,
    learner: LearnerScript,
    /// The two choices of language for which the script's language was last worked out.
    choices: Option<(Option<ScriptLanguage>, Language)>,
    /// Whether the code came in a file, and waits for the user's leave to run.
    is_held: bool,
    help: HelpButtons,
    shows_notes: bool,
    /// What the exercise says about its arguments, and its hints.
    texts: Cached<ScriptLanguage, (Vec<Block>, Help)>,
    desk: Desk,
    /// Whether a presenter has put the editor away.
    is_desk_folded: bool,
    confetti: Confetti,
    /// An exercise's words quote none.
    facts: Facts,
}

/// What is on the stage.
enum Board {
    Scene(Box<SceneBoard>),
    Table(CaseTable),
}

impl Board {
    fn open_case(&mut self, index: usize) {
        match self {
            Self::Scene(board) => board.open_case(index),
            Self::Table(table) => table.chosen = index,
        }
    }

    fn arguments<'a>(&'a self, exercise: &'a Assignment) -> &'a [Argument] {
        match self {
            Self::Scene(board) => &board.scenes.editor.outcome().arguments,
            Self::Table(table) => &exercise.cases()[table.chosen].arguments,
        }
    }
}

impl Workshop {
    pub fn new(
        exercise: Assignment,
        lesson: Rc<Lesson>,
        step: usize,
        saved: &[SavedScene],
    ) -> Self {
        let board = match exercise.built_in() {
            Some(exercise) => {
                Board::Scene(SceneBoard::new(exercise, lesson.clone(), step, saved).into())
            }
            None => Board::Table(CaseTable::default()),
        };
        Self {
            learner: LearnerScript::new(exercise.clone(), ScriptLanguage::Rhai, ""),
            desk: Desk::new(lesson.progress_id(step)),
            exercise,
            lesson,
            step,
            board,
            choices: None,
            is_held: false,
            help: HelpButtons::default(),
            shows_notes: false,
            texts: Cached::default(),
            is_desk_folded: false,
            confetti: Confetti::default(),
            facts: Facts::default(),
        }
    }

    /// For someone else's code, which is checked at once. `name` keeps its editor's steps to undo
    /// apart from those of the user's own code.
    pub fn for_marking(
        exercise: Assignment,
        lesson: Rc<Lesson>,
        step: usize,
        name: String,
    ) -> Self {
        let mut desk = Desk::new(name);
        desk.is_check_due = true;
        desk.is_borrowed = true;
        Self { desk, ..Self::new(exercise, lesson, step, &[]) }
    }

    /// Until the learner chooses, an exercise opens in a language that it has code in.
    fn language(&mut self, viewing: Viewing, progress: &Progress) -> ScriptLanguage {
        let choices = (viewing.script_language, viewing.language);
        if self.choices.replace(choices) == Some(choices) {
            return self.learner.language();
        }
        let nearest = ScriptLanguage::nearest_to(viewing.language);
        let mut candidates = [nearest].into_iter().chain(ScriptLanguage::ALL);
        let with_code = candidates.find(|&language| progress.code(language).is_some());
        viewing.script_language.or(with_code).unwrap_or(nearest)
    }

    /// Brings the script up to date with the editor, with Check, and with what has come back.
    fn catch_up(&mut self, ui: &Ui, viewing: Viewing, progress: &mut Progress) {
        let language = self.language(viewing, progress);
        if language != self.learner.language() {
            // The text has been drawn already, in the old one.
            ui.request_repaint();
        }
        let code = progress.code(language);
        self.learner.follow(
            ui,
            language,
            code.map_or(&self.exercise.starter(language), Code::text),
        );
        self.is_held = code.is_some_and(Code::is_imported)
            && !Interpreter::IS_SANDBOXED
            && language != ScriptLanguage::Rhai;
        if !self.is_held && std::mem::take(&mut self.desk.is_check_due) {
            self.learner.start_grading();
        }
        self.learner.collect();
    }

    /// Acts on a check that has just ended.
    fn conclude(&mut self, ui: &Ui, progress: &mut Progress) {
        match self.learner.take_new_report().map(Report::failing_index) {
            Some(Some(case)) => self.board.open_case(case),
            Some(None) if !self.desk.is_borrowed => {
                progress.finish(Lesson::EXERCISE_STEP);
                self.confetti.throw(ui);
            }
            _ => {}
        }
    }
}

fn options<'a>(spotlight: &'a [String], viewing: Viewing) -> DrawOptions<'a> {
    DrawOptions {
        vocabulary: CaseScene::VOCABULARY,
        layers: &[],
        props: &[],
        prop_opacity: 1.0,
        spotlight,
        listing: "script",
        steps: None,
        hide_verdict: viewing.hide_verdict,
        extent: None,
        is_compact: viewing.is_compact,
        is_printing: viewing.is_printing,
        is_still: viewing.is_still,
        language: viewing.language,
    }
}

impl OpenLesson for Workshop {
    fn lesson(&self) -> &Rc<Lesson> {
        &self.lesson
    }

    fn step(&self) -> usize {
        self.step
    }

    /// It has only one.
    fn enter(&mut self, _step: usize) {}

    fn facts(&self) -> &Facts {
        match &self.board {
            Board::Scene(board) => board.scenes.editor.facts(),
            Board::Table(_) => &self.facts,
        }
    }

    fn revision(&self) -> u64 {
        match &self.board {
            Board::Scene(board) => board.scenes.editor.revision(),
            Board::Table(table) => table.chosen as u64,
        }
    }

    fn saved_scene(&self) -> SavedScene {
        match &self.board {
            Board::Scene(board) => board.scenes.saved_scene(self.step),
            Board::Table(_) => SavedScene::untouched(&self.lesson, self.step),
        }
    }

    fn put_on_stage(&mut self, saved: &SavedScene) {
        if let Board::Scene(board) = &mut self.board {
            board.scenes.load(saved);
        }
    }

    fn changed_scenes(&self) -> Vec<SavedScene> {
        match &self.board {
            Board::Scene(board) => board.scenes.changed(),
            Board::Table(_) => Vec::new(),
        }
    }

    fn text(&mut self, ui: &mut Ui, pane: &mut TextPane) {
        // An exercise's texts are spelled for the script's language already.
        let reading = Reading::of(CaseScene::VOCABULARY, &self.facts, Language::Rust);
        let step = &self.lesson.steps[self.step];
        let language = self.learner.language();
        pane.write(ui, &step.prose, reading);
        let (about, help) = self
            .texts
            .get(language, || (prose_of(&self.exercise.about(language)), step.help_in(language)));
        pane.write(ui, about, reading);
        ui.add_space(6.0);
        row(ui, |ui| {
            self.help.buttons(ui, help, "Solution", Lesson::EXERCISE_STEP, pane.progress);
            let about = format!("About {}", language.title());
            self.shows_notes ^= Chip::new(&about).selected(self.shows_notes).clicked(ui);
        });
        if self.shows_notes {
            language_notes::show(ui, language, pane, reading);
        }
        self.help.callouts(ui, help, "One solution", pane, reading);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        place: ControlsPlace,
        viewing: Viewing,
        _progress: &Progress,
    ) {
        if let Board::Scene(board) = &mut self.board {
            board.controls(ui, options(&[], viewing), place);
        }
    }

    fn take_request(&mut self) -> Option<Request> {
        self.desk.request.take()
    }

    fn needs(&mut self) -> Needs {
        Needs { has_code: true, is_code_open: !self.is_desk_folded, ..Needs::default() }
    }

    fn toggle_code(&mut self) {
        self.is_desk_folded = !self.is_desk_folded;
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        areas: Areas,
        viewing: Viewing,
        progress: &mut Progress,
        runner: &mut Runner,
    ) -> Rect {
        self.catch_up(ui, viewing, progress);
        self.conclude(ui, progress);
        let spotlight: Vec<String> = viewing.pointed.map(str::to_owned).into_iter().collect();
        let options = options(&spotlight, viewing);
        let before = self.revision();
        let mut figure = areas.stage;
        card(ui, areas.stage, "stage", |ui| match &mut self.board {
            Board::Scene(board) => {
                figure = board.show(ui, options, &mut self.learner, self.is_held)
            }
            Board::Table(table) => table.show(ui, &self.exercise, &self.learner),
        });
        self.confetti.paint(ui, figure);
        if !self.is_held {
            self.learner.ask(ui, runner, self.board.arguments(&self.exercise));
        }
        if let Some(area) = areas.code {
            card(ui, area, &self.lesson.progress_id(self.step), |ui| {
                let work = Work {
                    exercise: &self.exercise,
                    learner: &mut self.learner,
                    progress,
                    is_held: self.is_held,
                    has_other_code: viewing.has_other_code,
                };
                if let Some(case) = self.desk.show(ui, work) {
                    self.board.open_case(case);
                }
            });
        }
        if self.revision() != before {
            ui.request_repaint();
        }
        figure
    }
}
