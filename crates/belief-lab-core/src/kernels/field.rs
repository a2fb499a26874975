//! The likelihood field: how far each beam's end is from a wall, for many poses at once.

use super::lanes::constants;
use super::planar::{ROUND, four, put_four, sine_and_cosine};
use wide::{f32x4, i16x8, u16x8};

/// Squared distances to the nearest wall, up to 1 m², at 256 × 256 points a decimetre apart.
///
/// Walls end on whole decimetres, so in dm² these are whole numbers that fit a byte, and any two
/// bytes are an index that needs no check.
pub(crate) struct Field(Box<[u8; 1 << 16]>);

const PER_METRE: f32 = 10.0;
const CAP: u8 = 100;
/// The row and column of the origin.
const ORIGIN: f32 = 28.0;

impl Default for Field {
    fn default() -> Self {
        Self(Box::new([CAP; _]))
    }
}

impl Field {
    /// Adds a wall along an axis, given its south-west end and then the other.
    pub(crate) fn add_wall(&mut self, from: (f64, f64), to: (f64, f64)) {
        let [west, south, east, north] =
            [from.0, from.1, to.0, to.1].map(|at| Self::line(at) as u8);
        let beyond =
            |at: u8, low: u8, high: u8| low.saturating_sub(at).max(at.saturating_sub(high));
        let reach = CAP.isqrt();
        for row in south - reach..north + reach {
            for column in west - reach..east + reach {
                let (across, up) = (beyond(column, west, east), beyond(row, south, north));
                let value = &mut self.0[usize::from(u16::from_be_bytes([row, column]))];
                *value = (across * across + up * up).min(*value);
            }
        }
    }

    /// The field in m², interpolated between the four points around this one.
    pub(crate) fn at(&self, (x, y): (f64, f64)) -> f32 {
        let [x, y] = [x, y].map(|metres| Self::line(metres).clamp(0.0, 254.0));
        let (across, up) = (x.fract(), y.fract());
        let corner = y as usize * 256 + x as usize;
        let along_row = |index: usize| {
            f32::from(self.0[index]) * (1.0 - across) + f32::from(self.0[index + 1]) * across
        };
        (along_row(corner) * (1.0 - up) + along_row(corner + 256) * up) / f32::from(CAP)
    }

    fn line(metres: f64) -> f32 {
        metres as f32 * PER_METRE + ORIGIN
    }

    /// Sets `out` to the sum of the field over the ends of the `beams`, from each pose.
    #[inline(never)]
    pub(crate) fn misfits(
        &self,
        [xs, ys, headings]: [&[f32]; 3],
        beams: &[(f64, f64)],
        out: &mut [f32],
    ) {
        // Sixteen bits a coordinate fit eight poses in a vector. The high byte is the line, counted
        // from the middle, and adding with saturation keeps a beam's end on the table.
        const FINE: f32 = 256.0;
        let scaled = |metres: f64| i16x8::splat((metres as f32 * PER_METRE * FINE) as i16);
        let beams: Vec<_> = beams.iter().map(|beam| (scaled(beam.0), scaled(beam.1))).collect();
        let mut indices = vec![[0; 8]; beams.len()];
        let [high_byte, middle] = std::hint::black_box([0xff00, 0x8080]).map(u16x8::splat);
        let [scale, offset, unit, round, cap] =
            constants([PER_METRE * FINE, (ORIGIN - 127.5) * FINE, 32_766.0, ROUND, CAP.into()]);
        let sin_cos = sine_and_cosine();
        for first in (0..out.len()).step_by(8) {
            let halves = [first, (first + 4).min(out.len())];
            let mut whole = [[[0; 4]; 2]; 4];
            for (half, &first) in halves.iter().enumerate() {
                let place = |list| four(list, first) * scale + offset;
                let (sin, cos) = sin_cos(four(headings, first));
                let values = [place(xs), place(ys), sin * unit, cos * unit];
                for (whole, value) in whole.iter_mut().zip(values) {
                    let rounded = (value + round).to_bits() - round.to_bits();
                    whole[half] = rounded.cast_signed().to_array();
                }
            }
            let narrow = |[[a, b, c, d], [e, f, g, h]]: [[i32; 4]; 2]| {
                i16x8::from_i32x8_saturate([a, b, c, d, e, f, g, h].into())
            };
            let (x, y) = (narrow(whole[0]), narrow(whole[1]));
            let (sin, cos) = (narrow(whole[2]), narrow(whole[3]));
            for (indices, &(ahead, left)) in indices.iter_mut().zip(&beams) {
                let x = x.saturating_add(ahead.mul_scale_round(cos) - left.mul_scale_round(sin));
                let y = y.saturating_add(ahead.mul_scale_round(sin) + left.mul_scale_round(cos));
                let both = (y.cast_unsigned() & high_byte) | (x.cast_unsigned() >> 8_u32);
                *indices = (both ^ middle).to_array();
            }
            for (half, &first) in halves.iter().enumerate() {
                let mut sums = [0; 4];
                for indices in &indices {
                    for (sum, index) in sums.iter_mut().zip(&indices[4 * half..][..4]) {
                        *sum += i32::from(self.0[usize::from(*index)]);
                    }
                }
                put_four(out, first, f32x4::from_i32x4(sums.into()) / cap);
            }
        }
    }
}
