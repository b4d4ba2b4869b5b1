// A kind of study. With a view in report/views/ it is a command of the program, the library and
// Python, and can be stopped, resumed and shared among machines.
#pragma once

#include "study/findings.h"
#include "study/options.h"

enum { MAX_STUDY_SCENARIOS = 64 };

typedef struct {
    const DaybreakScenario *const *scenarios;
    int scenario_count;
    const Given *given;
} StudyInput;

typedef struct {
    Usage usage;
    // True if `study` has something to store, even if it was stopped. A search that has an offer
    // stores it as a scenario in the fact `winner`, and may say what it is in `winner_note`.
    bool (*play)(Runner *runner, StudyInput input, Study *study, DaybreakError *error);
    bool sets_own_effort; // so --precision means nothing to it
} StudyKind;

extern const StudyKind compare_study, sweep_study, rank_study, tune_study, price_study;
extern const StudyKind balance_study, build_study;
extern const StudyKind advise_study, why_study;

#define OUTCOME_OPTION                                                                             \
    {                                                                                              \
        "outcome", OPTION_VALUE,                                                                   \
            "what to answer about: an outcome (default: the first), a sum such as a+b, the "       \
            "score, or a metric",                                                                  \
            "NAME"                                                                                 \
    }
