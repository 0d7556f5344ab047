//! The names in a Java file that decide how it is built and started.

use super::{bare, regex};

/// The class that the file must be named for.
pub fn public_class(text: &str) -> Option<String> {
    let public = regex!(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([^\s{<(]+)");
    let text = bare(text);
    let depth = |end| text[..end].matches('{').count().abs_diff(text[..end].matches('}').count());
    let mut names = public.captures_iter(&text).filter_map(|found| found.get(1));
    names.find(|name| depth(name.start()) == 0).map(|name| name.as_str().into())
}

/// The names of classes that it uses and does not declare, parted by spaces.
pub fn names_from_elsewhere(text: &str) -> String {
    let text = bare(text);
    let declared = regex!(r"\b(?:class|interface|enum|record)\s+(\w+)").captures_iter(&text);
    let declared = Vec::from_iter(declared.map(|found| found.extract::<1>().1[0]));
    let names = regex!(r"\b[A-Z]\w*").find_iter(&text).map(|name| name.as_str());
    Vec::from_iter(names.filter(|name| !declared.contains(name))).join(" ")
}

/// The class to start, such as `hw.Outer$Inner`. If several have `main`, the public one wins.
pub fn main_class(text: &str) -> Option<String> {
    let token = regex!(
        r"(?:^|[^.\w])(?:class|interface|enum|record)\s+([^\s{<(]+)|\bvoid\s+main\s*\(|[{}]"
    );
    let (public, text) = (public_class(text), bare(text));
    // Each open brace, with the class that it begins, if any.
    let (mut open, mut declared, mut classes) = (Vec::new(), None, Vec::new());
    for found in token.captures_iter(&text) {
        // A class's match takes in the character before it, which may be a brace.
        match found[0].chars().next() {
            Some('{') => open.push(declared.take()),
            Some('}') => _ = open.pop(),
            Some('v') => classes.push(Vec::from_iter(open.iter().flatten().copied()).join("$")),
            _ => {}
        }
        declared = found.get(1).map(|name| name.as_str()).or(declared);
    }
    let class = classes.iter().find(|class| Some(*class) == public.as_ref()).or(classes.first())?;
    // Since Java 25, `main` needs no class around it.
    let class = if class.is_empty() { "Main" } else { class };
    let package = regex!(r"\bpackage\s+([^\s;]+)\s*;").captures(&text);
    Some(package.map_or(class.into(), |package| format!("{}.{class}", &package[1])))
}
