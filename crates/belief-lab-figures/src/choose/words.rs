//! What the choosing figure says.

use belief_lab_core::choice::{Objection, Problem, Representation};

use super::ink;
use crate::format::{count, counted, significant};

pub const ASSUMPTIONS: &str = "A rule of thumb, good to an order of magnitude. It allows 100 \
    million operations a second, as on a small on-board computer, 200 cells an axis, and ten peaks \
    in a mixture. Particle counts are a rough guide. A discrete variable has two values, so its \
    grid stays small.";

pub fn name(way: Representation) -> &'static str {
    ["Gaussian", "Mixture", "Grid", "Particles", "FastSLAM"][way as usize]
}

/// A few words on how a candidate does.
pub fn standing(problem: &Problem, way: Representation) -> &'static str {
    match problem.objection(way) {
        None if way == problem.recommend() => "✓ fits",
        None => "would work too",
        Some(Objection::Discrete) => "needs a continuous state",
        Some(Objection::Peaks) => "cannot hold so many peaks",
        Some(Objection::Noise) => "assumes Gaussian noise",
        Some(Objection::Landmarks) => "cannot cover every possible map",
        Some(Objection::NoLandmarks) => "is only for building maps",
        Some(Objection::TooSlow) => "is too slow",
    }
}

pub fn candidates(problem: &Problem) -> String {
    let mut text = String::new();
    for way in Representation::ALL {
        text += &format!("{}: {}. ", name(way), standing(problem, way));
    }
    text
}

pub fn advice(problem: &Problem) -> String {
    let way = problem.recommend();
    let (what, why) = match way {
        Representation::Gaussian if problem.maps() => (
            "one Gaussian over robot and map (EKF-SLAM)",
            "There is one peak, and the map is small enough to keep every correlation.",
        ),
        Representation::Gaussian => (
            "a Gaussian (a Kalman filter)",
            "With one peak and Gaussian noise, a mean and a covariance say it all, even in many dimensions.",
        ),
        Representation::Mixture => (
            "a mixture of Gaussians",
            "A few narrow peaks need only one Kalman filter each, and a weight.",
        ),
        Representation::Grid if problem.discrete => {
            ("a discrete grid", "The states can be listed, so one probability each is exact.")
        }
        Representation::Grid => (
            "a grid",
            "It holds any shape, never loses a peak by bad luck, and is affordable here.",
        ),
        Representation::Particles => (
            "particles",
            "They hold any shape and spend effort only where the belief is, while a grid could not keep up.",
        ),
        Representation::FastSlam => (
            "FastSLAM",
            "Given the robot's path, landmarks are independent, so each particle keeps a tiny \
             Gaussian for each in place of one huge covariance.",
        ),
    };
    let what = format!("[{}|[b|{what}]]", ink(way).name());
    let verdict = match problem.objection(way) {
        None => format!("Use {what}. {why}"),
        Some(_) => format!(
            "[alarm|[b|Nothing fits.]] The least bad is {what}, though it {}. Shrink the state, \
             update less often, or add a sensor that rules out peaks and outliers.",
            standing(problem, way)
        ),
    };
    let cost = problem.cost(way);
    let rough =
        |value: f64| if value < 100.0 { count(value.ceil()) } else { significant(value, 2) };
    let stored = match way {
        Representation::Particles | Representation::FastSlam => {
            format!("about {} numbers", rough(cost.numbers))
        }
        _ => counted(cost.numbers, "number"),
    };
    format!(
        "{verdict} It stores [b|{stored}] and takes roughly {} operations a second.",
        rough(cost.operations)
    )
}
