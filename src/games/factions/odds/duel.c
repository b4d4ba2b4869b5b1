#include "games/factions/odds/duel.h"

#include "effects/check.h"
#include "effects/load.h"
#include "games/factions/load/attributes.h"
#include "games/factions/load/build.h"
#include "games/factions/load/roster.h"
#include "games/factions/rules/consequences.h"
#include "games/factions/rules/strikes.h"

#include <stdlib.h>
#include <string.h>

enum { TARGET = MAX_ATTACKS, USUAL_STAT = 4, USUAL_LUCK = 2, MAX_STATES = 256 };

#define TOO_MANY_WAYS                                                                              \
    "These effects can turn out in too many ways to count exactly. Use run instead."

// All that one attack leaves to the next.
typedef struct {
    Changes changes[TARGET + 1];
    Wounds wounds;
} State;

typedef struct {
    int count;
    State at[MAX_STATES];
    Chance chances[MAX_STATES];
} States;

// The attackers and the target, alone on a table.
typedef struct {
    const Node *root;
    const OddsQuestion *question;
    Arena *arena;
    OddsAnswer answer;
    Factions rules;
    Match match;
    Weapon weapons[MAX_ATTACKS];
    States before, after;
} Duel;

Fighter plain_fighter(void) {
    Fighter fighter = {.health = -1};
    for (int i = 0; i < STAT_COUNT; i++)
        fighter.stats[i] = -1;
    return fighter;
}

// The root's first child lists the entries whose attributes are in play, in place of the sides'.
static void field_listed(const Node *root, Fielded *fielded) {
    FOR_EACH_CHILD (entry, root->first)
        field_named(root, entry, fielded->on_a_figure);
    FOR_EACH_CHILD (chem, node_at(root, "chems"))
        field_attributes(fielded->on_a_figure, node_at(chem, "effect"));
}

static void list_entry(Arena *arena, Node *list, const Node *entry) {
    if (!entry)
        return;
    Node *copy = arena_alloc(arena, sizeof *copy);
    *copy = *entry;
    node_append(list, copy);
}

static void list_fighter(const Duel *duel, Node *list, const Fighter *fighter) {
    list_entry(duel->arena, list, fighter->class);
    list_entry(duel->arena, list, fighter->model);
    FOR_EACH_CHILD (name, node_at(fighter->model, "weapons"))
        list_entry(duel->arena, list, node_nth(node_at(duel->root, "weapons"), name->number));
}

static bool load_duel_rules(Duel *duel) {
    const OddsQuestion *question = duel->question;
    Arena *arena = duel->arena;
    Node root = *duel->root, *list = node_new(arena, NODE_LIST, "in the duel", root.at);
    list->next = root.first;
    root.first = list;
    list_fighter(duel, list, &question->target);
    for (int i = 0; i < question->attacker_count; i++)
        list_fighter(duel, list, &question->attackers[i]);
    for (int i = 0; i < question->attack_count; i++)
        list_entry(arena, list, question->attacks[i].weapon);
    list_entry(arena, list, question->attackers_extra);
    list_entry(arena, list, question->targets_extra);
    Vocabulary vocabulary = factions_vocabulary;
    vocabulary.field = field_listed;
    Problems problems = {.arena = arena};
    check_effects_in_play(&vocabulary, &root, &problems);
    if (!problems.mistakes)
        load_rules(&duel->rules, &vocabulary, &root);
    return !problems.mistakes;
}

static void add_fighter(Duel *duel, int model, const Fighter *fighter, const Node *extra) {
    Profile *profile = &duel->match.profiles[model];
    *profile = read_profile(&duel->rules, duel->root, fighter->class, fighter->model);
    for (int i = 0; i < STAT_COUNT; i++)
        if (fighter->stats[i] >= 0)
            profile->printed_stats[i] = fighter->stats[i];
        else if (!fighter->class)
            profile->printed_stats[i] = i == LUCK ? USUAL_LUCK : USUAL_STAT;
    profile->health = fighter->health >= 0 ? fighter->health : fighter->class ? profile->health : 1;
    profile->own.has |= attribute_bits(&duel->rules.effects, node_at(extra, "attributes"));
    apply_attributes(&duel->rules, profile);
    duel->rules.crews[model == TARGET].models |= bit(model);
    duel->match.on_table |= bit(model);
}

static void set_up_duel(Duel *duel) {
    const OddsQuestion *question = duel->question;
    Match *match = &duel->match;
    match->rules = &duel->rules;
    match->round = 1;
    match->turn.model = NOBODY;
    match->places.count = TARGET + 1;
    match->radiation[TARGET] = question->radiation;
    add_fighter(duel, TARGET, &question->target, question->targets_extra);
    for (int i = 0; i < question->attacker_count; i++)
        add_fighter(duel, i, &question->attackers[i], question->attackers_extra);
    for (int i = 0; i < question->attack_count; i++) {
        Weapon weapon = read_weapon(&duel->rules, duel->root, question->attacks[i].weapon);
        duel->weapons[i] = is_in(weapon.facts, MAKESHIFT_USED)
                               ? read_makeshift(&duel->rules, duel->root,
                                                &match->profiles[question->attacks[i].attacker])
                               : weapon;
    }
    Wounds start = match->profiles[TARGET].start_wounds;
    match->wounds[TARGET] =
        (Wounds){question->harm >= 0 ? question->harm : start.harm,
                 question->injuries >= 0 ? question->injuries : start.injuries, start.fatigue};
    duel->answer.victim = as_victim(match, TARGET);
}

static void restore(Duel *duel, const State *state) {
    duel->match.wounds[TARGET] = state->wounds;
    FOR_EACH_BIT (model, duel->match.on_table) {
        duel->match.profiles[model].changes = state->changes[model];
        refit(&duel->match, model);
    }
}

static void add_state(Duel *duel, Wounds wounds, Chance chance) {
    State state;
    memset(&state, 0, sizeof state);
    state.wounds = wounds;
    FOR_EACH_BIT (model, duel->match.on_table)
        state.changes[model] = duel->match.profiles[model].changes;
    States *states = &duel->after;
    int i = 0;
    while (i < states->count &&
           (memcmp(&states->at[i].wounds, &wounds, sizeof wounds) != 0 ||
            memcmp(states->at[i].changes, state.changes, sizeof state.changes) != 0))
        i++;
    if (i == MAX_STATES) {
        duel->answer.fault = TOO_MANY_WAYS;
        return;
    }
    if (i == states->count) {
        states->at[states->count++] = state;
        states->chances[i] = 0;
    }
    states->chances[i] += chance;
}

// The attacker holds this weapon alone. The target stands in contact, or as far off as the facts
// say.
static Attack declare(Duel *duel, int index) {
    const OddsQuestion *question = duel->question;
    Match *match = &duel->match;
    int model = question->attacks[index].attacker;
    Profile *profile = &match->profiles[model];
    profile->weapons[0] = duel->weapons[index];
    refit(match, model);
    const Weapon *weapon = &profile->weapons[0];
    Bits fitting = weapon->type == MELEE_WEAPON ? bit(CHARGING)
                   : weapon->area               ? bit(BEYOND_RANGE)
                                                : bit(IN_COVER) | bit(CLOSE) | bit(BEYOND_RANGE);
    Bits facts = question->facts & (fitting | (weapon->can_aim ? bit(AIMED) : 0));
    int apart = is_in(facts, CLOSE) ? close_reach(match, weapon)
                                    : effective_reach(match, weapon) + is_in(facts, BEYOND_RANGE);
    set_point(&match->places, TARGET, (Point){apart, 0});
    return (Attack){model,
                    0,
                    bit(TARGET),
                    place_of(match, TARGET),
                    facts,
                    question->helpers,
                    .chems = profile->standing[NO_CHEMS] ? 0 : question->chems};
}

// The steps whose working changes a later attack.
static uint64_t lasting_steps(Duel *duel, const Steps *steps) {
    uint64_t lasting = 0;
    for (int i = 0; i < steps->count; i++) {
        const Effect *effect = &duel->rules.effects.list[steps->at[i].place];
        if (!effect->uses && !effect->gain && !effect->lose)
            continue;
        if (i < 64)
            lasting |= UINT64_C(1) << i;
        else
            duel->answer.fault = TOO_MANY_WAYS;
    }
    return lasting;
}

static void note_first_test(OddsAnswer *answer, const Branches *pools) {
    Chance most = 0;
    for (const Branch *one = pools->at; one < pools->at + pools->count; one++) {
        TestOdds test;
        test_odds(one->chance, one->pool, &test);
        answer->test.most = greater(answer->test.most, test.most);
        for (int critical = 0; critical < 2; critical++)
            for (int hits = 0; hits <= test.most; hits++)
                answer->test.hits[critical][hits] += test.hits[critical][hits];
        answer->pool_varies |= one->bytes != pools->at[0].bytes;
        answer->pool = one->chance > most ? one->pool : answer->pool;
        most = one->chance > most ? one->chance : most;
    }
}

// As in play, the steps of the Damage are spent before those of the pool.
static void spend_worked(Duel *duel, const Scene *scene, const Steps *steps, uint64_t worked) {
    for (int of_pool = 0; of_pool < 2; of_pool++)
        for (int i = 0; i < steps->count && i < 64; i++)
            if ((worked >> i & 1) &&
                (duel->rules.verbs[steps->at[i].place].stage == ON_THE_POOL) == of_pool)
                spend_step(&duel->match, scene, steps->at[i]);
}

static void follow_attack(Duel *duel, int index, const State *state, Chance chance) {
    Match *match = &duel->match;
    restore(duel, state);
    Attack attack = declare(duel, index);
    if (!weapon_of(match, attack.model, 0)->is_usable ||
        state->wounds.injuries >= profile_of(match, TARGET)->health) {
        if (!index)
            duel->answer.fault = "The attacker's attributes forbid this attack.";
        add_state(duel, state->wounds, chance);
        return;
    }
    Scene at_pool = scene_of(match, &attack, TARGET), scene = at_pool;
    Strike strike;
    start_strike(&at_pool, &strike);
    strike.pool.bonus = small(strike.pool.bonus + duel->question->bonus_dice);
    aim_strike(&scene, &strike);
    uint64_t watched =
        index + 1 < duel->question->attack_count ? lasting_steps(duel, &strike.steps) : 0;
    Branches pools, blows;
    pool_odds(&duel->rules, &strike, chance, watched, &pools);
    blow_odds(&duel->rules, &strike, &pools, watched, &blows);
    if (!index)
        note_first_test(&duel->answer, &pools);
    if (blows.has_overflowed)
        duel->answer.fault = TOO_MANY_WAYS;
    for (const Branch *one = blows.at; one < blows.at + blows.count; one++) {
        if (watched)
            restore(duel, state);
        spend_worked(duel, &scene, &strike.steps, one->worked);
        add_state(duel, wounds_after(state->wounds, &one->blow), one->chance);
    }
}

static const char *fault_in_duel(Duel *duel) {
    const Victim *victim = &duel->answer.victim;
    if (victim->harm > victim->harm_limit)
        return arena_format(duel->arena, "The target's Harm must be from 0 to %d.",
                            victim->harm_limit);
    if (victim->injuries >= victim->health)
        return arena_format(duel->arena, "The target's Injuries must be from 0 to %d.",
                            victim->health - 1);
    const OddsQuestion *question = duel->question;
    for (int i = 0; i < question->attack_count; i++) {
        const Weapon *weapon = weapon_of(&duel->match, declare(duel, i).model, 0);
        if (is_in(question->facts, BEYOND_RANGE) && (weapon->cqb || weapon->type == MELEE_WEAPON))
            return arena_format(duel->arena, "%s cannot attack beyond its range.",
                                question->attacks[i].weapon->key);
        for (int j = 0; j < i && weapon->one_and_done; j++)
            if (question->attacks[j].attacker == question->attacks[i].attacker &&
                question->attacks[j].weapon == question->attacks[i].weapon)
                return arena_format(duel->arena,
                                    "%s attacks only once a game. Name an attacker for each.",
                                    weapon->name);
    }
    return NULL;
}

OddsAnswer answer_odds(const Node *root, const OddsQuestion *question, Arena *arena) {
    Duel *duel = allocated(aligned_alloc(_Alignof(Duel), sizeof *duel));
    RELEASE_AT_END(free, duel);
    memset(duel, 0, sizeof *duel);
    duel->root = root;
    duel->question = question;
    duel->arena = arena;
    OddsAnswer *answer = &duel->answer;
    if (!load_duel_rules(duel))
        return (OddsAnswer){"These models have more attributes and effects than can be in play."};
    set_up_duel(duel);
    answer->fault = fault_in_duel(duel);
    add_state(duel, duel->match.wounds[TARGET], SURE);
    for (int index = 0; index < question->attack_count && !answer->fault; index++) {
        duel->before = duel->after;
        duel->after.count = 0;
        for (int i = 0; i < duel->before.count && !answer->fault; i++)
            follow_attack(duel, index, &duel->before.at[i], duel->before.chances[i]);
        memset(answer->results, 0, sizeof answer->results);
        for (int i = 0; i < duel->after.count; i++)
            answer->results[result_of(&answer->victim,
                                      &(Blow){.wounds = duel->after.at[i].wounds})] +=
                duel->after.chances[i];
        answer->incapacitated_by[index] = answer->results[INCAPACITATES];
    }
    return *answer;
}
