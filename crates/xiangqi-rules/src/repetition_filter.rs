//! A rough count of positions, which spares nearly every search for a repetition.

/// Counts hashes up to three, in 64 buckets. Word n has a bit for each bucket with more than n.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RepetitionFilter([u64; 3]);

impl RepetitionFilter {
    #[inline]
    pub(crate) fn add(&mut self, hash: u64) {
        let ([once, twice, thrice], bucket) = (self.0, bucket(hash));
        self.0 = [once | bucket, twice | once & bucket, thrice | twice & bucket];
    }

    /// Whether `hash` can have been added three times. Others in its bucket count too.
    #[inline]
    pub(crate) const fn may_be_thrice(&self, hash: u64) -> bool {
        self.0[2] & bucket(hash) != 0
    }
}

#[inline]
const fn bucket(hash: u64) -> u64 {
    1 << (hash % 64)
}
