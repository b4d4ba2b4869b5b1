#include "games/factions/rules/exact.h"

enum { PERCENT = D10 * D10 };

static Chance percent_of(Chance chance, int percent) {
    return chance * (Chance)percent / PERCENT;
}

// Adds a die to the chances of 0 to `most` successes.
static void add_die(Chance *chances, int most, int percent) {
    Chance carried = 0;
    for (int i = 0; i <= most; i++) {
        Chance success = percent_of(chances[i], percent);
        chances[i] += carried - success;
        carried = success;
    }
    chances[most + 1] = carried;
}

// A Luck die that hits earns a plain one, which is never rerolled. So it gives no Hit, one or two.
static void add_luck_die(Chance *chances, int most, int percent, int earned_percent) {
    Chance hit[MAX_HITS_SCORED + 1];
    for (int i = 0; i <= most; i++) {
        hit[i] = percent_of(chances[i], percent);
        chances[i] -= hit[i];
    }
    add_die(hit, most, earned_percent);
    chances[most + 1] = chances[most + 2] = 0;
    for (int i = 0; i <= most + 1; i++)
        chances[i + 1] += hit[i];
}

static int percent_to_hit(Pool pool) {
    int faces = hitting_faces(pool.stat);
    return faces * (pool.rerolls & bit(REROLL_PASSED) ? faces : D10) +
           (pool.rerolls & bit(REROLL_FAILED) ? (D10 - faces) * faces : 0);
}

void test_odds(Chance whole, Pool pool, TestOdds *odds) {
    *odds = (TestOdds){pool.hits + pool.dice + pool.luck};
    Chance *ordinary = odds->hits[0] + pool.hits, *critical = odds->hits[1] + pool.hits;
    int plain = pool.dice - pool.luck, percent = percent_to_hit(pool);
    critical[0] = whole;
    for (int i = 0; i < plain; i++)
        add_die(critical, i, percent);
    for (int hits = 0; hits <= plain && !pool.critical; hits++) {
        ordinary[hits] = critical[hits];
        for (int i = 0; i < pool.luck; i++)
            ordinary[hits] -= percent_of(ordinary[hits], percent);
    }
    for (int i = 0; i < pool.luck; i++)
        add_luck_die(critical, plain + 2 * i, percent, D10 * hitting_faces(pool.stat));
    for (int hits = 0; hits <= plain; hits++)
        critical[hits] -= ordinary[hits];
}

Chance chance_of_at_least(const TestOdds *odds, int hits) {
    Chance chance = 0;
    for (; hits <= odds->most; hits++)
        chance += odds->hits[0][hits] + odds->hits[1][hits];
    return chance;
}

// Ways that have come to the same thing are merged, which keeps them few.
static void add_branch(Branches *branches, Branch branch) {
    if (!branch.chance)
        return;
    Branch *same = branches->at, *end = same + branches->count;
    while (same < end && (same->bytes != branch.bytes || same->worked != branch.worked))
        same++;
    if (same < end) {
        same->chance += branch.chance;
    } else if (branches->count < MAX_BRANCHES) {
        branches->at[branches->count++] = branch;
    } else {
        branches->has_overflowed = true;
        branches->at[MAX_BRANCHES - 1].chance += branch.chance;
    }
}

// Moves the branches to `from`, to be added again as they turn out. Returns how many.
static int take_branches(Branches *branches, Branch *from) {
    int count = branches->count;
    for (int i = 0; i < count; i++)
        from[i] = branches->at[i];
    branches->count = 0;
    return count;
}

// The part of a chance in which a step's extra die lets it work.
static Chance past_extra_die(const Factions *rules, Step step, Chance chance) {
    const Effect *effect = &rules->effects.list[step.place];
    return effect->lowest_face
               ? percent_of(chance, D10 * (effect->highest_face - effect->lowest_face + 1))
               : chance;
}

static uint64_t watched_bit(uint64_t watched, int index) {
    return index < 64 ? watched & UINT64_C(1) << index : 0;
}

void pool_odds(const Factions *rules, const Strike *strike, Chance whole, uint64_t watched,
               Branches *pools) {
    Branch from[MAX_BRANCHES];
    pools->count = 1;
    pools->has_overflowed = false;
    pools->at[0] = (Branch){.pool = strike->pool, .chance = whole};
    for (int index = 0; index < strike->steps.count; index++) {
        Step step = strike->steps.at[index];
        if (rules->verbs[step.place].stage != ON_THE_POOL)
            break;
        for (int count = take_branches(pools, from), i = 0; i < count; i++) {
            Branch works = from[i];
            works.chance = past_extra_die(rules, step, works.chance);
            works.worked |= watched_bit(watched, index);
            change_pool(rules, step, &works.pool);
            from[i].chance -= works.chance;
            add_branch(pools, works);
            add_branch(pools, from[i]);
        }
    }
    for (Branch *one = pools->at; one < pools->at + pools->count; one++) {
        for (int index = 0; index < 64 && one->worked >> index; index++)
            if (is_wasted(rules, strike->steps.at[index], one->pool))
                one->worked &= ~watched_bit(watched, index);
        one->pool = closed(one->pool);
    }
}

static void add_worked(const Factions *rules, const Strike *strike, Step step, int times,
                       Branch branch, Branches *blows) {
    take_step(rules, &strike->victim, &branch.blow, step, times);
    add_branch(blows, branch);
}

// Adds the ways in which a step that is due can turn out.
static void split_by_step(const Factions *rules, const Strike *strike, Step step, uint64_t mark,
                          Branch branch, Branches *blows) {
    const Verbs *verbs = &rules->verbs[step.place];
    Branch works = branch;
    works.worked |= mark;
    works.chance = past_extra_die(rules, step, branch.chance);
    if (verbs->resist_dice) {
        TestOdds test;
        test_odds(works.chance, resisting_pool(rules, &strike->victim, step), &test);
        works.chance -= chance_of_at_least(&test, branch.blow.wounds.harm);
    }
    branch.chance -= works.chance;
    if (verbs->rolls_each) {
        Chance over[MAX_CREW + 1] = {works.chance};
        for (int i = 0; i < step.times; i++)
            add_die(over, i, D10 * (D10 - step.against));
        branch.chance += over[0];
        for (int times = 1; times <= step.times; times++) {
            works.chance = over[times];
            add_worked(rules, strike, step, times, works, blows);
        }
    } else {
        add_worked(rules, strike, step, step.times, works, blows);
    }
    add_branch(blows, branch);
}

static void follow_stage(const Factions *rules, const Strike *strike, Stage stage, uint64_t watched,
                         Branches *blows) {
    Branch from[MAX_BRANCHES];
    for (int index = 0; index < strike->steps.count; index++) {
        Step step = strike->steps.at[index];
        if (rules->verbs[step.place].stage != stage)
            continue;
        for (int count = take_branches(blows, from), i = 0; i < count; i++)
            if (is_due(rules, &strike->victim, &from[i].blow, step, stage))
                split_by_step(rules, strike, step, watched_bit(watched, index), from[i], blows);
            else
                add_branch(blows, from[i]);
    }
}

static void follow_table(const Factions *rules, const Victim *victim, Branches *blows) {
    int count = blows->count;
    blows->count = 0;
    for (int i = 0; i < count; i++) {
        Branch branch = blows->at[i];
        suffer_damage(&rules->damage, victim, &branch.blow, branch.blow.damage,
                      branch.blow.endurance);
        branch.blow.damage = branch.blow.endurance = 0;
        add_branch(blows, branch);
    }
}

static Branch rolled_as(const Branch *pool, const Victim *victim, int hits, bool critical,
                        Chance chance) {
    Branch branch = {.bytes = 0, pool->worked, chance};
    branch.blow = start_blow(victim, hits, critical);
    return branch;
}

void blow_odds(const Factions *rules, const Strike *strike, const Branches *pools, uint64_t watched,
               Branches *blows) {
    Chance misses[MAX_BRANCHES];
    blows->count = 0;
    blows->has_overflowed = pools->has_overflowed;
    for (int i = 0; i < pools->count; i++) {
        TestOdds test;
        test_odds(pools->at[i].chance, pools->at[i].pool, &test);
        misses[i] = test.hits[0][0];
        for (int hits = 1; hits <= test.most; hits++)
            for (int critical = 0; critical < 2; critical++)
                add_branch(blows, rolled_as(&pools->at[i], &strike->victim, hits, critical,
                                            test.hits[critical][hits]));
    }
    follow_stage(rules, strike, BEFORE_THE_TABLE, watched, blows);
    follow_table(rules, &strike->victim, blows);
    follow_stage(rules, strike, AFTER_THE_TABLE, watched, blows);
    follow_stage(rules, strike, ON_THE_RESULT, watched, blows);
    for (int i = 0; i < pools->count; i++)
        add_branch(blows, rolled_as(&pools->at[i], &strike->victim, 0, false, misses[i]));
}
