// The ways in which a BattleScribe entry can be chosen, once its links and groups are followed.
#pragma once

#include "games/factions/load/factions.h"
#include "import/battlescribe_xml.h"

enum {
    MAX_LINK_DEPTH = 16,
    MAX_LOADOUTS = 256, // of one entry
    MAX_STEPS = 100000, // entries followed and loadouts made, in all
};

// One way to field a model, or part of one.
typedef struct Loadout {
    const Element *unit; // a profile, or NULL
    const char *name;    // of the entries down to that profile
    const Element *weapons[MAX_CARRIED];
    int weapon_count; // may be more than there is room for
    int rating;
    struct Loadout *next;
} Loadout;

// All the files of one import.
typedef struct {
    Problems *problems;
    const Node *stock_chems; // which Daybreak plays already
    const Element **by_id;
    int id_count, steps;
    const char *notes;
    int note_count;
} Library;

void index_library(Library *library, const Element *const *files, int count);
// Adds a line for the user, unless it is there already.
void note(Library *library, Origin at, const char *format, ...) PRINTF_LIKE(3);
// What a link leads to. NULL, with a note, if no file has that.
const Element *follow_link(Library *library, const Element *link);

bool is_unit_profile(const Element *element);
bool is_weapon_profile(const Element *element);
// An entry takes each child that it requires, one from each group, and one of its other children.
// NULL if there is no way, or with a mistake if a limit is passed.
Loadout *loadouts_of(Library *library, const Element *entry);
