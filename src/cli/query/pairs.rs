//! The query that asks which of many circles or rects hit.

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::json;

use super::Reply;
use super::fields::Fields;
use super::shapes::{circle, rect};
use crate::collide::{
    all_pairs, all_rect_pairs, circle_circle, fast, grid_rect_pairs, sweep_pairs, sweep_rect_pairs,
};
use crate::shapes::{Cells, Circle, Rect, TileGrid};

const MAX_SHAPES: usize = 100_000;
/// Pairs that have to be tested. They bound the time and the memory that are needed.
const MAX_CLOSE_PAIRS: u64 = 30_000_000;
const MAX_PAIRS: usize = 2_000_000;
/// Each method but the tree takes minutes on some larger crowd, and all give the same pairs.
const MAX_FOR_ANY_METHOD: usize = 5_000;

type Pairs = Vec<[usize; 2]>;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Method {
    All,
    Grid,
    Sweep,
    Tree,
}

impl Method {
    fn for_crowd_of(self, count: usize) -> Self {
        if count > MAX_FOR_ANY_METHOD { Self::Tree } else { self }
    }
}

pub fn pairs(fields: &mut Fields) -> Reply {
    let method = fields.take("method")?;
    // A query with `circles` has always been free to carry other fields.
    let name = if fields.has("rects") && !fields.has("circles") { "rects" } else { "circles" };
    let found = match name {
        "rects" => of_rects(&crowd(fields, name, rect)?, method),
        _ => of_circles(&crowd(fields, name, circle)?, method),
    };
    let mut pairs = found.map_err(|cause| format!("`{name}`: {cause}"))?;
    pairs.sort_unstable();
    Ok(json!({ "pairs": pairs }))
}

fn crowd<T>(
    fields: &mut Fields,
    name: &str,
    read: fn(Vec<f64>) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let written: Vec<Vec<f64>> = fields.take(name)?;
    if written.len() > MAX_SHAPES {
        return Err(format!("`{name}`: there may be at most {MAX_SHAPES}"));
    }
    let checked =
        |(index, numbers)| read(numbers).map_err(|cause| format!("`{name}[{index}]`: {cause}"));
    written.into_iter().enumerate().map(checked).collect()
}

fn too_close() -> String {
    format!("more than {MAX_CLOSE_PAIRS} pairs lie close together")
}

fn too_many() -> String {
    format!("more than {MAX_PAIRS} pairs touch")
}

/// The tree goes first, since only it can give up half way.
fn of_circles(circles: &[Circle], method: Method) -> Result<Pairs, String> {
    let boxes: Vec<Rect> = circles.iter().map(|circle| circle.loose_bounds()).collect();
    let pairs = by_tree(&boxes, |[i, j]| circle_circle(circles[i], circles[j]))?;
    Ok(match method.for_crowd_of(circles.len()) {
        Method::Tree => pairs,
        Method::All => all_pairs(circles),
        Method::Grid => fast::grid_pairs(circles, Cells::grid_for(circles)),
        Method::Sweep => sweep_pairs(circles),
    })
}

fn of_rects(rects: &[Rect], method: Method) -> Result<Pairs, String> {
    let pairs = by_tree(rects, |_| true)?;
    Ok(match method.for_crowd_of(rects.len()) {
        Method::Tree => pairs,
        Method::All => all_rect_pairs(rects),
        Method::Grid => grid_rect_pairs(rects, grid_for(rects)),
        Method::Sweep => sweep_rect_pairs(rects),
    })
}

/// `hits` is asked about each pair whose boxes hit.
fn by_tree(boxes: &[Rect], hits: impl Fn([usize; 2]) -> bool) -> Result<Pairs, String> {
    let mut pairs = Vec::new();
    let mut tests = 0;
    let search = fast::visit_rect_pairs(boxes, |pair| {
        tests += 1;
        pairs.extend(hits(pair).then_some(pair));
        if tests > MAX_CLOSE_PAIRS {
            return ControlFlow::Break(too_close());
        }
        if pairs.len() > MAX_PAIRS {
            return ControlFlow::Break(too_many());
        }
        ControlFlow::Continue(())
    });
    search.break_value().map_or(Ok(pairs), Err)
}

/// The grid that would suit the circles around them.
fn grid_for(rects: &[Rect]) -> TileGrid {
    let around = |rect: &Rect| Circle::new(rect.center(), rect.size().max_element() / 2.0);
    Cells::grid_for(&rects.iter().map(around).collect::<Vec<_>>())
}
