//! What a solver finds.

/// The answer to "can this be won?", with steps of type `S`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution<S> {
    /// These steps win.
    Won(Vec<S>),
    /// Nothing wins. This is a proof.
    Lost,
    /// The search ran out of positions first.
    Unknown,
}
