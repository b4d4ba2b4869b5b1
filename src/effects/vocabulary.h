// The words in which a game lets users write effects: its moments, the verbs that mean something
// at each, and its facts.
//
// A moment is a Setting, so that the checker, `settings` and the JSON Schema know it as they know
// any other. A game may give a moment keys of its own, and read them from Effect.source.
#pragma once

#include "effects/effects.h"
#include "scenario/bounds.h"
#include "scenario/setting.h"

// A fact is a plain name, or else a family written NAME.ARGUMENT.
typedef struct {
    const char *name, *about;
    const char *refers_to; // the argument is a name in this map, and may also stand alone
    int most;              // or it is a number from 1 to this
} Fact;

// The attributes that a scenario can bring to the table, by their place in its `attributes`.
typedef struct {
    bool on_a_figure[MAX_ENTRIES], on_a_weapon[MAX_ENTRIES];
} Fielded;

typedef struct {
    const Setting *moments; // numbered by place, with those of a SETTING_INCLUDE in its stead
    const Fact *facts;      // numbered by place, and ended by {0}
    int die_sides;          // for `on_a`
    // Marks what the figures and weapons of a sound scenario have, or may come to have by the
    // game's own rules. Whatever their effects `gain` is added afterwards.
    void (*field)(const Node *root, Fielded *fielded);
    // Optional. Whether a study should try this attribute as a value of a setting that names one.
    bool (*is_worth_trying)(const Setting *setting, const Node *attribute);
    int quick_facts; // the first so many facts can be asked in a quick build (quick.h)
} Vocabulary;

// Returns how many. After its moments, a game's table may have other keys of an attribute.
int list_moments(const Vocabulary *vocabulary, const Setting *moments[MAX_FIELDS]);
// Whether a key of an effect says when it works, and not what it does.
bool is_condition(const Setting *setting);
// "ducked", or for a family "in.NAME" or "within.NUMBER".
const char *fact_pattern(Arena *arena, const Fact *fact);
// `names` is a checked list of attributes, a single one, or NULL.
void field_attributes(bool *marks, const Node *names);

// `help` says whose moment it is, and who is opposite. The rest are its verbs.
#define MOMENT(name, help, ...)                                                                    \
    {                                                                                              \
        name, SETTING_GROUP, help, .list_of = MAX_AT_MOMENT,                                       \
                                   .key_noun = "verb or condition of this moment",                 \
                                   .fields = FIELDS(__VA_ARGS__, INCLUDED(condition_settings))     \
    }

#define INCLUDED(table)                                                                            \
    { .type = SETTING_INCLUDE, .fields = (table) }
extern const Setting condition_settings[];
extern const Setting test_verbs[];        // dice, rep, reroll and a change of the dice passed
extern const Setting pass_change_verb[];  // that change alone
extern const Setting consequence_verbs[]; // hit, gain, lose and to
extern const Setting gain_verbs[];        // the same without hit

#define NUMBER_VERB(name, help)                                                                    \
    { name, SETTING_INTEGER, help, -MAX_MODIFIER, MAX_MODIFIER }
#define DICE_VERB NUMBER_VERB("dice", "Adds or takes dice, leaving at least one.")
#define REP_VERB NUMBER_VERB("rep", "Changes the number rolled against.")
#define SCORE_VERB NUMBER_VERB("score", "Adds to each die that is read as a score.")
#define REROLL_VERB                                                                                \
    {                                                                                              \
        "reroll", SETTING_CHOICE, "Rolls each such die again, once.",                              \
            .choices = CHOICES("failed", "passed")                                                 \
    }
// The arguments are the facts that the moment's own table reads, or NULL.
#define IGNORE_VERB(...)                                                                           \
    {                                                                                              \
        "ignore", SETTING_TEXT, "Takes a fact as false for this moment.",                          \
            .choices = CHOICES(__VA_ARGS__), .list_of = MAX_FACTS                                  \
    }
// The arguments are a RESULT for each name in a NULL-terminated list, in that order.
#define CHANGE_VERB(...)                                                                           \
    {                                                                                              \
        "change", SETTING_GROUP, "Turns one result into another.",                                 \
            .fields = FIELDS(__VA_ARGS__), .optional = true, .key_noun = "result of this moment"   \
    }
#define RESULT(name, results)                                                                      \
    { name, SETTING_CHOICE, .choices = (results) }

#define EFFECTS_GROUP(placeholder, ...)                                                            \
    FIELDS({placeholder, SETTING_GROUP, .key_noun = "moment of this game",                         \
            .fields =                                                                              \
                FIELDS({"about", SETTING_TEXT, "What it is, in your own words."}, __VA_ARGS__)})

// For a game's table of settings: `attributes` and `house_rules`.
#define EFFECTS_SETTINGS(moments)                                                                  \
    {"attributes",                                                                                 \
     SETTING_NAMED,                                                                                \
     "The printed attributes, and any of your own: what each does at some moments of the game.",   \
     0,                                                                                            \
     MAX_ENTRIES,                                                                                  \
     .fields = EFFECTS_GROUP("ATTRIBUTE",                                                          \
                             {"drawback", SETTING_BOOLEAN,                                         \
                              "Its bearer is meant to be worse off, as studies then expect."},     \
                             INCLUDED(moments))},                                                  \
    {                                                                                              \
        "house_rules", SETTING_NAMED, "Written as attributes are, but they hold for everyone.", 0, \
            MAX_IN_PLAY, .optional = true, .fields = EFFECTS_GROUP("RULE", INCLUDED(moments))      \
    }

// For whatever has attributes, such as a figure or a weapon.
#define ATTRIBUTES_SETTING(help)                                                                   \
    {                                                                                              \
        "attributes", SETTING_NAME, help, .refers_to = "attributes", .list_of = MAX_IN_PLAY,       \
                                          .helps = 1                                               \
    }
