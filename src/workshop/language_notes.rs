//! What a learner needs to know of the language that they write an exercise in.

use egui::Ui;

use crate::course::prose_of;
use crate::exercises::ScriptLanguage;
use crate::player::TextPane;
use crate::ui::controls::callout;
use crate::ui::prose::Reading;
use crate::ui::theme::Palette;

const PYTHON: &str = "\
- It is real Python. Write helpers with `def`, above or below your function.
- `Vec2`, `Circle`, `Rect` and `Segment` are those of the lessons. Points have `+`, `-`, `dot` and `length()`.
- You have `clamp(x, low, high)`, and `math` as in `math.sqrt(x)`.
- `print(x)` shows a value beside the editor.";

const JAVASCRIPT: &str = "\
- It is real JavaScript. Write helpers with `function`, above or below yours.
- `Vec2`, `Circle`, `Rect` and `Segment` are those of the lessons. Points have `add`, `sub`, `scale`, `dot` and `length()`.
- You have `clamp(x, low, high)`, and `Math` as in `Math.sqrt(x)`.
- `console.log(x)` shows a value beside the editor.";

const RHAI: &str = "\
- No types and no `mut`: write `let x = 1;`.
- The last expression is the answer, or use `return`.
- `2` and `2.0` mix freely, but `7 / 2` is 3.
- You have `sqrt`, `abs`, `min`, `max`, `clamp`, `floor`, `ceil` and `vec2(x, y)`.
- Write helpers with `fn`. They see only their own arguments.
- `print(x)` shows a value beside the editor.";

pub fn show(ui: &mut Ui, language: ScriptLanguage, pane: &mut TextPane, reading: Reading) {
    let (heading, notes) = match language {
        ScriptLanguage::Python => ("Python in hitlab", PYTHON),
        ScriptLanguage::JavaScript => ("JavaScript in hitlab", JAVASCRIPT),
        ScriptLanguage::Rhai => ("Rhai is nearly Rust", RHAI),
    };
    callout(ui, heading, Palette::of(ui).muted, |ui| pane.write(ui, &prose_of(notes), reading));
}
