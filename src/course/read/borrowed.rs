//! A teacher's step that stands for built-in steps or exercises: `use = "circles/reach"`.

use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Reader;
use crate::course::document::Fault;
use crate::course::markdown::Section;
use crate::course::{
    Catalogue, Lesson, NoFigure, Preset, Step, StepAddress, StepName, StepOverview, read_overview,
};
use crate::exercises;
use crate::scene::AnyTopic;

/// The steps bring their own settings.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UseSettings {
    #[serde(rename = "use")]
    _uses: IgnoredAny,
}

/// A built-in lesson whose scenes have been added to the one that is being read.
pub(super) struct Lender {
    lesson: Lesson,
    first_scene: usize,
}

/// An address is what follows the `#` of a link, or the whole link.
fn split(address: &str) -> (String, Option<StepAddress>) {
    let place = address.rsplit('#').next().unwrap_or(address);
    let place = place.split('?').next().unwrap_or(place).trim().to_lowercase();
    match place.split_once('/') {
        Some((slug, step)) => (slug.to_owned(), Some(StepAddress::read(step))),
        None => (place, None),
    }
}

pub(super) fn slug_in(address: &str) -> String {
    split(address).0
}

/// A borrowed step's id does not depend on the teacher's heading, so that can be reworded.
fn id_of(slug: &str, step: &str) -> String {
    if slug.starts_with("write-") { slug.to_owned() } else { format!("{slug}-{step}") }
}

/// The steps that `step` stands for, or else itself. The lesson is known to be readable.
pub(in crate::course) fn overviews(step: StepOverview, catalogue: &Catalogue) -> Vec<StepOverview> {
    if step.uses.is_empty() {
        return vec![step];
    }
    let mut all = Vec::new();
    for (slug, wanted) in step.uses.iter().map(|address| split(address)) {
        let Ok(Ok(lender)) = catalogue.text(&slug).map(read_overview) else {
            let name = StepName { id: slug, ..step.name.clone() };
            all.push(StepOverview { name, uses: Vec::new(), ..step.clone() });
            continue;
        };
        for mut lent in lender.steps {
            if wanted.as_ref().is_none_or(|wanted| wanted.to_string() == lent.name.id) {
                lent.name.id = id_of(&slug, &lent.name.id);
                all.push(lent);
            }
        }
    }
    all
}

impl Reader<'_> {
    pub(super) fn borrowed(
        &mut self,
        section: Section,
        addresses: &[String],
    ) -> Result<Vec<Step>, Fault> {
        let toml = section.toml(self.text);
        toml.read::<UseSettings>()
            .map_err(|(at, _)| (at, "a step with `use` has no other settings".to_owned()))?;
        if let Some(part) = section.parts.first().or(section.practice.first()) {
            let cause =
                "a step with `use` brings its own questions; start a new `##` step for yours";
            return Err((part.offset, cause.to_owned()));
        }
        let mut steps = Vec::new();
        for address in addresses {
            self.borrow(address, &mut steps).map_err(|cause| toml.fault(&["use"], cause))?;
        }
        steps.iter_mut().for_each(|step| step.group = Some(section.title.clone()));

        // The teacher's own words go above those of the first step.
        let first = &mut steps[0];
        let has_facts = !first.is_opener && first.exercise.is_none();
        self.topic = if has_facts { first.topic } else { AnyTopic::of::<NoFigure>() };
        // The words are checked against the lesson's scenes, so their panel needs one.
        self.default_scene();
        let words = self.prose(section.prose, first.bug)?;
        first.prose.splice(..0, words);
        Ok(steps)
    }

    /// Adds the steps at `address` to `steps`, which will follow those that the lesson has.
    fn borrow(&mut self, address: &str, steps: &mut Vec<Step>) -> Result<(), String> {
        let (slug, wanted) = split(address);
        let index = self.lender(&slug).map_err(|_| no_such_lesson(&slug))?;
        let Lender { lesson, first_scene } = &self.lenders[index];
        for lent in chosen(lesson, wanted)? {
            let mut step = lesson.steps[lent].clone();
            step.id = id_of(&slug, &step.id);
            step.shift_scenes(*first_scene);
            // Steps that share a stage in their own lesson share it here too, if they are neighbours.
            let sharer = lent.checked_sub(1).map(|before| &lesson.steps[before]);
            let sharer = sharer.filter(|before| before.loaded_by == step.loaded_by);
            let previous = steps.last().or(self.lesson.steps.last());
            step.loaded_by = match previous.zip(sharer) {
                Some((previous, sharer)) if previous.id == id_of(&slug, &sharer.id) => {
                    previous.loaded_by
                }
                _ => self.lesson.steps.len() + steps.len(),
            };
            steps.push(step);
        }
        Ok(())
    }

    /// The index of a built-in lesson among the lenders. It is read when it is first asked for.
    fn lender(&mut self, slug: &str) -> Result<usize, String> {
        if let Some(index) = self.lenders.iter().position(|lender| lender.lesson.id() == slug) {
            return Ok(index);
        }
        let lesson = self.catalogue.built_in(slug)?;
        let first_scene = self.lesson.scenes.len();
        let unnamed =
            |scene: &Preset| Preset { name: String::new(), is_listed: false, ..scene.clone() };
        self.lesson.scenes.extend(lesson.scenes.iter().map(unnamed));
        self.lenders.push(Lender { lesson, first_scene });
        Ok(self.lenders.len() - 1)
    }

    /// For a step that names no scene and has none to share: the first that its panel has in this
    /// lesson, or else the one that the panel's built-in lesson starts with.
    pub(super) fn default_scene(&mut self) -> usize {
        let is_own = |scene: &Preset| scene.topic == self.topic && !scene.name.is_empty();
        if let Some(index) = self.lesson.scenes.iter().position(is_own) {
            return index;
        }
        if self.topic.slug() == NoFigure::SLUG {
            self.lesson.scenes.push(Preset::unnamed(self.topic, toml::Table::new()));
            return self.lesson.scenes.len() - 1;
        }
        let index = self.lender(self.topic.slug()).expect("the tests read every built-in lesson");
        let Lender { lesson, first_scene } = &self.lenders[index];
        first_scene + lesson.numbered_steps()[0].scene
    }
}

fn no_such_lesson(slug: &str) -> String {
    match exercises::find(&slug.replace('_', "-")) {
        Ok(exercise) => format!("that exercise is called `{}`", exercise.id()),
        Err(_) => format!(
            "there is no lesson or exercise `{slug}`; `use` takes an address such as `circles/add-radii`. \
The browser's address bar shows each step's, and `hitlab lessons --steps` lists them"
        ),
    }
}

fn chosen(lesson: &Lesson, wanted: Option<StepAddress>) -> Result<Range<usize>, String> {
    match wanted {
        None => Ok(0..lesson.steps.len()),
        Some(StepAddress::Number(_)) => {
            let example = format!("{}/{}", lesson.id(), lesson.numbered_steps()[0].id);
            Err(format!("name the step by its id, as in `{example}`, since its number may change"))
        }
        Some(address) => lesson.find_step(&address).map(|index| index..index + 1),
    }
}
