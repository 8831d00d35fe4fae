//! Finds lessons, steps and terms by a learner's own words.

use std::collections::BTreeSet;

use rust_stemmers::{Algorithm, Stemmer};

use super::glossary::{TERMS, Term};
use super::link::Place;
use super::{Overview, StepAddress};

const MOST_RESULTS: usize = 8;
/// A phrase must have at least this share of what was asked for.
const LEAST_COVERAGE: f32 = 0.5;
/// They are in any question, and say nothing about it.
const FILLERS: &str = "a am an and are at be by can did do does for from how i if in is it its me my of on s so t the \
    this to what when why with not doesn doesnt don dont isn isnt won wont";

// How much a match counts, by where it is.
const TERM: f32 = 9.0;
const LESSON_TITLE: f32 = 10.0;
const SYMPTOM: f32 = 8.0;
const STEP_TITLE: f32 = 5.0;
const SUMMARY: f32 = 4.0;
const PROSE: f32 = 1.5;

#[derive(Clone, Debug)]
pub enum Destination {
    Place(Place),
    Term(&'static Term),
}

#[derive(Clone, Debug)]
pub struct Found {
    pub destination: Destination,
    pub title: String,
    /// Where it is, or what it says.
    pub detail: String,
}

struct Page {
    found: Found,
    phrases: Vec<Phrase>,
}

struct Phrase {
    stems: BTreeSet<String>,
    weight: f32,
}

pub struct Index(Vec<Page>);

fn stems_of(text: &str) -> Vec<String> {
    let stemmer = Stemmer::create(Algorithm::English);
    let text = text.to_lowercase();
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    let is_telling =
        |word: &&str| !word.is_empty() && !FILLERS.split(' ').any(|filler| filler == *word);
    words.filter(is_telling).map(|word| stemmer.stem(word).into_owned()).collect()
}

fn phrase(text: &str, weight: f32) -> Phrase {
    Phrase { stems: stems_of(text).into_iter().collect(), weight }
}

impl Index {
    /// It starts with the glossary.
    pub fn new() -> Self {
        let page = |term: &'static Term| {
            let names = term.also.iter().chain([&term.name]).map(|name| phrase(name, TERM));
            let detail = term.meaning.clone();
            let found =
                Found { destination: Destination::Term(term), title: term.name.clone(), detail };
            Page { found, phrases: names.collect() }
        };
        Self(TERMS.iter().map(page).collect())
    }

    pub fn add_lesson(&mut self, id: &str, overview: &Overview) {
        let mut whole =
            vec![phrase(&overview.title, LESSON_TITLE), phrase(&overview.summary, SUMMARY)];
        let mut steps = Vec::new();
        for step in &overview.steps {
            let symptoms = step.symptoms.iter().map(|symptom| phrase(symptom, SYMPTOM));
            let mut phrases: Vec<Phrase> = symptoms.collect();
            phrases.extend([phrase(&step.name.title, STEP_TITLE), phrase(&step.words, PROSE)]);
            match step.is_opener {
                true => whole.extend(phrases),
                false => steps.push((step, phrases)),
            }
        }
        self.add(id, None, &overview.title, &overview.summary, whole);
        let step_count = steps.len();
        for (number, (step, phrases)) in (1..).zip(steps) {
            let detail = format!("{}, step {number}", overview.title);
            let title = match number == step_count {
                // Every lesson ends with a summary, under the same title.
                true => format!("{}: {}", step.name.title, overview.title),
                false => step.name.title.clone(),
            };
            self.add(id, Some(&step.name.id), &title, &detail, phrases);
        }
    }

    pub fn add_exercise(&mut self, id: &str, title: &str) {
        self.add(id, None, title, "An exercise", vec![phrase(title, SUMMARY)]);
    }

    fn add(
        &mut self,
        id: &str,
        step: Option<&str>,
        title: &str,
        detail: &str,
        phrases: Vec<Phrase>,
    ) {
        let place =
            Place { lesson: id.to_owned(), step: step.map(|id| StepAddress::Id(id.to_owned())) };
        let found = Found {
            destination: Destination::Place(place),
            title: title.to_owned(),
            detail: detail.to_owned(),
        };
        self.0.push(Page { found, phrases });
    }

    /// The best come first. Of equals, the earlier in the course.
    pub fn search(&self, query: &str) -> Vec<Found> {
        let wanted: Vec<Wanted> =
            stems_of(query).into_iter().map(|stem| self.wanted(stem)).collect();
        let score_of = |page: &Page| {
            page.phrases.iter().map(|phrase| phrase.score(&wanted)).fold(0.0, f32::max)
        };
        let mut scored: Vec<(f32, &Page)> =
            self.0.iter().map(|page| (score_of(page), page)).collect();
        scored.retain(|(score, _)| *score > 0.0);
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().take(MOST_RESULTS).map(|(_, page)| page.found.clone()).collect()
    }

    fn wanted(&self, stem: String) -> Wanted {
        let has_it = |page: &&Page| page.phrases.iter().any(|phrase| phrase.stems.contains(&stem));
        let pages = self.0.iter().filter(has_it).count();
        // A word that is nowhere may be half typed or misspelt, or may be about the learner's own game.
        let rarity = if pages == 0 { 1.0 } else { (1.0 + self.0.len() as f32 / pages as f32).ln() };
        Wanted { stem, is_unknown: pages == 0, rarity }
    }
}

/// One word of a query.
struct Wanted {
    stem: String,
    /// Whether it is nowhere as it stands, and so matches what it could mean.
    is_unknown: bool,
    /// A rare word tells more than a common one.
    rarity: f32,
}

/// Whether `typed` is the start of `stem`, or is one letter away from it, as "color" is from "colour".
fn could_mean(typed: &str, stem: &str) -> bool {
    const SHORTEST_MISSPELT: usize = 5;
    stem.starts_with(typed)
        || (typed.len() >= SHORTEST_MISSPELT && strsim::osa_distance(typed, stem) == 1)
}

impl Phrase {
    fn has(&self, wanted: &Wanted) -> bool {
        match wanted.is_unknown {
            true => self.stems.iter().any(|stem| could_mean(&wanted.stem, stem)),
            false => self.stems.contains(&wanted.stem),
        }
    }

    fn score(&self, query: &[Wanted]) -> f32 {
        let found: Vec<&Wanted> = query.iter().filter(|wanted| self.has(wanted)).collect();
        let whole: f32 = query.iter().map(|wanted| wanted.rarity).sum();
        let coverage = found.iter().map(|wanted| wanted.rarity).sum::<f32>() / whole;
        if found.is_empty() || coverage < LEAST_COVERAGE {
            return 0.0;
        }
        // A phrase that says little else is the closer match.
        let closeness = (found.len() as f32 / self.stems.len() as f32).min(1.0);
        self.weight * coverage * coverage * (1.0 + closeness)
    }
}
