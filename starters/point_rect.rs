//! Check it with: rustc point_rect.rs && hitlab check point-rect -- ./point_rect

/// Whether the point is in the rectangle. Edges count, and y points down.
#[allow(unused_variables)]
fn point_rect(x: i64, y: i64, left: i64, top: i64, right: i64, bottom: i64) -> bool {
    false // Your code goes here.
}

fn main() {
    for line in std::io::stdin().lines() {
        let line = line.expect("the input is text");
        let numbers: Vec<i64> =
            line.split_whitespace().map(|word| word.parse().expect("a whole number")).collect();
        if let [x, y, left, top, right, bottom] = numbers[..] {
            println!("{}", point_rect(x, y, left, top, right, bottom));
        }
    }
}
