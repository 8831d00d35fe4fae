//! The names by which a lesson file reaches a topic, and the types that stand for them in Rust.

use std::fmt::Debug;

/// Declares a topic's `VOCABULARY`, its modules `part` and `layer`, and its enums `Listing` and
/// `Bug`. Each has a name, which lesson files use, so a released one must stay. A label is what its
/// button says, and is free to change.
macro_rules! vocabulary {
    (
        slug = $slug:literal;
        parts { $($part:ident = ($part_name:literal, $role:ident),)* }
        layers { $($layer:ident = ($layer_name:literal, $layer_label:literal),)* }
        listings { $($listing:ident = ($listing_name:literal, $label:literal),)+ }
        bugs { $($bug:ident = ($bug_name:literal, $bug_label:literal),)* }
    ) => {
        const VOCABULARY: $crate::scene::Vocabulary = $crate::scene::Vocabulary {
            panel: $slug,
            parts: &[$(part::$part),*],
            layers: &[$(($layer_name, $layer_label)),*],
            listings: &[$(($listing_name, $label)),+],
            bugs: &[$(($bug_name, $bug_label)),*],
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
    pub layers: &'static [Labelled],
    /// The tabs of the code view. The first is the default.
    pub listings: &'static [Labelled],
    pub bugs: &'static [Labelled],
}

/// A name for lesson files, and a label for people.
pub type Labelled = (&'static str, &'static str);

impl Vocabulary {
    pub fn layer_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.layers.iter().map(|&(name, _)| name)
    }

    pub fn bug_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.bugs.iter().map(|&(name, _)| name)
    }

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
