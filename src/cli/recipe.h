// A recipe is all that decides a command's counts, as JSON: the command, its scenarios and its
// options, but nothing about machines, files or printing. Ranks must agree on it, a study resumes
// only from its own, and `merge` runs the study again from the one in its shards.
#pragma once

#include "cli/command.h"

// These are told what the running command was given.
void recipe_note_command(const Command *command, const char *const *arguments);
void recipe_note_scenario(const DaybreakScenario *scenario);
// The running command's. It lasts until the program ends.
json_t *recipe_of_command(const DaybreakOptions *options);

// Whether a recipe from a file has every part, and no option that a recipe leaves out.
bool recipe_is_sound(json_t *recipe);
// The rest take sound recipes.

// How one differs from the wanted one in anything but its trials, to follow "has". Or NULL.
const char *recipe_difference(Arena *arena, json_t *recipe, json_t *wanted);
uint64_t recipe_number(json_t *recipe, const char *name);
double recipe_precision(json_t *recipe);
// The command as it would be typed: without its choice of trials, and in full.
const char *recipe_stem(Arena *arena, json_t *recipe);
const char *recipe_command(Arena *arena, json_t *recipe, Shard shard);

// Runs the recipe's command, which then loads its scenarios from the recipe.
void run_recipe(json_t *recipe, DaybreakError *error);
// Whether that is happening, and the next of those scenarios.
bool is_running_recipe(void);
DaybreakScenario *next_recipe_scenario(DaybreakError *error);
