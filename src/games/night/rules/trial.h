// The night's phases, handed to the scheduler. play.c and play_narrow.c build this.
#pragma once

#include "games/night/rules/clock.h"
#include "games/night/rules/picture.h"

typedef Night State;
DECLARE_PHASE(State);

static const Phase phases[] = {
    [TRIAL_OVER] = {NULL, 6},
    [HOUR] = {next_hour, 26},
    [TURN] = {next_turn, 12},
    [SQUAD_GO] = {squad_go, 5},
    [FOLLOW_PLAN] = {follow_plan, 14},
    [WALK] = {walk, 3},
    [ALERT] = {take_wolves_in_sight, 2},
    [WEREWOLVES_GO] = {werewolves_go, 5},
    [PROWL] = {prowl, 8},
    [POUNCE] = {pounce, 12},
    [CHARGE] = {charge, 2},
    [SHOOT] = {open_fire, 8},
    [IMPROVISE] = {improvise, 7},
    [MELEE] = {melee, 8},
};

#include "games/schedule.h"
