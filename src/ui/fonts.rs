//! The three faces: Inter, Inter bold and Hack.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};

pub const REGULAR_WEIGHT: f32 = 420.0;
pub const BOLD_WEIGHT: f32 = 680.0;
const BOLD: &str = "bold";
// `build/fonts.rs` says which characters they keep. Inter keeps no weight under 400.
pub const INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));
pub const HACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/hack.ttf"));

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn definitions() -> FontDefinitions {
    let inter = |weight: f32| {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        FontData::from_static(INTER).tweak(tweak)
    };
    let mut fonts = FontDefinitions::empty();
    for (family, name, data) in [
        (FontFamily::Proportional, "regular", inter(REGULAR_WEIGHT)),
        (FontFamily::Name(BOLD.into()), BOLD, inter(BOLD_WEIGHT)),
        (FontFamily::Monospace, "mono", FontData::from_static(HACK)),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    fonts
}
