//! What the grid-error figure says.

use belief_lab_core::Density;

use super::GridError;
use crate::format::{counted, fixed, percent, plain};

pub const CURVE: &str = "Total variation against cell width, on logarithmic axes. For small cells \
    it is proportional to the width.";

pub fn stored(state: &GridError) -> String {
    format!("stores [b|{}]", counted(state.grid.masses().len() as f64, "number"))
}

pub fn error(state: &GridError) -> String {
    format!("total variation [b|{}]", fixed(state.error, 3))
}

pub fn sentence(state: &GridError) -> String {
    let (grid, error) = (&state.grid, state.error);
    let outside = 1.0 - state.truth.mass_between(0.0, grid.length());
    let predicted = grid.cell() * state.error_per_metre;
    let outlook = if outside > 0.1 * error {
        format!("No grid can hold the {} of the truth that lies past the walls.", percent(outside))
    } else if predicted < 0.15 && (error / predicted - 1.0).abs() < 0.15 {
        "From here on, half the error costs twice the cells.".into()
    } else {
        "Cells this wide blur a whole peak, so it matters where their edges fall: move a door and see.".into()
    };
    format!(
        "With {} of {}\u{a0}m, the grid misplaces [b|{}] of the belief. {outlook}",
        counted(grid.masses().len() as f64, "cell"),
        plain(grid.cell()),
        percent(error)
    )
}
