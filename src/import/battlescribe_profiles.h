// BattleScribe's profiles of weapons and models, as the entries of a Factions scenario.
#pragma once

#include "import/battlescribe_entries.h"

typedef enum { TRAIT, CRITICAL_EFFECT, PERK, OTHER_RULE, RULE_KINDS } RuleKind;

// The rules that profiles have named so far.
typedef struct {
    Library *library;
    const Node *stock_attributes;
    Node *named[RULE_KINDS]; // maps, whose keys are the rules' names
} Rules;

// Adds a key to a map, or with no key an item to a list. With no text it is an empty map.
Node *add_entry(Arena *arena, Node *parent, const char *key, const char *text);
// The text as a name that a scenario accepts.
const char *as_name(Arena *arena, const char *text);

// Each fills in a map. What does not fit is noted, and made to fit.
void read_weapon_profile(Rules *rules, const Element *profile, Node *weapon);
void read_unit_profile(Rules *rules, const Element *profile, Node *class);
