//! Weighted poses: what particle localization and FastSLAM have in common.

use crate::kalman::{Kalman, Vector};
use crate::odometry::Odometry;
use crate::random::{self, Stream};
use crate::{Pose, Resampler, Weights};

/// Particles in x, y and heading.
#[derive(Clone, Debug)]
pub struct PoseCloud {
    pub(super) poses: Vec<Pose>,
    pub(super) weights: Weights,
    threshold: f64,
    stream: Stream,
}

impl PoseCloud {
    /// `count` particles, and at least one, at a known pose. They are resampled whenever their
    /// effective size is below `threshold` × `count`.
    pub fn new(start: Pose, count: usize, threshold: f64, stream: Stream) -> Self {
        let poses = vec![start; count.max(1)];
        Self { weights: Weights::equal(poses.len()), poses, threshold, stream }
    }

    /// Where the particles are.
    pub fn poses(&self) -> &[Pose] {
        &self.poses
    }

    /// Their weights.
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// The weighted mean and covariance.
    #[inline(never)]
    pub fn moments(&self) -> Kalman<3> {
        let weighted = |(index, pose): (usize, &Pose)| (*pose, self.weights.get(index));
        self.poses[self.weights.heaviest()]
            .moments_around(self.poses.iter().enumerate().map(weighted))
    }

    /// Resamples if it is due. Returns each particle's parent in rising order, or else nothing.
    pub(super) fn resample(&mut self) -> Vec<u32> {
        let (count, mut parents) = (self.poses.len(), Vec::new());
        if self.weights.effective_size() < self.threshold * count as f64 {
            self.weights.resample(Resampler::Systematic, count, &mut self.stream, &mut parents);
            self.poses = parents.iter().map(|parent| self.poses[*parent as usize]).collect();
        }
        parents
    }

    /// Parts the copies that resampling made. Wheel noise never moves a robot sideways, so
    /// without this the cloud would grow ever thinner across its path.
    ///
    /// Each offset from the mean becomes a × itself + b × that of a particle picked at random.
    /// With a² + b² = 1, the mean and covariance are expected to stay as they were.
    pub(super) fn regularise(&mut self) {
        let mean = Pose::from(self.moments().mean);
        let offsets: Vec<_> = self.poses.iter().map(|pose| pose.offset_from(&mean)).collect();
        for (pose, own) in self.poses.iter_mut().zip(&offsets) {
            let other =
                offsets[(random::uniform(&mut self.stream) * offsets.len() as f64) as usize];
            *pose = Pose::from(Vector::from(mean) + own * 0.96 + other * 0.28);
        }
    }

    /// Draws each pose from the motion model.
    #[inline(never)]
    pub(super) fn drive(&mut self, step: &Odometry) {
        let mut draws = vec![[0.0; 2]; self.poses.len()];
        random::fill_normal(&mut self.stream, draws.as_flattened_mut());
        for (pose, [along, around]) in self.poses.iter_mut().zip(draws) {
            let distance = step.distance + step.distance_sd * f64::from(along);
            let turn = step.turn + step.turn_sd * f64::from(around);
            *pose = Odometry::exact(distance, turn).apply(pose);
        }
    }
}
