//! The extended Kalman filter: nine numbers, and one guess.

use super::{KNOWN_START_SD, Point, RangeSensor, SIDE, Scan, Wall};
use crate::kalman::{Kalman, Matrix, diagonal, from_rows};
use crate::odometry::Odometry;
use crate::{BayesFilter, Pose, Residual, Result, Surprise};
use std::f64::consts::TAU;

/// A beam whose squared residual is above this, four standard deviations, is left out.
const GATE: f64 = 16.0;

/// Noise added to each beam and each move, in metres, for beams matched to the wrong wall near a
/// corner. Without it a quiet sensor would make the filter too sure.
const BEAM_SLACK: f64 = 0.02;
const MOVE_SLACK: f64 = 0.003;

/// A belief held as one Gaussian.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GaussianFilter {
    belief: Kalman<3>,
}

impl From<Kalman<3>> for GaussianFilter {
    fn from(belief: Kalman<3>) -> Self {
        Self { belief }
    }
}

impl GaussianFilter {
    /// A Gaussian around a known start, or else with the mean and variance of “anywhere”.
    pub fn new(start: Option<Pose>) -> Self {
        let (mean, variances) = match start {
            Some(pose) => (pose, KNOWN_START_SD.map(|sd| sd * sd)),
            None => {
                let centre = Pose { x: SIDE / 2.0, y: SIDE / 2.0, heading: 0.0 };
                (centre, [SIDE, SIDE, TAU].map(|span| span * span / 12.0))
            }
        };
        Kalman { mean: mean.into(), covariance: diagonal(variances) }.into()
    }

    /// The mean and covariance of x, y and heading.
    pub fn belief(&self) -> &Kalman<3> {
        &self.belief
    }

    /// The mean.
    pub fn pose(&self) -> Pose {
        self.belief.mean.into()
    }

    /// The root-mean-square distance from the mean, in metres: the error that it claims.
    pub fn spread(&self) -> f64 {
        (self.belief.covariance[(0, 0)] + self.belief.covariance[(1, 1)]).max(0.0).sqrt()
    }

    /// h(x), the signed distance from a wall's line to the end of a beam, and its Jacobian H.
    pub fn overshoot(pose: &Pose, beam: Point, wall: &Wall) -> (f64, Matrix<1, 3>) {
        let end = pose.place(beam);
        if wall.runs_north() {
            (end.0 - wall.from.0, from_rows([[1.0, 0.0, pose.y - end.1]]))
        } else {
            (end.1 - wall.from.1, from_rows([[0.0, 1.0, end.0 - pose.x]]))
        }
    }
}

impl BayesFilter for GaussianFilter {
    type Motion = ();
    type Control = Odometry;
    type Sensor = RangeSensor;
    type Reading = Scan;

    fn predict(&mut self, _: &(), odometry: &Odometry) -> Result<()> {
        odometry.checked()?.predict(&mut self.belief);
        self.belief.covariance += diagonal([MOVE_SLACK * MOVE_SLACK, MOVE_SLACK * MOVE_SLACK, 0.0]);
        Ok(())
    }

    /// Takes the beams one by one, each as saying that its end is on the nearest wall. A beam that
    /// is left out still adds the gate to the residual, so a lost filter can tell.
    fn correct(&mut self, sensor: &RangeSensor, scan: &Scan) -> Result<Surprise> {
        let noise = diagonal([sensor.noise() * sensor.noise() + BEAM_SLACK * BEAM_SLACK]);
        let (mut belief, mut log_evidence, mut squared_distance) = (self.belief, 0.0, 0.0);
        for &beam in scan {
            let pose = Pose::from(belief.mean);
            let (wall, _) = sensor.plan().nearest_wall(pose.place(beam));
            let (overshoot, jacobian) = Self::overshoot(&pose, beam, wall);
            let mut updated = belief;
            let surprise = updated.update(&[-overshoot].into(), &jacobian, &noise)?;
            let squared = surprise.residual.map_or(0.0, |residual| residual.squared_distance);
            if squared < GATE {
                belief = updated;
            }
            log_evidence += surprise.log_evidence;
            squared_distance += squared.min(GATE);
        }
        self.belief = belief;
        let residual = Residual { squared_distance, dimensions: scan.len() };
        Ok(Surprise { log_evidence, residual: Some(residual) })
    }
}
