//! What the two-door figure says.

use belief_lab_core::Density;

use super::state::State;
use crate::format::{count, counted, fixed, list, metres, percent, plain, rounded, significant};

pub const DISTANCE: &str = "Distance";
pub const MISPLACED: &str = "Misplaced";

/// A total variation below this is hard to see.
const CLOSE: f64 = 0.06;

pub fn grid(state: &State) -> String {
    let cells = state.grid.masses().len() as f64;
    let error = state.grid_errors.total_variation;
    let empty = state.grid.masses().iter().filter(|mass| **mass < 1e-3 / cells).count() as f64;
    let misplaced = format!("[b|{}] of the belief", percent(error));
    let verdict = if cells == 1.0 {
        format!("One cell says only “somewhere in the corridor”, and misplaces {misplaced}.")
    } else if error < CLOSE {
        format!(
            "With {} the grid follows the truth closely, and misplaces just {misplaced}.",
            counted(cells, "cell")
        )
    } else {
        format!(
            "A grid cannot say where the robot is inside a cell, so these {} misplace {misplaced}.",
            counted(cells, "cell")
        )
    };
    if empty == 0.0 {
        verdict
    } else {
        format!("{verdict} Next to nothing is in {} of them.", count(empty))
    }
}

/// Keeps two digits however small the error gets.
pub fn distance(value: f64) -> String {
    if (5e-6..0.0995).contains(&value) {
        fixed(value, (1.0 - libm::log10(value).floor()).min(5.0) as usize) + "\u{a0}m"
    } else {
        metres(value)
    }
}

pub fn gaussian_numbers(state: &State) -> String {
    format!(
        "Mean [b|{}], spread [b|{}].",
        metres(state.gaussian.mean()),
        metres(state.gaussian.sd())
    )
}

pub fn gaussian(state: &State) -> String {
    let error = state.gaussian_errors.total_variation;
    let mean = metres(state.gaussian.mean());
    let modes: Vec<String> = state.modes().iter().map(|peak| fixed(peak.position, 2)).collect();
    let peaks = format!(
        "Its mean is {mean}; the likeliest {} {}\u{a0}m.",
        if modes.len() == 1 { "place is" } else { "places are" },
        list(&modes, "and")
    );
    match state.gap {
        _ if error < 5e-4 => format!(
            "The truth is a single bell curve at {mean}, so two numbers hold it [b|exactly]."
        ),
        _ if error < CLOSE => format!(
            "The truth is nearly one bell curve at {mean}, and two numbers misplace just [b|{}] of it.",
            percent(error)
        ),
        None => format!("One bell curve misplaces [b|{}] of the belief. {peaks}", percent(error)),
        Some((from, to)) => {
            let mass = percent(state.gap_mass(&state.gaussian));
            let stretch =
                format!("between {} and {}\u{a0}m", plain(rounded(from, 2)), plain(rounded(to, 2)));
            if state.gap_is_impossible() {
                format!(
                    "It puts [alarm|[b|{mass}]] of the belief {stretch}, where the robot cannot be. {peaks}"
                )
            } else {
                format!(
                    "It puts [b|{mass}] of the belief {stretch}, where the truth has {}. {peaks}",
                    percent(state.gap_mass(&state.truth))
                )
            }
        }
    }
}

pub fn particles(state: &State) -> String {
    let samples = &state.cloud.samples;
    let total = samples.positions().len() as f64;
    let doors = || {
        state
            .truth
            .components()
            .iter()
            .map(|(weight, _)| *weight)
            .zip(samples.counts().iter().map(|count| *count as f64))
            .enumerate()
    };
    let lost: Vec<_> =
        doors().filter(|(_, (weight, count))| *count == 0.0 && *weight > 0.0).collect();
    if !lost.is_empty() {
        let numbers: Vec<String> = lost.iter().map(|(door, _)| (door + 1).to_string()).collect();
        let (subject, verb) = if lost.len() == 1 { ("Door", "has") } else { ("Doors", "have") };
        let mass = percent(lost.iter().map(|(_, (weight, _))| weight).sum());
        return format!(
            "[alarm|[b|{subject} {} {verb} no particle.]] The truth gives that {mass}, but to this \
             sample the robot cannot be there.",
            list(&numbers, "and")
        );
    }
    let sample = counted(total, "particle");
    match doors().max_by(|(_, a), (_, b)| (a.1 / total - a.0).total_cmp(&(b.1 / total - b.0))) {
        Some((door, (weight, count))) if weight < 1.0 => format!(
            "With {sample}, every possible door is covered. Door\u{a0}{} gets [b|{}] of them, \
             where the truth gives it {}.",
            door + 1,
            fine_percent(count / total),
            fine_percent(weight)
        ),
        _ => format!(
            "With {sample} at the one possible door, the sample's mean is [b|{}] and its spread {}.",
            metres(samples.mean()),
            metres(samples.sd())
        ),
    }
}

pub fn probe(state: &State, at: Option<f64>) -> String {
    let Some(x) = at else {
        return "[muted|Drag a door, or point anywhere to read the densities. “Distance” is how far \
            the belief must be moved, on average, to match the truth. “Misplaced” is the total \
            variation.]".into();
    };
    let [truth, grid, gaussian, particles] = densities(state, x).map(density);
    let bin = significant(state.bin_width(), 2);
    format!(
        "Density per metre at [b|{}]: truth {truth}, [grid|grid] {grid}, [gaussian|Gaussian] \
         {gaussian}, [particles|particles] {particles} (in a {bin}\u{a0}m bin).",
        metres(x)
    )
}

/// Of the truth, the grid, the Gaussian and the particles.
pub fn densities(state: &State, x: f64) -> [f64; 4] {
    [
        state.truth.density(x),
        state.grid.density(x),
        state.gaussian.density(x),
        state.particle_density(x),
    ]
}

pub fn density(value: f64) -> String {
    fixed(value, if value < 10.0 { 3 } else { 1 })
}

fn fine_percent(share: f64) -> String {
    plain(rounded(100.0 * share, 2)) + "%"
}
