// A campaign as its rules read it. The band has the first MAX_BAND figures of every set, and
// whoever it has run into has the next MAX_CONTACT.
#pragma once

#include "games/encounter/load/model.h"
#include "lanes/table.h"

enum {
    MAX_BAND = 5,
    MAX_CONTACT = 8,
    MAX_PEFS = 4,
    MAX_REP = (1 << NUMBER_PLANES) - 1,
    MAX_CAMPAIGN_MORALE = 12,
    MAX_CLUES = 6,
    MAX_ENCOUNTERS = 500,
    FACES = 6,
    ROLLED = -1,     // a class or a weapon that is left to the dice
    MANY_LOSSES = 20 // the casualty tables count more than this as this
};

enum { BAND, ENEMY };

// The moments between fights, as vocabulary.c names them.
enum {
    AT_PEF = FIGHT_MOMENTS,
    AT_INTERACTION,
    AT_RECOVERY,
    AT_CAMPAIGN_MORALE,
    AT_REPLACEMENTS,
    AT_FIND_CLUE,
    AT_LOCATE_TARGET,
    CAMPAIGN_MOMENTS
};

// The three fights have the numbers that the Confrontation's 1/2d6 gives them.
typedef enum { CHILLIN, RAID, DEFEND, CONFRONTATION, CRUISIN } Kind;
#define VOLUNTARY_KINDS "chillin", "raid", "defend", "confrontation"

typedef enum { AFTER_FAVOURABLE, ALWAYS, NEVER } Further;
typedef enum { CLASS_LIST, INDIVIDUAL_TABLE, NOBODY } Source;

// How an encounter went for the band. These follow a fight's outcomes.
enum { WON = FIRST_SIDE_WINS, LOST = SECOND_SIDE_WINS, DRAWN = DRAW, RESULT_COUNT };
// What has become of a member.
enum { KILLED, CAPTURED, GONE, WITH_BAND, MEMBER_FATES };
// Why a member takes the Recovery test.
enum { RECOVERED, UNRECOVERED, FLED, WITHDREW };
enum { UNFAVOURABLE, IGNORED, FAVOURABLE, INTERACTION_RESULTS };
enum { FIND_CLUE, LOCATE_TARGET };
enum { MOST_SWING = 3 }; // a greater lead on Campaign Morale is counted as this

// What the curves follow from encounter to encounter. Each is counted by its value, which is under
// CURVE_VALUES. The first leader's Rep is 0 once he no longer leads.
enum { BAND_MORALE, ENEMY_MORALE, STRENGTH, CLUES, LEADER_REP, LEADER_ALIVE, CURVE_COUNT };
enum { CURVE_VALUES = MAX_CAMPAIGN_MORALE + 1 };

// The metrics say how things stand at the end, and then give the totals.
enum { FIRST_TOTAL = 8 };

// What a campaign adds up as it goes. The first three follow the members' fates.
enum {
    ENEMY_DEAD = WITH_BAND,
    ENEMY_OUT_OF_FIGHT,
    FIGHTS,
    FIGHTS_WON,
    RECRUITS,
    REPLACEMENTS,
    JOBS,
    TARGETS,
    TOTAL_COUNT
};

// Reps and guns, by class or by a die's face. Weapon 0 is no gun.
typedef struct {
    ByteTable rep, targets, weapon;
} ProfileTable;

// One row of every class list.
typedef struct {
    ProfileTable profile;
    ByteTable else_on, else_rep;
} ListRow;

// A member whom the scenario describes.
typedef struct {
    int rep, targets, weapon; // the weapon may be ROLLED
    AttributeBits attributes;
    bool has_class_attribute, rolls_attribute, melee_weapon, star;
} Member;

typedef struct {
    FightRules rules;
    int class[2], campaign_morale[2]; // the band's class may be ROLLED

    struct {
        int listed, size, full_strength;
        Member members[MAX_BAND]; // the leader is the first
    } band;

    struct {
        bool is_random, goes_to_target;
        Kind encounter;
        int chill_when_short; // 0 for never
        Further further_interaction;
        Source replacements;
    } plan;

    struct {
        int at_start, most, worth;
        Kind target;
    } clues;

    struct {
        bool contacts_from_class_table, replacements_when_short, replaces_whole_band;
        Source contact_figures;
        int max_rep, max_encounters;
    } rulings;

    struct {
        int count;
        ByteTable leavers, untrained;
        uint16_t with[MAX_IN_PLAY]; // by attribute: a bit for each class that has it
        ListRow list[MAX_CONTACT];
        WordTable rep[NUMBER_PLANES],
            targets[NUMBER_PLANES]; // the whole list, in a contact's places
        ByteTable meets[FACES];
    } classes;

    // The attributes in play that figures can have, and those that guns can.
    AttributeBits figure_attributes, gun_attributes;
    uint64_t weapons_with[MAX_IN_PLAY]; // by attribute: a bit for each weapon, from weapon 1
    bool has_effects_between_fights;

    struct {
        PefTable pef;
        ProfileTable individuals;
        ByteTable random_attribute;                         // by face: its place in play
        ByteTable involuntary, confrontation;               // by 1/2d6: a Kind
        ByteTable pefs_in_a_fight, pefs_at_peace, how_many; // by 1/2d6
        ByteTable replacements[2]; // over half strength, and not: newcomers by dice passed
        int half_strength, leaderless_rep, lowest_rep;
        int clue_dice, interaction_dice, recovery_dice, morale_dice, victor_dice;
    } tables;

    // Where the rules count. counts.c declares the tables.
    struct {
        int curves, endings, results, leader_fates;
        int how_many, interactions, recovery, campaign_morale, replacements, clues;
    } cells;

    const char *const *class_names, *const *weapon_names;
} CampaignModel;
