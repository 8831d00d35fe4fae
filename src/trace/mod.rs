//! Records what a shown function did, so that figure, verdict and code view can replay it.

mod function;
mod inspect;
mod moment;
pub mod record;
mod value;

pub use function::{Function, Site, SiteKind, Token, TokenKind};
pub use inspect::Inspect;
pub use moment::{Moment, SiteState};
pub use record::{Call, Event, Observed, Trace, record, record_all};
pub use value::{Value, comparison_text, duration_text, grouped, number_text};

/// A shown function, or its twin if `is_traced`. One piece of code can then run and replay.
macro_rules! shown {
    ($is_traced:expr, $function:ident($($argument:expr),*)) => {
        if $is_traced { $crate::trace::twins::$function($($argument),*) } else { $function($($argument),*) }
    };
}
pub(crate) use shown;

/// A recording twin of every free function in `shapes`, `collide`, `timing`, `rules` and
/// `bugs`, under the same name. The build script writes them.
#[allow(unused_imports, unused_parens, unused_braces, clippy::all)]
pub mod twins {
    use super::{Function, Site, SiteKind, Token, TokenKind};

    include!(concat!(env!("OUT_DIR"), "/twins.rs"));
}
