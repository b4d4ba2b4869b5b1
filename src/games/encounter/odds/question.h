// What `odds` is asked about a Chain Reaction fight, and the form of its answer.
#pragma once

#include "base/arena.h"
#include "games/encounter/load/model.h"
#include "games/odds.h"

// Figures are numbered as in the Encounter.
typedef struct {
    const Encounter *encounter;
    bool is_melee;
    int attacker, target_count, targets[MAX_SIDE];
    Arena arena;
    json_t *assumptions;
} OddsQuestion;

// The chance of each way that a figure can come out of it.
enum { ENDS_DEAD, ENDS_OUT_OF_FIGHT, ENDS_DUCKED, ENDS_STANDING, ENDINGS };
typedef struct {
    double of[MAX_FIGURES][ENDINGS];
} Endings;

// Reads ATTACKER TARGET... Call forget_question afterwards, whatever it returns.
bool read_question(OddsQuestion *question, const Encounter *encounter, const char *const *words,
                   const OddsOptions *options, DaybreakError *error);
void forget_question(void *question);
// False, with an error, unless the attacker's weapon can be aimed at so many.
bool check_targets(const OddsQuestion *question, int most, DaybreakError *error);
void assume(OddsQuestion *question, const char *format, ...) PRINTF_LIKE(2);
json_t *answer_question(OddsQuestion *question, const Endings *endings);

ExactOdds encounter_odds;
