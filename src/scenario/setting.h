// The table in which a game declares what a scenario may say. It drives checking, --set, the
// `settings` command and the reference docs.
#pragma once

#include "scenario/problems.h"

typedef enum {
    SETTING_END,     // closes a list of fields
    SETTING_GROUP,   // fixed keys, listed in `fields`
    SETTING_NAMED,   // from `low` to `high` entries under names of the user's, each as fields[0]
    SETTING_INCLUDE, // the keys in `fields`, as if they were listed here
    SETTING_INTEGER, // from `low` to `high`
    SETTING_BOOLEAN,
    SETTING_CHANCE, // true, false or a probability
    SETTING_CHOICE, // one of `choices`
    SETTING_NAME,   // a key of the map at `refers_to`, or one of `choices`
    SETTING_TEXT,
} SettingType;

enum { CERTAIN = 1000000 }; // a chance of 1

typedef struct Setting {
    const char *key; // for the entries of a SETTING_NAMED, a placeholder such as "SIDE"
    SettingType type;
    const char *help;
    int low, high;
    const char *fallback;       // the default, as YAML; without one the key may stay absent
    const char *const *choices; // NULL-terminated
    const char *refers_to; // a path from the root; on a SETTING_NAMED, what its names must be from
    const struct Setting *fields;
    const char *key_noun; // what a group's keys are, such as "moment of this game", for mistakes
    int list_of;          // more than 0: a list of at most this many. A lone group stays a group
    bool repeats;         // a list may hold the same value twice
    bool required; // with a default or without, a new entry that lacks it may be a misspelt name
    bool optional; // a group or map that stays absent unless it is given
    int helps;     // +1 if more of it should help its owner, -1 if it should hurt, 0 if neither
} Setting;

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define FIELDS(...) ((const Setting[]){__VA_ARGS__, {0}})

enum { MAX_FIELDS = 64 };

// A group's fields, with those it includes. Returns how many.
int setting_fields(const Setting *group, const Setting *fields[MAX_FIELDS]);
int setting_choice_count(const Setting *setting);
// What it accepts, in words: "1 to 6", "true or false".
const char *setting_range(Arena *arena, const Setting *setting);

// Checks `given` against a group of settings, and returns it with keys and values in their proper
// spelling, numbers read, and defaults filled in. Whatever was wrong is reported and left out.
Node *check_settings(const Setting *root, const Node *given, Problems *problems);
// Reads one value that is not a map or a name. False, with a mistake, if it does not fit.
bool check_value(Node *node, const char *path, Problems *problems);
// Advice on a curly quote or the like in the text, or "".
const char *typing_advice(const char *text);
