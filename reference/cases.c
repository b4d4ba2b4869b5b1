// The fights on which the engine is compared with the reference. Between them they use every
// ruling, class list and attribute.
#include "reference.h"

#include "encounter.h"
#include "night.h"
#include "scenario_text.h"

#include <stdlib.h>

// Sides listed figure by figure

static const ReferenceSide officer = {"officer", POLICE,
                                      .figures = {
                                          {"constable", 4, .weapon = BAP_2},
                                      }};

static const ReferenceSide thug = {"thug", GANGER,
                                   .figures = {
                                       {"thug", 4, .weapon = P_1},
                                   }};

static const ReferenceSide raiders = {"army", MILITARY,
                                      .figures = {
                                          {"corporal", 5, .weapon = A_3},
                                          {"privates", 4, A_3, .count = 2},
                                      }};

static const ReferenceSide hideout = {"gang", GANGER,
                                      .figures = {
                                          {"boss", 4, .weapon = A_3},
                                          {"heavy", 4, .weapon = BAP_2},
                                          {"runner", 3, .weapon = BAP_2},
                                      }};

static const ReferenceSide shopkeepers = {"mob", CITIZEN,
                                          .figures = {
                                              {"shopkeeper", 4, .weapon = P_1},
                                              {"butcher", 4, UNARMED, RAGE, .melee_weapon = true},
                                              {"clerk", 3, UNARMED, .attributes = COWARD | RUNT},
                                          }};

static const ReferenceSide hired_pair = {"hired", MERCENARY,
                                         .figures = {
                                             {"captain", 5, .weapon = BAP_2},
                                             {"veteran", 4, UNARMED, .attributes = RESILIENT},
                                         }};

static const ReferenceSide army_five = {"army", MILITARY, .cover = COVER_ALWAYS,
                                        .figures = {
                                            {"sergeant", 5, .weapon = A_3},
                                            {"privates", 4, A_3, .count = 3},
                                            {"recruit", 3, .weapon = A_3},
                                        }};

static const ReferenceSide gang_five = {"gang", GANGER, .cover = COVER_ALWAYS,
                                        .figures = {
                                            {"boss", 5, .weapon = A_3},
                                            {"second", 4, .weapon = A_3},
                                            {"heavies", 4, BAP_2, .count = 2},
                                            {"runner", 3, .weapon = BAP_2},
                                        }};

// The marked leader is neither first nor best, and the best figure is the first to leave.
static const ReferenceSide misfits = {
    "misfits", GANGER,
    .figures = {
        {"braggart", 5, A_3, .attributes = COWARD},
        {"heir", 4, P_1, QUICK_REFLEXES | NERVES_OF_STEEL, .leader = true},
        {"sleepers", 4, BAP_2, SLOW_TO_REACT | RESILIENT, .count = 2},
        {"sniper", 3, P_1, .attributes = CRACK_SHOT | TOUGH},
        {"bruiser", 4, UNARMED, .attributes = RAGE | TOUGH | RESILIENT},
        {"lookout", 2, BAP_2, .attributes = RUNT},
    }};

static const ReferenceSide veterans = {"veterans", MERCENARY,
                                       .figures = {
                                           {"ace", 6, .weapon = BAP_2},
                                           {"hands", 4, A_3, NO_ATTRIBUTES, .count = 2},
                                           {"blade", 6, UNARMED, RESILIENT, .melee_weapon = true},
                                           {"porter", 3, P_1, .attributes = COWARD | TOUGH},
                                       }};

static const ReferenceSide dockers = {
    "dockers", GANGER,
    .figures = {
        {"foreman", 5, UNARMED, RAGE, .melee_weapon = true},
        {"hands", 4, UNARMED, .count = 3},
        {"hooks", 3, UNARMED, RESILIENT, .count = 2, .melee_weapon = true},
    }};

static const ReferenceSide wardens = {"wardens", POLICE,
                                      .figures = {
                                          {"chief", 5, UNARMED, .attributes = RESILIENT | RAGE},
                                          {"batons", 4, UNARMED, .count = 3, .melee_weapon = true},
                                          {"cadets", 3, UNARMED, RUNT, .count = 2},
                                      }};

// Sides rolled from the class lists

static const ReferenceSide mob_8 = {"mob", CITIZEN, .size = 8};
static const ReferenceSide gang_8 = {"gang", GANGER, .size = 8};
static const ReferenceSide gang_16 = {"gang", GANGER, .size = 16};
static const ReferenceSide police_5 = {"police", POLICE, .size = 5};
static const ReferenceSide police_16 = {"police", POLICE, .size = 16};
static const ReferenceSide hired_5 = {"hired", MERCENARY, .size = 5};
static const ReferenceSide army_6 = {"army", MILITARY, .size = 6};
static const ReferenceSide army_caught_out = {"army", MILITARY, 4, .cover = COVER_NEVER};
static const ReferenceSide hired_may_hide = {"hired", MERCENARY, 6, COVER_BY_CHANCE,
                                             .cover_chance = 0.3};

// Sides with a designer's own attributes

static const ReferenceSide marines = {
    "marines", MILITARY,
    .figures = {
        {"sergeant", 4, A_3, .attributes = INSPIRING | BODY_ARMOUR},
        {"gunner", 4, A_3, .attributes = BODY_ARMOUR | HEAVY_ROUNDS},
        {"scout", 4, P_1, .attributes = SNIPER},
    }};

static const ReferenceSide hive = {"hive", POLICE, .cover = COVER_ALWAYS,
                                   .figures = {
                                       {"spitter", 4, BAP_2, .attributes = NO_ATTRIBUTES},
                                       {"drones", 4, UNARMED, ACID_BLOOD | RAGE, .count = 4},
                                   }};

// Five a side again, with all five.
static const ReferenceSide army_with_effects = {
    "army", MILITARY, .cover = COVER_ALWAYS,
    .figures = {
        {"sergeant", 5, A_3, .attributes = CRACK_SHOT | INSPIRING | BODY_ARMOUR},
        {"gunner", 4, A_3, .attributes = CRACK_SHOT | HEAVY_ROUNDS},
        {"privates", 4, A_3, CRACK_SHOT | BODY_ARMOUR, .count = 2},
        {"scout", 3, A_3, .attributes = CRACK_SHOT | SNIPER},
    }};

static const ReferenceSide gang_with_effects = {
    "gang", GANGER, .cover = COVER_ALWAYS,
    .figures = {
        {"boss", 5, .weapon = A_3},
        {"second", 4, .weapon = A_3},
        {"heavies", 4, BAP_2, .count = 2},
        {"mutant", 4, UNARMED, .attributes = TOUGH | ACID_BLOOD},
    }};

static const ReferenceEncounter encounters[] = {
    {"duel", .sides = {&officer, &thug}},
    {"raid", {&raiders, &hideout}, .situation = RAID},
    {"brawl", {&shopkeepers, &hired_pair}, .advantage = ADVANTAGE_FIRST},
    {"five-a-side", .sides = {&army_five, &gang_five}},
    {"rolled-melee", .sides = {&mob_8, &gang_8}},
    {"defend", {&police_5, &army_6}, DEFEND, .advantage = ADVANTAGE_SECOND},
    {"cover-by-chance", {&hired_may_hide, &army_caught_out}, .situation = RAID},
    {"sixteen-a-side", .sides = {&police_16, &gang_16}},
    {"every-attribute", .sides = {&misfits, &veterans}},
    {"all-melee", .sides = {&dockers, &wardens}},
    {"melee-best-two", {&dockers, &wardens}, .rulings = {.melee_best_two = true}},
    {"six-always-fails", {&veterans, &misfits}, .rulings = {.six_always_fails = true}},
    {"late-cover", {&hired_5, &gang_8}, .rulings = {.cover_after_first_activation = true}},
    {"inactive-side-tests", {&mob_8, &police_5}, .rulings = {.only_inactive_side_tests = true}},
    {"action-every-time", {&misfits, &hired_5}, .rulings = {.action_every_activation = true}},
    {"advantage-once",
     {&misfits, &hired_5},
     .rulings = {.action_every_activation = true, .advantage_once = true}},
    {"five-effects", {&army_with_effects, &gang_with_effects}, .has_effects = true},
    {"five-effects-melee", {&marines, &hive}, .has_effects = true},
    {"two-activations", {&army_five, &gang_five}, .rulings = {.max_activations = 2}},
    {"every-ruling", {&misfits, &veterans}, DEFEND, .rulings = {true, true, true, true, true, 4}},
};

// Nights

enum { WELLS, COOPER, SPOON, TERRY, JOE };

static const ReferenceNight stock_night = {
    .squad_size = 5,
    .squad =
        {
            [WELLS] = {"wells", 1, {MP5, PISTOL}, .star = true, .bitten = true},
            [COOPER] = {"cooper", 5, {MP5}, .star = true, .leader = true},
            [SPOON] = {"spoon", 4, {G3}, .extra_melee_dice = 2},
            [TERRY] = {"terry", 4, .guns = {MP5}},
            [JOE] = {"joe", 4, {SHOTGUN}, .lucky = true},
        },
    .pack_size = 6,
    .pack = {{6, 3}, {5, 3}, {5, 2}, {5, 2}, {4, 2}, {4, 2}},
};

// What a case changes in the stock night. Zero changes nothing, and posts to the living room.
typedef struct {
    const char *name;
    ReferenceNightRulings rulings;
    ReferenceRoom posts[MAX_SQUAD];
    int reps[MAX_SQUAD];
    bool absent[MAX_SQUAD];
    int alpha_impact;
} NightCase;

static const NightCase nights[] = {
    {.name = "night-together"},
    {"night-split", .posts = {[COOPER] = KITCHEN, [TERRY] = KITCHEN}},
    {"night-scattered", .posts = {[COOPER] = LOO, PANTRY, SECOND_BEDROOM, MASTER_BEDROOM}},
    {"night-back-rooms", .posts = {[COOPER] = PANTRY, PANTRY, CLOSET, CLOSET}},
    {"night-weak-terry", .reps = {[TERRY] = 3}},
    {"night-without-joe", .absent = {[JOE] = true}},
    {"night-weak-alpha", .alpha_impact = 2},
    {"night-six-always-fails", .rulings = {.six_always_fails = true}},
    {"night-six-shotgun-dice", .rulings = {.six_shotgun_dice = true}},
    {"night-wells-can-move", .rulings = {.wells_can_move = true}},
    {"night-star-power", .rulings = {.star_power = true}},
    {"night-no-try-on-arrival", .rulings = {.no_try_on_arrival = true}},
    {"night-no-finishing-off", {.no_finishing_off = true}, .posts = {[TERRY] = KITCHEN}},
    {"night-single-roll", .rulings = {.single_roll_melee = true}},
    {"night-ten-turns", .rulings = {.max_turns = 10}},
};

static ReferenceNight set_up_night(const NightCase *changes) {
    ReferenceNight night = stock_night;
    night.rulings = changes->rulings;
    if (changes->alpha_impact)
        night.pack[0].impact = changes->alpha_impact;
    night.squad_size = 0;
    for (int i = 0; i < stock_night.squad_size; i++) {
        ReferenceSquaddie squaddie = stock_night.squad[i];
        squaddie.post = changes->posts[i];
        if (changes->reps[i])
            squaddie.rep = changes->reps[i];
        if (!changes->absent[i])
            night.squad[night.squad_size++] = squaddie;
    }
    return night;
}

// The encounters are numbered first, then the nights.
enum {
    ENCOUNTER_COUNT = sizeof encounters / sizeof encounters[0],
    CASE_COUNT = ENCOUNTER_COUNT + sizeof nights / sizeof nights[0],
};

int reference_case_count(void) {
    return CASE_COUNT;
}

const char *reference_case_name(int index) {
    return index < ENCOUNTER_COUNT ? encounters[index].name : nights[index - ENCOUNTER_COUNT].name;
}

const char *reference_case_scenario(int index) {
    static ReferenceText texts[CASE_COUNT];
    ReferenceText *text = &texts[index];
    if (text->length > 0)
        return text->chars;
    if (index < ENCOUNTER_COUNT) {
        reference_print_encounter(text, &encounters[index]);
    } else {
        ReferenceNight night = set_up_night(&nights[index - ENCOUNTER_COUNT]);
        reference_print_night(text, &night, &stock_night);
    }
    return text->chars;
}

void reference_play(int index, uint64_t trials, uint64_t seed, ReferenceResult *result) {
    ReferenceDice dice = {.rng = gsl_rng_alloc(gsl_rng_mt19937)};
    if (!dice.rng)
        abort();
    gsl_rng_set(dice.rng, (unsigned long)seed);
    *result = (ReferenceResult){0};
    if (index < ENCOUNTER_COUNT && encounters[index].has_effects) {
        reference_play_encounters_with_effects(&encounters[index], trials, &dice, result);
    } else if (index < ENCOUNTER_COUNT) {
        reference_play_encounters(&encounters[index], trials, &dice, result);
    } else {
        ReferenceNight night = set_up_night(&nights[index - ENCOUNTER_COUNT]);
        reference_play_nights(&night, trials, &dice, result);
    }
    result->dice = dice.rolled;
    gsl_rng_free(dice.rng);
}
