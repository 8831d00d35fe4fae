//! What follows the `#` of hitlab's address: a place in the course, or a packed scene file.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine as _};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::document::{MAX_BYTES, TOO_LARGE};
use super::{Catalogue, Lesson, Opening, SavedScene, StepAddress, Visit, text_of, weeks};
use crate::code::Language;
use crate::exercises::{self, CaseScene};
use crate::scene::write_setup;

const SCENE: &str = "scene=";
const LANGUAGE: &str = "?language=";

/// What may follow a link that was pasted out of a sentence.
const PUNCTUATION: [char; 7] = ['>', ')', '"', '\'', '.', ',', '/'];

/// A step of a lesson, written `circles`, `circles/overflow` or `circles/5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// As [`Lesson::id`] gives it.
    pub lesson: String,
    /// Without one, the first.
    pub step: Option<StepAddress>,
}

impl Place {
    pub fn of(lesson: &Lesson, step: usize) -> Self {
        // An exercise has only one step, so its address needs none.
        let step =
            lesson.exercise.is_none().then(|| StepAddress::Id(lesson.steps[step].id.clone()));
        Self { lesson: lesson.id(), step }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.step {
            None => f.write_str(&self.lesson),
            Some(step) => write!(f, "{}/{step}", self.lesson),
        }
    }
}

#[derive(Debug)]
pub enum Target {
    /// It is not yet known to exist.
    Place(Place),
    Visit(Box<Visit>),
}

/// Reads a whole link, or only what follows its `#`. Nothing is fetched.
pub fn read(link: &str, catalogue: &Catalogue) -> Result<Target, String> {
    if link.len() > MAX_BYTES {
        return Err(TOO_LARGE.to_owned());
    }
    // A pasted link may have line breaks in it, brackets around it or a full stop after it.
    let link: String = link.split_whitespace().collect();
    let fragment = match link.split_once('#') {
        Some((_, fragment)) => fragment.trim_end_matches(PUNCTUATION),
        None if link.contains("://") => return Err("it has no `#`, so names no lesson".to_owned()),
        None => &link,
    };
    if let Some(packed) = fragment.strip_prefix(SCENE) {
        let bytes = unpack(packed)?;
        let visit = text_of(&bytes).and_then(|text| Visit::of_scene(&text, catalogue));
        return Ok(Target::Visit(Box::new(visit.map_err(|error| error.cause)?)));
    }
    let (lesson, step) = match fragment.split_once('/') {
        Some((id, numbers)) if numbers.contains(',') => {
            return Ok(Target::Visit(Box::new(case(id, numbers)?)));
        }
        Some((lesson, step)) => (lesson, Some(StepAddress::read(step))),
        None => (fragment, None),
    };
    let lesson = lesson.to_lowercase();
    Ok(Target::Place(Place { lesson: weeks::find(&lesson).map_or(lesson, weeks::id_of), step }))
}

/// Takes `?language=python` off the end of a link.
pub fn split_language(link: &str) -> Result<(&str, Option<Language>), String> {
    let Some((rest, name)) = link.rsplit_once(LANGUAGE) else { return Ok((link, None)) };
    let name: String = name.split_whitespace().collect();
    Ok((rest, Some(name.trim_end_matches(PUNCTUATION).parse()?)))
}

pub fn with_language(link: &str, language: Language) -> String {
    format!("{link}{LANGUAGE}{language}")
}

/// An exercise with the numbers of one case, as in `write-tile-at/-1,4,16,16`.
fn case(id: &str, numbers: &str) -> Result<Visit, String> {
    let exercise = exercises::find(id)?;
    let whole = |word: &str| word.parse().map_err(|_| format!("`{word}` is not a whole number"));
    let numbers: Vec<i64> = numbers.split(',').map(whole).collect::<Result<_, _>>()?;
    exercise.check(&numbers)?;
    let scene = write_setup(&CaseScene::of(exercise, &numbers));
    let saved = SavedScene { step: Lesson::EXERCISE_STEP.to_owned(), bug: None, scene };
    Ok(Visit { lesson: Lesson::of_exercise(exercise), opening: Opening::Scene(saved) })
}

fn unpack(packed: &str) -> Result<Vec<u8>, String> {
    const DAMAGED: &str = "it is damaged, or was cut short when it was copied";
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?;
    decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { TOO_LARGE } else { DAMAGED }.to_owned()
    })
}

/// The link to the text of a scene file. With an empty `site`, only `hitlab open` takes it.
pub fn to_scene(site: &str, text: &str) -> Result<String, String> {
    let packed = BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9));
    let link = format!("{site}#{SCENE}{packed}");
    if link.len() > MAX_BYTES { Err(TOO_LARGE.to_owned()) } else { Ok(link) }
}

/// The address of a hosted copy, from what a teacher typed or pasted.
pub fn site(typed: &str) -> Result<&str, &'static str> {
    let address = typed.split('#').next().unwrap_or_default().trim();
    match address {
        _ if address.contains(char::is_whitespace) => Err("An address has no spaces in it."),
        _ if is_web_address(address) => Ok(address),
        _ => Err("The address must start with http:// or https://."),
    }
}

pub fn is_web_address(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, rest)| {
        !rest.is_empty() && ["http", "https"].contains(&scheme.to_lowercase().as_str())
    })
}
