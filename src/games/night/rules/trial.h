// The night's phases, handed to the scheduler. play.c and play_narrow.c build this.
#pragma once

#include "games/night/rules/clock.h"
#include "games/night/rules/picture.h"

typedef Night State;
DECLARE_PHASE(State);

static const Phase phases[] = {
    [TRIAL_OVER] = {NULL, 8},
    [HOUR] = {next_hour, 26},
    [TURN] = {next_turn, 5},
    [SQUAD_GO] = {squad_go, 5},
    [FOLLOW_PLAN] = {follow_plan, 10},
    [WALK] = {walk, 8},
    [ALERT] = {take_wolves_in_sight, 3},
    [WEREWOLVES_GO] = {werewolves_go, 5},
    [PROWL] = {prowl, 8},
    [POUNCE] = {pounce, 17},
    [CHARGE] = {charge, 0},
    [SHOOT] = {open_fire, 10},
    [IMPROVISE] = {improvise, 8},
    [MELEE] = {melee, 10},
};

#include "games/schedule.h"
