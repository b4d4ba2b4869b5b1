// Every choice that the rules leave to a player. The rules ask, and ai/ answers.
#pragma once

#include "games/factions/rules/targets.h"

// An Action of the Active model, which `attack.model` names whatever the Action is.
typedef struct {
    Action action;
    Attack attack;
    Path path;
} Declaration;

// What hangs on a test: an attack, or else a penalty unless it scores enough Hits.
typedef enum { FATIGUE_AT_STAKE, FLIGHT_AT_STAKE, INJURY_AT_STAKE } Penalty;
typedef struct {
    const Attack *attack;
    int hits_needed;
    Penalty penalty;
} Stakes;

// Before a game, and before a player deploys a model or takes a Turn.
RULE void study_crews(Match *match);
RULE void appraise_models(Match *match, int side);

RULE int choose_model_to_deploy(const Match *match, Bits among);
// Where a side puts a model, its own or an enemy's.
RULE Point choose_spot(Match *match, int side, int model, Spots *spots, Bits among);

// NO_ACTION for the first is a Pass. The player may spend Jet or Second Wind before it.
RULE Declaration choose_first_action(Match *match, int side, Bits among);
RULE Declaration choose_second_action(Match *match, int model);
// The moments at which the Active model may take a chem that no attack calls for.
RULE void dose_for_orders(Match *match, int model);
RULE void dose_for_defence(Match *match, int model);

// Whether a friend takes a Movement Order, and if so along which path.
RULE bool wants_orders(Match *match, int model, Path *path);
// One of the chems on offer, or NOBODY for Caps and Parts.
RULE int choose_find(const Match *match, Bits chems);
RULE int choose_friend_to_harm(const Match *match, Bits among);
// The attack, or the same on one of its possible screens.
RULE Attack after_screening(const Match *match, Attack attack);

RULE bool wants_lucky_break(const Match *match, int model, const Stakes *stakes, Pool duds,
                            Pool earned);
RULE bool wants_teamwork(const Match *match, int side, Bits among);
RULE bool wants_retreat(const Match *match, int side);
