//! Every shown function behind one signature, so that a test can call them all in a loop.

use std::any::Any;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;
use std::time::Duration;

use hitlab::internal::Function;
use hitlab::internal::shown::{originals, twins};

use crate::samples::{Sample, Sampler};

pub struct Shown {
    pub function: &'static Function,
    pub is_public: bool,
    /// How each argument is passed, as `build/twins/index.rs` names it.
    pub ways: &'static [&'static str],
    original: fn(&mut Arguments) -> Outcome,
    twin: fn(&mut Arguments) -> Outcome,
}

/// A call's result, and then each argument as the call left it.
pub type Outcome = Vec<Box<dyn Seen>>;

impl Shown {
    /// There is no outcome if the function refuses its arguments, such as a clock that runs backward.
    pub fn original(&self, arguments: &mut Arguments) -> Option<Outcome> {
        catch_unwind(AssertUnwindSafe(|| (self.original)(arguments))).ok()
    }

    pub fn twin(&self, arguments: &mut Arguments) -> Outcome {
        (self.twin)(arguments)
    }
}

pub trait Seen: Any + Debug {
    fn equals(&self, other: &dyn Seen) -> bool;
}

impl<T: Any + Debug + PartialEq> Seen for T {
    fn equals(&self, other: &dyn Seen) -> bool {
        // NaN is not equal to itself, but is written the same.
        (other as &dyn Any).downcast_ref() == Some(self)
            || format!("{self:?}") == format!("{other:?}")
    }
}

pub enum Arguments {
    Sampled(Sampler),
    /// Those of a call that was kept. `written` gets each as `Debug` writes it before the call.
    Kept {
        values: std::vec::IntoIter<Box<dyn Any>>,
        written: Vec<String>,
    },
}

impl Arguments {
    fn next<T: Any + Sample>(&mut self) -> T {
        match self {
            Self::Sampled(sampler) => sampler.next(),
            Self::Kept { values, .. } => *values.next().unwrap().downcast().unwrap(),
        }
    }

    /// A closure's answer is never kept.
    fn supplied(&mut self) -> Duration {
        match self {
            Self::Sampled(sampler) => sampler.next(),
            Self::Kept { .. } => Sampler::new(0, 5).next(),
        }
    }

    fn note(&mut self, values: &[&dyn Debug]) {
        if let Self::Kept { written, .. } = self {
            written.extend(values.iter().map(|value| format!("{value:?}")));
        }
    }
}

/// What stands behind one argument.
macro_rules! value {
    (listener, $arguments:ident) => {
        Vec::new()
    };
    (supplier, $arguments:ident) => {
        $arguments.supplied()
    };
    (slice, $arguments:ident) => {
        $arguments.next::<Vec<_>>()
    };
    ($way:ident, $arguments:ident) => {
        $arguments.next()
    };
}

macro_rules! argument {
    (value, $name:ident) => {
        Clone::clone(&$name)
    };
    (shared, $name:ident) => {
        &$name
    };
    (slice, $name:ident) => {
        &$name[..]
    };
    (mutable, $name:ident) => {
        &mut $name
    };
    (listener, $name:ident) => {
        &mut |heard| $name.push(heard)
    };
    (supplier, $name:ident) => {
        &|| $name
    };
}

macro_rules! caller {
    ($module:ident::$function:ident($($name:ident: $way:ident),*)) => {
        |arguments| {
            $(#[allow(unused_mut)] let mut $name = value!($way, arguments);)*
            arguments.note(&[$(&$name),*]);
            let result = $module::$function($(argument!($way, $name)),*);
            vec![Box::new(result), $(Box::new($name)),*]
        }
    };
}

pub fn all_shown() -> &'static [Shown] {
    static ALL: LazyLock<Vec<Shown>> = LazyLock::new(|| {
        let mut all = Vec::new();
        macro_rules! each {
            ($module:ident::$function:ident($($name:ident: $way:ident),*)) => {
                all.push(Shown {
                    function: &twins::$function::FUNCTION,
                    is_public: stringify!($module) == "originals",
                    ways: &[$(stringify!($way)),*],
                    original: caller!($module::$function($($name: $way),*)),
                    twin: caller!(twins::$function($($name: $way),*)),
                })
            };
        }
        include!(concat!(env!("OUT_DIR"), "/calls.rs"));
        all
    });
    &ALL
}
