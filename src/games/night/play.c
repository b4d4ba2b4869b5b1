// The night's phases, handed to the scheduler.
#include "games/night/clock.h"

typedef Night State;
DECLARE_PHASE(State);

INLINE void set_up(Night *night, const NightModel *model) {
    night->model = model;
}

static const Phase phases[] = {
    [TRIAL_OVER] = {NULL, 6},    [HOUR] = {next_hour, 20},
    [TURN] = {next_turn, 5},     [WEREWOLVES_GO] = {werewolves_go, 5},
    [HUNT] = {hunt, 8},          [PROWL] = {prowl, 8},
    [COME_IN] = {come_in, 8},    [IN_SIGHT] = {take_in_sight, 5},
    [SQUAD_GO] = {squad_go, 10}, [FOLLOW_PLAN] = {follow_plan, 10},
    [WALK] = {walk, 8},          [ALERT] = {take_wolves_in_sight, 3},
    [CHARGE] = {charge, 6},      [IMPROVISE] = {improvise, 8},
    [SHOOT] = {shoot, 15},       [MELEE] = {melee, 10},
};

#include "games/schedule.h"

Kernel PER_ISA(play_night);

void PER_ISA(play_night)(Batch *batch) {
    play_batch(batch);
}
