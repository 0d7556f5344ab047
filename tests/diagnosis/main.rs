//! The library's `check`, tried on programs that run in a fake world. No test here has a clock.

mod compare;
mod fake;
#[cfg(feature = "serde")]
mod inside;
mod inside_piles;
mod leads;
mod mistakes;

#[path = "../programs"]
mod programs {
    pub mod accordion;
    pub mod blocks;
    pub mod world;
    pub mod zuma;
}
