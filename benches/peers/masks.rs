use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};

use hitlab::collide::{self, fast};
use hitlab::glam::{IVec2, ivec2};
use hitlab::shapes::Mask;

use crate::race::{fractions, race, report};

/// An odd way off, so that two patterns on the same colour of a chequerboard never meet.
const MISSING: IVec2 = ivec2(5, 2);
const MEETING: IVec2 = ivec2(5, 3);

pub fn run() {
    let mut random = fractions();
    for side in [64, 256, 1024] {
        let [a, b] =
            [(); 2].map(|()| Mask::from_fn(side, side, |x, y| (x + y) % 2 == 0 && random() < 0.8));
        let Some([is_hit, miss_time, area, area_time]) = ask_pygame(&a, &b) else {
            return println!("pygame-ce is not installed for `python3`, so masks are left out.");
        };
        assert_eq!(is_hit, 0.0);
        assert!(!fast::masks_hit(&a, &b, MISSING) && !collide::masks_hit(&a, &b, MISSING));
        assert_eq!(
            [fast::overlap_area(&a, &b, MEETING), collide::overlap_area(&a, &b, MEETING)],
            [area as u32; 2]
        );

        let calls = 40_000_000 / usize::from(side).pow(2);
        let repeat = |call: &dyn Fn(&Mask) -> usize| (0..calls).map(|_| call(black_box(&a))).sum();
        let [miss, shown_miss, ours_area] = race([
            &mut || repeat(&|a| fast::masks_hit(a, &b, black_box(MISSING)).into()),
            &mut || repeat(&|a| collide::masks_hit(a, &b, black_box(MISSING)).into()),
            &mut || repeat(&|a| fast::overlap_area(a, &b, black_box(MEETING)) as usize),
        ])
        .map(|time| time / calls as f64);
        report(&format!("Mask miss, {side}²"), miss, "pygame-ce", miss_time);
        report(&format!("Mask miss, {side}², as shown"), shown_miss, "pygame-ce", miss_time);
        report(&format!("Mask area, {side}²"), ours_area, "pygame-ce", area_time);
    }
}

/// Whether they hit at [`MISSING`], and the area at [`MEETING`], each with its nanoseconds.
fn ask_pygame(a: &Mask, b: &Mask) -> Option<[f64; 4]> {
    let offsets =
        [MISSING, MEETING].map(|offset| offset.to_array().map(|part| part.to_string())).concat();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/pygame_masks.py");
    let mut python = Command::new("python3")
        .arg(script)
        .args(offsets)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    let sent = python.stdin.take()?.write_all(format!("{a}\n{b}").as_bytes());
    let reply =
        String::from_utf8(python.wait_with_output().ok()?.stdout).ok().filter(|_| sent.is_ok())?;
    reply.lines().last()?.split(' ').flat_map(str::parse).collect::<Vec<f64>>().try_into().ok()
}
