// Every choice that the rules leave to a player. A Declaration is handed to `apply` (rounds.h). For
// the choices that come up while one is carried out, the rules ask, and ai/ answers.
#pragma once

#include "games/factions/rules/targets.h"

// An Action of the Active model, which `attack.model` names whatever the Action is. NO_ACTION ends
// the Turn, and is a Pass if the Turn has had no Action.
typedef struct {
    Action action;
    Attack attack;
    Path path;
    bool retreats; // with a Pass
} Declaration;

// A Fatigue to recover before a Turn, by a chem or else by Second Wind. The model may be NOBODY.
typedef struct {
    int model;
    const Chem *chem;
} Recovery;

// What hangs on a test: an attack, or else a penalty unless it scores enough Hits.
typedef enum { FATIGUE_AT_STAKE, FLIGHT_AT_STAKE, INJURY_AT_STAKE } Penalty;
typedef struct {
    const Attack *attack;
    int hits_needed;
    Penalty penalty;
} Stakes;

// Once the table is laid, before anybody is on it.
RULE void study_crews(Match *match);

RULE int choose_model_to_deploy(const Match *match, Bits among);
// One of the vacant posts within `reach` of its crew's corner, of which there is at least one.
RULE int choose_deployment(Match *match, int model, int reach);
// Where a side puts a model, its own or an enemy's.
RULE Point choose_spot(Match *match, int side, int model, const Points *spots, Bits among);

RULE Recovery choose_recovery(Match *match);
// The chems that the Active model takes outside an attack: one or NULL before it gives orders, and
// any number as its Turn ends.
RULE const Chem *choose_chem_for_orders(Match *match, int model);
RULE Bits choose_chems_for_defence(const Match *match, int model);

// Whether a friend takes a Movement Order, and if so along which path.
RULE bool wants_orders(Match *match, int model, Path *path);
// One of the chems on offer, or NOBODY for Caps and Parts.
RULE int choose_find(const Match *match, Bits chems);
RULE int choose_friend_to_harm(const Match *match, Bits among);
// The attack, or the same on one of its possible screens.
RULE Attack after_screening(const Match *match, Attack attack);

RULE bool wants_lucky_break(const Match *match, int model, const Stakes *stakes, Pool duds,
                            Pool earned);
RULE bool wants_teamwork(Match *match, int side, Bits among);
// Of a Confused model that could take Fatigue instead.
RULE bool wants_to_flee(const Match *match, int model);
