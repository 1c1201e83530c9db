#pragma once

#include <hwy/highway.h>

// Selects the fastest version of a Highway function that the processor supports. Highway's own dispatch is in its
// shared library, which spends about 7 ms at startup calibrating a timer.
#if HWY_ARCH_X86_64
namespace mw {

template <class Function>
Function* selectKernel(Function* baseline, std::type_identity_t<Function*> sse4, std::type_identity_t<Function*> avx2,
                       std::type_identity_t<Function*> avx512) {
    if (avx512 != nullptr && __builtin_cpu_supports("x86-64-v4") != 0)
        return avx512;
    if (avx2 != nullptr && __builtin_cpu_supports("x86-64-v3") != 0)
        return avx2;
    return sse4 != nullptr && __builtin_cpu_supports("x86-64-v2") != 0 ? sse4 : baseline;
}

} // namespace mw

#define MW_BEST(name)                                                                                                  \
    mw::selectKernel(&HWY_STATIC_DISPATCH(name), HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_AVX3(name))
#else
#define MW_BEST(name) &HWY_STATIC_DISPATCH(name)
#endif
