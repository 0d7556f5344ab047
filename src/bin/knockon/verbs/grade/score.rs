//! A score from 0 to 100. Each group gives its weight, times the share of its cases that pass.

use std::fmt;
use std::str::FromStr;

use knockon::check::{Grade, Group};
use serde::{Deserialize, Serialize};

use crate::terminal::language::tr;

/// The groups as flags and columns name them, in the order of [`Group::ALL`].
pub const GROUPS: [&str; 4] = ["rules", "edges", "size", "format"];

/// Each group's share of the score. They need not add up to 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights(pub [f64; 4]);

impl Default for Weights {
    fn default() -> Self {
        Self([50.0, 20.0, 20.0, 10.0])
    }
}

impl FromStr for Weights {
    type Err = &'static str;

    /// A group that is not named keeps its usual weight.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut weights = Self::default();
        for part in text.split([',', '，']) {
            let parsed = part.split_once('=').and_then(|(name, weight)| {
                let weight = weight.trim().parse().ok().filter(|it| (0.0..=1000.0).contains(it));
                GROUPS.iter().position(|&group| group == name.trim()).zip(weight)
            });
            let (group, weight) =
                parsed.ok_or("expected a list such as rules=50,edges=20,size=20,format=10")?;
            weights.0[group] = weight;
        }
        if weights.0 == [0.0; 4] { Err("expected a weight above 0") } else { Ok(weights) }
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = GROUPS.iter().zip(self.0).map(|(group, weight)| format!("{group}={weight}"));
        f.write_str(&Vec::from_iter(parts).join(","))
    }
}

/// One group's part of a score.
pub struct Part {
    pub passed: usize,
    pub cases: usize,
    /// The most points that it can give.
    pub worth: f64,
    pub points: f64,
}

/// There is no part for a group in which the teacher set no case. The others share its weight.
pub fn parts(grade: &Grade, weights: Weights) -> [Option<Part>; 4] {
    let is_set = |&group: &Group| group == Group::Format || grade.of(group).next().is_some();
    let weight = |group: Group| weights.0[group as usize];
    let total: f64 = Group::ALL.into_iter().filter(is_set).map(weight).sum();
    Group::ALL.map(|group| {
        let (passed, cases) = (grade.of(group).filter(|it| it.1).count(), grade.of(group).count());
        let worth = 100.0 * weight(group) / total.max(f64::MIN_POSITIVE);
        let points = worth * passed as f64 / cases.max(1) as f64;
        is_set(&group).then_some(Part { passed, cases, worth, points })
    })
}

pub fn total(parts: &[Option<Part>]) -> f64 {
    rounded(parts.iter().flatten().map(|part| part.points).sum())
}

/// To a tenth of a point.
pub fn rounded(points: f64) -> f64 {
    (points * 10.0).round() / 10.0
}

/// In this run's language.
pub fn name(group: Group) -> String {
    match group {
        Group::Rules => tr!("group.rules"),
        Group::Edges => tr!("group.edges"),
        Group::Size => tr!("group.size"),
        Group::Format => tr!("group.format"),
    }
}
