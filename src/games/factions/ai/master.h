// The master: it takes the expert's plan and some others, plays each on for a while on copies of
// the game, and keeps the one that turns out best.
#pragma once

#include "games/factions/ai/player.h"
#include "games/factions/ai/random.h"

enum {
    HORIZON = 24,     // Turns of a play-out
    HEAD_START = 10,  // of the expert's own plan, in each play-out
    MODELS_TRIED = 4, // for the first Action of a Turn
    MAX_CANDIDATES = 12,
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
    if (a->action != b->action || a->action == NO_ACTION)
        return a->action == b->action;
    if (a->attack.model != b->attack.model)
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
    if (candidates->count < MAX_CANDIDATES &&
        (plan.declared.action == NO_ACTION || is_open(match, &plan)))
        candidates->at[candidates->count++] = (Candidate){plan};
}

// A model's best attack, that on another target, its best move and its best charge.
RULE void add_variations(Match *match, Candidates *candidates, int model) {
    Attack best = best_attack(match, model, 0), other = best_attack(match, model, best.targets);
    if (best.worth > 0)
        add_candidate(match, candidates, attacking(match, &best));
    if (other.worth > best.worth / 2 && best.worth > 0)
        add_candidate(match, candidates, attacking(match, &other));
    static const Bits tries[] = {TRY_MOVES | TRY_LONG, TRY_CHARGES | TRY_LONG};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Plan plan = make_plan(match, &(Attack){model}, tries[i]);
        if (plan.declared.action != NO_ACTION)
            add_candidate(match, candidates, plan);
    }
}

// The expert's own choice comes first.
RULE void list_candidates(Match *match, Candidates *candidates) {
    candidates->count = 0;
    if (match->turn.model != NOBODY) {
        Plan second = second_plan(match);
        add_candidate(match, candidates, second);
        // A charge is carried through. A few play-outs would at times favour backing off again.
        if (match->turn.moved_into_contact && second.declared.action == BRAWL)
            return;
        add_candidate(match, candidates, no_plan());
        appraise_models(match, match->turn.side);
        add_variations(match, candidates, match->turn.model);
        return;
    }
    Plan plans[MAX_CREW];
    int count = rank_plans(match, plans);
    add_candidate(match, candidates, most_urgent(match, plans, count));
    for (int i = 0; i < lesser(count, MODELS_TRIED); i++)
        add_candidate(match, candidates, plans[i]);
    if (count)
        add_variations(match, candidates, plans[0].declared.attack.model);
    if (count <= 2)
        add_candidate(match, candidates, no_plan());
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
    int side = copy->turn.side, last_turn = copy->turns + HORIZON, luck = 0;
    for (;; plan = choose_plan(copy)) {
        Declaration declared = declare(copy, &plan);
        int sign = copy->turn.side == side ? 1 : -1;
        if (is_attack(declared.action))
            luck += sign * luck_of_attack(copy, &declared);
        else
            apply(copy, &declared);
        if (copy->is_finished || copy->turns >= last_turn)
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
