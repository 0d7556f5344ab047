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
