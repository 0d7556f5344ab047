//! The values that a line of source names, such as `p->next->color` and `top[i - 3]`.
//!
//! C, C++, Java and Python spell these alike. Nothing is run: a name is looked up in the recording,
//! and followed through fields, subscripts and the library's plainest methods.

use super::recording::{MOST_ITEMS, Moment, Object, Value};

/// A variable, with what follows it.
pub struct Named {
    pub text: String,
    pub value: Value,
    /// Each field or item that it goes through, with the node or index whose it is.
    pub uses: Vec<Use>,
    /// Whether the line gives it a value, as in `p = 0` or `scanf("%d", &n)`.
    pub is_set: bool,
    /// The object that it is a part of, and which part.
    owner: Option<(Value, Part)>,
}

impl Named {
    /// What the same field or item holds at another moment, when its name may mean another. After
    /// `p->next->prev = q; p->next = q;` that is the link which the first assignment set.
    pub fn in_its_place(&self, then: Moment) -> Option<Value> {
        let (owner, part) = self.owner.as_ref()?;
        then.object(owner).filter(|it| !it.is_freed)?;
        match part {
            Part::Field(name) => then.field(owner, name).cloned(),
            Part::Item(index) => then.items(owner)?.get(usize::try_from(*index).ok()?).cloned(),
        }
    }
}

enum Part {
    Field(String),
    Item(i64),
}

pub struct Use {
    pub node: Value,
    /// The field, or the array.
    pub word: String,
    pub value: Value,
}

/// What the line that starts at `line` names, with the values that it has `now`.
pub fn named(code: &str, is_python: bool, now: Moment, line: Moment) -> Vec<Named> {
    let tokens = tokens(code, is_python);
    let mut all = Vec::<Named>::new();
    for at in 0..tokens.len() {
        let is_member = at > 0 && [".", "->", "::"].contains(&tokens[at - 1]);
        let mut reader = Reader { tokens: &tokens, at, now, line, is_python };
        let Some(mut path) = reader.path(0).filter(|_| !is_member) else { continue };
        path.is_set = reader.peek() == "=" || at > 0 && ["&", ">>"].contains(&tokens[at - 1]);
        if reader.peek() == "=" {
            path.uses.pop();
        }
        if path.text != tokens[at] {
            all.extend(Reader { tokens: &tokens[at..=at], at: 0, ..reader }.path(0));
        }
        all.push(path);
    }
    all
}

/// Names, numbers and signs, with no strings or comments.
fn tokens(mut code: &str, is_python: bool) -> Vec<&str> {
    const PAIRS: [&str; 10] = ["->", "++", "--", "==", "::", "+=", "-=", "//", "&&", ">>"];
    let is_word = |it: char| it.is_alphanumeric() || it == '_';
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        let length = match first {
            '#' if is_python => break,
            '/' if !is_python && code.starts_with("//") => break,
            '/' if code.starts_with("/*") => code.find("*/").map_or(code.len(), |end| end + 2),
            '"' | '\'' => {
                let mut is_escaped = false;
                let end = code[1..].find(|it| {
                    let is_end = it == first && !is_escaped;
                    is_escaped = it == '\\' && !is_escaped;
                    is_end
                });
                end.map_or(code.len(), |end| end + 2)
            }
            _ if is_word(first) => code.find(|it| !is_word(it)).unwrap_or(code.len()),
            _ if PAIRS.iter().any(|pair| code.starts_with(pair)) => 2,
            _ => first.len_utf8(),
        };
        let (token, rest) = code.split_at(length);
        tokens.extend((!first.is_whitespace()).then_some(token));
        code = rest;
    }
    tokens
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    tokens: &'a [&'a str],
    at: usize,
    now: Moment<'a>,
    line: Moment<'a>,
    is_python: bool,
}

impl<'a> Reader<'a> {
    fn peek(&self) -> &'a str {
        self.tokens.get(self.at).copied().unwrap_or_default()
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.at += 1;
        token
    }

    fn accept(&mut self, token: &str) -> Option<()> {
        (self.peek() == token).then(|| self.at += 1)
    }

    fn variable(&self, name: &str) -> Option<&'a Value> {
        let call = self.line.call();
        let (locals, earlier) = (self.now.variables(call)?, self.line.variables(call)?);
        // Once its block has ended, the name may be another variable's.
        let count = |scope: &Object| scope.fields.iter().filter(|it| it.0 == name).count();
        (count(locals) >= count(earlier)).then_some(())?;
        let member = || self.now.field(locals.field("this")?, name);
        locals.field(name).or_else(member).or_else(|| self.now.globals()?.field(name))
    }

    /// A variable, and as much of what follows as has a value.
    fn path(&mut self, nesting: usize) -> Option<Named> {
        let mut word = self.take();
        let value = self.variable(word).filter(|_| nesting < 8)?.clone();
        let mut path =
            Named { text: word.into(), value, uses: Vec::new(), is_set: false, owner: None };
        // The node whose field comes next: `p` in `p->next`, but `i` in `pool[i].next`.
        let mut node = path.value.clone();
        loop {
            let mut ahead = *self;
            let Some((text, index, value)) = ahead.suffix(&path.value, nesting) else {
                return Some(path);
            };
            if let Some(index) = index {
                node = Value::Int(index);
            } else {
                word = self.tokens[self.at + 1];
            }
            path.uses.push(Use { node: node.clone(), word: word.into(), value: value.clone() });
            if self.now.is_node(&value) || index.is_none() {
                node = value.clone();
            }
            let part = index.map_or_else(|| Part::Field(word.into()), Part::Item);
            path.owner = Some((std::mem::replace(&mut path.value, value), part));
            *self = ahead;
            path.text += &text;
        }
    }

    /// One field, item or method: its text, its index if it is an item, and its value.
    fn suffix(&mut self, of: &Value, nesting: usize) -> Option<(String, Option<i64>, Value)> {
        let (start, sign) = (self.at, self.take());
        let spelled = |it: &Self| it.tokens[start..it.at].concat();
        let name = if sign == "[" { "[" } else { self.take() };
        if sign != "[" && sign != "." && sign != "->" {
            return None;
        }
        // An iterator has what it points at in a field named `*`.
        let of = self.now.field(of, "*").filter(|_| sign == "->").unwrap_or(of);
        // The recording has a freed object as it last was, and the allocator may have written over that.
        if self.now.object(of).is_some_and(|it| it.is_freed) {
            return None;
        }
        if sign != "[" && self.accept("(").is_none() {
            let length = self.length(of).filter(|_| name == "length").map(Value::Int);
            return Some((spelled(self), None, self.now.field(of, name).cloned().or(length)?));
        }
        let length = self.length(of)?;
        let index = match name {
            "[" | "at" | "get" | "charAt" => self.sum(nesting + 1)?,
            "front" => 0,
            "back" | "top" => length - 1,
            "size" | "length" => {
                return self.accept(")").map(|()| (spelled(self), None, Value::Int(length)));
            }
            _ => return None,
        };
        self.accept(if sign == "[" { "]" } else { ")" })?;
        let index = if self.is_python && index < 0 { index + length } else { index };
        let value = self.now.items(of)?.get(usize::try_from(index).ok()?)?.clone();
        let mut text = spelled(self);
        if sign == "[" && (text.contains("++") || text.contains("--")) {
            text = format!("[{index}]");
        }
        Some((text, Some(index), value))
    }

    fn length(&self, of: &Value) -> Option<i64> {
        let length = match of {
            Value::Text(text) => Some(text.len()).filter(|&it| it < MOST_ITEMS),
            _ => self.now.object(of)?.length,
        };
        length?.try_into().ok()
    }

    fn sum(&mut self, nesting: usize) -> Option<i64> {
        let mut sum = if self.peek() == "-" { 0 } else { self.term(nesting)? };
        while let sign @ ("+" | "-") = self.peek() {
            self.at += 1;
            let term = self.term(nesting)?;
            sum = if sign == "+" { sum.checked_add(term) } else { sum.checked_sub(term) }?;
        }
        Some(sum)
    }

    fn term(&mut self, nesting: usize) -> Option<i64> {
        if let Ok(number) = self.peek().parse() {
            self.at += 1;
            return Some(number);
        }
        let change = self.accept("++").map(|()| 1).or_else(|| self.accept("--").map(|()| -1));
        let value = self.path(nesting)?.value.int()?;
        self.accept("++").or_else(|| self.accept("--"));
        value.checked_add(change.unwrap_or(0))
    }
}
