// The instruction sets that rules are built for, and which of them this machine runs.
#pragma once

#include <stdbool.h>

// ISA_TELLER is the one-lane build that also narrates. Users choose among the others.
typedef enum { ISA_SCALAR, ISA_SSE4, ISA_AVX2, ISA_AVX512, ISA_NEON, ISA_TELLER, ISA_COUNT } Isa;

extern const char *const isa_names[ISA_TELLER];

bool isa_available(Isa isa);
Isa isa_fastest(void);

// A function in a file that is built once for each instruction set is named PER_ISA(name). Other
// files declare all the builds with DECLARE_PER_ISA, and get an array indexed by Isa from BY_ISA.
#if defined(__x86_64__)
#define VECTOR_BUILDS(name) name##_sse4, name##_avx2, name##_avx512,
#define VECTOR_TABLE(name) [ISA_SSE4] = name##_sse4, name##_avx2, name##_avx512,
#elif defined(__aarch64__)
#define VECTOR_BUILDS(name) name##_neon,
#define VECTOR_TABLE(name) [ISA_NEON] = name##_neon,
#else
#define VECTOR_BUILDS(name)
#define VECTOR_TABLE(name)
#endif
#define DECLARE_PER_ISA(Type, name) Type name##_scalar, VECTOR_BUILDS(name) name##_teller
#define BY_ISA(name)                                                                               \
    { name##_scalar, VECTOR_TABLE(name)[ISA_TELLER] = name##_teller }
