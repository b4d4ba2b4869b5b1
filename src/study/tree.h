// What studies ask of a checked scenario. Texts live in the arena that is given.
#pragma once

#include "games/scenario.h"
#include "study/texts.h"

// One side's figures, as Game.bands places them.
typedef struct {
    const char *path, *key; // of the map of figures, which a side that is rolled may lack
    const Node *figures;
    const Setting *setting; // of that map; NULL if this side never lists its figures
    // The side that holds that map and has settings of its own, or else the map again.
    const char *owner_path;
    const Node *owner;
    bool is_seated; // there was a `*`: either band could sit in the other's place
} Band;

Band band_of(Arena *arena, const DaybreakScenario *scenario, int side);

// The path to a map's entry. Full stops in its name are left out, since they make no difference.
const char *path_below(Arena *arena, const char *path, const char *key);
// PATH=VALUE, for such a path, even if a name in it has an equals sign.
const char *change_text(Arena *arena, const char *path, const char *value);
// Like node_at, for a path whose names may hold full stops.
const Node *find_node(const Node *root, const char *path);
// The declaration of a group's key, or NULL.
const Setting *field_of(const Setting *group, const char *key);
// A value as one line of YAML; "null" for NULL.
const char *value_text(Arena *arena, const Node *node);
// A name as YAML, quoted if it must be.
const char *name_text(Arena *arena, const char *name);
// Whether a setting names one or more of the scenario's `attributes`.
bool names_attributes(const Setting *setting);
// Every value that a choice or a name can take, NULL-terminated.
const char **names_for(Arena *arena, const Node *root, const Setting *setting);
// The same without attributes that the game says make no sense there.
const char **names_to_try(Arena *arena, const DaybreakScenario *scenario, const Setting *setting);
// The changed scenario, or NULL if it is not sound. Running out of memory is never taken for that.
DaybreakScenario *try_changes(const DaybreakScenario *scenario, const char *const *changes);
// daybreak_scenario_free, for RELEASE_AT_END.
void release_variant(void *scenario);
// Whether the changes give a sound scenario, which may still break the game's limits.
bool is_sound(const DaybreakScenario *scenario, const char *const *changes, DaybreakError *error);
// One file's worth of YAML that says what the user's files and changes said, and no more. Unlike
// the whole scenario, it leaves defaults free to follow later changes.
const char *scenario_as_written(Arena *arena, const DaybreakScenario *scenario);
