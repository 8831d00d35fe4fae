use super::{Failure, target};
use crate::app::{App, window};
use crate::code::Language;
use crate::host::HomeFolder;

pub(super) fn run(
    target: Option<&str>,
    is_presenting: bool,
    language: Option<Language>,
) -> Result<(), Failure> {
    let resolved = target.map(target::resolve).transpose()?;
    let home = HomeFolder::find().ok_or_else(|| {
        Failure::Refused("cannot find a home folder to save in; set HITLAB_HOME".to_owned())
    })?;
    let mut app = App::new(Box::new(home));
    let mut lesson_file = None;
    let mut in_link = None;
    if let Some(resolved) = resolved {
        app.go(resolved.target).map_err(Failure::Refused)?;
        lesson_file = resolved.lesson_file;
        in_link = resolved.language;
    }
    if let Some(language) = language.or(in_link) {
        app.suggest_language(language);
    }
    if is_presenting {
        app.present();
    }
    window::run(app, lesson_file).map_err(|error| Failure::Refused(error.to_string()))
}
