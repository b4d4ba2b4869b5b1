// A Chain Reaction encounter in which both sides use the tactic `spread`.
// A field left at zero has the scenario file's default, so a case states only what it changes.
#ifndef REFERENCE_ENCOUNTER_H
#define REFERENCE_ENCOUNTER_H

#include "dice.h"
#include "reference.h"

enum { MAX_FIGURES = 16, MAX_ENTRIES = 8 };

typedef enum { CITIZEN, GANGER, POLICE, MERCENARY, MILITARY } ReferenceClass;

// A weapon's value is its Targets.
typedef enum { UNARMED, P_1, BAP_2, A_3 } ReferenceWeapon;

enum {
    CLASS_ATTRIBUTE = 0,
    SLOW_TO_REACT = 1 << 0,
    TOUGH = 1 << 1,
    QUICK_REFLEXES = 1 << 2,
    CRACK_SHOT = 1 << 3,
    NERVES_OF_STEEL = 1 << 4,
    RESILIENT = 1 << 5,
    RAGE = 1 << 6,
    RUNT = 1 << 7,
    COWARD = 1 << 8,
    NO_ATTRIBUTES = 1 << 9,
    // A designer's own, for a case that `has_effects`. scenario_text.c has them as effects.
    SNIPER = 1 << 10,
    BODY_ARMOUR = 1 << 11,
    INSPIRING = 1 << 12,
    ACID_BLOOD = 1 << 13,
    HEAVY_ROUNDS = 1 << 14, // of its gun, which is then an LMG
};

// One entry of a side's `figures`.
typedef struct {
    const char *name;
    int rep;
    ReferenceWeapon weapon;
    unsigned attributes;
    int count; // 0 is one figure
    bool melee_weapon;
    bool leader;
} ReferenceEntry;

typedef enum { COVER_BY_SITUATION, COVER_NEVER, COVER_ALWAYS, COVER_BY_CHANCE } ReferenceCover;

// A side has either a `size`, and is rolled from its class list, or `figures`.
// Either way it comes to at most MAX_FIGURES.
typedef struct {
    const char *name;
    ReferenceClass class;
    int size;
    ReferenceCover cover;
    double cover_chance;
    ReferenceEntry figures[MAX_ENTRIES + 1]; // ends at the first without a name
} ReferenceSide;

typedef enum { CONFRONTATION, RAID, DEFEND } ReferenceSituation;

typedef enum { ADVANTAGE_ROLLED, ADVANTAGE_FIRST, ADVANTAGE_SECOND } ReferenceAdvantage;

typedef struct {
    bool six_always_fails;
    bool cover_after_first_activation;
    bool only_inactive_side_tests; // will_to_fight: inactive_side
    bool action_every_activation;  // action_roll: every_activation
    bool melee_best_two;           // melee_dice: best_two
    int max_activations;
    bool advantage_once; // advantage_roll: once
} ReferenceEncounterRulings;

typedef struct {
    const char *name;
    const ReferenceSide *sides[2];
    ReferenceSituation situation;
    ReferenceAdvantage advantage;
    ReferenceEncounterRulings rulings;
    bool has_effects;
} ReferenceEncounter;

// Names the outcomes and metrics of a zeroed `result`, then adds the trials to it.
void reference_play_encounters(const ReferenceEncounter *encounter, uint64_t trials,
                               ReferenceDice *dice, ReferenceResult *result);
// The same for one that `has_effects`.
void reference_play_encounters_with_effects(const ReferenceEncounter *encounter, uint64_t trials,
                                            ReferenceDice *dice, ReferenceResult *result);

#endif
