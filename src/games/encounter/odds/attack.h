// Plays one attack, with the rules' own functions, for every way that its dice can fall. The file
// that includes this has included lanes/exact.h first.
#pragma once

#include "base/error.h"
#include "base/memory.h"
#include "games/encounter/odds/melee_chain.h"
#include "games/encounter/odds/question.h"
#include "games/encounter/rules/muster.h"
#include "games/scenario.h"

#include <string.h>

typedef struct {
    OddsQuestion question;
    Fight *fight, start;
    void (*fire)(Fight *fight, const void *shot); // the game's own way to roll a volley
    const void *shot;
    Endings endings;
} ExactAttack;

INLINE Set targets_named(const OddsQuestion *question) {
    Set targets = 0;
    for (int i = 0; i < question->target_count; i++)
        targets |= 1U << question->targets[i];
    return targets;
}

// Sets up a zeroed fight as it is for its first attack. What the rules count is thrown away.
static bool prepare_attack(ExactAttack *attack, const DaybreakScenario *scenario,
                           DaybreakError *error) {
    OddsQuestion *question = &attack->question;
    Fight *fight = attack->fight;
    Set attacker = 1U << question->attacker;
    size_t cells = (size_t)scenario->layout.cell_count;
    fight->trials.cells = arena_alloc(&question->arena, cells * sizeof(int64_t));
    muster(fight, question->encounter);
    begin_encounter(fight, ~0U);
    fight->standing = fight->side[0] | fight->side[1];
    take_starting_states(fight, fight->standing);
    fight->active = fight->won_action = fight->side[!(fight->side[0] & attacker)];
    if (question->is_melee)
        begin_melee(fight, ALL_LANES, attacker, 1U << question->targets[0]);
    Set unfit = (attacker & ~fight->standing) | (targets_named(question) & ~on_board(fight));
    return !unfit || fail(error, DAYBREAK_BAD_INPUT, "%s does not start standing. Name another.",
                          fight->rules->names[__builtin_ctz(unfit)]);
}

static void add_endings(Endings *endings, const Fight *fight, double chance) {
    Set sets[ENDINGS] = {fight->dead, fight->out_of_fight, fight->ducked, fight->standing};
    for (int ending = 0; ending < ENDINGS; ending++)
        for (Set figures = sets[ending]; figures; figures &= figures - 1)
            endings->of[__builtin_ctz(figures)][ending] += chance;
}

static void play_volley(void *context) {
    ExactAttack *attack = context;
    memcpy(attack->fight, &attack->start, sizeof(Fight));
    attack->fire(attack->fight, attack->shot);
}

static void count_volley(void *context, double chance) {
    ExactAttack *attack = context;
    add_endings(&attack->endings, attack->fight, chance);
}

static bool work_out_volley(ExactAttack *attack) {
    memcpy(&attack->start, attack->fight, sizeof(Fight));
    return try_every_roll(attack->fight, attack, play_volley, count_volley);
}

static bool work_out_melee(ExactAttack *attack) {
    MeleeChain *chain = allocated(calloc(1, sizeof *chain));
    RELEASE_AT_END(free, chain);
    if (!work_out_chain(chain, attack->fight))
        return false;
    for (int i = 0; i < chain->count; i++)
        add_endings(&attack->endings, &chain->states[i], chain->chances[i]);
    return true;
}

static json_t *work_out(ExactAttack *attack, DaybreakError *error) {
    if (attack->question.is_melee ? work_out_melee(attack) : work_out_volley(attack))
        return answer_question(&attack->question, &attack->endings);
    fail(error, DAYBREAK_BAD_INPUT,
         "These dice can fall in too many ways for exact odds. Use run on just these figures.");
    return NULL;
}
