//! The hash table's memory.

#![expect(unsafe_code, reason = "a search spends much of its time waiting for this memory")]

use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

/// Large pages make each look-up quicker, but the first touch of one has to clear all of it. Up to
/// this size, that cannot make a short search late.
#[cfg(target_os = "linux")]
const MOST_BYTES_IN_LARGE_PAGES: usize = 64 << 20;

/// An entry, and the XOR of it and its key. If two threads' writes mix, the slot matches neither key.
#[derive(Default)]
pub(super) struct Slot {
    pub(super) check: AtomicU64,
    pub(super) word: AtomicU64,
}

/// The slots that a position may take. They fill one cache line.
pub(super) type Bucket = [Slot; 4];

/// Empty buckets, straight from the system, so that clearing them takes no time on the clock.
#[derive(Default)]
pub(super) struct Buckets {
    memory: Option<MmapRaw>,
    /// The one bucket that every position shares, if the system granted no memory.
    spare: Bucket,
}

impl Buckets {
    /// `count` buckets, which must be a power of two, or else as many as the system grants.
    pub(super) fn new(count: usize) -> Self {
        let mut sizes = (0..=count.ilog2()).rev().map(|power| size_of::<Bucket>() << power);
        let memory = sizes.find_map(|bytes| MmapMut::map_anon(bytes).ok()).map(MmapRaw::from);
        #[cfg(target_os = "linux")]
        if let Some(memory) = memory.as_ref().filter(|it| it.len() <= MOST_BYTES_IN_LARGE_PAGES) {
            // A kernel that has no large pages refuses, and small ones will do.
            let _ = memory.advise(memmap2::Advice::HugePage);
        }
        Self { memory, ..Self::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.memory.as_ref().map_or(1, |memory| memory.len() / size_of::<Bucket>())
    }

    #[inline]
    #[expect(clippy::cast_ptr_alignment, reason = "the memory begins on a page")]
    pub(super) fn get(&self, key: u64) -> &Bucket {
        let Some(memory) = &self.memory else { return &self.spare };
        let index = key as usize & (self.len() - 1);
        // SAFETY: the bucket lies within the memory, which is aligned, lives as long as `self`, and
        // is only ever used as atomics, for which any bits are valid.
        unsafe { &*memory.as_mut_ptr().cast::<Bucket>().add(index) }
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        let bucket = self.get(key);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every such processor has the instruction, and it changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(bucket.as_ptr().cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(bucket[0].word.load(std::sync::atomic::Ordering::Relaxed));
    }
}
