#include "lanes/isa.h"

const char *const isa_names[ISA_TELLER] = {"scalar", "sse4", "avx2", "avx512", "neon"};

bool isa_available(Isa isa) {
#if defined(__x86_64__)
    if (isa == ISA_SSE4)
        return __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
    if (isa == ISA_AVX2)
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2");
    if (isa == ISA_AVX512)
        return isa_available(ISA_AVX2) && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#elif defined(__aarch64__)
    if (isa == ISA_NEON)
        return true;
#endif
    return isa == ISA_SCALAR || isa == ISA_TELLER;
}

Isa isa_fastest(void) {
    Isa isa = ISA_NEON;
    while (!isa_available(isa))
        isa--;
    return isa;
}
