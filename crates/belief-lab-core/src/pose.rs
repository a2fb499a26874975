//! Where a robot is on a floor, and which way it faces.

use crate::angle;
use crate::kalman::{Kalman, Matrix, Vector};

/// A position in metres and a heading in radians, anticlockwise from the x axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// The distance along the x axis.
    pub x: f64,
    /// The distance along the y axis.
    pub y: f64,
    /// The direction faced.
    pub heading: f64,
}

impl Pose {
    /// A pose with its heading wrapped.
    pub fn new(x: f64, y: f64, heading: f64) -> Self {
        Self { x, y, heading: angle::wrap(heading) }
    }

    /// The straight-line distance to another pose, whatever their headings.
    pub fn distance_to(&self, other: &Self) -> f64 {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        (dx * dx + dy * dy).sqrt()
    }

    /// Where the robot ends up after `step`, given in its own frame: x ahead, y to the left.
    pub fn compose(&self, step: &Self) -> Self {
        let (sin, cos) = (libm::sin(self.heading), libm::cos(self.heading));
        let (dx, dy) = (cos * step.x - sin * step.y, sin * step.x + cos * step.y);
        Self::new(self.x + dx, self.y + dy, self.heading + step.heading)
    }

    /// Where on the floor a point is that the robot sees at `x` ahead and `y` to its left.
    pub fn place(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let placed = self.compose(&Self { x, y, heading: 0.0 });
        (placed.x, placed.y)
    }

    /// How this differs from another pose, turning the shorter way round.
    pub(crate) fn offset_from(&self, other: &Self) -> Vector<3> {
        [self.x - other.x, self.y - other.y, angle::wrap(self.heading - other.heading)].into()
    }

    /// The mean and covariance of poses whose weights add up to 1. Headings are measured from
    /// this one's, so a cloud around it that straddles ±π stays together.
    pub(crate) fn moments_around(&self, cloud: impl Iterator<Item = (Self, f64)>) -> Kalman<3> {
        let (mut shift, mut scatter) = (Vector::zeros(), Matrix::zeros());
        for (pose, weight) in cloud {
            let offset = pose.offset_from(self);
            shift += offset * weight;
            scatter += offset * weight * offset.transpose();
        }
        Kalman {
            mean: Vector::from(*self) + shift,
            covariance: scatter - shift * shift.transpose(),
        }
    }

    /// The step, in this pose's frame, that [`compose`](Self::compose) would take to reach `other`.
    pub fn step_to(&self, other: &Self) -> Self {
        let offset = Self { x: other.x - self.x, y: other.y - self.y, heading: other.heading };
        Self { x: 0.0, y: 0.0, heading: -self.heading }.compose(&offset)
    }
}
