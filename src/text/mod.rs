//! What can go wrong with a file, as typed values.
//!
//! Inside, this module turns bytes into lines and words for both games, and knows the rules of neither.

mod chars;
mod decode;
mod diagnostic;
mod exact;
pub(crate) mod markup;
mod printable;
mod scanner;
mod titles;
mod window;

pub(crate) use chars::{is_blank, is_line_end};
#[allow(unused_imports, reason = "only some features read outputs")]
pub(crate) use decode::Decoded;
#[doc(hidden)]
pub use decode::decode_all;
pub use diagnostic::{Diagnostic, Error, Excerpt, Hint, Problem, Warnings};
pub(crate) use exact::Exact;
#[doc(hidden)]
pub use printable::printable;
#[cfg(feature = "serde")]
pub(crate) use scanner::Object;
pub(crate) use scanner::{Line, Scanner, Span, Syntax, Word};
pub(crate) use titles::Titles;

pub(crate) type Result<T> = std::result::Result<T, Error>;
