// The chances of a Shooting test and of a damage die. The tables are read by the rules' own
// functions, and the effects are those that the rules say would hold, so these follow any setting
// and any attribute. They leave out what a Star can do, and what `hit`, `gain` and `lose` lead to.
#pragma once

#include "games/tabletop/rules/fire.h"

// A chance of 1. It is 6 to the power of 10, so that the chances of most rolls are exact.
typedef int64_t Chance;
static const Chance ALWAYS = 60466176;

// A moment as it would go, if the extra dice of its effects fell one way.
typedef struct {
    Moment moment;
    Chance chance; // that they fall so
    Numbers numbers;
} Branch;

enum { MOST_EXTRA_DICE = 4 }; // of any more, each is taken to fall the likelier way

// How many ways the moment's extra dice can fall.
RULE int count_branches(const Moment *moment) {
    int dice = 0;
    FOR_EACH_EFFECT_AT (effect, moment)
        dice += effect->lowest_face && holding_for(moment, effect, false);
    return 1 << clamped(dice, 0, MOST_EXTRA_DICE);
}

// Opens the moment with no roll. `ways` has a bit for each extra die that works. The result holds
// until another moment of the same kind is opened.
RULE Branch open_branch(Moment moment, int ways) {
    Branch branch = {moment, ALWAYS};
    int die = 0;
    FOR_EACH_EFFECT_AT (effect, &moment) {
        Bits holds = holding_for(&moment, effect, false);
        int faces = effect->highest_face - effect->lowest_face + 1;
        if (holds && effect->lowest_face && die < MOST_EXTRA_DICE) {
            holds = ways >> die++ & 1 ? holds : 0;
            branch.chance = branch.chance * (holds ? faces : 6 - faces) / 6;
        } else if (effect->lowest_face && faces < 3) {
            holds = 0;
        }
        *standing_of(&moment, effect) = (Standing){holds, holds};
    }
    FOR_EACH_EFFECT_AT (effect, &moment) {
        Standing *standing = standing_of(&moment, effect);
        if (summary_of(&moment)->has_ignores && !effect->ignore_count)
            standing->holds =
                holding_for(&moment, effect, true) & (effect->lowest_face ? standing->holds : ~0U);
        Mask works = some(standing->holds);
        branch.numbers.dice = add_modifier(branch.numbers.dice, works, effect->dice);
        branch.numbers.rep = add_modifier(branch.numbers.rep, works, effect->rep);
        branch.numbers.score = add_modifier(branch.numbers.score, works, effect->score);
    }
    return branch;
}

#define FOR_EACH_WORKING(effect, branch)                                                           \
    FOR_EACH_EFFECT_AT (effect, &(branch)->moment)                                                 \
        if (standing_of(&(branch)->moment, effect)->holds)

// Moves the chances of a moment's results as its effects change them.
RULE void change_chances(const Branch *branch, Chance chances[WOUND_RESULTS]) {
    FOR_EACH_WORKING(effect, branch) {
        Chance moved[MAX_RESULTS];
        for (int i = 0; i < effect->change_count; i++) {
            moved[i] = chances[effect->changes[i].from];
            chances[effect->changes[i].from] = 0;
        }
        for (int i = 0; i < effect->change_count; i++)
            chances[effect->changes[i].to] += moved[i];
    }
}

// Adds the ways that more dice can go, from a case with so many passed, to chances by dice passed.
RULE void add_passes(Chance *by_passed, Chance chance, int passed, int dice, int faces) {
    Chance ways[MAX_DICE + 1] = {chance};
    for (int die = 0; die < dice && chance; die++)
        for (int i = die; i >= 0; i--) {
            Chance passes = ways[i] * faces / 6;
            ways[i + 1] += passes;
            ways[i] -= passes;
        }
    for (int i = 0; i <= dice; i++)
        by_passed[passed + i] += ways[i];
}

// The chances of pass 0, 1 and 2.
RULE void test_chances(const Branch *branch, int dice, int rep, Chance chances[WOUND_RESULTS]) {
    const Fight *fight = branch->moment.situation.fight;
    int faces = clamped((int16_t)to_pass(fight, rep + branch->numbers.rep), 0, 6);
    dice = dice_to_roll(dice + branch->numbers.dice);
    Chance by_passed[MAX_DICE + 1] = {0};
    add_passes(by_passed, branch->chance, 0, dice, faces);
    FOR_EACH_WORKING(effect, branch) {
        Chance after[MAX_DICE + 1] = {0};
        for (int passed = 0; passed <= dice; passed++)
            if (effect->reroll == REROLL_PASSED)
                add_passes(after, by_passed[passed], 0, passed, faces);
            else
                add_passes(after, by_passed[passed], passed,
                           effect->reroll && passed < 2 ? dice - passed : 0, faces);
        memcpy(by_passed, after, sizeof after);
    }
    for (int passed = 0; passed <= dice; passed++)
        chances[passed < 2 ? passed : 2] += by_passed[passed];
    change_chances(branch, chances);
}

// Of one Shooting test: that it hits its first target, and that it hits the others too.
typedef struct {
    Chance first, all;
} HitChances;

RULE HitChances hit_chances(Moment shooting, int rep, bool has_cover) {
    const Fight *fight = shooting.situation.fight;
    Bits first = shooting.other.figures, another = shooting.self.figures; // any other bit would do
    HitChances hits = {0};
    for (int ways = count_branches(&shooting); ways--;) {
        Branch branch = open_branch(shooting, ways);
        Chance chances[WOUND_RESULTS] = {0};
        test_chances(&branch, fight->rules->tables.shooting_dice, rep, chances);
        Bits hampered = fight->untrained & ~ignoring(shooting, IS_UNTRAINED, false);
        Bits in_cover = has_cover && !ignoring(shooting, IS_IN_COVER, true) ? first : 0;
        for (int passed = 0; passed <= 2; passed++) {
            Bits hit = targets_hit((Aim){first, first | another}, passed,
                                   has(hampered, shooting.self.figures), in_cover);
            hits.first += hit & first ? chances[passed] : 0;
            hits.all += hit & another ? chances[passed] : 0;
        }
    }
    return hits;
}

// Adds the ways that the best of some damage dice can go.
RULE void add_damage_faces(const Branch *branch, Chance chance, int dice, int modifier,
                           Chance chances[WOUND_RESULTS]) {
    const Fight *fight = branch->moment.situation.fight;
    Bits target = branch->moment.other.figures;
    Chance lower = 0;
    for (int face = 1; face <= 6; face++) {
        Chance at_most_this = chance;
        for (int die = 0; die < dice; die++)
            at_most_this = at_most_this * face / 6;
        Harm harm = read_damage(fight, target, face + branch->numbers.score + modifier,
                                rep_of(fight, target) + branch->numbers.rep);
        chances[harm.dead ? DEAD : harm.out ? OUT_OF_FIGHT : DUCK_BACK] += at_most_this - lower;
        lower = at_most_this;
    }
}

// The chances of each result of one damage die, as the firer's effects leave it.
RULE void damage_chances(Moment damage, int modifier, Chance results[WOUND_RESULTS]) {
    for (int ways = count_branches(&damage); ways--;) {
        Branch branch = open_branch(damage, ways);
        Chance chances[WOUND_RESULTS] = {0};
        add_damage_faces(&branch, branch.chance, dice_to_roll(1 + branch.numbers.dice), modifier,
                         chances);
        FOR_EACH_WORKING(effect, &branch) {
            Chance again = 0;
            for (int result = DEAD; result <= DUCK_BACK; result++)
                if (effect->reroll == (result == DUCK_BACK ? REROLL_FAILED : REROLL_PASSED)) {
                    again += chances[result];
                    chances[result] = 0;
                }
            add_damage_faces(&branch, again, 1, modifier, chances);
        }
        change_chances(&branch, chances);
        for (int result = 0; result < WOUND_RESULTS; result++)
            results[result] += chances[result];
    }
}

// Turns those into what the victim suffers.
RULE void wound_chances(Moment wounded, Chance results[WOUND_RESULTS]) {
    Chance suffered[WOUND_RESULTS] = {0};
    for (int ways = count_branches(&wounded); ways--;) {
        Branch branch = open_branch(wounded, ways);
        Chance chances[WOUND_RESULTS];
        for (int result = 0; result < WOUND_RESULTS; result++)
            chances[result] = results[result] * branch.chance / ALWAYS;
        change_chances(&branch, chances);
        for (int result = 0; result < WOUND_RESULTS; result++)
            suffered[result] += chances[result];
    }
    memcpy(results, suffered, sizeof suffered);
}
