//! Every small edit of a right program: an operator, a bound, a variable, a dropped statement.
//!
//! The programs have one statement a line and one variable a declaration, so a few patterns find
//! their expressions. A line that starts with `//:` prints the program's real state in the trial.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

macro_rules! programs {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("programs/", $name)))),*] };
}

/// The right programs, by file name.
pub const PROGRAMS: [(&str, &str); 6] = programs![
    "zuma_string.cpp",
    "zuma_array.c",
    "zuma_list.cpp",
    "accordion_string.cpp",
    "accordion_array.c",
    "accordion_list.c"
];

/// Each of a pair is put in place of the other.
const SWAPS: [[&str; 2]; 8] = [
    ["<", "<="],
    [">", ">="],
    ["==", "!="],
    ["&&", "||"],
    ["+", "-"],
    ["++", "--"],
    ["+=", "-="],
    ["prev", "next"],
];

static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""[^"]*"|'[^']*'|\w+|->|\+\+|--|&&|\|\||[-+<>=!]=|\S"#).unwrap());
static VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b(int |char |Node \*)(\w+)( = |[;,)])").unwrap());

/// A program with one edit.
#[derive(Clone)]
pub struct Mutant {
    /// The file of the right program.
    pub file: &'static str,
    /// Its switch in [`all_in_one`].
    pub number: usize,
    /// The faulty line, from 1.
    pub line: usize,
    right: &'static str,
    expression: Expression,
    edited: String,
}

#[derive(Clone, PartialEq)]
struct Expression {
    /// Its bytes in the source.
    span: Range<usize>,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Statement,
    Condition,
    Value,
}

impl Mutant {
    /// As a student would have written it: with no switch, and printing nothing more.
    pub fn source(&self) -> String {
        let mut source = self.right.to_owned();
        source.replace_range(self.expression.span.clone(), &self.edited);
        let is_kept = |line: &&str| !line.trim().starts_with("//:");
        source.lines().flat_map(|line| [Some(line).filter(is_kept).unwrap_or(""), "\n"]).collect()
    }
}

impl std::fmt::Display for Mutant {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (Self { file, number, line, .. }, source) = (self, self.source());
        write!(f, "{file}#{number}, line {line}: {}", source.lines().nth(line - 1).unwrap().trim())
    }
}

/// All the mutants of one of the [`PROGRAMS`]. Some are still right.
pub fn mutants((file, right): (&'static str, &'static str)) -> Vec<Mutant> {
    let (mut mutants, mut offset) = (Vec::new(), 0);
    // The variables in scope: the indent of the block that each belongs to, its type and its name.
    let mut scope: Vec<(usize, &str, &str)> = Vec::new();
    let mut is_in_function = false;
    for (line, text) in (1..).zip(right.split_inclusive('\n')) {
        let (code, start) = (text.trim(), offset);
        offset += text.len();
        if code.is_empty() || code.starts_with("//") {
            continue;
        }
        let indent = text.len() - text.trim_start().len();
        scope.retain(|&(block, ..)| block <= indent);
        let is_header = indent == 0 && code.ends_with(") {");
        is_in_function = is_header || is_in_function && indent > 0;
        let declared = Vec::from_iter(VARIABLE.captures_iter(code).map(|it| {
            let (_, [kind, name, _]) = it.extract();
            (indent + usize::from(is_header || code.starts_with("for")), kind, name)
        }));
        if is_in_function && !is_header {
            for expression in expressions(code, start + indent) {
                // A variable is not in scope in its own first value.
                let own = if expression.role == Role::Value { &[][..] } else { &declared };
                let variables = [&scope[..], own].concat();
                for edited in edits(&right[expression.span.clone()], expression.role, &variables) {
                    let (number, expression) = (mutants.len(), expression.clone());
                    mutants.push(Mutant { file, number, line, right, expression, edited });
                }
            }
        }
        scope.extend(declared);
    }
    mutants
}

/// One source with each of a program's mutants behind a switch.
pub fn all_in_one(mutants: &[Mutant]) -> String {
    let right = mutants[0].right;
    let mut source = right.to_owned();
    for group in mutants.chunk_by(|one, other| one.expression == other.expression).rev() {
        let Expression { span, role } = group[0].expression.clone();
        let cast = match role {
            Role::Statement => "(void)",
            Role::Condition => "!!",
            Role::Value => "",
        };
        let (first, last) = (group[0].number, group[group.len() - 1].number);
        let mut switch =
            format!("(step_is_outside({first}, {last}) ? {cast}({})", &right[span.clone()]);
        for Mutant { number, edited, .. } in group {
            let edited = if edited.is_empty() { "0" } else { edited };
            let test =
                if *number == last { String::new() } else { format!("MUTANT == {number} ? ") };
            switch += &format!(" : {test}{cast}({edited})");
        }
        source.replace_range(span, &(switch + ")"));
    }
    include_str!("switch.h").to_owned() + &source.replace("//:", "")
}

/// The expressions of a line of code, which starts at byte `at` of the source.
fn expressions(code: &str, at: usize) -> Vec<Expression> {
    let from = |start: usize| expressions(&code[start..], at + start);
    let one = |span: Range<usize>, role| {
        let expression = Expression { span: at + span.start..at + span.end, role };
        Vec::from_iter((!span.is_empty()).then_some(expression))
    };
    let starts = |words: &[&'static str]| words.iter().copied().find(|it| code.starts_with(it));
    let end = code.trim_end_matches(';').len();
    if let Some(word) = starts(&[" ", "}", "{", "else"]) {
        from(word.len())
    } else if let Some(word) = starts(&["if (", "while ("]) {
        let close = closing(code);
        [one(word.len()..close, Role::Condition), from(close + 1)].concat()
    } else if let Some(word) = starts(&["for ("]) {
        let (close, first) = (closing(code), code.find(';').unwrap());
        let second = code[..close].rfind(';').unwrap();
        let start = expressions(&code[word.len()..first], at + word.len());
        let test = one(first + 2..second, Role::Condition);
        [start, test, one(second + 2..close, Role::Statement), from(close + 1)].concat()
    } else if let Some(word) = starts(&["return "]) {
        one(word.len()..end, Role::Value)
    } else if starts(&["int ", "char ", "Node *"]).is_some() {
        one(code.find(" = ").map_or(end, |it| it + 3)..end, Role::Value)
    } else if starts(&["break", "continue", "return", "static", "const"]).is_some() {
        Vec::new()
    } else {
        one(0..end, Role::Statement)
    }
}

/// Where the first bracket closes.
pub fn closing(code: &str) -> usize {
    let mut depth = 0;
    let closes = |byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        byte == b')' && depth == 0
    };
    code.bytes().position(closes).unwrap()
}

fn edits(code: &str, role: Role, variables: &[(usize, &str, &str)]) -> Vec<String> {
    let tokens = Vec::from_iter(TOKEN.find_iter(code));
    let mut edits = match role {
        Role::Statement => vec![String::new()],
        Role::Condition => vec!["0".into(), "1".into()],
        Role::Value => Vec::new(),
    };
    for (index, token) in tokens.iter().enumerate() {
        let near = |by| index.checked_add_signed(by).and_then(|it| tokens.get(it));
        let ([before, after], word) =
            ([-1, 1].map(|by| near(by).map_or("", |it| it.as_str())), token.as_str());
        let swapped = SWAPS.iter().filter(|pair| pair.contains(&word)).flatten();
        let mut others = Vec::from_iter(swapped.map(|it| it.to_string()));
        if let Ok(number) = word.parse::<i32>() {
            others.extend([number - 1, number + 1].map(|it| it.to_string()));
        }
        let variable = variables.iter().find(|it| it.2 == word && !["->", "."].contains(&before));
        if let Some(&(_, kind, _)) = variable {
            others.extend(variables.iter().filter(|it| it.1 == kind).map(|it| it.2.into()));
            let is_written = before == "&" || ["=", "++", "--", "+=", "-="].contains(&after);
            if kind == "int " && !is_written {
                others.extend([format!("({word} + 1)"), format!("({word} - 1)")]);
            }
        }
        let (head, tail) = (&code[..token.start()], &code[token.end()..]);
        edits.extend(others.iter().filter(|it| *it != word).map(|it| format!("{head}{it}{tail}")));
        if ["&&", "||"].contains(&word) && head.matches('(').count() == head.matches(')').count() {
            edits.extend([head, tail].map(|side| side.trim().into()));
        }
    }
    edits
}
