// What an encounter's scenario may say, and the parts of that which other Chain Reaction games
// share.
#pragma once

#include "games/encounter/load/model.h"
#include "games/game.h"
#include "lanes/table.h"

extern const Setting encounter_settings[];

void prepare_encounter(Node *root, Problems *problems);
void validate_encounter(const Node *root, Problems *problems);

// Parts to include in a settings table.
extern const Setting figure_settings[], melee_weapon_and_star[], tactic_settings[];
extern const Setting fight_rulings[], fight_tables[], weapons_and_classes[], class_settings[];

// Single settings, for a game that takes some of those parts but not all.
#define LEADER_SETTING                                                                             \
    {                                                                                              \
        "leader", SETTING_BOOLEAN, "Leads while on the board, whatever its Rep.",                  \
            .fallback = "false"                                                                    \
    }
#define STATE_SETTING                                                                              \
    {                                                                                              \
        "state", SETTING_CHOICE,                                                                   \
            "How it starts, for a game taken up from its middle. The default is standing.",        \
            .choices = CHOICES("standing", "ducked", "out_of_fight", "dead", "left")               \
    }
#define CLASS_SETTING                                                                              \
    {                                                                                              \
        "class", SETTING_NAME,                                                                     \
            "Gives the default attribute, the class list and the Will to Fight row.",              \
            .refers_to = "classes", .required = true                                               \
    }
#define SIZE_SETTING                                                                               \
    {                                                                                              \
        "size", SETTING_INTEGER,                                                                   \
            "Rolls this many figures from the class list for each fight, in place of figures.", 1, \
            MAX_SIDE, .helps = 1                                                                   \
    }
#define WITHDRAW_SETTING                                                                           \
    {                                                                                              \
        "withdraw_after", SETTING_INTEGER,                                                         \
            "Leaves the board when active with this many figures lost. 0 is never.", 0, MAX_SIDE,  \
            .fallback = "0"                                                                        \
    }
#define ADVANTAGE_SETTING                                                                          \
    {                                                                                              \
        "advantage", SETTING_NAME, "The side that wins a tied Action test.",                       \
            .fallback = "roll", .choices = CHOICES("roll"), .refers_to = "sides"                   \
    }
#define SIX_RULING                                                                                 \
    { "six_always_fails", SETTING_BOOLEAN, "A 6 fails a test even at Rep 6.", .fallback = "false" }
#define ADVANTAGE_ROLL_RULING                                                                      \
    {                                                                                              \
        "advantage_roll", SETTING_CHOICE,                                                          \
            "Whether Advantage is rolled for each Action test, or once a fight.",                  \
            .fallback = "each_test", .choices = CHOICES("each_test", "once")                       \
    }
#define MELEE_DICE_RULING                                                                          \
    {                                                                                              \
        "melee_dice", SETTING_CHOICE, "Which melee dice count.",                                   \
            .fallback = "all", .choices = CHOICES("all", "best_two")                               \
    }
#define TARGETS_SETTING                                                                            \
    {                                                                                              \
        "targets", SETTING_INTEGER,                                                                \
            "Shots in a volley. The default is the digit that ends its name.", 1, MAX_TARGETS,     \
            .required = true, .helps = 1                                                           \
    }
#define TABLE_NUMBER(name, help, low, high, printed)                                               \
    { name, SETTING_INTEGER, help, low, high, .fallback = #printed }
#define PEF_DICE_SETTINGS                                                                          \
    TABLE_NUMBER("pef_dice", "Dice that resolve a PEF. The best two count.", 1, 6, 2),             \
        TABLE_NUMBER("wary_pef_dice", "The same, once something is out there.", 1, 6, 3)
#define GUN_ATTRIBUTES_SETTING                                                                     \
    ATTRIBUTES_SETTING("These hold for the shots that are fired with it.")
#define CLASSES_SETTING                                                                            \
    {                                                                                              \
        "classes", SETTING_NAMED, "The classes.", 1, MAX_CLASSES,                                  \
            .fields = FIELDS({"CLASS", SETTING_GROUP, .fields = class_settings})                   \
    }

// For a `prepare` hook: lays the scenario over the encounter's stock attributes, weapons and
// classes.
void inherit_weapons_and_classes(Node *root, Problems *problems);
// A listed figure takes what it does not say from its class, and from its place on the class list.
// `row` is the first figure's.
void imply_figures(Arena *arena, const Node *figures, const Node *of_class, const Node *row);
void imply_attributes(Arena *arena, Node *entry, const Node *of_class);
void validate_side(const Node *entry, bool may_be_empty, Problems *problems);
// And their attributes.
void validate_weapons_and_classes(const Node *root, Problems *problems);

// These read a checked scenario. The first takes its rulings, tables and effects, and leaves the
// Advantage to be rolled.
void read_fight_rules(FightRules *rules, const Vocabulary *vocabulary, const Node *root);
// For Game.describe: who does not start standing. The model begins with its FightRules.
const char *describe_starting_states(const Node *root, const void *model, Arena *arena);
// Takes a side's name and its tactic_settings.
void read_tactics(FightRules *rules, int which, const Node *entry);
// The gun that a figure or a row names, or NULL; and its shots, or 0.
const Node *gun_of(const Node *root, const Node *entry);
int targets_of(const Node *root, const Node *entry);
// From a list of three differences, for how_many().
ByteTable read_how_many(const Node *differences);
// What a class's figures have by default: a list, a single attribute, or NULL.
const Node *class_attributes(const Node *of_class);
