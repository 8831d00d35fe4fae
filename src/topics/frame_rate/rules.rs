/// Moves one pixel, however long the frame took.
pub fn move_each_frame(x: &mut u32) {
    *x += 1;
}
