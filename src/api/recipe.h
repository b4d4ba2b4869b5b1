// A recipe is all that decides a command's counts, as JSON: the command, its scenarios and its
// options, but nothing about machines, files or printing. Ranks must agree on it, a study resumes
// only from its own, and `merge` runs the study again from the one in its shards.
#pragma once

#include "api/work.h"

// Fills in the work's, from its request and options.
void make_recipe(DaybreakWork *work, bool has_scenarios);
// Call it again whenever the seed, trials or precision change.
void set_recipe_effort(json_t *recipe, const DaybreakOptions *options);
// Of the scenario with every default.
int64_t scenario_hash(const DaybreakScenario *scenario);
// What a study's own file calls each of its scenarios.
const char *scenario_file_name(Arena *arena, int index);
// Adds "--NAME=VALUE" words as a shell would take them.
void add_as_typed(Arena *arena, Texts *typed, Texts options);

// read_ledger that checks the recipe too. The caller frees `stored` either way.
bool read_study_ledger(StoredLedger *stored, const char *path, DaybreakError *error);
// The rest take sound recipes.

// How one differs from the wanted one in anything but its trials, to follow "has". Or NULL.
const char *recipe_difference(Arena *arena, json_t *recipe, json_t *wanted);
// Adds one of its lists: "arguments", "changes" or "options".
void add_recipe_words(Arena *arena, Texts *words, json_t *recipe, const char *name);
const char *recipe_text(json_t *object, const char *name);
uint64_t recipe_number(json_t *recipe, const char *name);
double recipe_precision(json_t *recipe);
// The command as it would be typed: without its choice of trials, and in full.
const char *recipe_stem(Arena *arena, json_t *recipe);
const char *recipe_command(Arena *arena, json_t *recipe, Shard shard);
