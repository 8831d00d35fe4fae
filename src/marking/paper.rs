//! One file of the pile.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::course::{Lesson, Progress, ProgressFile, StepName, read_overview};

static NOTHING: Progress = Progress::NONE;

#[derive(Default)]
pub struct Paper {
    pub file: String,
    pub name: String,
    pub date: String,
    /// Why it is not marked.
    pub refusal: Option<String>,
    /// Whether that is since it could not be read.
    pub is_damaged: bool,
    /// What the teacher should know of the file itself, and of the lessons in it.
    remarks: Vec<String>,
    remarks_on_lessons: Vec<String>,
    pub(super) progress: BTreeMap<String, Progress>,
    /// Its copies of a teacher's lessons, by id.
    pub(super) lessons: BTreeMap<String, String>,
}

impl Paper {
    pub(super) fn new(
        file: String,
        hand_in: Result<ProgressFile, String>,
        earlier: &[Self],
    ) -> Self {
        let hand_in = match hand_in {
            Ok(hand_in) => hand_in,
            Err(cause) => {
                let refusal = Some(format!("Not read: {}.", one_line(&cause, 300)));
                return Self { file, refusal, is_damaged: true, ..Self::default() };
            }
        };
        let belongings = hand_in.belongings();
        let texts =
            belongings.lessons.into_iter().filter_map(|(id, saved)| Some((id, saved.text?)));
        let mut paper = Self {
            file,
            name: one_line(&hand_in.name, ProgressFile::MAX_NAME),
            date: one_line(&hand_in.date, 30),
            progress: belongings.progress,
            lessons: texts.collect(),
            ..Self::default()
        };
        paper.progress.retain(|_, progress| *progress != Progress::NONE);
        if hand_in.is_version_1() {
            paper.remarks.push(
                "From an older hitlab, which noted no first answers and no hints.".to_owned(),
            );
        }
        paper.compare_with(earlier);
        paper
    }

    fn compare_with(&mut self, earlier: &[Self]) {
        let name = self.name.to_lowercase();
        let mut namesakes = earlier
            .iter()
            .filter(|other| other.refusal.is_none() && other.name.to_lowercase() == name);
        // Two pupils who give no name may have done just the same, but hardly in the same minute.
        let is_repeated = |other: &&Self| {
            other.progress == self.progress && (!name.is_empty() || other.date == self.date)
        };
        if let Some(original) = namesakes.clone().find(is_repeated) {
            self.refusal = Some(format!("Not marked again: it repeats {}.", original.file));
            self.progress.clear();
            self.lessons.clear();
        } else if let Some(namesake) = namesakes.next().filter(|_| !name.is_empty()) {
            self.remarks
                .push(format!("It has the same name as {}, but other work.", namesake.file));
        }
    }

    /// Notes where its lessons differ from those that it is marked by.
    pub(super) fn hold_against(&mut self, own_lessons: &[Rc<Lesson>]) {
        self.remarks_on_lessons.clear();
        for id in self.own_lesson_ids() {
            let Some(lesson) = own_lessons.iter().find(|lesson| lesson.id() == id) else {
                let id = one_line(&id, 80);
                self.remarks_on_lessons.push(format!(
                    "It has work in the lesson {id}. Add that lesson's file to mark it."
                ));
                continue;
            };
            let text = lesson.own_text.as_deref().unwrap_or_default();
            let steps = read_overview(text).ok().map(|overview| overview.names());
            if let Some(own) = self.lessons.get(&id).filter(|own| *own != text) {
                self.remarks_on_lessons
                    .push(format!("It was done in another version of “{}”.", lesson.title));
                self.remarks_on_lessons
                    .extend(steps.as_ref().and_then(|steps| remark_on_lost_steps(own, steps)));
            }
            if let Some((progress, steps)) = self.progress.get_mut(&id).zip(steps) {
                progress.adopt_ids(&steps);
            }
        }
    }

    /// The teacher's lessons that it has work in.
    pub(super) fn own_lesson_ids(&self) -> std::collections::BTreeSet<String> {
        let ids = self.progress.keys().map(|id| Lesson::id_in(id));
        ids.filter(|id| Lesson::is_own_id(id)).map(str::to_owned).collect()
    }

    /// The pupil's name, or else the file's.
    pub fn label(&self) -> &str {
        if self.name.is_empty() { &self.file } else { &self.name }
    }

    pub fn note(&self) -> String {
        let all = self.refusal.iter().chain(&self.remarks).chain(&self.remarks_on_lessons);
        all.map(String::as_str).collect::<Vec<_>>().join(" ")
    }

    pub fn progress_in(&self, id: &str) -> &Progress {
        self.progress.get(id).unwrap_or(&NOTHING)
    }
}

/// Names the steps of a pupil's copy that `ours` lacks, with the ids that would bring them back.
fn remark_on_lost_steps(pupils_copy: &str, ours: &[StepName]) -> Option<String> {
    let mut lost = read_overview(pupils_copy).ok()?.names();
    lost.retain(|step| ours.iter().all(|kept| kept.id != step.id && kept.title != step.title));
    let name = |step: &StepName| {
        format!("“{}” (id = \"{}\")", one_line(&step.title, 80), one_line(&step.id, 80))
    };
    let names: Vec<String> = lost.iter().take(3).map(name).collect();
    (!names.is_empty()).then(|| {
        format!(
            "Work on these is left out, since no step of yours has their id: {}.",
            names.join(", ")
        )
    })
}

/// A file can hold anything.
fn one_line(text: &str, longest: usize) -> String {
    text.trim().replace(char::is_control, " ").chars().take(longest).collect()
}
