//! Handles to the variables and expressions of shown functions. Figures read traces through them.
//!
//! A handle is looked up while the app is compiled, in the tables that the build script makes. So
//! a change to shown code that would leave a figure without its value fails the build.

use std::marker::PhantomData;

use super::Function;

/// `variable!(reach in point_circle, circle_circle)`: a variable or parameter of all those twins.
macro_rules! variable {
    ($first:ident $(.$field:ident)* in $($function:ident),+ $(,)?) => {{
        const NAME: &str = concat!(stringify!($first) $(, ".", stringify!($field))*);
        $(const _: () = assert!(
            twins::$function::FUNCTION.has_variable(NAME),
            concat!("a figure reads a variable that `", stringify!($function), "` does not have"),
        );)+
        const FUNCTIONS: &[&$crate::trace::Function] = &[$(&twins::$function::FUNCTION),+];
        $crate::trace::Variable::new(NAME, FUNCTIONS)
    }};
}
pub(crate) use variable;

/// `expression!((a.right < b.left) in rect_rect)`: a condition, or a call made for its effect.
macro_rules! expression {
    (($($code:tt)+) in $($function:ident),+ $(,)?) => {{
        const CODE: &str = stringify!($($code)+);
        $(const _: () = assert!(
            twins::$function::FUNCTION.site_of(CODE).is_some(),
            concat!("a figure reads an expression that `", stringify!($function), "` does not have"),
        );)+
        const FUNCTIONS: &[&$crate::trace::Function] = &[$(&twins::$function::FUNCTION),+];
        $crate::trace::Expression::new(CODE, FUNCTIONS)
    }};
}
pub(crate) use expression;

/// `T` is what its values are read as. It is `()` for one that is only counted or lit.
pub struct Variable<T = ()> {
    pub name: &'static str,
    functions: &'static [&'static Function],
    kind: PhantomData<T>,
}

impl<T> Clone for Variable<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Variable<T> {}

impl<T> Variable<T> {
    /// Use [`variable!`], which checks the name.
    pub const fn new(name: &'static str, functions: &'static [&'static Function]) -> Self {
        Self { name, functions, kind: PhantomData }
    }

    pub(super) fn belongs_to(self, function: &Function) -> bool {
        self.functions.contains(&function)
    }

    /// Whether a site of `function` gives it a value.
    pub(super) fn is_set_at(self, function: &Function, site: usize) -> bool {
        function.sites[site].names.contains(&self.name) && self.belongs_to(function)
    }
}

#[derive(Clone, Copy)]
pub struct Expression {
    code: &'static str,
    functions: &'static [&'static Function],
}

impl Expression {
    /// Use [`expression!`], which checks the code.
    pub const fn new(code: &'static str, functions: &'static [&'static Function]) -> Self {
        Self { code, functions }
    }

    /// Its site, if it is in this function.
    pub fn site_in(self, function: &Function) -> Option<usize> {
        self.functions.contains(&function).then(|| function.site_of(self.code))?
    }
}
