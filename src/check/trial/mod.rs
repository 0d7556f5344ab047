//! One run and its verdict: testing, comparing the output, shrinking the input, and timing.

mod memory;
pub(super) mod output;
pub(super) mod shrink;
pub(super) mod tester;
pub(super) mod timing;
