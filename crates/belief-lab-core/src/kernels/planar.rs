//! Moving many poses at once.

use super::lanes::{constants, load, load_padded, store};
use crate::odometry::Odometry;
use crate::random::{Stream, fill_normal};
use std::f32::consts::{FRAC_1_PI, PI, TAU};
use wide::f32x4;

/// Adding 1.5 · 2²³ rounds to a whole number and leaves it in the low bits.
pub(super) const ROUND: f32 = 12_582_912.0;

/// Particles are taken in blocks this long, which fit the fastest cache.
const BLOCK: usize = 512;

/// The sine and cosine, to about 4e-6, of angles of a few turns at most.
#[inline(always)]
pub(super) fn sine_and_cosine() -> impl Fn(f32x4) -> (f32x4, f32x4) {
    let [per_pi, pi, round, one] = constants([FRAC_1_PI, PI, ROUND, 1.0]);
    let [s3, s5, s7, s9] = constants([-1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0]);
    let [c2, c4, c6, c8, c10] =
        constants([-0.5, 1.0 / 24.0, -1.0 / 720.0, 1.0 / 40_320.0, -1.0 / 3_628_800.0]);
    #[inline(always)]
    move |angle| {
        // Take off whole half-turns, each of which flips both signs.
        let rounded = angle * per_pi + round;
        let sign = f32x4::from_bits(rounded.to_bits() << 31);
        let t = angle - (rounded - round) * pi;
        let u = t * t;
        let sin = (((u * s9 + s7) * u + s5) * u + s3) * u + one;
        let cos = ((((u * c10 + c8) * u + c6) * u + c4) * u + c2) * u + one;
        ((sin * t) ^ sign, cos ^ sign)
    }
}

/// The whole part of a number from 0 to 255, give or take 0.001. In WebAssembly a cast is slower.
#[inline(always)]
pub(crate) fn whole_part(value: f32) -> usize {
    usize::from((value - 0.499 + ROUND).to_bits() as u8)
}

/// The four numbers from `first` on, or as many as there are.
#[inline(always)]
pub(super) fn four(values: &[f32], first: usize) -> f32x4 {
    let rest = &values[first..];
    rest.first_chunk().map_or_else(|| load_padded(rest, 0.0), load)
}

#[inline(always)]
pub(super) fn put_four(values: &mut [f32], first: usize, lanes: f32x4) {
    let rest = &mut values[first..];
    match rest.first_chunk_mut() {
        Some(group) => store(group, lanes),
        None => rest.copy_from_slice(&lanes.to_array()[..rest.len()]),
    }
}

/// Does [`Odometry::sample`] to every pose, adds a sideways slip of this standard deviation, and
/// keeps positions from 0 to `side`.
#[inline(never)]
pub(crate) fn advance(
    [xs, ys, headings]: &mut [Vec<f32>; 3],
    step: &Odometry,
    slip_sd: f64,
    side: f64,
    stream: &mut Stream,
) {
    let [distance, distance_sd, turn, turn_sd, slip_sd, side] =
        [step.distance, step.distance_sd, step.turn, step.turn_sd, slip_sd, side]
            .map(|value| f32x4::splat(value as f32));
    let inside = |position: f32x4| position.fast_max(f32x4::ZERO).fast_min(side);
    let ([half, per_tau, tau, round], sin_cos) =
        (constants([0.5, 1.0 / TAU, TAU, ROUND]), sine_and_cosine());
    let mut noise = [[[0.0; 4]; 3]; BLOCK / 4];
    for block in (0..xs.len()).step_by(BLOCK) {
        let noise = &mut noise[..(xs.len() - block).min(BLOCK).div_ceil(4)];
        fill_normal(stream, noise.as_flattened_mut().as_flattened_mut());
        for (group, [ahead, around, aside]) in noise.iter().enumerate() {
            let first = block + 4 * group;
            let (ahead, aside) = (distance + distance_sd * load(ahead), slip_sd * load(aside));
            let (heading, around) = (four(headings, first), turn + turn_sd * load(around));
            let (sin, cos) = sin_cos(heading + around * half);
            let x = four(xs, first) + ahead * cos - aside * sin;
            let y = four(ys, first) + ahead * sin + aside * cos;
            let heading = heading + around;
            put_four(xs, first, inside(x));
            put_four(ys, first, inside(y));
            put_four(headings, first, heading - ((heading * per_tau + round) - round) * tau);
        }
    }
}
