//! What the cost figure says.

use belief_lab_core::sizing;

use super::state::State;
use super::stopwatch::{TIMED_CELLS, TIMED_PARTICLES};
use crate::draw::Ink;
use crate::format::{bytes, count, counted, significant};

const YEAR: f64 = 365.25 * 86_400.0;

/// Bytes, to an order of magnitude.
pub const SIZES: &[(f64, &str)] = &[
    (3e6, "a photo"),
    (16e9, "a laptop's memory"),
    (1e13, "a hard disk"),
    (1e18, "a data centre"),
    (1e23, "all the world's data"),
];

/// Seconds.
pub const DURATIONS: &[(f64, &str)] = &[
    (1e-3, "a millisecond"),
    (1.0, "a second"),
    (3600.0, "an hour"),
    (YEAR, "a year"),
    (13.8e9 * YEAR, "the age of the universe"),
];

pub const SMALL_PRINT: &str = "Particle counts are a rough guide: the real need depends on the \
    sensor and the prior. Familiar sizes are orders of magnitude. Grid and particle times are \
    scaled from one dimension by the numbers stored, and the Gaussian's by the cube of the \
    dimension. This grid integrates the sensor over every cell, so a cruder one would be quicker.";

pub fn name(way: Ink) -> &'static str {
    match way {
        Ink::Grid => "grid",
        Ink::Gaussian => "Gaussian",
        _ => "particles",
    }
}

pub fn chart_note(state: &State) -> &'static str {
    match state.params.text("quantity") {
        "time" if state.stopwatch.has_measured() => "extrapolated from this device",
        "time" => "typical, not measured",
        _ => "dashed: a rough guide",
    }
}

/// How the count comes about.
pub fn recipe(state: &State, way: Ink) -> String {
    let dimensions = state.dimensions();
    match way {
        Ink::Grid => {
            let mut factors = Vec::new();
            for alike in state.axes().chunk_by(|a, b| a == b) {
                let power =
                    if alike.len() > 1 { format!("[sup|{}]", alike.len()) } else { String::new() };
                factors.push(count(alike[0]) + &power);
            }
            factors.join(" × ") + " cells"
        }
        Ink::Gaussian => "a mean and a covariance".into(),
        _ => format!("roughly {} of them", count(sizing::typical_particles(dimensions))),
    }
}

pub fn stats(state: &State, way: Ink) -> Vec<(&'static str, String)> {
    let basis = match state.stopwatch.has_measured() {
        false => "Typical time",
        true if state.is_timed_directly(way) => "Measured time",
        true => "Extrapolated",
    };
    let stat = |label, quantity| (label, amount(quantity, state.cost(way, quantity)));
    vec![stat("Numbers", "numbers"), stat("Memory", "memory"), stat(basis, "time")]
}

pub fn amount(quantity: &str, value: f64) -> String {
    match quantity {
        "time" => duration(value),
        "memory" if value < 1e21 => bytes(value),
        "memory" => significant(value, 2) + "\u{a0}B",
        _ if value < 1e9 => count(value),
        _ => significant(value, 2),
    }
}

fn duration(seconds: f64) -> String {
    const UNITS: [(f64, &str); 8] = [
        (1e-9, "ns"),
        (1e-6, "µs"),
        (1e-3, "ms"),
        (1.0, "s"),
        (60.0, "min"),
        (3600.0, "hours"),
        (86_400.0, "days"),
        (YEAR, "years"),
    ];
    let (size, unit) = UNITS.iter().rfind(|unit| unit.0 <= seconds * 1.001).unwrap_or(&UNITS[0]);
    // Timings do not deserve a third digit.
    let value = seconds / size;
    let value = if value < 100.0 { value } else { 10.0 * (value / 10.0).round() };
    format!("{}\u{a0}{unit}", significant(value, 2))
}

pub fn sentence(state: &State) -> String {
    let cost = |way, quantity| state.cost(way, quantity);
    let (cells, memory) = (cost(Ink::Grid, "numbers"), cost(Ink::Grid, "memory"));
    let comparison = match SIZES.iter().rfind(|size| size.0 < memory) {
        Some((_, name)) => format!("more than {name}"),
        None => "less than a photo".into(),
    };
    format!(
        "In {}, the [grid|grid] stores [b|{}] numbers: {}, {comparison}. The [gaussian|Gaussian] \
         stores [b|{}], and [particles|particles] very roughly [b|{}].",
        counted(state.dimensions() as f64, "dimension"),
        if cells < 1e15 { count(cells) } else { significant(cells, 3) },
        amount("memory", memory),
        count(cost(Ink::Gaussian, "numbers")),
        count(cost(Ink::Particles, "numbers"))
    )
}

pub fn timing(state: &State) -> String {
    let stopwatch = &state.stopwatch;
    let [grid, particles, small, large] = stopwatch.seconds().map(duration);
    if stopwatch.has_measured() {
        format!(
            "Measured here, one predict and correct takes {grid} for {TIMED_CELLS} cells, \
             {particles} for {} particles, {small} for a 1-state Kalman filter and [b|{large}] for \
             a 15-state one. Other times are extrapolated.",
            count(TIMED_PARTICLES as f64)
        )
    } else if stopwatch.is_running() {
        "Timing the filters…".into()
    } else if stopwatch.failed {
        "This browser's clock is too coarse to time the filters, so the times are only typical."
            .into()
    } else {
        "[muted|Times are for one predict and correct, and only typical until you time them. \
         Particle counts are a rough guide.]"
            .into()
    }
}
