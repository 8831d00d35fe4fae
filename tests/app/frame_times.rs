//! A game's own frame times, from a file or pasted, and then as the lag of another lesson.

use egui_kittest::kittest::Queryable;

use crate::command_line::{Ran, hitlab};
use crate::pngs::Folder;
use crate::screen::{LAPTOP, PHONE, Screen};

const CLEAN: &str = "lag = { pattern_ms = [16.7, 33.25, 17] }\n";

fn frames(bytes: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    let folder = Folder::new();
    let file = folder.file("times.csv", bytes.as_ref());
    hitlab(&[&["frames", file.to_str().unwrap()], flags].concat(), "")
}

#[test]
fn times_read_the_same_however_they_were_saved() {
    for text in [
        "16.7\n33.25\n17\n",
        "\u{feff}16.7\r\n33.25\r\n\r\n17",
        "16.7\r33.25\r17\r",
        "16,7\n33,25\n17\n",
        " 16.7 ms\n33.25ms \n17 ms\n",
        "[16.7, 33.25, 17]\n",
        "16.7 33.25 17",
        "16,7, 33,25, 17\n",
        "16,7 ms 33,25 ms 17 ms",
        "16.7,33.25,17",
        "dt / s\n0.0167\n0.03325\n0.017\n",
        "# my game\nms\n16.7\n33.25\n17\n",
        "frame,frame_ms\n1,16.7\n2,33.25\n3,17\n",
        "Bild;Frametime (ms)\r\n1;16,7\r\n2;33,25\r\n3;17\r\n",
        "pygame 2.6.1 (SDL 2.28.4, Python 3.12.3)\nHello from the pygame community.\n16.7\n33.25\n17\n",
        "My game, level one\n;\nframe;ms\n1;16,7\n2;33,25\n3;17\n",
        "program,ms\npygame 2,16.7\npygame 2,33.25\nmine,17\n",
        "sep=;\nframe;ms\n1;16,7\n2;33,25\n3;17\n",
        "frame\tdt_us\n1\t16700\n2\t33250\n3\t17000\n",
        "\"delta (s)\",\"note\"\n\"0,0167\",\"a, b\"\n0.03325,\n0.017,x\n,\n",
        "Application,TimeInSeconds,MsBetweenPresents,MsUntilDisplayed\ng,0,NA,3\ng,1,16.7,3\ng,2,33.25,NA\ng,3,17,3\n",
    ] {
        let ran = frames(text, &[]);
        assert_eq!((ran.out.as_str(), ran.err.as_str()), (CLEAN, ""), "{text:?}");
    }
}

#[test]
fn an_unclear_column_or_unit_is_asked_for() {
    let two_columns = "cpu,gpu\n1,16.7\n2,33.25\n3,17\n";
    for (text, flags, question) in [
        (
            two_columns,
            &[][..],
            "which column has the frame times? Add --column, with one of: cpu, gpu",
        ),
        (two_columns, &["--column", "GPU"], "what is the unit of `gpu`?"),
        ("0.0167\n0.0333\n", &[], "what is the unit"),
        ("1,16\n2,33\n3,17\n", &[], "which column"),
        ("100,16\n101,33\n102,17\n103,16\n104,17\n", &[], "which column"),
        ("1,16\n2,33\n3,17\n5,16\n", &[], "which column"),
        ("player's frametime\n16\n17\n", &[], "what is the unit"),
    ] {
        let ran = frames(text, flags);
        assert!(ran.status == Some(1) && ran.err.contains(question), "{text:?}: {}", ran.err);
    }
    assert_eq!(frames(two_columns, &["--column", "gpu", "--unit", "ms"]).out, CLEAN);
}

#[test]
fn a_heading_may_spell_out_frames_a_second() {
    for heading in ["frames/s", "Frames per second", "fps"] {
        assert_eq!(
            frames(format!("{heading}\n50\n25\n"), &[]).out,
            "lag = { pattern_ms = [20, 40] }\n"
        );
    }
}

#[test]
fn bad_times_are_refused_with_their_line_and_cause() {
    for (bytes, cause) in [
        (&b""[..], "it has no frame times"),
        (b"ms\n", "it has no frame times"),
        (b"16\n\n17\nfast\n", "line 4: `fast` is not a number"),
        (b"My game\n\nms\n16\nfast\n", "line 5: `fast` is not a number"),
        (b"16\n17\n-3", "line 3: a frame cannot take -3"),
        (b"16\n17\nNaN\n", "line 3: `NaN` is not a number"),
        (b"frame,ms\n1,16\n2\n", "line 3: the frame time is missing"),
        (b"frame,ms\n1,16,7\n", "line 2: it has more cells than the header"),
        (b"ms\n16700\n16800\n", "most of its frames are not from 1 to 500 ms"),
        (b"\xff\xfe1\x006\x00", "not UTF-8"),
        (&vec![b'\n'; (8 << 20) + 1], "larger than 8 MB"),
    ] {
        let ran = frames(bytes, &[]);
        assert!(ran.status == Some(1) && ran.err.contains(cause), "{cause} is not in {}", ran.err);
    }
}

#[test]
fn what_is_left_out_or_changed_is_said() {
    assert!(frames("0\n16\n33\n50\n66\n83\n", &[]).err.contains("clock readings"));
    let ran = frames("900\n".to_owned() + "16\n".repeat(2999).as_str(), &[]);
    assert!(ran.err.contains("Only the first 2,000 of 3,000 frames are used."), "{}", ran.err);
    assert!(ran.err.contains("brought within 1 to 500 ms: 1."), "{}", ran.err);
    assert!(
        ran.out.starts_with("lag = { pattern_ms = [500, 16, ")
            && ran.out.split(',').count() == 2000
    );
}

#[test]
fn a_dropped_file_is_asked_about_and_then_is_the_lag_of_every_time_lesson() {
    let folder = Folder::new();
    let mut screen = Screen::sized("pacing/own", LAPTOP);
    screen.drop_file(&folder.file("log.csv", b"cpu;gpu\n1;0,02\n2;0,05\n"));
    screen.wait_for("Which column?");
    screen.click("gpu");
    screen.click("Seconds");
    assert_eq!([screen.fact("own_frames"), screen.fact("own_longest")], ["2", "50"]);

    let time_lessons = hitlab::internal::COURSE.iter().filter(|entry| entry.chapter == "Time");
    for entry in time_lessons {
        let offers = |step: &hitlab::internal::Step| {
            screen.follow(&format!("{}/{}", entry.slug(), step.id));
            if screen.has_button("More…") && !screen.has_button("Use your frame times") {
                screen.click("More…");
            }
            ["Yours", "Use your frame times"].into_iter().find(|name| screen.has_button(name))
        };
        let button = entry.lesson().steps.iter().find_map(offers);
        let button = button.unwrap_or_else(|| panic!("{} does not offer them", entry.slug()));
        screen.click(button);
        assert_eq!(screen.saved_scene().scene["lag"]["pattern_ms"].to_string(), "[20, 50]");
    }
}

#[test]
fn pasted_times_that_are_refused_stay_to_be_put_right() {
    for size in [LAPTOP, PHONE] {
        let mut screen = Screen::sized("pacing/own", size);
        screen.click("Paste");
        screen.type_into("Frame times", "-12");
        screen.click("Use these");
        screen.assert_says("a frame cannot take -12");
        screen.type_into("Frame times", "12");
        screen.click("Use these");
        assert_eq!(screen.fact("own_longest"), "12");
    }
}

#[test]
fn the_window_records_its_own_frames_and_then_rests() {
    let mut screen = Screen::sized("pacing/own", LAPTOP);
    screen.click("Record this window");
    screen.wait(3.5);
    assert_eq!(screen.fact("has_own"), "true");
    assert!(!screen.0.ctx.has_requested_repaint());
}

#[test]
fn on_a_phone_a_refused_paste_leaves_room_to_put_it_right() {
    let mut screen = Screen::sized("pacing/own", PHONE);
    screen.click("Paste");
    screen.replace_text("Frame times", "fast");
    screen.click("Use these");
    screen.assert_says("Not read");
    let field = screen.0.get_by_label("Frame times").rect();
    assert!(field.width() > 200.0 && field.right() < PHONE.x, "{field:?}");
    let texts = screen.texts();
    let typed = texts.iter().find(|text| text.text == "fast").unwrap();
    assert!(typed.clip.contains_rect(typed.rect));
}
