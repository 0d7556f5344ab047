//! A checksum on a file's last line, which tells whether someone has edited the lines above it.

/// The text, and a comment with its checksum.
pub fn add(text: &str, comment: &str) -> String {
    let sum = checksum(text);
    format!(
        "{text}\n{comment} Once you edit this file, knockon will not write over it. {sum:08x}\n"
    )
}

/// Whether a file is as [`add`] made it. Git on Windows may have changed its line ends.
pub fn is_intact(file: &str) -> bool {
    let file = file.replace("\r\n", "\n");
    file.rsplit_once("\n\n").is_some_and(|(above, last_line)| {
        let comment = last_line.split(' ').next().unwrap_or_default();
        file == add(&format!("{above}\n"), comment)
    })
}

/// FNV-1a. Unlike the standard library's hash, it is the same in every release.
fn checksum(text: &str) -> u32 {
    const START: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    text.bytes().fold(START, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(PRIME))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_edit_breaks_the_seal() {
        let file = add("one\n\ntwo\n", "%");
        assert!(is_intact(&file) && is_intact(&file.replace('\n', "\r\n")));
        for at in 0..=file.len() {
            let mut edited = file.clone();
            edited.insert_str(at, " x");
            assert!(!is_intact(&edited), "{edited}");
        }
        assert!(!is_intact("") && !is_intact("one\n\ntwo\n"));
    }
}
