// Checking a scenario that is much like one checked before.
#pragma once

#include "scenario/setting.h"

// What was checked, and what came of it.
typedef struct {
    const Node *given;
    Node *settings;
    const char *referred_to[MAX_FIELDS]; // the maps in which names were looked up
} Checked;

// Gives what check_settings would. Each part that says just what it said in `earlier` is not
// checked again, but shared with it. `earlier` is NULL, or had no mistakes and outlives the result.
void check_changed_settings(const Setting *root, const Node *given, const Checked *earlier,
                            Problems *problems, Checked *checked);
