//! What the best-Gaussian figure says.

use belief_lab_core::Density;

use super::state::State;
use crate::format::{fixed, metres, percent, significant};

pub const KEY: &str = "stronger colour, lower KL";
pub const LANDSCAPE: &str =
    "A contour map of the KL divergence over centre and width, with your Gaussian marked.";

/// Within this many nats of the least, the reader has found it.
const FOUND: f64 = 0.005;

fn nats(divergence: f64) -> String {
    if divergence < 100.0 { fixed(divergence, 3) } else { significant(divergence, 3) }
}

pub fn score(state: &State) -> String {
    format!("KL [b|{}] nats", nats(state.kl))
}

pub fn sentence(state: &State) -> String {
    let (best, least) = (state.nearest_winner(), state.best().1);
    let verdict = if state.search.is_some() {
        "Searching for the best…".into()
    } else if state.revealed() {
        let (mean, sd) = (metres(best.mean()), metres(best.sd()));
        format!(
            "The best scores {}, with centre [b|{mean}] and width [b|{sd}]{}",
            nats(least),
            moral(state)
        )
    } else {
        hint(state).into()
    };
    format!("Your Gaussian scores [gaussian|[b|{}]] nats. {verdict}", nats(state.kl))
}

fn hint(state: &State) -> &'static str {
    match state.kl - state.best().1 {
        ..FOUND => "[b|No Gaussian does noticeably better.] What is special about this one?",
        ..0.1 => "That is close, but it can go a little lower.",
        _ if state.reverse => {
            "Reversed, KL punishes it for going where the truth is not. Drag its top and its sides \
             to lower the score."
        }
        _ => {
            "KL punishes it for missing anywhere the robot may be. Drag its top and its sides to lower the score."
        }
    }
}

fn moral(state: &State) -> String {
    if !state.reverse {
        return ": exactly [b|the truth's own mean and standard deviation].".into();
    }
    let best = state.nearest_winner();
    let reach = 4.0 * best.sd();
    let ignored = 1.0 - state.truth.mass_between(best.mean() - reach, best.mean() + reach);
    if ignored < 0.01 {
        return ". Here even the reversed KL keeps nearly all of the truth under it.".into();
    }
    let tie = if state.winners.len() > 1 { " Another door does just as well." } else { "" };
    format!(". It takes sides, and [alarm|[b|ignores {} of the truth]].{tie}", percent(ignored))
}
