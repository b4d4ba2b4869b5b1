// One volley or one round of melee, played by the night's own rules for every fall of the dice.
#pragma once

#include "games/night/load/model.h"

enum {
    MAN_UNHARMED,
    MAN_EMPTIED,
    MAN_RETIRED,
    MAN_IS_STUNNED,
    MAN_IS_OUT,
    MAN_IS_DEAD,
    MAN_RESULTS
};
enum { WOLF_UNHARMED, WOLF_STUNNED, WOLF_IN_POOL, WOLF_REMOVED, WOLF_RESULTS };

typedef struct {
    int man, wolf;
    bool is_melee;
    double man_results[MAN_RESULTS], wolf_results[WOLF_RESULTS];
    const char *weapon; // what he used, or NULL for his own melee weapon
} AttackOdds;

typedef enum { ODDS_FOUND, HAS_NO_GUN, TOO_MANY_WAYS } OddsStatus;

// Fills in the results and the weapon. The two are ready and alone in his post, as the night
// starts.
OddsStatus work_out_attack(const NightModel *model, int cell_count, AttackOdds *odds);
