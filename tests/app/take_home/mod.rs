//! `hitlab game`: the program to take home plays just as the app does.

use hitlab::internal::{Dice, Language, Topic, WholeGame, in_millis, read_setup};
use serde_json::json;

use crate::command_line::{Ran, hitlab};
use crate::languages::tools::{Bench, has_pygame, is_installed};
use crate::pngs::Folder;
use crate::screen::{LAPTOP, Screen};
use crate::sharing::share;
use crate::whole_game::random_scene;

const NAME: &str = r#"</script> "Zoë's" """ \n ${1} `x` @LEVEL "@SIGNS" 🙂"#;

/// The window's title, whether the game is won, and the numbers that the replays print.
type Ending = (String, bool, [f64; 6]);

fn game_of(scene: &toml::Table, language: &str) -> Ran {
    let mut file = "version = 2\nlesson = 'whole-game'".parse::<toml::Table>().unwrap();
    file.insert("scene".to_owned(), scene.clone().into());
    let folder = Folder::new();
    let path = folder.file("level.toml", file.to_string().as_bytes());
    hitlab(&["game", path.to_str().unwrap(), "--language", language], "")
}

/// The lesson's own way to the flag, and random keys on random levels.
fn scenes() -> Vec<toml::Table> {
    let mut screen = Screen::sized("whole-game/flag", LAPTOP);
    screen.click("Show me");
    assert_eq!(screen.fact("has_won"), "true");
    let mut scenes = vec![screen.saved_scene().scene];
    scenes.extend((0..crate::effort::scaled(2)).map(|seed| random_scene(&mut Dice::new(seed, 0))));
    scenes[1].insert("name".to_owned(), NAME.into());
    scenes
}

/// Plays a scene in the app, and writes down each frame's time and keys.
fn ending_in_app(scene: &toml::Table, bench: &Bench) -> Ending {
    let setup: WholeGame = read_setup(scene).unwrap();
    let changes: Vec<(f64, String)> = scene["keys"].clone().try_into().unwrap();
    let lane = setup.run(None).lane;
    let frames = lane.frames.iter().map(|frame| {
        let held = changes.iter().rfind(|(at, _)| *at <= in_millis(frame.time.start));
        json!([frame.time.length.as_millis() as u64, held.map_or("", |(_, letters)| letters)])
    });
    bench.write("frames.json", &json!(frames.collect::<Vec<_>>()).to_string());
    let game = &lane.last().state.game;
    let [x, y] = game.hero.position.to_array().map(f64::from);
    let counts = [game.ticks, game.health.hearts, game.coins.len() as i32, game.restarts];
    let [ticks, hearts, coins, restarts] = counts.map(f64::from);
    (setup.name, game.has_won, [x, y, ticks, hearts, coins, restarts])
}

fn assert_ends_as_in_the_app(language: &str, file: &str, replay: [&str; 2], command: &str) {
    for scene in scenes() {
        let bench = Bench::new();
        let expected = ending_in_app(&scene, &bench);
        bench.write(file, &game_of(&scene, language).out);
        bench.write(replay[0], replay[1]);
        let ending: Ending = serde_json::from_str(&bench.run(command)).unwrap();
        assert_eq!(ending, expected, "{scene}");
    }
}

#[test]
fn the_pygame_program_ends_where_the_app_ends() {
    if has_pygame() {
        let replay = ["replay.py", include_str!("replay.py")];
        assert_ends_as_in_the_app("python", "game.py", replay, "python3 replay.py");
    }
}

#[test]
fn the_web_page_ends_where_the_app_ends() {
    if is_installed(Language::JavaScript) {
        let replay = ["replay.js", include_str!("replay.js")];
        assert_ends_as_in_the_app("javascript", "game.html", replay, "node replay.js");
    }
}

#[test]
fn a_level_that_is_edited_by_hand_takes_spaces_for_air_and_needs_one_start() {
    if !has_pygame() {
        return;
    }
    let level = "........\n........\n........\nS......F\n########";
    let program = game_of(&toml::toml! { level = level }, "python").out;
    let bench = Bench::new();
    bench.write("read.py", "import game\ntry:\n    print(game.read_level().start)\nexcept SystemExit as cause:\n    print(cause)");
    let said = |row: &str| {
        bench.write("game.py", &program.replace("S......F", row));
        bench.run("python3 -B read.py")
    };
    assert_eq!(said("  S  o F"), said("..S..o.F"));
    assert_ne!(said("  S  o F"), said("S......F"));
    assert!(said("...").contains("exactly one S") && said("S.S").contains("exactly one S"));
}

#[test]
fn less_than_a_hundred_lines_are_written_by_hand() {
    let python = include_str!("../../../src/topics/whole_game/home/game.py");
    let script = include_str!("../../../src/topics/whole_game/home/game.js");
    let page = include_str!("../../../src/topics/whole_game/home/page.html");
    for text in [python.to_owned(), format!("{script}{page}")] {
        assert!(text.lines().filter(|line| !line.is_empty()).count() < 100);
    }
}

#[test]
fn a_share_link_gives_its_level_and_anything_else_is_refused_with_its_cause() {
    let mut screen = Screen::sized("whole-game/paint", LAPTOP);
    let link = share(&mut screen);
    assert!(hitlab(&["game", &link], "").out.contains("\n.S....................F.\n"));

    assert_eq!(hitlab(&["game", &format!("{link}?language=csharp")], "").status, Some(0));

    let other_link = share(&mut Screen::sized("circles/point", LAPTOP));
    for (arguments, cause) in [
        (&["game", &other_link][..], "it is of `circles`, and not of `whole-game`"),
        (&["game", "circles/point"], "circles/point holds no game"),
        (&["game", "--language", "csharp"], "choose python or javascript"),
    ] {
        let ran = hitlab(arguments, "");
        assert!(
            ran.status == Some(1) && ran.out.is_empty() && ran.err.contains(cause),
            "{}",
            ran.err
        );
    }
    let two_lines = game_of(&toml::toml! { name = "one\nimport os" }, "python");
    assert!(two_lines.err.contains("`name` must be one line"), "{}", two_lines.err);
}
