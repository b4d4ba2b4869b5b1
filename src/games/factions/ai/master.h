// The master. Where the expert would move a model, it takes that plan and some others, has experts
// play each on for a while on copies of the game, and keeps the one that turns out best. Searching
// among targets too, or with greedy players on the copies, makes it no stronger for the time.
#pragma once

#include "games/factions/ai/player.h"
#include "games/factions/ai/random.h"

enum {
    HORIZON = 12,    // Turns of the next Round, so that all play-outs end at the same stage
    HEAD_START = 20, // of the expert's own plan, in each play-out
    MOVES_TRIED = 6,
    MOST_LOSS = POINT, // of those, on staying, as the expert sees it
    MAX_CANDIDATES = MOVES_TRIED + 5,
};

typedef struct {
    Plan plan;
    int total; // of its play-outs
} Candidate;

typedef struct {
    Candidate at[MAX_CANDIDATES];
    int count;
} Candidates;

RULE bool is_same_plan(const Declaration *a, const Declaration *b) {
    if (a->action != b->action || a->attack.model != b->attack.model)
        return false;
    if (is_attack(a->action))
        return a->attack.targets == b->attack.targets && a->attack.facts == b->attack.facts;
    return (a->action != GET_MOVING && a->action != BACK_OFF) ||
           same_point(a->path.at[a->path.count - 1], b->path.at[b->path.count - 1]);
}

RULE void add_candidate(const Match *match, Candidates *candidates, Plan plan) {
    for (int i = 0; i < candidates->count; i++)
        if (is_same_plan(&candidates->at[i].plan.declared, &plan.declared))
            return;
    if (plan.declared.action != NO_ACTION && is_open(match, &plan))
        candidates->at[candidates->count++] = (Candidate){plan};
}

// A move or a charge is worth a search, and so is passing up a charge.
RULE bool is_worth_a_search(const Match *match, const Plan *plan) {
    Action action = plan->declared.action;
    return !plan->is_delay && action != NO_ACTION &&
           (action == GET_MOVING || action == BACK_OFF ||
            charge_at_hand(match, plan->declared.attack.model));
}

// The expert's plan comes first. The others are for the same model.
RULE void list_candidates(Match *match, Candidates *candidates) {
    Plan own = choose_plan(match), others[MOVES_TRIED];
    *candidates = (Candidates){{{own}}, 1};
    if (!is_worth_a_search(match, &own))
        return;
    int model = own.declared.attack.model;
    Attack attack = best_attack(match, model);
    if (match->turn.model != NOBODY)
        candidates->at[candidates->count++] = (Candidate){no_plan()};
    if (attack.worth > 0)
        add_candidate(match, candidates, attacking(match, &attack));
    add_candidate(match, candidates, make_plan(match, &attack, TRY_STAYING));
    add_candidate(match, candidates, make_plan(match, &(Attack){model}, TRY_CHARGES | TRY_LONG));
    int count = is_in(match->engaged, model)
                    ? 0
                    : plan_several_moves(match, model, TRY_LONG, MOST_LOSS, others, MOVES_TRIED);
    for (int i = 0; i < count; i++)
        add_candidate(match, candidates, others[i]);
}

// The share of a model that is gone, at a side's prices.
RULE int share_lost(const Match *match, int side, int model, Wounds since) {
    Wounds now = match->wounds[model];
    int health = profile_of(match, model)->health;
    return now.injuries >= health
               ? WHOLE
               : wounds_share(match->rules->crews[side].weights, health, now.harm - since.harm,
                              now.injuries - since.injuries);
}

// The side's lead in points, and in what the models that are left may yet do.
RULE int standing_of(Match *match, int side) {
    int lead = POINT * (match->players[side].score - match->players[!side].score);
    if (match->is_finished)
        return lead;
    appraise_models(match, side);
    FOR_EACH_BIT (model, match->on_table) {
        int worth = worth_of(match, model),
            lost = lesser(share_lost(match, side, model, (Wounds){0}), WHOLE);
        int left = worth - points_worth(match, model) - worth * lost / WHOLE;
        lead += side_of(match, model) == side ? left : -left;
    }
    return lead;
}

// Applies an attack, and returns how much more it gained than was to be expected.
RULE int luck_of_attack(Match *match, const Declaration *declared) {
    int side = match->turn.side, luck = 0, worths[MAX_MODELS];
    Attack attack = after_screening(match, declared->attack);
    Wounds before[MAX_MODELS];
    FOR_EACH_BIT (target, attack.targets) {
        const StrikeValue *value = value_on(match, &attack, target);
        before[target] = match->wounds[target];
        worths[target] = worth_of(match, target) * (side_of(match, target) == side ? -1 : 1);
        luck -= (value->kills + value->wounds) * worths[target];
    }
    apply(match, declared);
    FOR_EACH_BIT (target, attack.targets)
        luck += share_lost(match, side, target, before[target]) * worths[target];
    return luck / WHOLE;
}

// Where a plan leads on a copy. The luck of its attacks, which comes to nothing on average, is
// taken off, so that far fewer play-outs tell two plans apart.
RULE int play_out(Match *copy, Plan plan) {
    int side = copy->turn.side, round = copy->round, luck = 0;
    for (;; plan = choose_plan(copy)) {
        Declaration declared = declare(copy, &plan);
        int sign = copy->turn.side == side ? 1 : -1;
        if (is_attack(declared.action))
            luck += sign * luck_of_attack(copy, &declared);
        else
            apply(copy, &declared);
        if (copy->is_finished ||
            (copy->round > round && copy->turns - copy->turns_before_round >= HORIZON))
            return standing_of(copy, side) - luck;
    }
}

// Dice that follow from what is on the table, and owe nothing to the game's own.
RULE Dice imagined_dice(const Match *match, int number) {
    uint64_t hash = UINT64_C(0xD1B54A32D192ED03) * (uint64_t)(number << 16 | match->turns << 1 | 1);
    FOR_EACH_BIT (model, match->on_table) {
        uint64_t place =
            (uint64_t)place_of(match, model).x << 16 | (uint64_t)place_of(match, model).y;
        hash = hashed(hash, &place, sizeof place);
    }
    Dice dice = {{word_factor((int)(hash & 0xFFFF)), word_factor((int)(hash >> 16 & 0xFFFF)),
                  word_factor((int)(hash >> 32 & 0xFFFF)), word_factor((int)(hash >> 48))}};
    restart_generator(&dice.spring, &dice.stream, ALL_LANES);
    return dice;
}

// Every candidate is played on the same dice. After each stage the worse half drop out, and the
// stages share the effort evenly.
static __attribute__((noinline)) Plan master_plan(Match *match) {
    Candidates candidates;
    list_candidates(match, &candidates);
    Candidate *at = candidates.at;
    int stages = 0, played = 0;
    while (1 << stages < candidates.count)
        stages++;
    Match copy;
    AiNotes notes;
    Trials trials = {0};
    Bits stale = ~0U;
    const Declaration expected = at[0].plan.declared;
    if (stages)
        view_tiles(match, match->on_table, first_bits(match->posts.tiles.count));
    for (int count = candidates.count; count > 1; count = (count + 1) / 2) {
        int effort = match->rules->crews[match->turn.side].effort;
        int each = greater(effort / greater(stages, 2) / count, 1);
        for (int end = played + each; played < end; played++) {
            Dice dice = imagined_dice(match, played);
            for (Candidate *one = at; one < at + count; one++) {
                trials.dice = dice;
                copy_match(&copy, match, stale, &trials, &notes);
                copy_notes(&notes, match);
                one->total += play_out(&copy, one->plan) +
                              (is_same_plan(&one->plan.declared, &expected) ? HEAD_START : 0);
                stale = edited_since(&copy, match);
            }
        }
        for (int i = 1; i < count; i++)
            for (int j = i; j && at[j].total > at[j - 1].total; j--) {
                Candidate better = at[j];
                at[j] = at[j - 1];
                at[j - 1] = better;
            }
    }
    return at[0].plan;
}

// The next Declaration of the player whose Turn it is, at its level.
RULE Declaration choose_action(Match *match) {
    Ai ai = match->rules->crews[match->turn.side].ai;
    if (ai == RANDOM_AI)
        return random_action(match);
    Plan plan = ai == MASTER_AI ? master_plan(match) : choose_plan(match);
    return declare(match, &plan);
}
