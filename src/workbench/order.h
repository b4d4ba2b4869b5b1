// What the page asks to have worked out, once it is checked:
//   {"command", "scenarios": [as for load_own_scenario], "options": [as for daybreak_ask], "slot"}
// or {"file": a result file to open}. An order with a slot is for an answer that follows the user's
// edits: it takes the place of the last one in that slot, and writes no file.
#pragma once

#include "daybreak/commands.h"
#include "workbench/request.h"

enum { MAX_SCENARIOS = 64, MAX_ORDER_OPTIONS = 256 };

typedef struct {
    json_t *json;
    const char *command, *slot, *file; // "" if it has none
    bool is_long_job;
    DaybreakScenario *scenarios[MAX_SCENARIOS + 1];
    const char *options[MAX_ORDER_OPTIONS + 3];
} Order;

// `threads` is an option that goes first, such as "threads=4", or NULL. Free the order either way.
bool read_order(Order *order, const json_t *json, const char *threads, DaybreakError *error);
void order_free(Order *order);
// Saves an answer under a new name in results/, which the caller frees. NULL on failure.
char *save_result(const Order *order, const DaybreakAnswer *answer, DaybreakError *error);
