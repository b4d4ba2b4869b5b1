// The tables of a run's page. Each fills an empty grid.
#pragma once

#include "engine/result.h"
#include "report/grid.h"

void outcome_table(Grid *grid, const DaybreakResult *result, bool with_bars);
void metric_table(Grid *grid, const DaybreakResult *result, bool with_meanings);
void chart_table(Grid *grid, const DaybreakResult *result, const Chart *chart, int points,
                 bool with_bars);
