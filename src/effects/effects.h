// Attributes and house rules as the rules read them: for each moment of a game, a short list of
// who holds an effect, when it works and what it does. A game's model owns one Effects.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_IN_PLAY = 64,  // attributes and house rules, printed ones included
    MAX_EFFECTS = 160, // of those, together
    MAX_WITH_USES = 48,
    MAX_AT_MOMENT = 16, // effects of one attribute
    MAX_USES = 16,
    MAX_MOMENTS = 32,
    MAX_RESULTS = 8, // of one moment
    MAX_FACTS = 8,   // in one `if`, `unless` or `ignore`
    MAX_MODIFIER = 10,
    MAX_CHAINED_HITS = 32, // that `hit` deals in one chain, which ends there
};

// A bit for each attribute in play, by its place in Effects.attributes.
typedef uint64_t AttributeBits;

// `has.NAME`, whose argument is the attribute's place, or NOT_IN_PLAY. A game numbers its own facts
// from 0.
enum { HAS_ATTRIBUTE = -1, NOT_IN_PLAY = -1 };

typedef struct {
    int16_t fact;
    int16_t argument; // a number, or the place of a name such as a room's in its map
    bool of_other;    // it is about the figure opposite
    bool must_hold;   // `if`, and not `unless`
} FactCheck;

enum { FOR_SELF = 1, FOR_FRIENDS = 2, FOR_OTHER = 4, FOR_ENEMIES = 8 };
enum { HIT_OTHER = 1, HIT_SELF = 2 };
typedef enum { NO_REROLL, REROLL_FAILED, REROLL_PASSED } Reroll;
typedef enum { TO_SELF, TO_OTHER, TO_BEARER } Receiver;

// The results of a test, for `change`, are the dice passed.
typedef struct {
    uint8_t from, to;
} Change;

typedef struct {
    // Who holds it, and when it works.
    int place, attribute; // in the two lists of Effects
    int whom;             // FOR_ bits
    int within;           // inches, or 0 for any distance
    int condition_count;
    int uses;                          // 0 for no limit
    int16_t lowest_face, highest_face; // of `on_a`, or 0
    int row;                           // its attribute's, in the tables of /effects
    bool is_simply_held;               // by just those who have the attribute, with no condition
    bool is_bare;                      // and it has no extra die, no uses and no count
    // Its place among the sets that count uses: first those who have none left, and then the
    // planes of a column of uses spent. Effects with no limit share set 0, which stays empty.
    int used_up, use_planes;

    // What it does.
    bool has_numbers, has_consequences;
    int16_t dice, rep, score;
    Reroll reroll;
    int ignore_count, change_count;
    Change changes[MAX_RESULTS];
    int hit; // HIT_ bits
    Receiver receiver;
    AttributeBits gain, lose;

    FactCheck conditions[2 * MAX_FACTS], ignores[MAX_FACTS];
    const struct Node *source; // as written: for narration, and for a game to load its own verbs
} Effect;

// The effects of one moment, which are in the order that their attributes are defined.
typedef struct {
    uint32_t first, end; // in bytes from the start of the list, which spares the rules a product
    // They only add numbers for their bearers, always, and are not counted. So is an empty list.
    bool is_plain;
    bool is_quick, asks_quick_facts;      // see quick.h
    bool has_ignores, has_changes, lends; // the last, to others than the bearer
    bool acts_after_roll;                 // rerolls, changes or consequences
    bool one_by_one;                      // several figures cannot take this moment together
} MomentEffects;

typedef struct {
    const char *name;
    int defined_at; // its place in the scenario's `attributes`, or -1 for a house rule
    int row;        // in the tables of /effects, or -1 for a printed one
    bool is_on_a_weapon;
} AttributeInPlay;

enum { USE_SETS = 1 + MAX_WITH_USES * 5 }; // the most that `used_up` and `use_planes` can need

typedef struct {
    MomentEffects moments[MAX_MOMENTS];
    int attribute_count, effect_count, use_set_count;
    AttributeBits house_rules, on_weapons;
    bool has_hits, changes_attributes, is_counted;
    int times_cells, trials_cells; // by row
    AttributeInPlay attributes[MAX_IN_PLAY];
    Effect list[MAX_EFFECTS];
} Effects;

static inline bool has_effects(const Effects *effects, int moment) {
    return effects->moments[moment].first != effects->moments[moment].end;
}

static inline const Effect *effect_at_byte(const Effects *effects, uint32_t byte) {
    return (const Effect *)((const char *)effects->list + byte);
}

#define FOR_EACH_EFFECT(effect, effects, moment)                                                   \
    for (const Effect *effect = effect_at_byte(effects, (effects)->moments[moment].first),         \
                      *end_ = effect_at_byte(effects, (effects)->moments[moment].end);             \
         effect < end_; effect++)

// Whether any effect's `if`, `unless` or `ignore` names one of the game's facts.
static inline bool any_effect_asks(const Effects *effects, int fact) {
    bool asked = false;
    for (const Effect *effect = effects->list; effect < effects->list + effects->effect_count;
         effect++) {
        for (int i = 0; i < effect->condition_count; i++)
            asked |= effect->conditions[i].fact == fact;
        for (int i = 0; i < effect->ignore_count; i++)
            asked |= effect->ignores[i].fact == fact;
    }
    return asked;
}

#define FOR_EACH_ATTRIBUTE(attribute, bits)                                                        \
    for (AttributeBits rest_ = (bits), attribute;                                                  \
         rest_ && ((attribute) = (AttributeBits)__builtin_ctzll(rest_), true); rest_ &= rest_ - 1)
