//! Writes the twin of one function by inserting recorder calls into its text.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{
    BinOp, Block, Expr, ExprBinary, FnArg, ItemFn, Local, Pat, ReturnType, Stmt, Visibility,
};

use super::Homes;
use crate::shown::{SourceFile, range_of};

pub struct Twin {
    pub text: String,
    pub parameters: Vec<String>,
    pub sites: Vec<Site>,
}

/// A place at which the twin records an event. It mirrors `trace::Site`.
pub struct Site {
    kind: String,
    pub range: Range<usize>,
    names: Vec<String>,
    chain: Option<usize>,
    repeats: bool,
}

impl Site {
    /// The shown text begins at `origin` in its file.
    pub fn literal(&self, origin: usize) -> String {
        let Self { kind, range, names, chain, repeats } = self;
        let range = range.start - origin..range.end - origin;

        format!(
            "Site {{ kind: SiteKind::{kind}, range: {range:?}, names: &{names:?}, \
             chain: {chain:?}, repeats: {repeats} }}"
        )
    }
}

pub fn twin(file: &SourceFile, function: &ItemFn, shown: &Homes) -> Result<Twin, String> {
    let mut writer =
        Writer { file, shown, insertions: Vec::new(), sites: Vec::new(), refusal: None };
    // Only other twins call a private function's, and they do so only while recording.
    if !matches!(function.vis, Visibility::Inherited) {
        writer.run_original_unless_recording(function);
    }
    let parameters = inspectable_parameters(file, function);
    let enter = format!("&{}::FUNCTION, {}", function.sig.ident, inspect_all(&parameters));
    writer.at_start_of(&function.block, format!("let _call = record::enter({enter});"));
    writer.at_start_of(&function.block, keeping_arguments(function, &parameters));
    match function.sig.output {
        ReturnType::Default => writer.visit_block(&function.block),
        ReturnType::Type(..) => writer.returning_block(&function.block),
    }
    if let Some(refusal) = writer.refusal {
        return Err(refusal);
    }

    // The sort is stable, so insertions at one position keep their nesting.
    writer.insertions.sort_by_key(|(position, _)| *position);
    let mut text = String::from("pub ");
    let mut copied = range_of(&function.sig).start;
    for (position, insertion) in &writer.insertions {
        text += &file.text[copied..*position];
        text += insertion;
        copied = *position;
    }
    text += &file.text[copied..range_of(&function.block).end];
    Ok(Twin { text, parameters, sites: writer.sites })
}

struct Writer<'a> {
    file: &'a SourceFile,
    shown: &'a Homes<'a>,
    insertions: Vec<(usize, String)>,
    sites: Vec<Site>,
    refusal: Option<String>,
}

impl Writer<'_> {
    fn before(&mut self, node: &impl Spanned, text: impl Into<String>) {
        self.insertions.push((range_of(node).start, text.into()));
    }

    fn after(&mut self, node: &impl Spanned, text: impl Into<String>) {
        self.insertions.push((range_of(node).end, text.into()));
    }

    fn at_start_of(&mut self, block: &Block, text: String) {
        self.insertions.push((range_of(block).start + 1, text));
    }

    fn refuse(&mut self, node: &impl Spanned, what: &str) {
        self.refusal.get_or_insert_with(|| self.file.refuse(node, what));
    }

    fn run_original_unless_recording(&mut self, function: &ItemFn) {
        let mut arguments = Vec::new();
        for input in &function.sig.inputs {
            match input {
                FnArg::Typed(parameter) if matches!(*parameter.pat, Pat::Ident(_)) => {
                    arguments.extend(bound_names(&parameter.pat));
                }
                other => self.refuse(other, "a parameter that is a pattern"),
            }
        }
        let original = format!("{}::{}", self.file.module, function.sig.ident);
        let call = format!("{original}({})", arguments.join(", "));
        self.at_start_of(&function.block, format!("if !record::is_on() {{ return {call}; }}"));
    }

    fn site(&mut self, kind: &str, node: &impl Spanned, names: Vec<String>) -> usize {
        let kind = kind.to_owned();
        let range = range_of(node);
        self.sites.push(Site { kind, range, names, chain: None, repeats: false });
        self.sites.len() - 1
    }

    /// The statement that records the current values of `names`.
    fn binding(&mut self, node: &impl Spanned, names: Vec<String>) -> String {
        let values = inspect_all(&names);
        format!("record::bound({}, {values});", self.site("Binding", node, names))
    }

    fn wrap(&mut self, recorder: &str, site: usize, expr: &Expr) {
        self.before(expr, format!("record::{recorder}({site}, "));
        self.visit_expr(expr);
        self.after(expr, ")");
    }

    /// Evaluates each side once, in order, and compares them as the original does.
    fn comparison(&mut self, binary: &ExprBinary, names: Vec<String>) {
        let operator = self.file.text[range_of(&binary.op)].to_owned();
        let site = self.site(&format!("Comparison({operator:?})"), binary, names);
        self.before(binary, "(match (&(");
        self.visit_expr(&binary.left);
        // The operator stays in the text, so it is commented out where it stands.
        self.before(&binary.op, "), /* ");
        self.after(&binary.op, " */ &(");
        self.visit_expr(&binary.right);
        let record = format!("record::compared({site}, lhs, rhs, *lhs {operator} *rhs)");
        self.after(binary, format!(")) {{ (lhs, rhs) => {record} }})"));
    }

    /// Each operand of `&&` and `||` is wrapped by itself, which keeps the short circuit.
    fn condition(&mut self, expr: &Expr) {
        let first = self.sites.len();
        let operands = operands(expr);
        for &operand in &operands {
            let site = self.sites.len();
            match operand {
                Expr::Binary(binary) if is_comparison(binary) => self.comparison(binary, vec![]),
                Expr::Let(test) => {
                    self.site("Pattern", test, vec![]);
                    self.wrap("matched", site, &test.expr);
                }
                _ => {
                    self.site("Test", operand, vec![]);
                    self.wrap("tested", site, operand);
                }
            }
            self.sites[site].chain = (operands.len() > 1).then_some(first);
        }
    }

    fn local(&mut self, local: &Local) {
        let Some(init) = &local.init else {
            return self.refuse(local, "a `let` with no value");
        };
        let names = bound_names(&local.pat);
        match (&*init.expr, &init.diverge) {
            (Expr::Binary(binary), None) if is_comparison(binary) => self.comparison(binary, names),
            (value, Some((_, otherwise))) => {
                let site = self.site("Pattern", &local.pat, names);
                self.wrap("matched", site, value);
                self.visit_expr(otherwise);
            }
            (value, None) => {
                self.visit_expr(value);
                let record = self.binding(&local.pat, names);
                self.after(local, record);
            }
        }
    }

    fn assignment(&mut self, whole: &Expr, target: &Expr, value: &Expr) {
        if !is_plain_place(target) {
            return self.refuse(target, "an assignment whose target has side effects");
        }
        self.before(whole, "{ ");
        self.visit_expr(value);
        let record = self.binding(target, vec![self.file.text[range_of(target)].to_owned()]);
        self.after(whole, format!("; {record} }}"));
    }

    fn returning_block(&mut self, block: &Block) {
        for statement in &block.stmts {
            match statement {
                Stmt::Expr(tail, None)
                    if std::ptr::eq(statement, &block.stmts[block.stmts.len() - 1]) =>
                {
                    self.returning(tail, "Return");
                }
                other => self.visit_stmt(other),
            }
        }
    }

    /// Records the function's result in the branch that gives it.
    fn returning(&mut self, expr: &Expr, kind: &str) {
        match expr {
            Expr::Block(inner) => self.returning_block(&inner.block),
            Expr::If(branch) => {
                self.condition(&branch.cond);
                self.returning_block(&branch.then_branch);
                if let Some((_, otherwise)) = &branch.else_branch {
                    self.returning(otherwise, kind);
                }
            }
            Expr::Match(choice) => {
                self.visit_expr(&choice.expr);
                choice.arms.iter().for_each(|arm| self.returning(&arm.body, kind));
            }
            Expr::Return(_) | Expr::Loop(_) => self.visit_expr(expr),
            // The last comparison is the last step: its result needs no step of its own.
            Expr::Binary(binary) if is_comparison(binary) || is_logic(binary) => {
                self.before(expr, "record::result(");
                self.visit_expr(expr);
                self.after(expr, ")");
            }
            _ => {
                let site = self.site(kind, expr, vec![]);
                self.wrap("returned", site, expr);
            }
        }
    }
}

impl Visit<'_> for Writer<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Local(local) => self.local(local),
            Stmt::Expr(call @ (Expr::Call(_) | Expr::MethodCall(_)), Some(_)) => {
                self.visit_expr(call);
                let site = self.site("Action", call, vec![]);
                self.after(statement, format!("record::ran({site});"));
            }
            Stmt::Expr(expr, _) => self.visit_expr(expr),
            Stmt::Item(_) => self.refuse(statement, "an item inside a function"),
            Stmt::Macro(_) => self.refuse(statement, "a macro"),
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Assign(assign) => self.assignment(expr, &assign.left, &assign.right),
            Expr::Binary(binary) if is_comparison(binary) => self.comparison(binary, vec![]),
            Expr::Binary(binary) if is_logic(binary) => self.condition(expr),
            Expr::Binary(binary) if self.file.text[range_of(&binary.op)].ends_with('=') => {
                self.assignment(expr, &binary.left, &binary.right);
            }
            Expr::Call(call) => {
                if let Some(home) = self.shown.get(&self.file.text[range_of(&call.func)]) {
                    self.before(call, format!("{}::", home.twins_module()));
                }
                visit::visit_expr_call(self, call);
            }
            Expr::If(branch) => {
                self.condition(&branch.cond);
                self.visit_block(&branch.then_branch);
                if let Some((_, otherwise)) = &branch.else_branch {
                    self.visit_expr(otherwise);
                }
            }
            Expr::While(repeat) => {
                self.condition(&repeat.cond);
                if let Some(last) = self.sites.last_mut() {
                    last.repeats = true;
                }
                self.visit_block(&repeat.body);
            }
            Expr::ForLoop(repeat) => {
                self.visit_expr(&repeat.expr);
                let record = self.binding(&repeat.pat, bound_names(&repeat.pat));
                self.at_start_of(&repeat.body, record);
                self.visit_block(&repeat.body);
            }
            Expr::Return(exit) => match &exit.expr {
                Some(value) => self.returning(value, "EarlyReturn"),
                None => {
                    let site = self.site("EarlyReturn", expr, vec![]);
                    self.after(expr, format!(" record::ran({site})"));
                }
            },
            Expr::Closure(_) => self.refuse(expr, "a closure"),
            Expr::Macro(_) => self.refuse(expr, "a macro"),
            Expr::Try(_) => self.refuse(expr, "the `?` operator"),
            Expr::Async(_) | Expr::Await(_) | Expr::Const(_) | Expr::Unsafe(_) => {
                self.refuse(expr, "an `async`, `const` or `unsafe` block");
            }
            _ => visit::visit_expr(self, expr),
        }
    }
}

fn is_comparison(binary: &ExprBinary) -> bool {
    use BinOp::{Eq, Ge, Gt, Le, Lt, Ne};
    matches!(binary.op, Eq(_) | Ne(_) | Lt(_) | Le(_) | Gt(_) | Ge(_))
}

fn is_logic(binary: &ExprBinary) -> bool {
    matches!(binary.op, BinOp::And(_) | BinOp::Or(_))
}

/// The leaves of a chain of `&&` and `||`, left to right.
fn operands(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Paren(inner) => operands(&inner.expr),
        Expr::Binary(binary) if is_logic(binary) => {
            [operands(&binary.left), operands(&binary.right)].concat()
        }
        leaf => vec![leaf],
    }
}

/// Whether reading `target` a second time changes nothing.
fn is_plain_place(target: &Expr) -> bool {
    match target {
        Expr::Path(_) | Expr::Lit(_) => true,
        Expr::Field(field) => is_plain_place(&field.base),
        Expr::Index(index) => is_plain_place(&index.expr) && is_plain_place(&index.index),
        Expr::Unary(unary) => is_plain_place(&unary.expr),
        _ => false,
    }
}

fn bound_names(pattern: &Pat) -> Vec<String> {
    struct Names(Vec<String>);
    impl Visit<'_> for Names {
        fn visit_pat_ident(&mut self, name: &syn::PatIdent) {
            self.0.push(name.ident.to_string());
        }
    }
    let mut names = Names(Vec::new());
    names.visit_pat(pattern);
    names.0
}

/// The parameters whose type is not generic, so that it is known how to show them.
fn inspectable_parameters(file: &SourceFile, function: &ItemFn) -> Vec<String> {
    let generics: Vec<String> =
        function.sig.generics.type_params().map(|generic| generic.ident.to_string()).collect();
    let is_generic = |word: &str| word == "impl" || generics.iter().any(|name| name == word);
    let mut names = Vec::new();
    for input in &function.sig.inputs {
        if let FnArg::Typed(parameter) = input {
            let mut words =
                file.text[range_of(&parameter.ty)].split(|c: char| !c.is_alphanumeric());
            if !words.any(is_generic) {
                names.extend(bound_names(&parameter.pat));
            }
        }
    }
    names
}

fn inspect_all(names: &[String]) -> String {
    let values: Vec<String> = names.iter().map(|name| format!("&{name}")).collect();
    format!("&[{}]", values.join(", "))
}

/// Hands the tests a copy of the arguments, so that they can make the same call in other languages.
fn keeping_arguments(function: &ItemFn, parameters: &[String]) -> String {
    let copies: String =
        parameters.iter().map(|name| format!("Box::new({name}.to_owned()),")).collect();
    let name = function.sig.ident.to_string();
    format!(
        "#[cfg(not(target_arch = \"wasm32\"))] crate::trace::kept_calls::keep({name:?}, &|| vec![{copies}]);"
    )
}
