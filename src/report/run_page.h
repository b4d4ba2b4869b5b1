// A run's result for people.
#pragma once

#include "engine/result.h"
#include "report/page.h"

// For a terminal it has bars in its tables, and leaves out what only a picture can show.
void run_page(Page *page, const DaybreakResult *result, bool is_for_terminal);
// Only the page's setup and warnings.
void run_caveats(Page *page, const DaybreakResult *result);
