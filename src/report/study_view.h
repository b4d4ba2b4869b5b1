// A study for people and for programs. Each kind has a view, in views/.
#pragma once

#include "report/page.h"
#include "study/kind.h"

typedef struct {
    const StudyKind *kind;
    // Fills in the answer and the sections.
    void (*page)(Page *page, const Study *study);
    // Adds the warnings.
    void (*warn)(Page *page, const Study *study);
    // Adds to the members that every study's JSON has.
    void (*json)(json_t *json, const Study *study);
    // Optional. The JSON's `cells`, which are made one at a time. NULL after the last.
    json_t *(*cell)(const Study *study, int index);
    // The groups whose arrays are the CSV's columns, and the array whose axes are its rows. With no
    // such array each group gives rows of its own, one under the other.
    const char *csv_groups[6], *csv_rows[2];
} StudyView;

extern const StudyView compare_view, sweep_view, rank_view, tune_view, price_view;
extern const StudyView balance_view, build_view;
extern const StudyView advise_view, why_view;

// Every kind of study, NULL-terminated.
extern const StudyView *const study_views[];

// Whether the file is a study, and not a run or anything else.
bool holds_study(const char *path);
void study_page(Page *page, const Study *study);
// Only the page's setup and warnings.
void study_caveats(Page *page, const Study *study);
// For views: warns if the share is above 0. `where` ends the sentence, as " in B" does.
void warn_of_unresolved(Page *page, const Study *study, Interval share, const char *where);
// `path` is its file, or NULL.
void print_study_json(FILE *out, const Study *study, const char *path);
const StudyView *view_of(const Study *study);
