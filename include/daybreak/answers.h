// What a command found: as text, JSON, CSV or a web page, as labelled tables, and as a file.
// An answer does not change once made, so threads may share it.
#ifndef DAYBREAK_ANSWERS_H
#define DAYBREAK_ANSWERS_H

#include "daybreak.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct DaybreakAnswer DaybreakAnswer;

// The command's name, or "checkpoint". Like the next two, it lives as long as the answer.
const char *daybreak_answer_kind(const DaybreakAnswer *answer);
// The file that it was written to or read from, or NULL.
const char *daybreak_answer_file(const DaybreakAnswer *answer);
// A run's counts, for the calls of daybreak.h. NULL for any other kind.
const DaybreakResult *daybreak_answer_result(const DaybreakAnswer *answer);
// Whether it was stopped before it had all that was asked for.
bool daybreak_answer_is_partial(const DaybreakAnswer *answer);

// The answer in one of these forms, which the caller frees. It fails for one that the kind lacks.
//   "text", "all"  what the command prints, and what it prints with --all
//   "json", "csv"  what it prints with --json or --csv
//   "html"         a report, or a replay's viewer. `title` is its heading, or NULL for the usual
//   one "page"         the same as JSON, for a program that draws it: see docs/report.md "scenario"
//   the scenario that was played, as YAML "best"         the best offer of a search, as a scenario
//   in YAML
char *daybreak_answer_render(const DaybreakAnswer *answer, const char *form, const char *title,
                             DaybreakError *error);
// The scenario of a run, to play its trials again. It fails if the rules have been revised since.
DaybreakScenario *daybreak_answer_scenario(const DaybreakAnswer *answer, const char *const *changes,
                                           DaybreakError *error);

// Runs and studies are HDF5 files.
bool daybreak_answer_save(const DaybreakAnswer *answer, const char *path, bool replace,
                          DaybreakError *error);
DaybreakAnswer *daybreak_answer_open(const char *path, DaybreakError *error);
void daybreak_answer_free(DaybreakAnswer *answer);

// Tables

typedef struct {
    const char *name;
    int64_t size;
    const char *const *labels; // or NULL, for numbers that count up from `first`
    int64_t first;
} DaybreakAxis;

// The values are int64_t, double (NAN where one is missing) or const char *.
typedef enum { DAYBREAK_COUNTS, DAYBREAK_REALS, DAYBREAK_TEXTS } DaybreakValues;

typedef struct {
    const char *path, *about;
    DaybreakValues type;
    int rank;
    const DaybreakAxis *axes;
    size_t size;
    const void *values; // row-major
} DaybreakTable;

// Its tables as a JSON object, {PATH: what it holds}, which the caller frees. The paths are those
// of its file. A run with "keep-trials" has /trials/outcome and /trials/metrics, a row a trial.
char *daybreak_answer_tables(const DaybreakAnswer *answer);
// One of them. Free it before the answer.
DaybreakTable *daybreak_answer_table(const DaybreakAnswer *answer, const char *path,
                                     DaybreakError *error);
void daybreak_table_free(DaybreakTable *table);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
