//! Sprite sheets, animations, the other picture formats, and a colour key's tolerance.

use std::io::Cursor;

use image::codecs::gif::GifEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::{Frame, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use serde_json::{Value, json};

use crate::mask_command::mask;
use crate::own_art::drop_file;
use crate::pngs::Folder;
use crate::screen::{LAPTOP, Screen};

const SIDE: u32 = 16;

/// Frame n has a bar that is 12 pixels high, and n wide.
fn frame(number: u32) -> RgbaImage {
    let is_solid = |x, y| (2..2 + number).contains(&x) && (2..14).contains(&y);
    RgbaImage::from_fn(SIDE, SIDE, |x, y| Rgba([0, 0, 0, if is_solid(x, y) { 255 } else { 0 }]))
}

/// Three frames across, and two down.
fn sheet(format: ImageFormat) -> Vec<u8> {
    let frames: Vec<RgbaImage> = (1..=6).map(frame).collect();
    let pixel = |x: u32, y: u32| frames[(y / SIDE * 3 + x / SIDE) as usize][(x % SIDE, y % SIDE)];
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_fn(3 * SIDE, 2 * SIDE, pixel).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn animation() -> Vec<u8> {
    let mut bytes = Vec::new();
    GifEncoder::new(&mut bytes).encode_frames((1..=4).map(frame).map(Frame::new)).unwrap();
    bytes
}

fn is_ball(x: u32, y: u32) -> bool {
    (2 * x).abs_diff(15).pow(2) + (2 * y).abs_diff(15).pow(2) <= 100
}

fn ball_jpeg() -> Vec<u8> {
    let colour = |x, y| Rgb(if is_ball(x, y) { [20, 20, 20] } else { [250, 250, 250] });
    let mut bytes = Vec::new();
    let picture = RgbImage::from_fn(SIDE, SIDE, colour);
    JpegEncoder::new_with_quality(&mut bytes, 60).encode_image(&picture).unwrap();
    bytes
}

fn solid_in(text: &str) -> usize {
    text.matches('#').count()
}

#[test]
fn every_format_gives_each_frame_of_a_sheet_and_its_mirror_image() {
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP] {
        let fifth = |flags: &[&str]| {
            let flags = [&["--grid", "16x16", "--frame", "5"], flags].concat();
            mask("a.picture", &sheet(format), &flags).out.lines().nth(2).unwrap().to_owned()
        };
        assert_eq!(fifth(&[]), "..#####.........", "{format:?}");
        assert_eq!(fifth(&["--flip"]), ".........#####..", "{format:?}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_in_every_format() {
    let sheets = [ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP].map(sheet);
    for file in sheets.into_iter().chain([ball_jpeg(), animation()]) {
        let ran = mask("cut", &file[..file.len() * 2 / 3], &[]);
        assert!(ran.status == Some(1) && ran.err.contains("the file is "), "{}", ran.err);
    }
}

#[test]
fn a_sheet_and_an_animation_say_how_to_get_one_frame() {
    let whole = mask("hero.png", &sheet(ImageFormat::Png), &[]);
    assert!(whole.err.contains("a sheet of 6 frames") && whole.err.contains("--grid 16x16"));
    assert!(mask("hero.gif", &animation(), &[]).err.contains("the first of 4 frames"));
    assert_eq!(solid_in(&mask("hero.gif", &animation(), &["--frame", "3"]).out), 36);
}

#[test]
fn a_bad_grid_or_frame_is_refused_with_its_cause() {
    let still = sheet(ImageFormat::Png);
    for (file, flags, cause) in [
        (
            &still,
            &["--grid", "15x16"][..],
            "frames of 15×16 do not fill the picture, which is 48×32",
        ),
        (&still, &["--grid", "16x16", "--frame", "7"], "no frame 7: the frames go from 1 to 6"),
        (&still, &["--grid", "16x16", "--frame", "0"], "no frame 0"),
        (&still, &["--frame", "2"], "without a grid"),
        (&still, &["--grid", "0x16"], "as in 32x48"),
        (&animation(), &["--frame", "5"], "from 1 to 4"),
        (&animation(), &["--grid", "8x8"], "a size of their own: 16×16"),
    ] {
        let ran = mask("hero", file, flags);
        assert!(
            ran.status != Some(0) && ran.out.is_empty() && ran.err.contains(cause),
            "{}",
            ran.err
        );
    }
}

#[test]
fn the_key_that_is_suggested_for_a_jpeg_leaves_just_the_ball() {
    let advice = mask("ball.jpg", &ball_jpeg(), &[]).err;
    let flags: Vec<&str> =
        advice.split_once("pass ").unwrap().1.trim().trim_end_matches('.').split(' ').collect();
    let ball = (0..SIDE * SIDE).filter(|index| is_ball(index % SIDE, index / SIDE)).count();
    assert_eq!(solid_in(&mask("ball.jpg", &ball_jpeg(), &flags).out), ball);

    let key_alone = mask("ball.jpg", &ball_jpeg(), &flags[..2]);
    assert!(solid_in(&key_alone.out) > ball && key_alone.err.contains("pass --tolerance"));
}

#[test]
fn a_dropped_sheet_asks_for_its_grid_and_keeps_its_frame_over_a_restart() {
    let home = Folder::new();
    let mut screen = Screen::at_home(home.0.path());
    screen.follow("compound/6");
    drop_file(&mut screen, &sheet(ImageFormat::Png));
    screen.assert_says("This looks like a sheet of 6 frames.");
    screen.click_first("Cut");
    screen.set_slider("Frame", 4.0);
    assert_eq!(screen.fact("solid"), "48");

    let mut screen = Screen::at_home(home.0.path());
    assert_eq!(screen.fact("solid"), "48");
    screen.set_slider("Frame", 6.0);
    assert_eq!(screen.fact("solid"), "72");
}

#[test]
fn a_dropped_animation_offers_its_frames() {
    let mut screen = Screen::at("pixel-masks", 2);
    drop_file(&mut screen, &animation());
    screen.set_slider("Frame", 3.0);
    assert_eq!(screen.fact("a_solid"), "36");
}

#[test]
fn boxes_that_are_put_on_a_sheet_of_ones_own_are_exported() {
    let mut screen = Screen::sized("hitboxes/own-sheet", LAPTOP);
    drop_file(&mut screen, &sheet(ImageFormat::Png));
    screen.click_first("Cut");
    screen.set_slider("Frame", 2.0);
    screen.toggle("Hitbox");
    let boxes: Value = serde_json::from_str(&screen.copied_by("Copy the boxes")).unwrap();
    assert_eq!([&boxes["name"], &boxes["frame_width"]], [&json!("My ship"), &json!(16)]);
    let hitboxes: Vec<&Value> =
        boxes["frames"].as_array().unwrap().iter().map(|it| &it["hitbox"]).collect();
    let placed = json!({"x": 10, "y": 6, "width": 5, "height": 4});
    let none = &Value::Null;
    assert_eq!(hitboxes, [none, &placed, none, none, none, none]);
}

#[test]
fn a_sheet_is_let_go_once_another_is_cut() {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(4, 4).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let [first, second] = ["a", "b"]
        .map(|name| hitlab::internal::Import::decode(name, png.get_ref().clone()).unwrap());
    let decoded = std::sync::Arc::downgrade(&first.file().unwrap().sheet());
    second.recut(Default::default()).unwrap();
    assert!(decoded.upgrade().is_none());
}
