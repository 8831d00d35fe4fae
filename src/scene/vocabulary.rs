//! The names by which a lesson file reaches a topic, and the types that stand for them in Rust.

use std::fmt::Debug;

/// Declares a topic's `VOCABULARY`, its modules `part` and `layer`, and its enums `Listing` and
/// `Bug`. The quoted names are what lesson files use, so a released one must stay.
macro_rules! vocabulary {
    (
        slug = $slug:literal;
        parts { $($part:ident = ($part_name:literal, $role:ident),)* }
        layers { $($layer:ident = $layer_name:literal,)* }
        listings { $($listing:ident = ($listing_name:literal, $label:literal),)+ }
        bugs { $($bug:ident = $bug_name:literal,)* }
    ) => {
        const VOCABULARY: $crate::scene::Vocabulary = $crate::scene::Vocabulary {
            panel: $slug,
            parts: &[$(part::$part),*],
            layers: &[$(layer::$layer.name),*],
            listings: &[$(($listing_name, $label)),+],
            bugs: &[$($bug_name),*],
        };

        pub mod part {
            use $crate::scene::{Part, Role};
            $(pub const $part: Part = Part { name: $part_name, role: Role::$role };)*
        }

        pub mod layer {
            $(pub const $layer: $crate::scene::Layer = $crate::scene::Layer { name: $layer_name };)*
        }

        $crate::scene::vocabulary!(@named Listing { $($listing = $listing_name,)+ });
        $crate::scene::vocabulary!(@named Bug { $($bug = $bug_name,)* });
    };
    (@named $enum:ident { $($variant:ident = $name:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $enum {
            $($variant,)*
        }

        impl $crate::scene::Named for $enum {
            const ALL: &'static [Self] = &[$(Self::$variant),*];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}
pub(crate) use vocabulary;

/// All of a topic's names but its facts, for the code that checks a lesson file.
#[derive(Debug)]
pub struct Vocabulary {
    pub panel: &'static str,
    pub parts: &'static [Part],
    pub layers: &'static [&'static str],
    /// The tabs of the code view, as name and label. The first is the default.
    pub listings: &'static [(&'static str, &'static str)],
    pub bugs: &'static [&'static str],
}

impl Vocabulary {
    pub fn role_of(&self, name: &str) -> Option<Role> {
        self.parts.iter().find(|part| part.name == name).map(|part| part.role)
    }
}

/// Something in a figure that prose can point at. A variable of the same name has its colour too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub name: &'static str,
    pub role: Role,
}

/// Some of a figure, or some controls, that only the steps which ask for it have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    pub name: &'static str,
}

/// Decides a colour, which is the same in prose, figure and code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    A,
    B,
    Construction,
    Hit,
    Plain,
}

/// An enum whose variants have names in lesson files: a topic's bugs, or its listings.
pub trait Named: Copy + Debug + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// # Panics
    ///
    /// If the name has not been checked against the topic's [`Vocabulary`], and is wrong.
    fn named(name: &str) -> Self {
        let found = Self::ALL.iter().find(|variant| variant.name() == name);
        *found.expect("a name is checked when its file is read")
    }
}
