// A run's result for people.
#pragma once

#include "engine/result.h"
#include "report/page.h"

#define NEGLIGIBLE_SHARE 0.0005 // a chart's tail ends where it is this thin

// The answer, in one sentence.
const char *run_answer(Arena *arena, const DaybreakResult *result);
// With `everything`, all of the game's charts follow, and not just the main ones.
void print_run(FILE *out, const DaybreakResult *result, bool everything);
// The same for a report, with every chart.
void run_page(Page *page, const DaybreakResult *result);

// The parts that those two share. Each table fills an empty grid.
void outcome_table(Grid *grid, const DaybreakResult *result, bool with_bars);
void metric_table(Grid *grid, const DaybreakResult *result, bool with_meanings);
void chart_table(Grid *grid, const DaybreakResult *result, const Chart *chart, int points,
                 bool with_bars);
const char *run_provenance(Arena *arena, const DaybreakResult *result);
