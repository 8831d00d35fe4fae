//! Prints a whole platformer as one file.

use std::io::Write;

use super::{Failure, target};
use crate::code::Language;
use crate::course::Opening;
use crate::course::link::Target;
use crate::scene::{Topic, read_setup};
use crate::topics::whole_game::WholeGame;
use crate::topics::whole_game::home::{Home, program};

pub(super) fn run(
    scene: Option<&str>,
    language: Language,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let home = match language {
        Language::Python => Home::Python,
        Language::JavaScript => Home::WebPage,
        other => {
            let cause =
                format!("there is no game in {}; choose python or javascript", other.title());
            return Err(Failure::Refused(cause));
        }
    };
    let setup = scene.map(game_of).transpose()?.unwrap_or_default();
    Ok(output.write_all(program(&setup, home).as_bytes())?)
}

fn game_of(scene: &str) -> Result<WholeGame, Failure> {
    let refusal = |cause: &str| Failure::Refused(format!("{scene} holds no game: {cause}"));
    let Target::Visit(visit) = target::resolve(scene)?.target else {
        return Err(refusal("give a scene file, or the link from Share"));
    };
    let Opening::Scene(saved) = &visit.opening else {
        return Err(refusal("give a scene file, or the link from Share"));
    };
    let step = visit.lesson.position_of(&saved.step).unwrap_or(0);
    let panel = visit.lesson.steps[step].topic.slug();
    let wanted = WholeGame::VOCABULARY.panel;
    if panel != wanted {
        return Err(refusal(&format!("it is of `{panel}`, and not of `{wanted}`")));
    }
    read_setup(&saved.scene).map_err(|error| refusal(&error.to_string()))
}
