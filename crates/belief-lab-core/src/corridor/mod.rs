//! A robot in a corridor, followed by four filters and by the exact answer.
//!
//! The state is one number, the position x from 0 to the corridor's length. Every filter takes any
//! [`MotionModel`] and [`SensorModel`]; [`Corridor`] is both.
//!
//! ```
//! use belief_lab_core::corridor::*;
//! let corridor = Corridor::new(Settings::default())?; // doors at 2, 5 and 7 m
//! let mut filters: Vec<Box<dyn CorridorFilter>> = vec![
//!     Box::new(HistogramFilter::new(Prior::Uniform, 10.0, 0.1)?),
//!     Box::new(MixtureFilter::new(Prior::Uniform, 10.0)?),
//! ];
//! for filter in &mut filters {
//!     filter.correct(&corridor, &Reading::Door)?;
//!     assert!(filter.estimate().multimodal);
//!     filter.predict(&corridor, &3.0)?;
//!     filter.correct(&corridor, &Reading::Door)?;
//!     assert!((filter.estimate().mode - 5.0).abs() < 0.1); // only 2 and 5 are 3 m apart
//! }
//! # Ok::<(), belief_lab_core::Error>(())
//! ```

mod blur;
mod doors;
mod estimate;
mod exact;
mod gaussian_filter;
mod histogram_filter;
mod mixture_filter;
mod models;
mod particle_filter;
mod prior;
mod quadrature;
mod reduce;
mod split;
mod summit;
mod world;

pub use doors::{Corridor, Settings};
pub use estimate::Estimate;
pub use exact::ExactBelief;
pub use gaussian_filter::GaussianFilter;
pub use histogram_filter::HistogramFilter;
pub use mixture_filter::MixtureFilter;
pub use models::{Displacement, MotionModel, Reading, SensorModel};
pub use particle_filter::{ParticleFilter, ParticleOptions};
pub use prior::Prior;
pub use world::World;

use crate::{BayesFilter, Density, Error, Gaussian, Residual, Result};

/// Any filter for the corridor, seen from outside.
pub trait CorridorFilter:
    BayesFilter<Motion = dyn MotionModel, Control = f64, Sensor = dyn SensorModel, Reading = Reading>
{
    /// What to tell a planner.
    fn estimate(&self) -> Estimate;

    /// The Wasserstein-1 distance from the exact belief, in metres.
    fn distance_to(&self, exact: &ExactBelief) -> f64;

    /// The probability in each of `bins` equal bins from `low` to `high`, for drawing.
    fn shares(&self, low: f64, high: f64, bins: usize) -> Vec<f64>;

    /// How many numbers it takes to write the belief down.
    fn numbers(&self) -> usize;

    /// About how much memory a clone takes, in bytes.
    fn bytes(&self) -> usize;

    /// A copy that will go on exactly as this filter would.
    fn boxed_clone(&self) -> Box<dyn CorridorFilter>;
}

impl Clone for Box<dyn CorridorFilter> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

fn shares(belief: &dyn Density, low: f64, high: f64, bins: usize) -> Vec<f64> {
    let edge = |index: usize| low + (high - low) * index as f64 / bins as f64;
    (0..bins).map(|index| belief.mass_between(edge(index), edge(index + 1))).collect()
}

/// ln p(z), unless p(z) is so small that it comes from tails that the belief has not kept.
fn log_evidence(evidence: f64) -> Result<f64> {
    const LEAST: f64 = 1e-100; // about 21 standard deviations
    if evidence > LEAST { Ok(libm::log(evidence)) } else { Err(Error::ImpossibleReading) }
}

/// (z − μ)² / (σ² + R) for a direct measurement. Its mean is 1 whatever the belief's shape.
fn residual(measured: Gaussian, mean: f64, variance: f64) -> Residual {
    let miss = measured.mean() - mean;
    Residual { squared_distance: miss * miss / (variance + measured.variance()), dimensions: 1 }
}
