//! Monte Carlo localization: move every particle, weigh it by the scan, resample.
//!
//! Three dimensions are too roomy for that alone, so there are four remedies here.
//!
//! - **Tempering.** While particles are sparse, a scan counts for less and they are jittered more.
//!   Otherwise the few that happened to land well would take everything.
//! - **Shelter.** A weak cluster gets more than its share of particles, each of less weight, so it
//!   dies by evidence and not by luck.
//! - **KLD sampling.** The count follows the room that the belief takes up.
//! - **Injection.** When not even the best particle fits, most are scattered afresh.

use super::clusters::Bins;
use super::{
    Cluster, GaussianFilter, LEVER, PARTICLES_STREAM, RangeSensor, SIDE, Scan, kld_particles,
};
use crate::error::{positive, probability};
use crate::kalman::{Kalman, Matrix};
use crate::kernels::{self, lanes, planar};
use crate::odometry::Odometry;
use crate::random::{self, Stream};
use crate::{BayesFilter, Error, Pose, Resampler, Result, Surprise, Weights, gather};
use std::f32::consts::{PI, TAU};

/// A scan is tempered until the log-likelihoods have at most this standard deviation.
const WIDEST_LOG_SPREAD: f64 = 0.5;

/// The jitter of each move, in metres: always, and more for a scan that is tempered to nothing.
const JITTER: f64 = 0.02;
const SPARSE_JITTER: f64 = 0.22;

/// The extra jitter ends at this temper. If it went on, it would itself keep the cloud wide.
const SPARSE_BELOW: f64 = 0.35;

/// A cluster r times lighter than the strongest has its chance of offspring raised by r to this.
const SHELTER: f64 = 0.75;

/// The fewest particles for a lone cluster, and for each of several, whose masses drift by chance.
const FEWEST_ALONE: usize = 300;
const FEWEST_EACH: usize = 1500;

/// With a quiet sensor, a best misfit of this many m² a beam means that the filter is lost.
const ALARMING_MISFIT: f64 = 0.04;
/// The weight of the latest scan in the running mean that is compared with it.
const DOUBT_RATE: f64 = 0.3;

/// The standard normal quantile of KLD sampling's confidence, 0.99.
const KLD_QUANTILE: f64 = 2.326_347_874_040_841;

/// How the particles are managed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    /// The number of particles, or the most if it adapts.
    pub particles: usize,
    /// The divergence that KLD sampling allows, or `None` for a fixed count.
    pub kld_error: Option<f64>,
    /// The share of particles scattered afresh when none fits.
    pub injection: f64,
    /// How ancestors are picked.
    pub resampler: Resampler,
}

impl Default for Sampling {
    fn default() -> Self {
        let resampler = Resampler::Systematic;
        Self { particles: 20_000, kld_error: Some(0.05), injection: 0.9, resampler }
    }
}

/// A belief held as weighted poses.
#[derive(Clone)]
pub struct ParticleFilter {
    sampling: Sampling,
    /// Every x, every y and every heading.
    poses: [Vec<f32>; 3],
    weights: Weights,
    clusters: Vec<Cluster>,
    /// The share of its full force that the last scan was given.
    temper: f64,
    /// The recent misfit a beam of the best particle, as a share of what would be alarming.
    doubt: f64,
    injected: bool,
    stream: Stream,
    /// Room to work in, kept from step to step.
    scratch: Vec<f32>,
    ancestors: Vec<u32>,
}

impl ParticleFilter {
    /// The most particles.
    pub const MOST: usize = 200_000;

    /// Particles around a known start, or else all over the building.
    pub fn new(start: Option<Pose>, sampling: Sampling, seed: u32) -> Result<Self> {
        if positive("number of particles", sampling.particles as f64)? > Self::MOST as f64 {
            return Err(Error::TooMany { what: "particles", limit: Self::MOST });
        }
        positive("KLD error", sampling.kld_error.unwrap_or(1.0))?;
        probability("share injected", sampling.injection)?;
        let mut filter = Self {
            sampling,
            poses: Default::default(),
            weights: Weights::equal(0),
            clusters: Vec::new(),
            temper: 1.0,
            doubt: 0.0,
            injected: false,
            stream: random::stream(seed, PARTICLES_STREAM),
            scratch: Vec::new(),
            ancestors: Vec::new(),
        };
        filter.redraw(GaussianFilter::new(start).belief(), if start.is_some() { 0.0 } else { 1.0 });
        Ok(filter)
    }

    /// Every x, every y and every heading.
    pub fn poses(&self) -> [&[f32]; 3] {
        [&self.poses[0], &self.poses[1], &self.poses[2]]
    }

    /// Their weights, which differ only from cluster to cluster once they are resampled.
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// The number of particles now.
    pub fn count(&self) -> usize {
        self.weights.count()
    }

    /// How the particles are managed.
    pub fn sampling(&self) -> &Sampling {
        &self.sampling
    }

    /// The clusters as of the last scan, strongest first. There is always one.
    pub fn clusters(&self) -> &[Cluster] {
        &self.clusters
    }

    /// Whether the last scan led to an injection.
    pub fn has_just_injected(&self) -> bool {
        self.injected
    }

    /// Whether the best particle has fitted recent scans well.
    pub fn fits_well(&self) -> bool {
        self.doubt < 0.5 && !self.injected
    }

    /// The Gaussian with the particles' mean and covariance.
    pub fn to_gaussian(&self) -> Kalman<3> {
        let weighted = |index| {
            let [x, y, heading] = self.poses().map(|list| f64::from(list[index]));
            (Pose { x, y, heading }, self.weights.get(index))
        };
        self.clusters[0].pose.moments_around((0..self.count()).map(weighted))
    }

    /// Starts again with the full count: a share `scattered` anywhere, the rest from a Gaussian.
    pub fn redraw(&mut self, gaussian: &Kalman<3>, scattered: f64) {
        let kept = self.kept_when_scattering(scattered);
        // With P = L Lᵀ, μ + L z has covariance P.
        let root = gaussian.covariance.cholesky().map_or(Matrix::zeros(), |factor| factor.l());
        for list in &mut self.poses {
            list.resize(kept, 0.0);
            random::fill_normal(&mut self.stream, list);
        }
        for index in 0..kept {
            let draw = Matrix::<3, 1>::from(self.poses().map(|list| f64::from(list[index])));
            let Pose { x, y, heading } = (gaussian.mean + root * draw).into();
            for (list, value) in
                self.poses.iter_mut().zip([x.clamp(0.0, SIDE), y.clamp(0.0, SIDE), heading])
            {
                list[index] = value as f32;
            }
        }
        self.scatter_the_rest();
        self.find_clusters();
    }

    fn kept_when_scattering(&self, share: f64) -> usize {
        ((1.0 - share) * self.sampling.particles as f64).round() as usize
    }

    /// Makes up the full count with poses drawn evenly from the whole building.
    #[inline(never)]
    fn scatter_the_rest(&mut self) {
        let ranges = [(0.0, SIDE as f32), (0.0, SIDE as f32), (-PI, TAU)];
        for (list, (low, span)) in self.poses.iter_mut().zip(&ranges) {
            let kept = list.len();
            list.resize(self.sampling.particles, 0.0);
            random::fill_uniform(&mut self.stream, &mut list[kept..]);
            lanes::map(&mut list[kept..], |share| share * *span + *low);
        }
        self.weights.reset(self.sampling.particles);
        self.doubt = 0.0;
    }

    /// Returns the bins, and the number of each particle's.
    #[inline(never)]
    fn find_clusters(&mut self) -> (Bins, Vec<u16>) {
        let mut bins = Bins::new();
        let ([xs, ys, headings], weights) = (self.poses(), self.weights.relative());
        let mut homes = vec![0; xs.len()];
        for (index, home) in homes.iter_mut().enumerate() {
            let weight = weights.map_or(1.0, |weights| weights[index]);
            *home = bins.add([xs[index], ys[index], headings[index]], weight);
        }
        self.clusters = bins.find_clusters();
        (bins, homes)
    }

    fn weigh(&mut self, sensor: &RangeSensor, scan: &Scan) -> Result<f64> {
        let mut misfits = std::mem::take(&mut self.scratch);
        misfits.resize(self.count(), 0.0);
        // In blocks, because a browser optimises a function only between one call and the next.
        for (index, block) in misfits.chunks_mut(Weights::BLOCK).enumerate() {
            let poses = self.poses().map(|list| &list[index * Weights::BLOCK..][..block.len()]);
            sensor.misfits(poses, scan, block);
        }

        let alarming = ALARMING_MISFIT + 2.0 * sensor.noise() * sensor.noise();
        let best = f64::from(kernels::extent(&misfits).0) / scan.len() as f64;
        self.doubt += DOUBT_RATE * (best / alarming - self.doubt);

        let spread =
            sensor.sharpness(0.0) * kernels::moments(&misfits, self.weights.relative()).1.sqrt();
        self.temper = (WIDEST_LOG_SPREAD / spread).min(1.0);
        let factor = (-self.temper * sensor.sharpness(0.0)) as f32;
        lanes::map(&mut misfits, |misfit| misfit * factor);
        self.scratch = misfits;
        self.weights.multiply(&self.scratch)
    }

    fn next_count(&self, bins: &Bins) -> usize {
        let Some(error) = self.sampling.kld_error else { return self.sampling.particles };
        let enough = kld_particles(bins.occupied_by(self.count()), error, KLD_QUANTILE);
        let fewest = match self.clusters.len() {
            1 => FEWEST_ALONE,
            several => several * FEWEST_EACH,
        };
        enough.max(fewest).min(self.sampling.particles)
    }

    #[inline(never)]
    fn resample(&mut self, count: usize) {
        self.weights.resample(
            self.sampling.resampler,
            count,
            &mut self.stream,
            &mut self.ancestors,
        );
        for list in &mut self.poses {
            gather(list, &self.ancestors, &mut self.scratch);
            std::mem::swap(list, &mut self.scratch);
        }
    }

    /// Favours each weak cluster when picking ancestors, and takes the favour back in weight.
    fn resample_with_shelter(&mut self, count: usize, bins: &Bins, homes: &[u16]) -> Result<()> {
        let strongest = self.clusters[0].mass;
        let log_favours = bins.by_cluster(&|mass| (SHELTER * libm::log(strongest / mass)) as f32);
        let log_favour = |particle: usize| log_favours[usize::from(homes[particle])];
        self.weights.reweigh(&mut |first, logs| {
            logs.iter_mut().zip(first..).for_each(|(log, particle)| *log = log_favour(particle));
        })?;
        self.resample(count);
        self.weights.reweigh(&mut |first, logs| {
            for (log, ancestor) in logs.iter_mut().zip(&self.ancestors[first..]) {
                *log = -log_favour(*ancestor as usize);
            }
        })?;
        Ok(())
    }
}

impl BayesFilter for ParticleFilter {
    type Motion = ();
    type Control = Odometry;
    type Sensor = RangeSensor;
    type Reading = Scan;

    fn predict(&mut self, _: &(), odometry: &Odometry) -> Result<()> {
        let jitter = JITTER + SPARSE_JITTER * (1.0 - self.temper / SPARSE_BELOW).max(0.0);
        let widened = |sd: f64, by: f64| (sd * sd + by * by).sqrt();
        let step = Odometry {
            distance_sd: widened(odometry.distance_sd, jitter),
            turn_sd: widened(odometry.turn_sd, jitter / LEVER),
            ..odometry.checked()?
        };
        planar::advance(&mut self.poses, &step, jitter, SIDE, &mut self.stream);
        Ok(())
    }

    /// The evidence is that of the tempered scan, and leaves out the field's constant.
    fn correct(&mut self, sensor: &RangeSensor, scan: &Scan) -> Result<Surprise> {
        if scan.is_empty() {
            (self.temper, self.injected) = (1.0, false);
            self.find_clusters();
            return Ok(Surprise { log_evidence: 0.0, residual: None });
        }
        let log_evidence = self.weigh(sensor, scan)?;
        let (bins, homes) = self.find_clusters();
        self.injected = self.doubt > 1.0 && self.sampling.injection > 0.0;
        if self.injected {
            self.resample(self.kept_when_scattering(self.sampling.injection));
            self.scatter_the_rest();
            self.find_clusters();
        } else if self.clusters.len() > 1 {
            self.resample_with_shelter(self.next_count(&bins), &bins, &homes)?;
        } else {
            self.resample(self.next_count(&bins));
        }
        Ok(Surprise { log_evidence, residual: None })
    }
}
