//! The 2D collision tests and game loops that the hitlab tutorial teaches.
//!
//! - [`shapes`] holds the plain data: rectangles, circles, segments, polygons and bit masks.
//! - [`collide`] answers whether two shapes hit, how deep and when, and which pairs of a crowd do.
//! - [`timing`] decides when a game's world moves.
//!
//! Depend on hitlab with `default-features = false` to get these three without the app.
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
//! - Pixels are half-open cells, so a point lies in exactly one.
//! - Time is a [`Duration`](std::time::Duration), and always an argument: nothing here
//!   reads a clock.

pub use glam;

#[warn(missing_docs)]
pub mod collide;
#[warn(missing_docs)]
pub mod shapes;
#[warn(missing_docs)]
pub mod timing;

// The app's modules are public for the binary and the tests, and are not supported API.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod assets;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod bugs;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod course;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod exercises;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod host;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod player;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod scene;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod sim;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod topics;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod trace;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod workshop;
