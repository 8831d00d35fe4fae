//! Scene files and links.

use egui::{Key, vec2};
use hitlab::internal::{
    COURSE, MAX_BYTES, Opening, SavedLesson, SavedScene, SharedScene, Target, Visit, catalogue,
    link, registry,
};

use crate::command_line::hitlab;
use crate::own_art::{disc, drop_file};
use crate::pngs::Folder;
use crate::screen::{LAPTOP, Screen};

const SCENE: &str = r#"version = 1
lesson = "circles"
step = 4
bug = "unsquared"

[scene]
a = [180, 80.5, 70]
b = [280, 0.1, 50]
view = [0, 0, 480, 190]
"#;

pub fn share(screen: &mut Screen) -> String {
    screen.click("Share");
    screen.type_into("Address of the hosted copy", " http://10.0.0.7:8000/hitlab/#start ");
    let link = screen.copied_by("Copy link");
    screen.press(Key::Escape);
    link
}

#[test]
fn every_scene_of_every_step_survives_a_link() {
    for entry in COURSE {
        let mut opened = registry::open(entry.lesson(), &SavedLesson::default());
        for step in 0..opened.lesson().steps.len() {
            opened.go_to(step);
            let text = SharedScene::of(opened.lesson(), opened.saved_scene()).unwrap().text;
            let link = link::to_scene("https://example.org/", &text).unwrap();
            let Ok(Target::Visit(visit)) = link::read(&link, &catalogue()) else {
                panic!("{text}")
            };
            assert_eq!(
                (visit.lesson.id(), Some(scene_of(*visit))),
                (opened.lesson().id(), Some(opened.saved_scene()))
            );
        }
    }
}

#[test]
fn a_link_restores_a_painted_sprite() {
    let mut teacher = Screen::at("pixel-masks", 5);
    teacher.click("Paint");
    let corner = teacher.handle("a position");
    let unpainted = teacher.fact("a_solid");
    teacher.drag(corner + vec2(20.0, 20.0), corner + vec2(280.0, 30.0));
    assert_ne!(teacher.fact("a_solid"), unpainted);
    let link = share(&mut teacher);
    assert!(link.starts_with("http://10.0.0.7:8000/hitlab/#scene="), "{link}");

    let learner = Screen::sized(&link, LAPTOP);
    assert_eq!(learner.place(), "pixel-masks/5");
    assert_eq!(
        (learner.saved_scene(), learner.fact("a_solid")),
        (teacher.saved_scene(), teacher.fact("a_solid"))
    );
    let file =
        SharedScene::of(learner.0.state().current().lesson(), learner.saved_scene()).unwrap().text;
    assert!(file.contains("rows = [\n    \"."), "{file}");
}

#[test]
fn a_link_restores_the_seed_and_undo_brings_back_the_readers_own_scene() {
    let mut teacher = Screen::at("fixed-step", 6);
    let mut learner = Screen::at("fixed-step", 6);
    (0..2).for_each(|_| teacher.click("New random lag"));
    learner.click("New random lag");
    let own = learner.saved_scene();
    learner.follow(&format!("<{}>.", share(&mut teacher).replace('-', "-\n")));
    learner.assert_says("seed 3");
    assert_eq!(learner.fact("variable_difference"), teacher.fact("variable_difference"));
    learner.click("Undo");
    assert_eq!(learner.saved_scene(), own);
}

#[test]
fn imported_art_is_shared_up_to_the_limit_and_left_out_with_a_message_past_it() {
    let mut screen = Screen::at("pixel-masks", 5);
    drop_file(&mut screen, &disc(256, [0; 4]));
    assert_eq!(Screen::sized(&share(&mut screen), LAPTOP).saved_scene(), screen.saved_scene());

    drop_file(&mut screen, &disc(257, [0; 4]));
    screen.click("Share");
    screen.assert_says("larger than 256×256, so it is left out");
    let shared = Screen::sized(&screen.copied_by("Copy link"), LAPTOP).saved_scene().scene;
    assert_eq!(shared["a"]["art"]["kind"].as_str(), Some("ship"));
    assert_eq!(shared["b"], screen.saved_scene().scene["b"]);
}

#[test]
fn a_bad_link_is_refused_with_its_cause_and_the_scene_is_kept() {
    let mut screen = Screen::at("circles", 2);
    screen.press(Key::ArrowLeft);
    let before = screen.saved_scene();
    let packed = |text: &str| link::to_scene("", text).unwrap();
    let good = packed(SCENE);
    for (link, cause) in [
        (good[..good.len() - 8].to_owned(), "cut short"),
        (good.replacen("eN", "eM", 1), "damaged"),
        (packed(&format!("{SCENE}{}", "#".repeat(MAX_BYTES))), "larger than 1 MB"),
        (format!("#scene={}", "A".repeat(MAX_BYTES)), "larger than 1 MB"),
        (packed(&SCENE.replace("70]", "1e9]")), "`a.radius` is 1000000000"),
        (packed(&SCENE.replace("version = 1", "version = 3\nnew = 1")), "update hitlab"),
        ("#cirlces".to_owned(), "unknown lesson `cirlces`"),
        ("#tiles/99".to_owned(), "`step` is 99"),
        ("#own-homework".to_owned(), "a teacher's own lesson"),
        ("https://example.org/".to_owned(), "names no lesson"),
    ] {
        screen.follow(&link);
        screen.assert_says(cause);
        assert_eq!(
            (screen.place(), screen.saved_scene()),
            ("circles/2".to_owned(), before.clone())
        );
        screen.click("Dismiss");
    }
}

#[test]
fn validate_prints_a_scene_file_normalised() {
    let folder = Folder::new();
    let typed = SCENE.replace("180,", "180.0,").replace("step = 4\n", "").replace("view", "# view");
    for text in [SCENE.to_owned(), format!("\u{feff}{}", typed.replace('\n', "\r\n"))] {
        let ran =
            hitlab(&["validate", folder.file("a.toml", text.as_bytes()).to_str().unwrap()], "");
        assert_eq!((ran.status, ran.out.as_str()), (Some(0), SCENE), "{}", ran.err);
    }
}

#[test]
fn a_fault_in_a_scene_file_is_reported_with_its_line_and_cause() {
    for (right, wrong, line, cause) in [
        ("version = 1\n", "", 1, "the key `version` is missing"),
        ("lesson", "leson", 2, "unknown key `leson`"),
        ("step = 4", "step = 0", 3, "`step` is 0"),
        ("step = 4", "step = 1", 4, "belongs to step 4"),
        ("unsquared", "squared", 4, "unknown bug `squared`"),
        ("view", "veiw", 9, "unknown key `veiw`"),
        ("0.1", "\"x\"", 8, "`b[1]`: expected a number"),
        ("50]", "-5]", 8, "`b.radius` is -5"),
        ("0.1", "nan", 8, "`b` is NaN"),
    ] {
        let error = Visit::of_scene(&SCENE.replace(right, wrong), &catalogue()).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{wrong}: {error}");
    }
}

#[test]
fn a_small_file_cannot_unpack_into_much() {
    use base64::prelude::{BASE64_STANDARD, Engine as _};
    let refusal = |sprites: &str| {
        let text = format!("version = 1\nlesson = \"sandbox\"\n[scene]\nitems = [{sprites}]");
        Visit::of_scene(&text, &catalogue()).unwrap_err().cause
    };
    let sprite = |art: &str| format!("{{ sprite = {{ at = [0, 0], art = {{ {art} }} }} }},");
    assert!(
        refusal(&sprite("kind = \"ship\", width = 256").repeat(10_000))
            .contains("sprites is 10000")
    );
    let large = format!("png = \"{}\"", BASE64_STANDARD.encode(disc(600, [0; 4])));
    assert!(refusal(&sprite(&large)).contains("the limit is 256×256"));
    let deep = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    assert!(refusal(&deep).contains("recurs"), "{}", refusal(&deep));
}

#[test]
fn a_dropped_scene_file_opens_and_one_past_the_limit_does_not() {
    let folder = Folder::new();
    let mut screen = Screen::at("tiles", 1);
    screen.drop_file(&folder.file("big.toml", &vec![b'#'; MAX_BYTES + 1]));
    screen.wait_for("big.toml was not opened: it is larger than 1 MB");
    assert_eq!(screen.place(), "tiles");
    screen.drop_file(&folder.file("Scene.TOML", SCENE.as_bytes()));
    screen.wait_for("Square both sides");
    assert_eq!(screen.fact("dy"), "-80.4");
}

pub fn scene_of(visit: Visit) -> SavedScene {
    let Opening::Scene(scene) = visit.opening else { panic!("the visit brings no scene") };
    scene
}
