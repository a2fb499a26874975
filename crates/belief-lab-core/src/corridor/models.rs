//! What a corridor filter needs to be told about motion and sensing.

use crate::error::{finite, non_negative};
use crate::{Gaussian, Result};

/// What a sensor reported.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// The door detector fired.
    Door,
    /// The door detector stayed silent.
    NoDoor,
    /// A distance, in metres.
    Range(f64),
}

impl Reading {
    pub(super) fn checked(self) -> Result<Self> {
        if let Self::Range(distance) = self {
            finite("reading", distance)?;
        }
        Ok(self)
    }
}

/// How far a move really takes the robot: x′ − x ~ N(mean, sd²).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Displacement {
    /// The expected distance, negative for leftwards.
    pub mean: f64,
    /// Its standard deviation, which may be 0.
    pub sd: f64,
}

impl Displacement {
    pub(super) fn checked(self) -> Result<Self> {
        Ok(Self { mean: finite("move", self.mean)?, sd: non_negative("motion noise", self.sd)? })
    }

    /// Where a Gaussian belief goes: means add, and so do variances.
    pub(super) fn apply(self, belief: &Gaussian) -> Result<Gaussian> {
        Gaussian::new(belief.mean() + self.mean, (belief.variance() + self.sd * self.sd).sqrt())
    }
}

/// The motion model p(x′ | x, u), for motion that is the same all along the corridor.
pub trait MotionModel {
    /// What comes of the command to move by `control`.
    fn displacement(&self, control: f64) -> Displacement;
}

/// The sensor model p(z | x). Only [`log_likelihood`](Self::log_likelihood) is required.
pub trait SensorModel {
    /// ln p(reading | x), or −∞ where the reading cannot happen.
    fn log_likelihood(&self, reading: Reading, x: f64) -> f64;

    /// p(reading | x).
    fn likelihood(&self, reading: Reading, x: f64) -> f64 {
        libm::exp(self.log_likelihood(reading, x))
    }

    /// The log-likelihood at many positions. Override it with vector code for speed.
    fn log_likelihoods(&self, reading: Reading, positions: &[f32], out: &mut [f32]) {
        for (&x, out) in positions.iter().zip(out) {
            *out = self.log_likelihood(reading, x.into()) as f32;
        }
    }

    /// N(z, R) if the reading is the position plus Gaussian noise. Filters can then use the Kalman
    /// update, and report a residual.
    fn as_measurement(&self, _reading: Reading) -> Option<Gaussian> {
        None
    }

    /// Appends points, in any order, between which the likelihood is smooth and gently curved.
    /// Without them, detail much narrower than a cell or a Gaussian belief can be missed.
    fn add_knots(&self, _reading: Reading, _knots: &mut Vec<f64>) {}
}
