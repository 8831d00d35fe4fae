//! The 2D collision tests and game loops that the hitlab tutorial teaches.
//!
//! - [`shapes`] holds the plain data: rectangles, circles, segments, capsules, turned boxes,
//!   polygons, outlines and bit masks.
//! - [`collide`] answers whether two shapes hit, how deep, how far apart and when, and which pairs of a crowd do.
//! - [`timing`] decides when a game's world moves.
//! - [`character`] moves a platformer's hero among walls, slopes and platforms.
//!
//! Depend on hitlab with `default-features = false` to get these four without the app.
//!
//! ```
//! use hitlab::collide::circle_rect;
//! use hitlab::glam::vec2;
//! use hitlab::shapes::{Circle, Rect};
//!
//! let wall = Rect::from_corners(vec2(0.0, 0.0), vec2(10.0, 10.0));
//! let ball = Circle::new(vec2(13.0, 14.0), 5.0);
//! assert!(circle_rect(ball, wall));
//! ```
//!
//! # Conventions
//!
//! - x points right and y points down.
//! - Shapes are solid and closed: touching is a hit, and so is lying wholly inside.
//!   A shape of zero size is valid.
//! - Verdicts are exact for whole coordinates within ±1000. Elsewhere `f32` rounding may
//!   decide a near-touch. At that scale a `t`, a `depth` and a `normal` are good to 0.001.
//! - A turned box has whole corners only at a quarter turn, so at other angles rounding decides.
//! - Pixels are half-open cells, so a point lies in exactly one.
//! - Time is a [`Duration`](std::time::Duration), and always an argument: nothing here
//!   reads a clock.

pub use glam;

#[warn(missing_docs)]
pub mod character;
#[warn(missing_docs)]
pub mod collide;
#[warn(missing_docs)]
pub mod shapes;
#[warn(missing_docs)]
pub mod timing;

// The library's unit tests need nothing of the app, so their build leaves it out.
#[cfg(all(feature = "app", not(test)))]
mod app;
#[cfg(all(feature = "app", not(test)))]
#[cfg_attr(target_arch = "wasm32", allow(unused, reason = "some is for the command line"))]
mod assets;
#[cfg(all(feature = "app", not(test), not(target_arch = "wasm32")))]
mod cli;
#[cfg(all(feature = "app", not(test)))]
#[cfg_attr(target_arch = "wasm32", allow(unused, reason = "some is for the command line"))]
mod course;
#[cfg(all(feature = "app", not(test)))]
#[cfg_attr(target_arch = "wasm32", allow(unused, reason = "some is for the command line"))]
mod code;
#[cfg(all(feature = "app", not(test)))]
#[cfg_attr(target_arch = "wasm32", allow(unused, reason = "some is for the command line"))]
mod exercises;
#[cfg(all(feature = "app", not(test)))]
mod host;
#[cfg(all(feature = "app", not(test)))]
#[cfg_attr(target_arch = "wasm32", allow(unused, reason = "some is for the command line"))]
mod marking;
#[cfg(all(feature = "app", not(test)))]
#[cfg_attr(target_arch = "wasm32", allow(unused, reason = "some is for the command line"))]
mod pages;
#[cfg(all(feature = "app", not(test)))]
mod player;
#[cfg(all(feature = "app", not(test)))]
mod print;
#[cfg(all(feature = "app", not(test)))]
mod runner;
#[cfg(all(feature = "app", not(test)))]
mod scene;
#[cfg(all(feature = "app", not(test)))]
mod sim;
#[cfg(all(feature = "app", not(test)))]
mod topics;
#[cfg(all(feature = "app", not(test)))]
mod toys;
#[cfg(all(feature = "app", not(test)))]
mod trace;
#[cfg(all(feature = "app", not(test)))]
mod ui;
#[cfg(all(feature = "app", not(test)))]
mod workshop;

#[cfg(all(feature = "app", not(test)))]
#[doc(hidden)]
pub mod internal;
