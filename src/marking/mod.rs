//! Marks a pile of hand-ins: a table of pupils against tasks, with all code graded again.

mod cell;
mod columns;
mod csv;
mod grader;
mod paper;
mod troubles;

use std::collections::HashMap;
use std::rc::Rc;

pub use self::cell::{Cell, Standing};
pub use self::columns::{Column, Measure};
use self::grader::Grader;
pub use self::paper::Paper;
pub use self::troubles::Trouble;
use crate::course::{Catalogue, Contents, Lesson};
use crate::exercises::ScriptLanguage;

pub const MAX_PAPERS: usize = 200;

pub struct Marking {
    catalogue: Catalogue,
    pub papers: Vec<Paper>,
    pub columns: Vec<Column>,
    pub grader: Grader,
    /// The files of the teacher's own lessons, by id. They count for more than a pupil's copy.
    teachers_lessons: HashMap<String, String>,
    /// Likewise, those that were added to the pile. They count for the most.
    added_lessons: HashMap<String, String>,
    /// Every lesson that has been read, since reading one runs its scenes.
    read_lessons: Vec<Rc<Lesson>>,
    /// The grader's jobs for each cell that has code, by paper and column.
    jobs: HashMap<(usize, usize), Vec<usize>>,
}

impl Marking {
    /// `may_run` says whether Python and JavaScript may be run without asking.
    pub fn new(catalogue: Catalogue, may_run: bool) -> Self {
        Self {
            catalogue,
            papers: Vec::new(),
            columns: Vec::new(),
            grader: Grader::new(may_run),
            teachers_lessons: HashMap::new(),
            added_lessons: HashMap::new(),
            read_lessons: Vec::new(),
            jobs: HashMap::new(),
        }
    }

    pub fn know_lesson(&mut self, id: String, text: String) {
        self.teachers_lessons.insert(id, text);
    }

    /// Takes hand-ins, and the files of the lessons that they were done in. Each comes with its
    /// file's name. One that could not be read gets a row that says why.
    pub fn add(&mut self, files: impl IntoIterator<Item = (String, Result<Contents, String>)>) {
        for (file, contents) in files {
            let hand_in = match contents {
                Ok(Contents::Lesson(lesson)) => {
                    self.added_lessons.insert(lesson.id(), lesson.own_text.unwrap_or_default());
                    continue;
                }
                Ok(Contents::Progress(hand_in)) => Ok(hand_in),
                Ok(Contents::Scene(_)) => Err("it is a scene, and not a hand-in".to_owned()),
                Err(cause) => Err(cause),
            };
            self.papers.push(Paper::new(file, hand_in, &self.papers));
        }
        self.plan();
    }

    /// Works out the columns for the papers that there are, and gives their code to the grader.
    pub fn plan(&mut self) {
        let own = self.own_lessons();
        for paper in &mut self.papers {
            paper.hold_against(&own);
        }
        self.columns = self.columns_for(own);
        self.jobs.clear();
        for (row, paper) in self.papers.iter().enumerate() {
            for (index, column) in self.columns.iter().enumerate() {
                let Some(exercise) =
                    &column.step().exercise.as_ref().filter(|_| column.is_for_code())
                else {
                    continue;
                };
                let progress = paper.progress_in(&column.progress_id);
                let job = |language| {
                    Some(self.grader.add(exercise, language, progress.code(language)?.text()))
                };
                self.jobs.insert(
                    (row, index),
                    ScriptLanguage::ALL.into_iter().filter_map(job).collect(),
                );
            }
        }
    }
}
