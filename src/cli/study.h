// What the study commands share: loading scenarios, storing the study, and printing it.
#pragma once

#include "cli/work.h"
#include "store/study.h"
#include "study/vary.h"

enum { MAX_STUDY_SCENARIOS = 64 };

// The options that several studies have, as they were typed.
typedef struct {
    Varied varied;
    const char *measure;
    int csv, everything;
} StudyOptions;
extern StudyOptions study_flags;

// How to print a study; and that with the rest of what every study takes.
extern const struct poptOption print_options[], study_options[];
extern const struct poptOption vary_options[], measure_options[];

typedef struct {
    const char *name;
    const struct poptOption *options; // its own, which the command that repeats it must have
    bool (*play)(Runner *runner, const DaybreakScenario *const *scenarios, int count, Study *study,
                 DaybreakError *error);
    bool sets_own_effort; // so --precision means nothing to it
    // Optional. Writes any other file, once the study is stored.
    bool (*finish)(const Study *study, DaybreakError *error);
} StudyCommand;

// Each argument is a scenario.
bool run_study(const StudyCommand *command, const char *const *arguments, DaybreakError *error);
// False, with an error, if the options ask for two ways of printing.
bool check_print_options(DaybreakError *error);
// Prints a study as the options ask. `path` is its file.
void report_study(const Study *study, const char *path);
