//! The two-door figure's parameters, and the belief that they describe.

use belief_lab_core::{Gaussian, Mixture};

use crate::draw::Ink;
use crate::figure::{Conflict, Preset};
use crate::format::{counted, plain, rounded};
use crate::param::{Kind, Param, Params, Span, Value, seed};
use crate::widget::{Control, Widget};

pub const MOST_DOORS: usize = 8;

const POSITION: Span = Span::linear(0.0, 100.0, 0.01);

const fn per_door(span: Span) -> Kind {
    Kind::Reals { span, fewest: 1, most: MOST_DOORS }
}

pub const DOORS: Param =
    Param::new("doors", "Doors", per_door(POSITION), "2,5", "Where each door is.").unit("m");
pub const WEIGHTS: Param = Param::new(
    "weights",
    "Weights",
    per_door(Span::linear(0.0, 1e6, 0.01)),
    "equal",
    "How likely each door is, relative to the others.",
)
.or_word("equal");
pub const SIGMA: Param = Param::new(
    "sigma",
    "Spread",
    per_door(Span::log(0.001, 5.0)),
    "0.2",
    "The standard deviation around a door: one value, or one a door.",
)
.unit("m");
pub const LENGTH: Param = Param::new(
    "length",
    "Corridor length",
    Kind::Real(Span::linear(1.0, 100.0, 0.5)),
    "7",
    "The corridor runs from 0 to here.",
)
.unit("m");
pub const CELL: Param = Param::new(
    "cell",
    "Cell width",
    Kind::Real(Span::log(0.005, 100.0)),
    "0.5",
    "The width of the grid's cells.",
)
.unit("m");

pub const PARAMS: &[Param] = &[
    DOORS,
    WEIGHTS,
    SIGMA,
    LENGTH,
    CELL,
    Param::new(
        "particles",
        "Particles",
        Kind::Whole(Span::log(1.0, 1e6)),
        "40",
        "How many samples are drawn.",
    ),
    Param::new(
        "gap",
        "Shaded gap",
        Kind::Reals { span: POSITION, fewest: 2, most: 2 },
        "auto",
        "The stretch whose mass is measured. “auto” is the middle third of the widest stretch \
         between doors.",
    )
    .unit("m")
    .or_word("auto"),
    seed("6"),
];

pub const PRESETS: &[Preset] = &[
    Preset { id: "classic", label: "Two doors", query: "" },
    Preset { id: "localized", label: "Already localized", query: "doors=3.4&sigma=0.3" },
    Preset {
        id: "far-apart",
        label: "70/30, far apart",
        query: "doors=2,8&weights=0.7,0.3&length=10",
    },
    Preset {
        id: "rare-door",
        label: "A rare third door",
        query: "doors=1.5,3.5,6&weights=0.5,0.45,0.05&particles=20&seed=1",
    },
];

/// The rules among `doors`, `weights`, `sigma` and `length`.
pub fn check_doors(params: &Params) -> Result<(), Conflict> {
    let (doors, weights, sigma) =
        (params.reals("doors"), params.reals("weights"), params.reals("sigma"));
    let mismatch = |names, given: &[f64], noun| {
        let reason = format!(
            "That makes {} for {}. Give one a door.",
            counted(given.len() as f64, noun),
            counted(doors.len() as f64, "door")
        );
        Err(Conflict { names, reason })
    };
    if let Some(door) = doors.iter().find(|door| **door > params.real("length")) {
        let reason = format!(
            "A door at {} m would be past the corridor's length of {} m.",
            plain(*door),
            plain(params.real("length"))
        );
        return Err(Conflict { names: &["doors", "length"], reason });
    }
    if !weights.is_empty() && weights.len() != doors.len() {
        return mismatch(&["weights", "doors"], weights, "weight");
    }
    if !weights.is_empty() && weights.iter().all(|weight| *weight == 0.0) {
        return Err(Conflict {
            names: &["weights"],
            reason: "At least one weight must be above zero.".into(),
        });
    }
    if sigma.len() != 1 && sigma.len() != doors.len() {
        return mismatch(&["sigma", "doors"], sigma, "spread");
    }
    Ok(())
}

pub fn check(params: &Params) -> Result<(), Conflict> {
    check_doors(params)?;
    match params.reals("gap") {
        [from, to] if from >= to => {
            Err(Conflict { names: &["gap"], reason: "The gap must start before it ends.".into() })
        }
        _ => Ok(()),
    }
}

/// One value a door of `weights` or `sigma`, however briefly they were given.
pub fn each_door(params: &Params, name: &str) -> Vec<f64> {
    let count = params.reals("doors").len();
    match params.reals(name) {
        [] => vec![rounded(1.0 / count as f64, 2); count],
        [shared] => vec![*shared; count],
        list => list.to_vec(),
    }
}

/// The true belief.
pub fn truth(params: &Params) -> Mixture {
    let (weights, spreads) = (each_door(params, "weights"), each_door(params, "sigma"));
    let component = |(index, door): (usize, &f64)| {
        (weights[index], Gaussian::new(*door, spreads[index]).expect("a spread is positive"))
    };
    let components: Vec<_> = params.reals("doors").iter().enumerate().map(component).collect();
    Mixture::new(&components).expect("some weight is positive")
}

/// The start and end of the widest stretch between neighbouring doors, the leftmost on a tie.
pub fn widest_stretch(doors: &[f64]) -> Option<(f64, f64)> {
    let mut widest: Option<(f64, f64)> = None;
    for &door in doors {
        let next =
            doors.iter().copied().filter(|other| *other > door).fold(f64::INFINITY, f64::min);
        let beats = |(from, to): (f64, f64)| {
            (rounded(next - door, 9), from) > (rounded(to - from, 9), door)
        };
        if next.is_finite() && widest.is_none_or(beats) {
            widest = Some((door, next));
        }
    }
    widest
}

/// The shaded stretch. A single door has none unless one is set.
pub fn gap(params: &Params) -> Option<(f64, f64)> {
    match params.reals("gap") {
        [from, to] => Some((*from, *to)),
        _ => widest_stretch(params.reals("doors"))
            .map(|(from, to)| ((2.0 * from + to) / 3.0, (from + 2.0 * to) / 3.0)),
    }
}

/// A slider for each door's position.
pub fn door_sliders(params: &Params) -> Vec<Widget> {
    let span = Some(Span::linear(0.0, params.real("length"), door_step(params)));
    let slider =
        |index| Control { span, ink: Some(Ink::Door), ..per_door_control("doors", "Door", index) };
    (0..params.reals("doors").len()).map(|index| Widget::Control(slider(index))).collect()
}

pub fn per_door_control(name: &'static str, label: &str, index: usize) -> Control {
    Control {
        name,
        item: Some(index),
        label: Some(format!("{label} {}", index + 1)),
        ..Control::default()
    }
}

/// `doors` with one of them dragged to `x`.
pub fn with_door_at(params: &Params, index: usize, x: f64) -> Value {
    let mut doors = params.reals("doors").to_vec();
    if let Some(door) = doors.get_mut(index) {
        *door = rounded(x, 2).clamp(0.0, params.real("length"));
    }
    doors.into()
}

/// Fine enough to glide, and coarse enough for arrow keys to get somewhere.
fn door_step(params: &Params) -> f64 {
    if params.real("length") > 25.0 { 0.1 } else { 0.05 }
}
