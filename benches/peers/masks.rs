use std::cell::RefCell;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use hitlab::collide::{self, fast};
use hitlab::glam::{IVec2, ivec2};
use hitlab::shapes::Mask;

use crate::race::{fractions, race, report};

/// An odd way off, so that two patterns on the same colour of a chequerboard never meet.
const MISSING: IVec2 = ivec2(5, 2);
const MEETING: IVec2 = ivec2(5, 3);
/// The boxes settle this at once, so its time is that of Python and the pipe.
const FAR: IVec2 = ivec2(9999, 0);

pub fn run() {
    let import = Command::new("python3").args(["-c", "import pygame"]).output();
    if !import.is_ok_and(|output| output.status.success()) {
        return println!("pygame-ce is not installed for `python3`, so masks are left out.");
    }
    let mut random = fractions();
    for side in [64, 256, 1024] {
        let [a, b] =
            [(); 2].map(|()| Mask::from_fn(side, side, |x, y| (x + y) % 2 == 0 && random() < 0.8));
        let pygame = RefCell::new(Pygame::with(&a, &b));
        let ask = |method, offset, calls| pygame.borrow_mut().ask(method, offset, calls);
        assert_eq!(ask("overlap", MISSING, 0), 0);
        assert!(!fast::masks_hit(&a, &b, MISSING) && !collide::masks_hit(&a, &b, MISSING));
        assert_eq!(
            [fast::overlap_area(&a, &b, MEETING), collide::overlap_area(&a, &b, MEETING)],
            [ask("overlap_area", MEETING, 0) as u32; 2]
        );

        let calls = 100_000_000 / usize::from(side).pow(2);
        let repeat = |call: &dyn Fn(&Mask) -> usize| (0..calls).map(|_| call(black_box(&a))).sum();
        let [miss, shown_miss, area, peer_miss, far_miss, peer_area, far_area] = race([
            &mut || repeat(&|a| fast::masks_hit(a, &b, black_box(MISSING)).into()),
            &mut || repeat(&|a| collide::masks_hit(a, &b, black_box(MISSING)).into()),
            &mut || repeat(&|a| fast::overlap_area(a, &b, black_box(MEETING)) as usize),
            &mut || ask("overlap", MISSING, calls),
            &mut || ask("overlap", FAR, calls),
            &mut || ask("overlap_area", MEETING, calls),
            &mut || ask("overlap_area", FAR, calls),
        ])
        .map(|time| time / calls as f64);
        let peer_miss = peer_miss - far_miss;
        report(&format!("Mask miss, {side}²"), miss, "pygame-ce", peer_miss);
        report(&format!("Mask miss, {side}², as shown"), shown_miss, "pygame-ce", peer_miss);
        report(&format!("Mask area, {side}²"), area, "pygame-ce", peer_area - far_area);
    }
}

/// `pygame_masks.py`, running.
struct Pygame {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Pygame {
    fn with(a: &Mask, b: &Mask) -> Self {
        let mut process = Command::new("python3")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/pygame_masks.py"))
            .env("PYGAME_HIDE_SUPPORT_PROMPT", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("python3 starts");
        let replies = BufReader::new(process.stdout.take().expect("a pipe"));
        let mut pygame = Self { process, replies };
        for mask in [a, b] {
            pygame.send(&mask.to_string().replace('\n', " "));
        }
        pygame
    }

    fn send(&mut self, line: &str) {
        let pipe = self.process.stdin.as_mut().expect("a pipe");
        pipe.write_all(format!("{line}\n").as_bytes()).expect("the script listens");
    }

    /// Returns the method's answer, once it has been called this often.
    fn ask(&mut self, method: &str, offset: IVec2, calls: usize) -> usize {
        self.send(&format!("{method} {} {} {calls}", offset.x, offset.y));
        let mut reply = String::new();
        self.replies.read_line(&mut reply).expect("the script answers");
        reply.trim().parse().expect("a number")
    }
}

impl Drop for Pygame {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        self.process.wait().expect("the script ends");
    }
}
