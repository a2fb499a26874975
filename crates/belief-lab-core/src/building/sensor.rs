//! The range sensor, and its likelihood field.
//!
//! A pose is judged by where it would put the ends of the beams. With dᵢ the distance from end i to
//! the nearest wall, its *misfit* is Σ min(dᵢ, 1 m)², and ln p(z | x) = −misfit / 2σ² + a constant.
//! The cap keeps one stray beam from ruling a pose out.

use super::{Plan, Point};
use crate::error::{non_negative, positive};
use crate::kernels::field::Field;
use crate::random::{self, Stream};
use crate::{Error, Pose, Result};
use std::f64::consts::TAU;

/// σ for a sensor without noise. It is wide because neighbouring beams and successive scans are
/// not the independent witnesses that the model takes them for.
const FIELD_SD: f64 = 0.45;

/// More beams than this count for no more between them.
const INDEPENDENT_BEAMS: f64 = 16.0;

/// Where the beams that met a wall ended, in the robot's frame: x ahead, y to the left.
pub type Scan = [Point];

/// A ring of evenly spaced beams, and the plan that they are read against.
pub struct RangeSensor {
    plan: Plan,
    field: Field,
    beams: usize,
    reach: f64,
    noise: f64,
}

impl RangeSensor {
    /// The most beams in a ring.
    pub const MOST_BEAMS: usize = 32;
    /// The longest reach, in metres.
    pub const LONGEST_REACH: usize = 8;

    /// A sensor that sees walls within `reach` metres, with this standard deviation.
    pub fn new(plan: Plan, beams: usize, reach: f64, noise: f64) -> Result<Self> {
        if beams > Self::MOST_BEAMS {
            return Err(Error::TooMany { what: "beams", limit: Self::MOST_BEAMS });
        }
        if positive("reach", reach)? > Self::LONGEST_REACH as f64 {
            return Err(Error::TooMany { what: "metres of reach", limit: Self::LONGEST_REACH });
        }
        let mut field = Field::default();
        plan.walls().iter().for_each(|wall| field.add_wall(wall.from, wall.to));
        Ok(Self { plan, field, beams, reach, noise: non_negative("range noise", noise)? })
    }

    /// The floor plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The standard deviation of a range, in metres.
    pub fn noise(&self) -> f64 {
        self.noise
    }

    /// A noisy scan from this pose. A beam that meets nothing within reach is left out.
    pub fn scan(&self, pose: &Pose, stream: &mut Stream) -> Vec<Point> {
        let mut ends = Vec::new();
        for beam in 0..self.beams {
            let bearing = TAU * beam as f64 / self.beams as f64;
            let range = self.plan.cast((pose.x, pose.y), pose.heading + bearing);
            let range = (range + self.noise * random::normal(stream)).max(0.0);
            if range < self.reach {
                ends.push((range * libm::cos(bearing), range * libm::sin(bearing)));
            }
        }
        ends
    }

    /// Sets `out` to the misfit, in m², of each pose in the lists of x, y and heading.
    ///
    /// # Panics
    /// If a list is shorter than `out`.
    pub fn misfits(&self, poses: [&[f32]; 3], scan: &Scan, out: &mut [f32]) {
        self.field.misfits(poses, scan, out);
    }

    /// The factor 1 / 2σ² that turns a misfit into a log-likelihood, for poses that are themselves
    /// only known to within `blur` metres.
    pub fn sharpness(&self, blur: f64) -> f64 {
        let variance = FIELD_SD * FIELD_SD + self.noise * self.noise + blur * blur;
        (INDEPENDENT_BEAMS / self.beams as f64).min(1.0) / (2.0 * variance)
    }

    pub(super) fn field(&self) -> &Field {
        &self.field
    }
}
