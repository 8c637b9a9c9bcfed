//! Arithmetic on short arrays, written so that the compiler turns it into vector instructions.
//!
//! Every sum is taken in a fixed order, so the results are the same on every processor. A sum
//! passes through `black_box` because the compiler, left to see how it is used, may choose narrow
//! vectors for the whole loop.

use std::{hint, iter};

/// Runs `job` with the widest vectors that this processor has.
///
/// Only code inlined into `job` is compiled for them, so mark the closure, and the functions that it
/// calls, `#[inline(always)]`.
#[inline(always)]
pub fn with_widest_vectors<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code)]
    {
        #[inline(never)]
        #[target_feature(enable = "avx512bw,popcnt,bmi1,bmi2")]
        fn with_avx512<T>(job: impl FnOnce() -> T) -> T {
            job()
        }

        #[inline(never)]
        #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
        fn with_avx2<T>(job: impl FnOnce() -> T) -> T {
            job()
        }

        let counts_bits = is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2");
        if counts_bits && is_x86_feature_detected!("avx512bw") {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { with_avx512(job) };
        } else if counts_bits && is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { with_avx2(job) };
        }
    }
    job()
}

/// Lanes that start on a cache line, as the widest vectors like them to.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);

/// Like [`std::array::from_fn`], but sure to be inlined.
#[inline(always)]
pub fn lanes<T: Copy + Default, const N: usize>(lane: impl Fn(usize) -> T) -> [T; N] {
    let mut lanes = [T::default(); N];
    for (index, slot) in lanes.iter_mut().enumerate() {
        *slot = lane(index);
    }
    lanes
}

/// Adds `factor` times `term` to `sum`.
#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], factor: f32, term: &[f32; N]) {
    *sum = lanes(|index| sum[index] + factor * term[index]);
}

/// The dot product. `N` is a multiple of 16.
#[inline(always)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in iter::zip(left.as_chunks::<16>().0, right.as_chunks::<16>().0) {
        sums = lanes(|lane| sums[lane] + left[lane] * right[lane]);
    }
    let sums = hint::black_box(sums);
    let quarter = |lane| (sums[lane] + sums[lane + 8]) + (sums[lane + 4] + sums[lane + 12]);
    let [first, second, third, fourth] = lanes(quarter);
    (first + third) + (second + fourth)
}

/// Keeps the `values` whose `gate` is positive, and makes the rest zero.
#[inline(always)]
pub fn gated<const N: usize>(values: &[f32; N], gate: &[f32; N]) -> [f32; N] {
    lanes(|index| if gate[index] > 0.0 { values[index] } else { 0.0 })
}

/// Keeps the positive `values`, and makes the rest zero.
#[inline(always)]
pub fn rectified<const N: usize>(values: &[f32; N]) -> [f32; N] {
    gated(values, values)
}

/// `bias`, plus each of the `rows` times its input.
#[inline(always)]
pub(crate) fn layer<const INPUTS: usize, const OUTPUTS: usize>(
    inputs: &[f32; INPUTS],
    rows: &[[f32; OUTPUTS]; INPUTS],
    bias: &[f32; OUTPUTS],
) -> [f32; OUTPUTS] {
    // Two sums, so that an addition need not wait for the one before.
    let (mut even, mut odd) = (*bias, [0.0; OUTPUTS]);
    for (inputs, rows) in iter::zip(inputs.as_chunks::<2>().0, rows.as_chunks::<2>().0) {
        add_scaled(&mut even, inputs[0], &rows[0]);
        add_scaled(&mut odd, inputs[1], &rows[1]);
    }
    add_scaled(&mut even, 1.0, &odd);
    hint::black_box(even)
}
