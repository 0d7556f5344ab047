//! The lines on which a shell or an IDE takes a command.

use super::Line;

/// Prompts that are known by how they start: oh-my-zsh, starship, Kali, IDLE and VS Code's runner.
const PROMPT_STARTS: [&str; 6] = ["➜", "❯", "└─$", ">>> %Run", "[Running]", "Running `"];
/// A command that has one of these words starts a program, as do `./a.out` and `a.exe`.
const LAUNCHERS: [&str; 7] = ["python", "python3", "py", "pypy3", "java", "node", "cargo"];
/// A shorter prompt, such as `$`, could also be a part of the program's line.
const DISTINCT: usize = 4;

/// `ABBAann@pc:~$ ./a.out`, taken apart.
pub struct Command<'a> {
    /// `ABBA`: the program's last line, if that had no line end.
    pub unfinished: &'a str,
    /// `ann@pc:~$`. An IDE has none.
    pub prompt: Option<&'a str>,
    /// `./a.out`.
    words: &'a str,
}

impl Command<'_> {
    pub fn is_launch(&self) -> bool {
        self.prompt.is_none() || launch_in(self.words).is_some()
    }

    pub fn is_one_word(&self) -> bool {
        self.words.split_whitespace().count() == 1
    }

    /// What knockon prints is about answers, and is not the program's.
    pub fn is_ours(&self) -> bool {
        self.words.replace(".exe", "").contains("knockon ")
    }

    pub fn redirects_input(&self) -> bool {
        self.words.contains('<') || self.words.contains(" | ")
    }

    pub fn redirects_output(&self) -> bool {
        self.words.replace("2>", "").contains('>')
    }

    /// cmd prints a blank line above each prompt.
    pub fn follows_blank_line(&self) -> bool {
        self.prompt.is_some_and(|it| it.contains(":\\") && !it.contains("PS "))
    }
}

/// The command on a line. `known` is the last prompt, and `above` are the lines since.
pub fn find<'a>(
    line: &'a str,
    known: Option<&'a str>,
    above: &[Line],
    is_answer: impl Fn(&str) -> bool,
) -> Option<Command<'a>> {
    let command = |start: usize, end: usize| Command {
        unfinished: &line[..start],
        prompt: Some(&line[start..end]),
        words: &line[end..],
    };
    if let Some(known) = known
        && let Some(start) = line.find(known)
        && (known.len() >= DISTINCT || start == 0 || is_answer(&line[..start]))
    {
        return Some(command(start, start + known.len()));
    }
    if let Some((start, end)) = windows_prompt(line).or_else(|| unix_prompt(line)) {
        // One capital is more likely the start of a user's name, as in `Ann@pc`.
        let is_unfinished = is_answer(&line[..start]) && (start > 1 || line.starts_with('-'));
        return Some(command(if is_unfinished { start } else { 0 }, end));
    }
    let trimmed = line.trim_start();
    if let Some(start) = PROMPT_STARTS.iter().find(|it| trimmed.starts_with(**it)) {
        let prompt = start.split(' ').next().filter(|it| !it.contains("Running"));
        return Some(Command { unfinished: "", prompt, words: &trimmed[start.len()..] });
    }
    if line.starts_with('=') && line.contains(" RESTART: ") {
        return Some(Command { unfinished: "", prompt: Some(">>>"), words: "python" });
    }
    // Any other shell shows its prompt by what is typed after it. An IDE shows only a path.
    let (prompt, words) = line.split_at(launch_in(line)?);
    match prompt.trim_end().chars().next_back() {
        None if above.iter().all(|it| it.text.is_empty()) => {
            Some(Command { unfinished: "", prompt: None, words })
        }
        Some(last) if is_sigil(last) => Some(command(0, prompt.trim_end().len())),
        _ => None,
    }
}

/// Where a program is named that is being started.
fn launch_in(line: &str) -> Option<usize> {
    let mut at = 0;
    line.split_inclusive(' ').find_map(|piece| {
        let word = piece.trim_matches([' ', '"', '\'']);
        let is_path = word.starts_with("./")
            || word.starts_with(".\\")
            || word.get(1..3) == Some(":\\")
            || word.strip_prefix('/').is_some_and(|rest| rest.contains('/'));
        at += piece.len();
        (is_path || word.ends_with(".exe") || LAUNCHERS.contains(&word)).then(|| at - piece.len())
    })
}

/// Where `C:\work>` or `PS /home/ann>` starts and ends.
fn windows_prompt(line: &str) -> Option<(usize, usize)> {
    let drive = line.find(":\\").and_then(|colon| colon.checked_sub(1));
    let drive = drive.filter(|&at| line.as_bytes()[at].is_ascii_alphabetic());
    let path = drive.or_else(|| Some(line.find("PS /")? + 3))?;
    let end = path + 2 + line.get(path + 2..)?.find(['>', '<', '"', ':', '|'])?;
    let start = line[..path].strip_suffix("PS ").map_or(path, str::len);
    line[end..].starts_with('>').then_some((start, end + 1))
}

/// Where `ann@pc:~$`, `ann@mac work %`, `bash-5.2$` or a bare `$` starts and ends.
fn unix_prompt(line: &str) -> Option<(usize, usize)> {
    let is_name = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_.[".contains(c);
    line.match_indices(['$', '%', '#', '>']).find_map(|(at, sigil)| {
        let (head, end) = (&line[..at], at + 1);
        let is_named = head.bytes().filter(u8::is_ascii_lowercase).count() > 1;
        if !line[end..].chars().next().is_none_or(char::is_whitespace) {
            None
        } else if let Some((user, _)) = head.split_once('@').filter(|_| is_named) {
            // A size may stand right before the name, as in `1 pile remaining: 52ann@pc`.
            let name = &user[user.trim_end_matches(is_name).len()..];
            Some((user.len() - name.trim_start_matches(|c: char| c.is_ascii_digit()).len(), end))
        } else {
            let is_place = is_named && head.contains(['~', '/', ':', '-']);
            (sigil == "$" && (head.is_empty() || is_place)
                || sigil == "%" && at == 0 && end < line.len())
            .then_some((0, end))
        }
    })
}

fn is_sigil(c: char) -> bool {
    "$%#>❯➜λ»→›▶✗".contains(c)
}

/// Whether a line could be a prompt of a shape that is not known.
pub fn may_be_prompt(line: &str, is_console: bool) -> bool {
    let has_place = line.contains(['~', '@', '/', '\\']);
    let has_sigil = line.trim_end().ends_with(is_sigil);
    let is_question = line.trim_end().ends_with([':', '：', '?', '？']);
    if is_console { has_place && !is_question || has_sigil } else { has_place && has_sigil }
}

/// Whether a line is the upper half of a prompt. `known` stood above the last prompt.
pub fn is_first_half(line: &str, known: &str) -> bool {
    let first_word = line.split_whitespace().next();
    line.contains(" MINGW")
        || line.starts_with("┌──")
        || first_word.is_some() && first_word == known.split_whitespace().next()
}

/// Whether a line can be the last of a compiler's warning.
pub fn is_compilers(line: &str) -> bool {
    let is_caret = line.contains('^') && line.chars().all(|c| " |^~".contains(c));
    let is_excerpt =
        line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with('|');
    let words =
        [": warning", ": note:", ": 警告", "warning generated", "warnings generated", "Note: "];
    is_caret || is_excerpt || words.iter().any(|it| line.contains(it))
}
