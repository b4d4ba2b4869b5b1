// What one model could do to another from any distance, as a small table that lanes can read.
#pragma once

#include "games/factions/ai/values.h"

enum { MAX_LINES = 3 * MAX_CARRIED + 1, ANY_DISTANCE = 255, MATCHUP_WHOLE = 256 };

// The best shots at a target that is no farther than `reach`.
typedef struct {
    int reach, clear, obscured;
} Line;

// For each Fatigue, aimed if that is better. The target's Fatigue is left out of a Matchup's key,
// so it is taken to have one left.
RULE int attack_rate(const Match *match, Attack attack, int target) {
    const Weapon *weapon = weapon_of(match, attack.model, attack.weapon);
    int rate = 0;
    for (int aims = 0; aims <= weapon->can_aim; aims++, attack.facts |= bit(AIMED)) {
        const StrikeValue *value = value_on(match, &attack, target);
        rate = greater(rate, (value->kills + value->wounds + value->fatigue[0] / 2) / (1 + aims));
    }
    if (weapon->area)
        rate = weighed(match, side_of(match, attack.model), W_BLAST, rate);
    return clamped(rate * MATCHUP_WHOLE / WHOLE, 0, MATCHUP_WHOLE - 1);
}

// Keeps the lines in order, the farthest first.
RULE int add_line(const Match *match, Attack attack, Bits facts, int reach, Line *lines,
                  int count) {
    int target = first_in(attack.targets), place = count;
    attack.facts = facts;
    Line line = {lesser(reach, ANY_DISTANCE), attack_rate(match, attack, target)};
    attack.facts |= bit(IN_COVER);
    bool minds_cover = !weapon_of(match, attack.model, attack.weapon)->area;
    line.obscured = minds_cover ? attack_rate(match, attack, target) : line.clear;
    for (; lines[place - 1].reach < line.reach; place--)
        lines[place] = lines[place - 1];
    lines[place] = line;
    return count + 1;
}

// Leaves one line for any distance, and at most RANGE_BANDS more: those that add most.
RULE int merge_lines(Line *lines, int count) {
    for (int i = 1; i < count; i++) {
        lines[i].clear = greater(lines[i].clear, lines[i - 1].clear);
        lines[i].obscured = greater(lines[i].obscured, lines[i - 1].obscured);
    }
    if (count > 1 && lines[1].reach == ANY_DISTANCE)
        lines[0] = lines[1];
    for (; count > RANGE_BANDS + 1; count--) {
        int least = 1;
        for (int i = 2; i < count; i++)
            if (lines[i].clear - lines[i - 1].clear < lines[least].clear - lines[least - 1].clear)
                least = i;
        memmove(lines + least, lines + least + 1, sizeof *lines * (size_t)(count - least - 1));
    }
    return count;
}

INLINE int16_t limit_beyond(int reach) {
    return (int16_t)(lesser(reach, ANY_DISTANCE) * lesser(reach, ANY_DISTANCE) + 1 - 0x8000);
}

// Its weapons, less any One and Done that it has used.
RULE Bits weapons_left(const Match *match, int model) {
    Bits left = 0;
    for (int i = 0; i < profile_of(match, model)->weapon_count; i++) {
        const Weapon *weapon = weapon_of(match, model, i);
        left |= (Bits)(weapon->is_usable & !(weapon->one_and_done & is_in(match->spent[i], model)))
                << i;
    }
    return left;
}

static __attribute__((noinline)) Matchup compute_matchup(const Match *match, int model,
                                                         int target) {
    Matchup matchup = {0};
    Line lines[MAX_LINES] = {{ANY_DISTANCE}};
    int count = 1;
    FOR_EACH_BIT (i, weapons_left(match, model)) {
        const Weapon *weapon = weapon_of(match, model, i);
        Attack attack = {model, i, bit(target)};
        if (weapon->type == MELEE_WEAPON) {
            matchup.blow = greater(matchup.blow, attack_rate(match, attack, target));
            attack.facts = bit(CHARGING);
            matchup.charge = greater(matchup.charge, attack_rate(match, attack, target));
            continue;
        }
        if (!weapon->cqb)
            count = add_line(match, attack, bit(BEYOND_RANGE), ANY_DISTANCE, lines, count);
        count = add_line(match, attack, 0, effective_reach(match, weapon), lines, count);
        if (weapon->is_better_close && !weapon->area)
            count = add_line(match, attack, bit(CLOSE), close_reach(match, weapon), lines, count);
    }
    count = merge_lines(lines, count);
    for (int i = 0; i <= RANGE_BANDS; i++) {
        Line line = lines[lesser(i, count - 1)];
        matchup.shots.at[VIEW_CLEAR + i] = line.clear;
        matchup.shots.at[VIEW_OBSCURED + i] = line.obscured;
        if (i)
            matchup.limits[i - 1] = limit_beyond(line.reach);
        if (line.clear > matchup.best_shot) {
            matchup.best_shot = line.clear;
            matchup.best_reach = line.reach;
        }
    }
    return matchup;
}

INLINE Matchup *matchup_of(const Match *match, int model, int target) {
    return &match->ai->matchups[model][target % MAX_CREW];
}

// The two halves of a Matchup's key.
RULE uint32_t attacker_key(const Match *match, int model) {
    return (uint32_t)profile_of(match, model)->entry << 27 | weapons_left(match, model) << 22 |
           1U << 21;
}

INLINE uint32_t target_key(const Match *match, int model) {
    Wounds wounds = match->wounds[model];
    return (uint32_t)(match->ai->entries[model] << 12 | match->radiation[model] << 6 |
                      wounds.harm << 3 | wounds.injuries);
}

INLINE void note_matchup(Match *match, int model, int target) {
    AiNotes *notes = match->ai;
    if (notes->intricate & (bit(model) | bit(target))) {
        *matchup_of(match, model, target) = compute_matchup(match, model, target);
        return;
    }
    uint32_t key = notes->as_attacker[model] | notes->as_target[target];
    Matchup *known = &notes->memory->matchups[key * 0x9E3779B1U >> (32 - MATCHUP_BITS)];
    if (known->key != key) {
        *known = compute_matchup(match, model, target);
        known->key = key;
    }
    *matchup_of(match, model, target) = *known;
}

// `square` is a lowered_square, and `view` one of the VIEW_ values.
INLINE Lanes shots_at(const ByteTable *shots, const Lanes limits[RANGE_BANDS], Lanes square,
                      Lanes view) {
    for (int i = 0; i < RANGE_BANDS; i++)
        view += only(under(square, limits[i]), 1);
    return look_up(shots, view);
}

INLINE int shot_at(const Matchup *matchup, int square, int view) {
    for (int i = 0; i < RANGE_BANDS; i++)
        view += square < matchup->limits[i];
    return matchup->shots.at[view];
}
