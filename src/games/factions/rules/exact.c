#include "games/factions/rules/exact.h"

// Adds a die, with so many good faces, to the chances of 0 to `most` successes.
static void add_die(Chance *chances, int most, int faces) {
    Chance carried = 0;
    for (int i = 0; i <= most; i++) {
        Chance success = chances[i] * (Chance)faces / D10;
        chances[i] += carried - success;
        carried = success;
    }
    chances[most + 1] = carried;
}

// A Luck die that hits earns a plain one, so it gives no Hit, one or two.
static void add_luck_die(Chance *chances, int most, int faces) {
    Chance hit[MAX_HITS + 1];
    for (int i = 0; i <= most; i++) {
        hit[i] = chances[i] * (Chance)faces / D10;
        chances[i] -= hit[i];
    }
    add_die(hit, most, faces);
    chances[most + 1] = chances[most + 2] = 0;
    for (int i = 0; i <= most + 1; i++)
        chances[i + 1] += hit[i];
}

static void split_by_hits(Chance whole, Pool pool, TestOdds *odds) {
    *odds = (TestOdds){pool.hits + pool.plain + 2 * pool.lucky};
    Chance *ordinary = odds->hits[0] + pool.hits, *critical = odds->hits[1] + pool.hits;
    int faces = hitting_faces(pool.stat);
    critical[0] = whole;
    for (int i = 0; i < pool.plain; i++)
        add_die(critical, i, faces);
    for (int hits = 0; hits <= pool.plain && !pool.critical; hits++) {
        ordinary[hits] = critical[hits];
        for (int i = 0; i < pool.lucky; i++)
            ordinary[hits] -= ordinary[hits] * (Chance)faces / D10;
    }
    for (int i = 0; i < pool.lucky; i++)
        add_luck_die(critical, pool.plain + 2 * i, faces);
    for (int hits = 0; hits <= pool.plain; hits++)
        critical[hits] -= ordinary[hits];
}

void test_odds(Pool pool, TestOdds *odds) {
    split_by_hits(SURE, pool, odds);
}

Chance chance_of_at_least(const TestOdds *odds, int hits) {
    Chance chance = 0;
    for (; hits <= odds->most; hits++)
        chance += odds->hits[0][hits] + odds->hits[1][hits];
    return chance;
}

typedef struct {
    const DamageRules *rules;
    const Weapon *weapon;
    const Victim *before;
    AttackOdds odds;
} OddsSum;

static void count_ending(OddsSum *sum, Chance chance, const Victim *victim) {
    if (is_incapacitated(victim)) {
        sum->odds.result[INCAPACITATES] += chance;
        return;
    }
    Wounds before = sum->before->wounds, after = victim->wounds;
    sum->odds.result[after.injuries > before.injuries ? INJURES : HARMS] += chance;
    sum->odds.harm += chance * (Chance)(after.harm - before.harm);
    sum->odds.injuries += chance * (Chance)(after.injuries - before.injuries);
    sum->odds.fatigue += chance * (Chance)(after.fatigue - before.fatigue);
}

// Shares a chance out by how many of the critical effect's X dice beat the victim.
static void split_by_resistance(const OddsSum *sum, Chance chance, Chance counts[MAX_X + 1]) {
    counts[0] = chance;
    for (int i = 0; i < sum->weapon->critical_x; i++)
        add_die(counts, i, D10 - resistance(sum->before, sum->weapon->critical));
}

static void count_critical(OddsSum *sum, Chance chance, Victim victim, int count) {
    suffer_critical(sum->rules, &victim, sum->weapon->critical, count);
    count_ending(sum, chance, &victim);
}

static void follow_damage(OddsSum *sum, Chance chance, int damage, Critical critical) {
    Victim victim = *sum->before;
    suffer_damage(sum->rules, &victim, damage, critical == PIERCE);
    if (!critical || is_incapacitated(&victim)) {
        count_ending(sum, chance, &victim);
    } else if (critical == MELTDOWN) {
        TestOdds test;
        split_by_hits(chance, meltdown_pool(&victim), &test);
        for (int hits = 0; hits <= test.most; hits++)
            count_critical(sum, test.hits[0][hits] + test.hits[1][hits], victim, hits);
    } else if (critical == POISON || critical == SUPPRESS) {
        Chance counts[MAX_X + 1];
        split_by_resistance(sum, chance, counts);
        for (int count = 0; count <= sum->weapon->critical_x; count++)
            count_critical(sum, counts[count], victim, count);
    } else {
        count_critical(sum, chance, victim, 0);
    }
}

AttackOdds attack_odds(const DamageRules *rules, const TestOdds *test, const Weapon *weapon,
                       const Victim *victim) {
    OddsSum sum = {rules, weapon, victim, {.result = {[DOES_NOTHING] = test->hits[0][0]}}};
    for (int hits = 1; hits <= test->most; hits++) {
        if (test->hits[0][hits])
            follow_damage(&sum, test->hits[0][hits], hits, NO_CRITICAL);
        if (!test->hits[1][hits])
            continue;
        Chance burns[MAX_X + 1] = {test->hits[1][hits]};
        if (weapon->critical == IGNITE)
            split_by_resistance(&sum, burns[0], burns);
        for (int extra = 0; extra <= MAX_X; extra++)
            if (burns[extra])
                follow_damage(&sum, burns[extra], hits + extra, weapon->critical);
    }
    return sum.odds;
}
