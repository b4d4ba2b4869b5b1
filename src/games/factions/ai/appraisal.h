// Bringing the AI's notes up to date, and pricing every model and its best attack.
#pragma once

#include "games/factions/ai/ability.h"
#include "games/factions/ai/matchups.h"
#include "games/factions/rules/movement.h"

RULE bool is_intricate(const Profile *profile) {
    bool is_plain = profile->kit.is_plain;
    for (int i = 0; i < profile->weapon_count; i++)
        is_plain &= profile->weapons[i].kit.is_plain;
    return !is_plain;
}

INLINE int view_of(const Match *match, int model, int target) {
    const Sight *sight = &match->views[model];
    return VIEW_OBSCURED * is_in(sight->obscured, target) +
           VIEW_HIDDEN * !is_in(sight->seen, target);
}

// What a model could do to an enemy from where they both stand, bar other models in the way.
INLINE void note_attack(Match *match, int model, int target) {
    AiNotes *notes = match->ai;
    const Matchup *matchup = matchup_of(match, model, target);
    int square = squared_distance(place_of(match, model), place_of(match, target));
    int reach = between_bases(match, notes->moves[model]);
    int share = shot_at(matchup, square - 0x8000, view_of(match, model, target));
    int charge = matchup->charge * (square <= reach * reach);
    if (match->engaged & (bit(model) | bit(target))) {
        if (is_in(match->engaged, model)) {
            share = is_in(match->contacts[model], target) ? matchup->blow : 0;
            charge = 0;
        } else if (!match->rules->fire_into_melee) {
            share = 0;
        }
    }
    notes->attacks[target][model] = (int16_t)(share << 8);
    notes->charges[target][model] = (int16_t)(charge << 8);
}

// Who has changed since the notes were made: in where it stands, as a target, or as an attacker.
typedef struct {
    Bits moved, targets, attackers;
} News;

// `present` has the models on the table, and any that are yet to be deployed.
RULE News gather_news(Match *match, Bits present) {
    AiNotes *notes = match->ai;
    Bits edited = present & ~notes->noted;
    News news = {edited, edited};
    FOR_EACH_BIT (model, edited)
        notes->entries[model] = profile_of(match, model)->entry;
    if (notes->round != match->round + is_last_round(match) * MAX_ROUNDS + 1) {
        notes->round = match->round + is_last_round(match) * MAX_ROUNDS + 1;
        notes->idle = 0;
        edited |= notes->intricate;
        for (int side = 0; side < 2; side++)
            for (int model = 0; model < match->rules->model_count; model++)
                notes->base_worth[side][model] = base_worth(match, side, model);
    }
    news.moved |= points_moved(&notes->places, &match->places);
    notes->places = match->places;
    FOR_EACH_BIT (model, present) {
        uint32_t key = target_key(match, model);
        news.targets |= key != notes->as_target[model] ? bit(model) : 0;
        notes->as_target[model] = key;
    }
    if (memcmp(notes->edits, match->edits, sizeof notes->edits) != 0)
        FOR_EACH_BIT (model, present)
            edited |= (Bits)(match->edits[model] != notes->edits[model]) << model;
    for (int i = 0; i <= MAX_CARRIED; i++) {
        news.attackers |= notes->spent[i] ^ match->spent[i];
        notes->spent[i] = match->spent[i];
    }
    FOR_EACH_BIT (model, news.moved)
        notes->tiles_viewed[model] = 0;
    news.moved |= (notes->engaged ^ match->engaged) | (notes->on_table ^ match->on_table);
    edited |= notes->intricate & (news.moved | news.targets);
    news.targets = (news.targets | edited) & present;
    news.attackers = (news.attackers | edited) & present;
    FOR_EACH_BIT (model, news.attackers) {
        notes->edits[model] = match->edits[model];
        notes->as_attacker[model] = attacker_key(match, model);
        set_member(&notes->intricate, model, is_intricate(profile_of(match, model)));
    }
    FOR_EACH_BIT (model, news.attackers | news.targets)
        notes->moves[model] = move_length(match, model, match->rules->move);
    news.moved &= present;
    notes->noted = present;
    notes->on_table = match->on_table;
    notes->engaged = match->engaged;
    return news;
}

RULE void update_notes(Match *match, Bits present) {
    News news = gather_news(match, present);
    FOR_EACH_BIT (model, news.targets | news.attackers) {
        Bits enemies = present & match->rules->crews[!side_of(match, model)].models;
        FOR_EACH_BIT (enemy, is_in(news.targets, model) ? enemies : 0)
            note_matchup(match, enemy, model);
        FOR_EACH_BIT (enemy, is_in(news.attackers, model) ? enemies & ~news.targets : 0)
            note_matchup(match, model, enemy);
    }
    FOR_EACH_BIT (model, (news.moved | news.targets | news.attackers) & match->on_table) {
        Bits enemies = enemies_of(match, model);
        FOR_EACH_BIT (enemy, is_in(news.moved | news.targets, model) ? enemies : 0)
            note_attack(match, enemy, model);
        FOR_EACH_BIT (enemy, is_in(news.moved | news.attackers, model) ? enemies : 0)
            note_attack(match, model, enemy);
    }
}

// So many 65536ths of a worth.
INLINE Lanes part_of_worth(Lanes part, Lanes worth) {
    return part_multiply_high(part, worth);
}

// For each model, the best of a table's attacks on some targets.
INLINE void best_on(const Match *match, int16_t table[MAX_MODELS][MAX_MODELS], Bits targets,
                    int16_t best[MAX_MODELS]) {
    enum { VECTORS = MAX_MODELS / LANE_COUNT };
    Lanes most[VECTORS] = {0};
    FOR_EACH_BIT (target, targets)
        for (size_t i = 0; i < VECTORS; i++)
            most[i] = lanes_max(most[i], part_of_worth(load_lanes(table[target] + i * LANE_COUNT),
                                                       LANES(worth_of(match, target))));
    memcpy(best, most, sizeof most);
}

// Prices every model as this side sees it. The expert adds the attacks that a model is ready to
// make.
RULE void appraise_models(Match *match, int side) {
    AiNotes *notes = match->ai;
    update_notes(match, match->on_table);
    memcpy(notes->worth, notes->base_worth[side], sizeof notes->worth);
    if (weight_of(match, side, W_READINESS)) {
        best_on(match, notes->attacks, match->on_table, notes->best_attack);
        best_on(match, notes->charges, match->on_table, notes->best_charge);
        FOR_EACH_BIT (model, match->on_table) {
            int actions = actions_left(match, model);
            int ready = greater(actions * notes->best_attack[model],
                                actions / EXHAUSTED * notes->best_charge[model]);
            notes->worth[model] =
                lesser(notes->worth[model] + weighed(match, side, W_READINESS, ready), MOST_WORTH);
        }
    }
    best_on(match, notes->attacks, match->on_table, notes->best_attack);
    best_on(match, notes->charges, match->on_table, notes->best_charge);
}
