//! The choice of vector instructions, made at run time.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use fearless_simd::{Level, Simd, SimdBase};

static CAP: AtomicU8 = AtomicU8::new(u8::MAX);

/// The vector instructions that the tuned paths use. Results never depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum InstructionSet {
    /// What every processor of the target has, such as SSE2 or NEON.
    Portable,
    /// 256-bit vectors on x86.
    Avx2,
    /// 512-bit vectors on x86, from Ice Lake and Zen 4 on.
    Avx512,
}

impl InstructionSet {
    /// Keeps this process from using anything wider than `self` from now on.
    pub fn cap(self) {
        CAP.store(self as u8, Relaxed);
    }

    /// The widest set that both the processor and the cap allow.
    pub fn current() -> Self {
        let cap = CAP.load(Relaxed);
        [Self::Avx512, Self::Avx2]
            .into_iter()
            .find(|&set| set as u8 <= cap && set.level().is_some())
            .unwrap_or(Self::Portable)
    }

    fn level(self) -> Option<Level> {
        match self {
            Self::Portable => Some(Level::baseline()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
            _ => None,
        }
    }
}

/// The level to dispatch on.
pub(crate) fn level() -> Level {
    InstructionSet::current().level().unwrap_or(Level::baseline())
}

/// Compiles an expression once for each [`InstructionSet`], and runs the copy for a level. The
/// library's own macro also makes one for SSE4.2, which costs build time and would never run.
#[cfg(target_arch = "x86_64")]
macro_rules! dispatch {
    ($level:expr, $simd:pat => $work:expr) => {
        match $level {
            fearless_simd::Level::Avx512(set) => $crate::simd::dispatch!(@ set, $simd => $work),
            fearless_simd::Level::Avx2(set) => $crate::simd::dispatch!(@ set, $simd => $work),
            level => {
                let set = level.as_sse2().expect("every x86-64 processor has SSE2");
                $crate::simd::dispatch!(@ set, $simd => $work)
            }
        }
    };
    (@ $set:ident, $simd:pat => $work:expr) => {{
        let $simd = $set;
        fearless_simd::Simd::vectorize($set, #[inline(always)] || $work)
    }};
}
#[cfg(target_arch = "x86_64")]
pub(crate) use dispatch;
#[cfg(not(target_arch = "x86_64"))]
pub(crate) use fearless_simd::dispatch;

/// Runs `work` with the instructions that count and shift bits, which come with AVX2. This is for
/// large code with no vectors in it, where a copy for AVX-512 would only cost build time. The
/// closure must be `#[inline(always)]`, and so must all that it calls.
#[cfg(feature = "solve")]
#[inline(always)]
pub(crate) fn with_bit_instructions<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level().as_avx2() {
        return avx2.vectorize(work);
    }
    work()
}

/// Starts to bring a byte into the cache. Where stable Rust cannot ask for that, it reads the byte.
#[inline(always)]
pub(crate) fn prefetch(simd: impl Simd, byte: &u8) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn ask(sse2: Sse2, byte: &u8) {
                _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(byte).cast());
            }
        );
        return ask(sse2, byte);
    }
    std::hint::black_box((simd, *byte));
}

/// Takes each bit from `set` where `mask` has a 1, and from `clear` where it has a 0.
#[inline(always)]
pub(crate) fn choose<S: Simd>(simd: S, mask: S::u8s, set: S::u8s, clear: S::u8s) -> S::u8s {
    // AVX-512 has this as one instruction, but the compiler often spends three on it.
    #[cfg(target_arch = "x86_64")]
    if let Level::Avx512(avx512) = simd.level() {
        use fearless_simd::{SimdFrom, kernel, u8x64};
        use std::arch::x86_64::{__m512i, _mm512_ternarylogic_epi64};
        kernel!(
            #[inline(always)]
            fn ternary(avx512: Avx512, mask: __m512i, set: __m512i, clear: __m512i) -> __m512i {
                _mm512_ternarylogic_epi64::<0xCA>(mask, set, clear)
            }
        );
        let raw = |vector: S::u8s| u8x64::from_slice(avx512, vector.as_slice()).into();
        let chosen = u8x64::simd_from(avx512, ternary(avx512, raw(mask), raw(set), raw(clear)));
        return S::u8s::from_slice(simd, chosen.as_slice());
    }
    let _ = simd;
    clear ^ (set ^ clear) & mask
}

/// Whether [`choose`] is one instruction, and not three.
#[inline(always)]
pub(crate) fn chooses_at_once<S: Simd>(_: S) -> bool {
    const AVX512_BYTES: usize = 64;
    cfg!(target_arch = "aarch64") || S::u8s::LEN == AVX512_BYTES
}

/// Every level that this processor can run.
#[cfg(test)]
pub(crate) fn levels() -> impl Iterator<Item = Level> {
    use InstructionSet::*;
    [Portable, Avx2, Avx512].into_iter().filter_map(InstructionSet::level)
}
