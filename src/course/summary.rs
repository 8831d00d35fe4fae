//! A lesson as it was understood, for `hitlab validate`.

use serde::Serialize;
use toml::{Table, Value};

use super::document::readable;
use super::{
    Block, Content, Form, Lesson, Marker, NoFigure, Practice, Span, Step, Style, Task, prose_of,
    rows, runs,
};
use crate::code::Language;
use crate::exercises::{Assignment, Case, ScriptLanguage};

#[derive(Serialize)]
struct Summary<'a> {
    title: &'a str,
    /// That of the first step with a figure.
    panel: &'a str,
    scenes: Table,
    steps: Vec<StepSummary<'a>>,
}

#[derive(Serialize)]
struct StepSummary<'a> {
    id: &'a str,
    title: &'a str,
    /// Where it differs from the lesson's.
    panel: Option<&'a str>,
    scene: Option<&'a str>,
    #[serde(rename = "try")]
    presets: Vec<&'a str>,
    show: &'a [&'a str],
    code: Vec<&'a str>,
    bug: Option<&'a str>,
    text: String,
    /// A prediction's choices, or a challenge's goal, solution and texts.
    task: Option<Table>,
    /// The id of each choice, by its words.
    choice_ids: Option<Table>,
    practice: Option<Table>,
    function: Option<String>,
    cases: Option<Vec<String>>,
    hints: Option<Vec<String>>,
    solution: Option<String>,
}

/// TOML with every default filled in and every quoted fact worked out.
pub fn summary(lesson: &Lesson) -> String {
    let scenes = lesson.scenes.iter().filter(|preset| !preset.name.is_empty()).map(|preset| {
        let mut table = Table::from_iter([("label".to_owned(), preset.label.clone().into())]);
        table.extend(preset.setup.clone());
        (preset.name.clone(), Value::Table(table))
    });
    readable(&Summary {
        title: &lesson.title,
        panel: main_panel(lesson),
        scenes: scenes.collect(),
        steps: lesson.steps.iter().map(|step| step_summary(lesson, step)).collect(),
    })
}

fn main_panel(lesson: &Lesson) -> &'static str {
    let first = lesson.steps.iter().find(|step| step.has_figure() && step.exercise.is_none());
    first.map_or(NoFigure::SLUG, |step| step.topic.slug())
}

fn case_summaries(exercise: &Assignment) -> Vec<String> {
    let summary = |case: &Case| {
        let cells: Vec<String> =
            case.arguments.iter().map(|value| value.as_cell(Language::Rust)).collect();
        format!("{} gives {}", cells.join(", "), case.answer)
    };
    exercise.cases().iter().map(summary).collect()
}

fn step_summary<'a>(lesson: &'a Lesson, step: &'a Step) -> StepSummary<'a> {
    let name = |index: usize| lesson.scenes[index].name.as_str();
    StepSummary {
        id: &step.id,
        title: &step.title,
        panel: Some(step.topic.slug())
            .filter(|slug| *slug != main_panel(lesson) && step.exercise.is_none()),
        scene: Some(name(step.scene)).filter(|name| !name.is_empty()),
        presets: step.presets.iter().copied().map(name).collect(),
        show: &step.layers,
        code: step.listings.iter().map(|(name, _)| *name).collect(),
        bug: step.bug,
        text: text(&step.prose),
        task: step.task.as_ref().map(|task| task_summary(lesson, task)),
        choice_ids: choice_ids(step),
        practice: step.practice.as_deref().map(practice_summary),
        function: step.exercise.as_ref().map(|exercise| exercise.call_in(ScriptLanguage::Python)),
        cases: step.exercise.as_ref().filter(|it| it.built_in().is_none()).map(case_summaries),
        hints: Some(Vec::from_iter(step.help.hints.iter().map(|hint| text(hint))))
            .filter(|all| !all.is_empty()),
        solution: Some(text(&step.help.solution)).filter(|words| !words.is_empty()),
    }
}

fn practice_summary(practice: &Practice) -> Table {
    let entries = [
        ("question", text(&practice.step.prose)),
        ("answer", practice.answer.clone()),
        ("working", text(&practice.working)),
    ];
    entries.into_iter().map(|(key, words)| (key.to_owned(), words.into())).collect()
}

fn choice_ids(step: &Step) -> Option<Table> {
    let Some(Task::Prediction(choices)) = &step.task else { return None };
    Some(choices.iter().map(|choice| (choice.label.clone(), choice.id.clone().into())).collect())
}

fn task_summary(lesson: &Lesson, task: &Task) -> Table {
    let entry = |key: &str, value: Value| (key.to_owned(), value);
    match task {
        Task::OpenQuestion => Table::from_iter([entry("open_question", true.into())]),
        Task::Prediction(choices) => Table::from_iter(choices.iter().map(|choice| {
            let kind = if choice.is_right { "Right" } else { "Wrong" };
            entry(&format!("{kind}: {}", choice.label), text(&choice.explanation).into())
        })),
        Task::Challenge(challenge) => Table::from_iter([
            entry(
                "goal",
                Vec::from_iter(challenge.goal.iter().map(|one| one.text.as_str())).into(),
            ),
            entry("solution", lesson.scenes[challenge.solution].name.as_str().into()),
            entry("hint", text(&challenge.hint).into()),
            entry("solved", text(&challenge.solved_text).into()),
        ]),
    }
}

fn text(blocks: &[Block]) -> String {
    let row = |cells: &[Block]| {
        let cells: String = cells.iter().map(|cell| format!(" {} |", line(cell).trim())).collect();
        format!("|{cells}\n")
    };
    let run = |run: &[Block]| match run[0].form {
        Form::Cell { .. } => rows(run).map(row).collect(),
        Form::Code(_) => format!("```\n{}\n```\n", run[0].written()),
        Form::Heading => format!("### {}", line(&run[0])),
        Form::Quotation => format!("> {}", line(&run[0])),
        Form::Paragraph => "  ".repeat(run[0].depth.into()) + line(&run[0]).as_str(),
    };
    runs(blocks).map(run).collect()
}

/// Markdown without its links and stars, for a terminal.
pub fn plain_text(markdown: &str) -> String {
    let mut blocks = prose_of(markdown);
    blocks.iter_mut().flat_map(|block| &mut block.spans).for_each(|span| {
        span.part = None;
        span.term = None;
    });
    text(&blocks)
}

fn line(block: &Block) -> String {
    let marker = match block.marker {
        None => String::new(),
        Some(Marker::Bullet) => "- ".to_owned(),
        Some(Marker::Number(number)) => format!("{number}. "),
    };
    format!("{marker}{}\n", block.spans.iter().map(words).collect::<String>())
}

fn words(span: &Span) -> String {
    let text = match &span.content {
        Content::Text(text) if span.style == Style::Code => format!("`{text}`"),
        Content::Text(text) => text.clone(),
        Content::Live(name) => format!("{{{name}}}"),
        Content::Quoted { fact, .. } => fact.value.to_string(),
        Content::Case(case) => format!("{{{}}}", case.text()),
    };
    match (&span.part, span.term) {
        _ if text.is_empty() => text,
        (Some(part), _) => format!("[{text}](#{part})"),
        (None, Some(term)) => format!("[{text}](?{})", term.id),
        (None, None) => span.address.as_ref().map_or(text.clone(), |to| format!("[{text}]({to})")),
    }
}
