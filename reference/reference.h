// Plain simulators of the encounter (tactic `spread`) and the night (plan `hold`).
//
// They play one trial at a time on GSL's Mersenne Twister and share no code with the engine. That
// makes them the statistical cross-check of its rules and the baseline for its speed.
#ifndef REFERENCE_REFERENCE_H
#define REFERENCE_REFERENCE_H

#include <stdint.h>

enum { REFERENCE_MAX_VALUES = 24 };

// One outcome or metric, under Daybreak's name for it, summed over the trials.
typedef struct {
    char name[48];
    double sum, sum_of_squares;
} ReferenceValue;

typedef struct {
    int outcome_count, metric_count;
    // An outcome's sum is its count.
    ReferenceValue outcomes[REFERENCE_MAX_VALUES], metrics[REFERENCE_MAX_VALUES];
    // Dice rolled in all. A random pick or a chance of cover counts as one die.
    uint64_t dice;
} ReferenceResult;

// Cases are numbered from 0. Every `index` below must be less than this count.
int reference_case_count(void);

const char *reference_case_name(int index);

// The same fight as Daybreak scenario YAML. The text lasts as long as the program. It is printed
// on the first call for a case, so that call must not race with another.
const char *reference_case_scenario(int index);

// Plays the case and overwrites `result`. The generator uses only the low 32 bits of `seed`.
// Threads may call this at the same time.
void reference_play(int index, uint64_t trials, uint64_t seed, ReferenceResult *result);

#endif
