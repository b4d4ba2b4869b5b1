// The night's phases, handed to the scheduler. play.c and play_narrow.c build this.
#pragma once

#include "games/night/rules/clock.h"
#include "games/night/rules/picture.h"

typedef Night State;
DECLARE_PHASE(State);

static const Phase phases[] = {
    [TRIAL_OVER] = {6},
    [HOUR] = {26, {next_hour}},
    [TURN] = {12, {next_turn}},
    [SQUAD_GO] = {5, {squad_go}},
    [FOLLOW_PLAN] = {14, {follow_plan}},
    [WALK] = {3, {walk}},
    [ALERT] = {2, {take_wolves_in_sight}},
    [WEREWOLVES_GO] = {5, {werewolves_go}},
    [PROWL] = {8, {prowl}},
    [POUNCE] = {12, {pounce}},
    [CHARGE] = {2, {charge}},
    [SHOOT] = {8, {open_fire}},
    [IMPROVISE] = {7, {improvise}},
    [MELEE] = {8, {melee}},
};

#include "games/schedule.h"
