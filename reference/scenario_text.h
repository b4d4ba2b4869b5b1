// Prints a case as Daybreak scenario YAML from the struct that is played, so the two cannot differ.
#ifndef REFERENCE_SCENARIO_TEXT_H
#define REFERENCE_SCENARIO_TEXT_H

#include "encounter.h"
#include "night.h"

#include <stddef.h>

// Starts zeroed. Printing more than fits aborts.
typedef struct {
    size_t length;
    char chars[2048];
} ReferenceText;

void reference_print_encounter(ReferenceText *text, const ReferenceEncounter *encounter);

// Prints the rulings, the posts, and what differs from `stock` among these: who is in the squad,
// their Reps, and the Alpha's Impact.
void reference_print_night(ReferenceText *text, const ReferenceNight *night,
                           const ReferenceNight *stock);

#endif
