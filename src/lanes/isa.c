#include "lanes/isa.h"

const char *const isa_names[ISA_TELLER] = {"scalar", "sse4", "avx2", "avx512", "neon"};

static bool processor_has(Isa isa) {
#if defined(__x86_64__)
    if (isa == ISA_SSE4)
        return __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
    if (isa == ISA_AVX2)
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2");
    if (isa == ISA_AVX512)
        return processor_has(ISA_AVX2) && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#endif
    (void)isa;
    return true;
}

bool isa_available(Isa isa) {
    static const bool is_built[ISA_COUNT] = {
        [ISA_SCALAR] = true,
        IF_SSE4([ISA_SSE4] = true, ) IF_AVX2([ISA_AVX2] = true, ) IF_AVX512([ISA_AVX512] = true, )
            IF_NEON([ISA_NEON] = true, )[ISA_TELLER] = true};
    return is_built[isa] && processor_has(isa);
}

Isa isa_fastest(void) {
    Isa isa = ISA_NEON;
    while (!isa_available(isa))
        isa--;
    return isa;
}
