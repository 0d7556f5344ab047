//! What a compiler printed: its first error, advice on well-known ones, and telling warnings.

use super::stack::Frame;
use super::{Code, Kind, regex};
use crate::judge::build::headers;
use knockon::check::{CompileError, Location};
use knockon::{Message, message};

/// One slip in C++ can bring thousands of lines. Only this many are kept.
const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 300;

impl Code {
    /// Explains a failed build, from all that the compiler printed.
    pub fn compile_error(&self, words: &str) -> CompileError {
        let words = words.replace('\r', "");
        let location = self.first_error(&words);
        let advice = self.advice(&words, location.as_ref().map_or("", |it| &it.code));
        // Warnings must not crowd out the error.
        let lines = Vec::from_iter(words.lines());
        let first = lines.iter().position(|line| line.contains("error")).unwrap_or(0);
        let is_after_warning = lines[..first].iter().any(|line| line.contains("warning: "));
        let lines = &lines[if is_after_warning || first > MOST_LINES / 2 { first } else { 0 }..];
        let cut = |line: &&str| self.with_real_name(line).chars().take(MOST_COLUMNS).collect();
        let mut kept: Vec<String> = lines.iter().take(MOST_LINES).map(cut).collect();
        kept.extend((lines.len() > MOST_LINES).then(|| "…".into()));
        CompileError { words: kept.join("\n").trim_end().into(), location, advice }
    }

    /// The warnings of GCC or Clang that nearly always mean a fault.
    pub fn warnings(&self, words: &str) -> Vec<Location> {
        let mut warnings = Vec::from_iter(words.lines().filter_map(|line| {
            let (place, warning) = line.split_once(": warning: ")?;
            Frame::named(self, place)?.says(self.telling(warning)?)
        }));
        warnings.dedup();
        warnings
    }

    /// Advice on what builds on Windows but would not at a judge. All under an `#if` is passed over.
    pub fn windows_only(&self) -> Vec<Message> {
        let text = super::bare(&self.main().text);
        let text = regex!(r"(?ms)^\s*#\s*if.*?^\s*#\s*endif").replace_all(&text, "");
        let function = regex!(r"\b(s?scanf|s?printf|strcpy|strcat)_s\s*\(").captures(&text);
        let header = regex!(r"(?i)<((?:windows|conio|tchar)\.h)>").captures(&text);
        let function = function.map(|it| message!("fix.microsoft-function", name = &it[1]));
        let header = header.map(|it| message!("fix.windows-header", name = &it[1]));
        function
            .into_iter()
            .chain(header)
            .filter(|_| matches!(self.kind, Kind::C | Kind::Cpp))
            .collect()
    }

    fn first_error(&self, words: &str) -> Option<Location> {
        let (place, error) = match self.kind {
            Kind::Python => {
                let [place, error] = regex!(r"(?s)(  File [^\n]*).*?\n(\w+Error[^\n]*)")
                    .captures(words)?
                    .extract()
                    .1;
                (place, error)
            }
            Kind::Rust => {
                let [error, place] =
                    regex!(r"(?m)^error\S*: (.*)\n(.*)").captures(words)?.extract().1;
                (place, error)
            }
            _ => {
                let [place, error] =
                    regex!(r"(?m)^(.*?): (?:fatal )?error: (.*)").captures(words)?.extract().1;
                // An error inside a template is traced back to the line that uses it.
                let user = words
                    .lines()
                    .find(|line| regex!(r"(required from|requested) here").is_match(line));
                (user.filter(|_| Frame::named(self, place).is_none()).unwrap_or(place), error)
            }
        };
        Frame::named(self, place)?.says(error.chars().take(MOST_COLUMNS).collect::<String>().into())
    }

    /// `line` is the text of the line with the first error.
    fn advice(&self, words: &str, line: &str) -> Vec<Message> {
        let is_error =
            |line: &&str| regex!(r"[Ee]rror|[Uu]ndefined|referenced from").is_match(line);
        let errors = Vec::from_iter(words.lines().filter(is_error)).join("\n");
        let named = |pattern: &regex_lite::Regex| Some(pattern.captures(&errors)?.get(1)?.as_str());
        let mut advice = Vec::new();

        let code = super::bare(line);
        let code = code.split('#').next().filter(|_| self.kind == Kind::Python).unwrap_or(&code);
        let find = |marks: &str| code.chars().find(|&c| marks.contains(c));
        if self.has_line_numbers() {
            return vec![message!("fix.line-numbers")];
        } else if let Some(mark) = find("“”‘’") {
            advice.push(message!("fix.curly-quote", mark));
        } else if let Some(mark) = find("；，（）｛｝【】：！＝＜＞–—−\u{3000}\u{a0}\u{200b}")
        {
            advice.push(message!("fix.wide-mark", mark));
        }
        if errors.contains("Missing parentheses in call to 'print'") {
            advice.push(message!("fix.python-2"));
        }
        if !matches!(self.kind, Kind::C | Kind::Cpp) {
            return advice;
        }
        if let Some(name) =
            named(regex!(r"['`]_?(s?scanf|s?printf|str[a-z]+|mem[a-z]+|fopen|freopen)_s'"))
        {
            advice.push(message!("fix.microsoft-function", name));
        }
        if named(regex!(r"['`]_?(gets)(?:_s)?'")).is_some() {
            advice.push(message!("fix.gets"));
        }
        let headers =
            regex!(r"(?i)\b((?:windows|conio|stdafx|pch|tchar|io|direct|process|dos|intrin)\.h)\b");
        let missing =
            regex!(r"error: '?([^\n']+?)(?:: No such file|: Permission denied|' file not found)");
        if let Some(name) = named(headers) {
            advice.push(message!("fix.windows-header", name));
        } else if let Some(name) = named(missing) {
            advice.extend(self.missing_header(name, line));
        }
        let functions = regex!(
            r"['`](_?getche?|_?itoa|_?strrev|_?strupr|_?strlwr|_?stricmp|Sleep|__int64|_tmain)'"
        );
        if let Some(name) = named(functions) {
            advice.push(message!("fix.windows-name", name));
        }
        if self.kind == Kind::C
            && named(regex!(r"error: '?(iostream|cstdio|cstring|string|vector|bits/stdc..\.h)\b"))
                .is_some()
        {
            advice.push(message!("fix.not-c"));
        }
        if named(regex!(r"(main)' must return 'int'")).is_some() {
            advice.push(message!("fix.void-main"));
        }
        if let Some(name) = named(regex!(r"reference to '(\w+)' is ambiguous")) {
            advice.push(message!("fix.ambiguous", name));
        }
        if named(regex!(r#"[`"_](main|WinMain)(?:@16)?['"]"#)).is_some() && !self.is_program() {
            advice.push(message!("fix.no-main"));
        }
        advice
    }

    /// Whether it was pasted with the numbers that a web page shows beside its lines, or below them.
    fn has_line_numbers(&self) -> bool {
        let numbers =
            regex!(r"(?m)^[ \t\u{a0}]*(\d+)(?:[^\d,]|$)").captures_iter(&self.main().text);
        let numbers = Vec::from_iter(numbers.filter_map(|found| found[1].parse::<usize>().ok()));
        numbers.starts_with(&[1, 2, 3, 4, 5])
    }

    /// Why the header `name` was not found, where we can tell. `line` includes it.
    fn missing_header(&self, name: &str, line: &str) -> Option<Message> {
        let lower = name.to_ascii_lowercase().replace('\\', "/");
        let in_c = "assert ctype float limits math stdbool stddef stdint stdio stdlib string time";
        let is_standard = lower == "bits/stdc++.h"
            || headers::is_standard(&lower)
            || in_c.split(' ').any(|it| lower.strip_suffix(".h") == Some(it));
        let own = self.miscased.iter().find(|real| real.eq_ignore_ascii_case(name));
        if let Some(real) = own.or((is_standard && lower != name).then_some(&lower)) {
            Some(message!("fix.header-spelling", name, real))
        } else if regex!(r"^[/\\]|:|\.\.").is_match(name) {
            Some(message!("fix.header-outside", name))
        } else {
            (line.contains('"') && !is_standard).then(|| message!("fix.header-absent", name))
        }
    }

    fn telling(&self, warning: &str) -> Option<Message> {
        let format = regex!(
            r"(?:expects argument of|format specifies) type '([^']+)'.* has type '([^']+)'(?: .aka '([^']+)')?"
        );
        if let Some(types) = format.captures(warning) {
            let (wanted, given) = (&types[1], types.get(3).or(types.get(2))?.as_str());
            return is_harmful(wanted, given).then(|| message!("warning.format", wanted, given));
        }
        if let Some(name) = regex!(r"'([\w.]+)' is (?:used uninitialized|uninitialized when used)")
            .captures(warning)
        {
            return Some(message!("warning.no-value", name = &name[1]));
        }
        let has = |words: &[&str]| words.iter().any(|word| warning.contains(word));
        if has(&["expects a matching", "more '%' conversions than"]) {
            Some(message!("warning.no-argument"))
        } else if has(&["no return statement", "does not return a value ["])
            && self.kind == Kind::Cpp
        {
            Some(message!("warning.no-return"))
        } else if regex!(r"^array (subscript|index) (-?\d+ )?is (above|below|past|before)")
            .is_match(warning)
        {
            Some(message!("warning.index"))
        } else if has(&["-Wreturn-local-addr", "-Wreturn-stack-address"]) && !has(&["may return"]) {
            Some(message!("warning.local-address"))
        } else {
            None
        }
    }
}

/// Whether `scanf` or `printf` goes wrong with the `given` type. Many mismatches do no harm, such
/// as printing a `size_t` with `%d`, or reading into `&line` with `%s`.
fn is_harmful(wanted: &str, given: &str) -> bool {
    let size = |name: &str| {
        let sizes = [
            ("long double", "extended"),
            ("double", "double"),
            ("float", "float"),
            ("long long", "8"),
            ("long", if cfg!(windows) { "4" } else { "8" }),
            ("short", "2"),
            ("char", "1"),
            ("int", "4"),
        ];
        let is_word = |word: &str| {
            name.split(['*', '(', ' ']).any(|it| it == word)
                || word.contains(' ') && name.contains(word)
        };
        sizes.into_iter().find(|(word, _)| is_word(word)).map(|(_, size)| size)
    };
    let is_real = |name: &str| name.contains("double") || name.contains("float");
    match (wanted.contains('*'), given.contains('*')) {
        (true, true) => {
            size(wanted).zip(size(given)).is_some_and(|(a, b)| a != b) || given.contains("string")
        }
        (false, false) => is_real(wanted) != is_real(given),
        _ => true,
    }
}
