//! Text on its way to and from a person.
//!
//! knockon reads and writes UTF-8, which is all that other systems need. On Windows it depends on
//! what is at the other end:
//!
//! | Other end | It gets |
//! |---|---|
//! | A console | UTF-16, which shows rightly in every code page |
//! | A pipe made by PowerShell or cmd | The console's code page, since that is how they read a pipe |
//! | A file, or another program's pipe | UTF-8 |
//!
//! The second row matters even for `> report.txt`, which Windows PowerShell sends through a pipe.

#[cfg(not(windows))]
mod elsewhere;
#[cfg(windows)]
mod system;
#[cfg(windows)]
mod windows;

#[cfg(not(windows))]
pub use elsewhere::*;
#[cfg(windows)]
pub use windows::*;
