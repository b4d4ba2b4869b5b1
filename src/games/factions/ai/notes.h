// What the AI keeps from one choice to the next, so that it works out again only what has changed.
#pragma once

#include "games/factions/rules/match.h"

enum {
    POINT = 100,  // the worth of a mission point
    WHOLE = 1024, // shares of a model
    MOST_WORTH = 2000,
    SIXTEENTHS = 16, // in which most weights are given
    STRIKE_BITS = 14,
    MATCHUP_BITS = 12,
    RANGE_BANDS = 3,
};

// How a shooter sees its target. With the number of range bands that the target lies within, this
// indexes Matchup.shots.
enum { VIEW_CLEAR = 0, VIEW_OBSCURED = 4, VIEW_HIDDEN = 8 };

// What a Strike can be expected to do, in shares of its victim. Its Fatigue is by how much the
// victim can still take.
typedef struct {
    uint64_t key;
    int16_t kills, wounds, fatigue[EXHAUSTED];
} StrikeValue;

// What one model could do to another with each Action, wherever they stood, in 256ths of it.
typedef struct {
    ByteTable shots;
    int16_t limits[RANGE_BANDS];   // as lowered_square, just beyond each band
    uint8_t best_shot, best_reach; // the best of those, and from how far it can be made
    uint8_t blow, charge;
    uint32_t key;
} Matchup;

// This lasts from game to game. An entry follows from its key alone, so no game depends on another.
typedef struct {
    StrikeValue by_strike[1 << STRIKE_BITS], by_attack[1 << STRIKE_BITS];
    Matchup matchups[1 << MATCHUP_BITS];
    bool has_studied;
    int firepower[MAX_MODELS], ability[MAX_MODELS]; // by Profile.listed
    Bits brawlers; // likewise: those that do more by a charge than by two shots
} AiMemory;

// For each model, how it sees some places (the low byte), and how it is seen from them.
typedef int16_t TileViews[MAX_MODELS][TILE];

// This lasts for one game. Both players know all of it.
typedef struct AiNotes {
    AiMemory *memory;

    // The game as it was when these notes were last brought up to date.
    Bits noted, on_table, engaged, spent[MAX_CARRIED + 1];
    Bits intricate; // the models whose effects may hang on more than a Matchup's key holds
    int round;
    Points places;
    int edits[MAX_MODELS];
    uint32_t as_attacker[MAX_MODELS], as_target[MAX_MODELS]; // the halves of a Matchup's key

    uint8_t entries[MAX_MODELS];       // of their profiles, which are too far apart to read often
    int16_t moves[MAX_MODELS];         // the length of each one's move
    int16_t base_worth[2][MAX_MODELS]; // to each side, in this Round
    int16_t attacks[MAX_MODELS][MAX_MODELS]; // by target and attacker, from where they stand,
    int16_t charges[MAX_MODELS][MAX_MODELS]; // and after a move, in 65536ths of the target

    // As the side that last appraised them sees it: of removing each model, and of its best attack.
    int16_t worth[MAX_MODELS], best_attack[MAX_MODELS], best_charge[MAX_MODELS];

    Bits idle;       // the models that found nothing worth doing when last asked
    bool follows_up; // the Active model's move was made for the sake of its next Action
    Bits tiles_viewed[MAX_MODELS];

    // These need no clearing.
    Matchup matchups[MAX_MODELS][MAX_CREW]; // by attacker, and target modulo MAX_CREW
    TileViews views[MAX_TILES];
} AiNotes;

RULE int weight_of(const Match *match, int side, Weight weight) {
    return match->rules->crews[side].weights[weight];
}

RULE int weighed(const Match *match, int side, Weight weight, int worth) {
    return worth * weight_of(match, side, weight) / SIXTEENTHS;
}

// On a copy nobody plays at random.
RULE bool is_random(const Match *match, int side) {
    return match->rules->crews[side].ai == RANDOM_AI && !match->is_copy;
}

RULE bool is_expert(const Match *match, int side) {
    return match->rules->crews[side].ai >= EXPERT_AI;
}

// For a copy of the game.
RULE void copy_notes(AiNotes *copy, const Match *match) {
    const AiNotes *notes = match->ai;
    memcpy(copy, notes, offsetof(AiNotes, matchups));
    FOR_EACH_BIT (model, notes->noted)
        memcpy(copy->matchups[model], notes->matchups[model], sizeof *notes->matchups);
    for (int tile = 0; tile < match->posts.tiles.count; tile++)
        memcpy(copy->views[tile], notes->views[tile],
               sizeof **notes->views * (size_t)match->rules->model_count);
}
