#include "scenario_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A top-level key whose heading is printed with its first line, so that it is never left empty.
typedef struct {
    ReferenceText *text;
    const char *heading;
} Section;

__attribute__((format(printf, 2, 3))) static void print(ReferenceText *text, const char *format,
                                                        ...) {
    size_t room = sizeof text->chars - text->length;
    va_list arguments;
    va_start(arguments, format);
    // The analyzer loses track of va_start when it is given several files in one run.
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized)
    int length = vsnprintf(text->chars + text->length, room, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= room)
        abort();
    text->length += (size_t)length;
}

static ReferenceText *within(Section *section) {
    if (section->heading)
        print(section->text, "%s:\n", section->heading);
    section->heading = NULL;
    return section->text;
}

static void print_ruling(Section *rulings, bool is_set, const char *line) {
    if (is_set)
        print(within(rulings), "  %s\n", line);
}

static void print_attributes(ReferenceText *text, unsigned attributes) {
    static const struct {
        unsigned attribute;
        const char *name;
    } names[] = {
        {SLOW_TO_REACT, "slow_to_react"},
        {TOUGH, "tough"},
        {QUICK_REFLEXES, "quick_reflexes"},
        {CRACK_SHOT, "crack_shot"},
        {NERVES_OF_STEEL, "nerves_of_steel"},
        {RESILIENT, "resilient"},
        {RAGE, "rage"},
        {RUNT, "runt"},
        {COWARD, "coward"},
        {SNIPER, "sniper"},
        {BODY_ARMOUR, "body_armour"},
        {INSPIRING, "inspiring"},
        {ACID_BLOOD, "acid_blood"},
    };
    const char *separator = "";
    print(text, ", attributes: [");
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        if (attributes & names[i].attribute) {
            print(text, "%s%s", separator, names[i].name);
            separator = ", ";
        }
    }
    print(text, "]");
}

static void print_entry(ReferenceText *text, const ReferenceEntry *entry) {
    static const char *const weapons[] = {"unarmed", "P-1", "BAP-2", "A-3"};
    print(text, "      %s: {rep: %d, weapon: %s", entry->name, entry->rep,
          entry->attributes & HEAVY_ROUNDS ? "LMG" : weapons[entry->weapon]);
    if (entry->count)
        print(text, ", count: %d", entry->count);
    if (entry->melee_weapon)
        print(text, ", melee_weapon: true");
    if (entry->leader)
        print(text, ", leader: true");
    if (entry->attributes != CLASS_ATTRIBUTE)
        print_attributes(text, entry->attributes);
    print(text, "}\n");
}

static void print_side(ReferenceText *text, const ReferenceSide *side) {
    static const char *const classes[] = {"citizen", "ganger", "police", "mercenary", "military"};
    print(text, "  %s:\n    class: %s\n", side->name, classes[side->class]);
    if (side->cover == COVER_BY_CHANCE)
        print(text, "    cover: %g\n", side->cover_chance);
    else if (side->cover != COVER_BY_SITUATION)
        print(text, "    cover: %s\n", side->cover == COVER_ALWAYS ? "true" : "false");
    if (side->size)
        print(text, "    size: %d\n", side->size);
    else
        print(text, "    figures:\n");
    for (const ReferenceEntry *entry = side->figures; entry->name; entry++)
        print_entry(text, entry);
}

void reference_print_encounter(ReferenceText *text, const ReferenceEncounter *encounter) {
    print(text, "game: encounter\n");
    if (encounter->has_effects)
        print(text, "attributes:\n"
                    "  sniper: {shooting: {ignore: other.in_cover}}\n"
                    "  body_armour: {wounded: {change: {out_of_fight: duck_back}, on_a: 1-3}}\n"
                    "  inspiring: {will_to_fight: {dice: 1, for: [self, friends]}}\n"
                    "  acid_blood: {falls: {if: in_melee, hit: other}}\n"
                    "  heavy_rounds: {damage: {score: 1}}\n"
                    "weapons:\n"
                    "  LMG: {targets: 3, attributes: [heavy_rounds]}\n");
    if (encounter->situation != CONFRONTATION)
        print(text, "situation: %s\n", encounter->situation == RAID ? "raid" : "defend");
    if (encounter->advantage != ADVANTAGE_ROLLED)
        print(text, "advantage: %s\n",
              encounter->sides[encounter->advantage == ADVANTAGE_FIRST ? 0 : 1]->name);
    print(text, "sides:\n");
    print_side(text, encounter->sides[0]);
    print_side(text, encounter->sides[1]);

    const ReferenceEncounterRulings *set = &encounter->rulings;
    Section rulings = {text, "rulings"};
    print_ruling(&rulings, set->six_always_fails, "six_always_fails: true");
    print_ruling(&rulings, set->cover_after_first_activation, "cover_after_first_activation: true");
    print_ruling(&rulings, set->only_inactive_side_tests, "will_to_fight: inactive_side");
    print_ruling(&rulings, set->action_every_activation, "action_roll: every_activation");
    print_ruling(&rulings, set->advantage_once, "advantage_roll: once");
    print_ruling(&rulings, set->melee_best_two, "melee_dice: best_two");
    if (set->max_activations)
        print(within(&rulings), "  max_activations: %d\n", set->max_activations);
}

static const ReferenceSquaddie *find_squaddie(const ReferenceNight *night, const char *name) {
    for (int i = 0; i < night->squad_size; i++)
        if (strcmp(night->squad[i].name, name) == 0)
            return &night->squad[i];
    return NULL;
}

static void print_plan(ReferenceText *text, const ReferenceNight *night) {
    static const char *const rooms[ROOM_COUNT] = {
        "living_room", "kitchen", "master_bedroom", "second_bedroom", "loo", "closet", "pantry"};
    const char *separator = "";
    print(text, "plan:\n  style: hold\n  posts: {");
    for (int i = 0; i < night->squad_size; i++) {
        const ReferenceSquaddie *squaddie = &night->squad[i];
        if (squaddie->bitten && !night->rulings.wells_can_move)
            continue;
        print(text, "%s%s: %s", separator, squaddie->name, rooms[squaddie->post]);
        separator = ", ";
    }
    print(text, "}\n");
}

void reference_print_night(ReferenceText *text, const ReferenceNight *night,
                           const ReferenceNight *stock) {
    print(text, "game: night\n");
    Section squad = {text, "squad"};
    for (int i = 0; i < stock->squad_size; i++) {
        const char *name = stock->squad[i].name;
        const ReferenceSquaddie *squaddie = find_squaddie(night, name);
        if (!squaddie)
            print(within(&squad), "  %s: null\n", name);
        else if (squaddie->rep != stock->squad[i].rep)
            print(within(&squad), "  %s: {rep: %d}\n", name, squaddie->rep);
    }
    if (night->pack[0].impact != stock->pack[0].impact)
        print(text, "pack:\n  alpha: {impact: %d}\n", night->pack[0].impact);
    print_plan(text, night);

    const ReferenceNightRulings *set = &night->rulings;
    Section rulings = {text, "rulings"};
    print_ruling(&rulings, set->six_always_fails, "six_always_fails: true");
    print_ruling(&rulings, set->six_shotgun_dice, "shotgun_dice: 6");
    print_ruling(&rulings, set->wells_can_move, "wells_can_move: true");
    print_ruling(&rulings, set->star_power, "star_power: true");
    print_ruling(&rulings, set->no_try_on_arrival, "try_on_arrival: false");
    print_ruling(&rulings, set->no_finishing_off, "finish_off: false");
    print_ruling(&rulings, set->single_roll_melee, "melee: single_roll");
    if (set->max_turns)
        print(within(&rulings), "  max_turns: %d\n", set->max_turns);
}
