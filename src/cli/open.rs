use std::path::Path;

use super::{Failure, validate};
use crate::app::{App, window};
use crate::course::Contents;
use crate::course::link::{self, Target};
use crate::host::{ChosenFile, HomeFolder};
use crate::topics::registry::{self, catalogue};

pub(super) fn run(target: Option<&str>, is_presenting: bool) -> Result<(), Failure> {
    let resolved = target.map(resolve).transpose()?;
    let home = HomeFolder::find().ok_or_else(|| {
        Failure::Refused("cannot find a home folder to save in; set HITLAB_HOME".to_owned())
    })?;
    let (mut app, mut lesson_file) = (App::new(Box::new(home)), None);
    if let Some((target, file)) = resolved {
        app.go(target).map_err(Failure::Refused)?;
        lesson_file = file;
    }
    if is_presenting {
        app.present();
    }
    window::run(app, lesson_file).map_err(|error| Failure::Refused(error.to_string()))
}

/// Also returns the file to watch, if the target is a lesson file.
fn resolve(target: &str) -> Result<(Target, Option<ChosenFile>), Failure> {
    let path = Path::new(target);
    let is_link = target.contains('#') || target.contains("://");
    let is_file = path.is_file() || (!is_link && (path.extension().is_some() || path.exists()));
    if is_file && registry::find(target).is_none() {
        let Contents::Visit(visit) = validate::read(path)? else {
            let advice = "holds progress; import it in the app, under More, Your progress";
            return Err(Failure::Refused(format!("{target} {advice}")));
        };
        let lesson_file = visit.saved.is_none().then(|| ChosenFile(path.to_owned()));
        return Ok((Target::Visit(visit), lesson_file));
    }
    let refusal = |cause| Failure::Refused(format!("the link was not opened: {cause}"));
    Ok((link::read(target, &catalogue()).map_err(refusal)?, None))
}
