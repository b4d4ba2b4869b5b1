// The instruction sets that rules are built for, and which of them this machine runs.
#pragma once

#include <stdbool.h>

// ISA_TELLER is the one-lane build that also narrates. Users choose among the others.
typedef enum { ISA_SCALAR, ISA_SSE4, ISA_AVX2, ISA_AVX512, ISA_NEON, ISA_TELLER, ISA_COUNT } Isa;

extern const char *const isa_names[ISA_TELLER];

bool isa_available(Isa isa);
Isa isa_fastest(void);

// The build says which vector sets it has.
#ifdef BUILT_FOR_SSE4
#define IF_SSE4(...) __VA_ARGS__
#else
#define IF_SSE4(...)
#endif
#ifdef BUILT_FOR_AVX2
#define IF_AVX2(...) __VA_ARGS__
#else
#define IF_AVX2(...)
#endif
#ifdef BUILT_FOR_AVX512
#define IF_AVX512(...) __VA_ARGS__
#else
#define IF_AVX512(...)
#endif
#ifdef BUILT_FOR_NEON
#define IF_NEON(...) __VA_ARGS__
#else
#define IF_NEON(...)
#endif

// A function in a file that is built once for each instruction set is named PER_ISA(name). Other
// files declare all the builds with DECLARE_PER_ISA, and get an array indexed by Isa from BY_ISA.
#define VECTOR_BUILDS(name)                                                                        \
    IF_SSE4(name##_sse4, ) IF_AVX2(name##_avx2, ) IF_AVX512(name##_avx512, ) IF_NEON(name##_neon, )
#define VECTOR_TABLE(name)                                                                         \
    IF_SSE4([ISA_SSE4] = name##_sse4, )                                                            \
    IF_AVX2([ISA_AVX2] = name##_avx2, )                                                            \
    IF_AVX512([ISA_AVX512] = name##_avx512, ) IF_NEON([ISA_NEON] = name##_neon, )
#define DECLARE_PER_ISA(Type, name) Type name##_scalar, VECTOR_BUILDS(name) name##_teller
#define BY_ISA(name)                                                                               \
    { name##_scalar, VECTOR_TABLE(name)[ISA_TELLER] = name##_teller }
