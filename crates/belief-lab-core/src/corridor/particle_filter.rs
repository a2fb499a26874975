//! The Bayes filter with weighted samples.

use super::{CorridorFilter, Estimate, ExactBelief, MotionModel, Prior, Reading, SensorModel};
use crate::error::{positive, probability};
use crate::kernels::{self, lanes};
use crate::random::{self, Stream};
use crate::{BayesFilter, Error, Resampler, Result, Surprise, Weights, measures};

/// The choices a particle filter leaves open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ParticleOptions {
    /// The number of particles, N.
    pub count: usize,
    /// How to resample.
    pub resampler: Resampler,
    /// Resample when the effective size is at most this share of N: 0 is never, 1 is always.
    pub threshold: f64,
    /// Each particle's chance, at each move, of being put somewhere at random.
    pub injection: f64,
}

impl Default for ParticleOptions {
    fn default() -> Self {
        Self { count: 1000, resampler: Resampler::Systematic, threshold: 0.5, injection: 0.0 }
    }
}

/// The particle filter.
///
/// - Predict: resample if too few particles carry the weight, then draw xᵢ ← x′ ~ p(x′ | xᵢ, u).
///   A particle that leaves the corridor loses its weight.
/// - Correct: wᵢ ← wᵢ p(z | xᵢ).
///
/// Resampling waits for the next move, so the weights that a reading gave can be seen.
#[derive(Clone, Debug)]
pub struct ParticleFilter {
    positions: Vec<f32>,
    weights: Weights,
    length: f64,
    options: ParticleOptions,
    stream: Stream,
    resampled: bool,
    scratch: Scratch,
}

/// Buffers kept from step to step so that none allocates. A clone starts with none.
#[derive(Debug, Default)]
struct Scratch {
    ancestors: Vec<u32>,
    moved: Vec<f32>,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl ParticleFilter {
    /// The most particles allowed.
    pub const MAX_PARTICLES: usize = 10_000_000;

    /// Draws the particles from the part of `prior` inside a corridor of this `length`.
    pub fn new(
        prior: Prior,
        length: f64,
        options: ParticleOptions,
        mut stream: Stream,
    ) -> Result<Self> {
        if positive("number of particles", options.count as f64)? > Self::MAX_PARTICLES as f64 {
            return Err(Error::TooMany { what: "particles", limit: Self::MAX_PARTICLES });
        }
        probability("resampling threshold", options.threshold)?;
        probability("injection rate", options.injection)?;
        let mut positions = vec![0.0; options.count];
        prior.draw(positive("length", length)?, &mut stream, &mut positions)?;
        let (weights, scratch) = (Weights::equal(options.count), Scratch::default());
        Ok(Self { positions, weights, length, options, stream, resampled: false, scratch })
    }

    /// Where the particles are. Any outside the corridor have no weight.
    pub fn positions(&self) -> &[f32] {
        &self.positions
    }

    /// Their weights, and the effective sample size.
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// Whether the last predict step began by resampling.
    pub fn resampled(&self) -> bool {
        self.resampled
    }

    /// Scatters every (1 / injection)th particle of `moved`, from a random start.
    fn inject(&mut self) {
        let spacing = 1.0 / self.options.injection;
        let mut next = random::uniform(&mut self.stream) * spacing;
        while let Some(x) = self.scratch.moved.get_mut(next as usize) {
            *x = (random::uniform(&mut self.stream) * self.length) as f32;
            next += spacing;
        }
    }
}

impl BayesFilter for ParticleFilter {
    type Motion = dyn MotionModel;
    type Control = f64;
    type Sensor = dyn SensorModel;
    type Reading = Reading;

    fn predict(&mut self, model: &Self::Motion, &control: &f64) -> Result<()> {
        let step = model.displacement(control).checked()?;
        let ParticleOptions { count, resampler, threshold, injection } = self.options;
        let Scratch { ancestors, moved } = &mut self.scratch;

        // Everything is built beside the belief, which changes only once the move is known to work.
        let resample = self.weights.effective_size().min(count as f64) <= threshold * count as f64;
        moved.resize(count, 0.0);
        if resample {
            self.weights.pick_values(
                resampler,
                &self.positions,
                &mut self.stream,
                ancestors,
                moved,
            );
        } else {
            moved.copy_from_slice(&self.positions);
        }
        let (mean, sd) = (step.mean as f32, step.sd as f32);
        let mut noise = [0.0; Weights::BLOCK];
        for block in moved.chunks_mut(Weights::BLOCK) {
            random::fill_normal(&mut self.stream, &mut noise[..block.len()]);
            lanes::zip(block, &noise, |x, z| x + (z * sd + mean));
        }
        if injection > 0.0 {
            self.inject();
        }

        let walls = (0.0, self.length as f32);
        self.weights
            .keep_within(&self.scratch.moved, walls, resample)
            .or(Err(Error::OutsideCorridor))?;
        std::mem::swap(&mut self.positions, &mut self.scratch.moved);
        self.resampled = resample;
        Ok(())
    }

    fn correct(&mut self, model: &Self::Sensor, &reading: &Reading) -> Result<Surprise> {
        let residual = model.as_measurement(reading.checked()?).map(|measured| {
            let pivot = measured.mean().clamp(0.0, self.length) as f32;
            let (mean, variance) =
                kernels::moments_about(pivot, &self.positions, self.weights.relative());
            super::residual(measured, mean, variance)
        });
        let log_evidence = self.weights.reweigh(&mut |first, out| {
            model.log_likelihoods(reading, &self.positions[first..][..out.len()], out);
        })?;
        Ok(Surprise { log_evidence, residual })
    }
}

impl CorridorFilter for ParticleFilter {
    fn estimate(&self) -> Estimate {
        Estimate::of_particles(&self.positions, &self.weights, self.length)
    }

    fn distance_to(&self, exact: &ExactBelief) -> f64 {
        measures::weighted_wasserstein(exact.belief(), &self.positions, self.weights.relative())
    }

    fn shares(&self, low: f64, high: f64, bins: usize) -> Vec<f64> {
        kernels::histogram(&self.positions, self.weights.relative(), low, high, bins)
    }

    fn numbers(&self) -> usize {
        2 * self.positions.len()
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.positions[..]) + self.weights.bytes()
    }

    fn boxed_clone(&self) -> Box<dyn CorridorFilter> {
        Box::new(self.clone())
    }
}
