#include "api/recipe.h"

#include "base/error.h"
#include "base/text.h"
#include "engine/digest.h"
#include "engine/repeat.h"
#include "study/tree.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *scenario_file_name(Arena *arena, int index) {
    return index ? arena_format(arena, "scenario-%d.yaml", index + 1) : "scenario.yaml";
}

static void append(json_t *recipe, const char *name, json_t *item) {
    if (json_array_append_new(json_object_get(recipe, name), item))
        out_of_memory();
}

static void append_word(Arena *arena, json_t *recipe, const char *name, const char *word) {
    append(recipe, name, json_string(printable(arena, word, INT_MAX)));
}

int64_t scenario_hash(const DaybreakScenario *scenario) {
    char *whole = allocated(daybreak_scenario_yaml(scenario));
    uint64_t hash = hash_text(whole);
    free(whole);
    return (int64_t)(hash >> 1);
}

static void append_scenario(Arena *arena, json_t *recipe, const DaybreakScenario *scenario) {
    Setup setup = setup_of(arena, scenario);
    append(recipe, "scenarios",
           json_pack("{ss ss ss ss sI si}", "heading", setup.heading, "changes", setup.changes,
                     "name", printable(arena, scenario->name, INT_MAX), "written",
                     scenario_as_written(arena, scenario), "hash",
                     (json_int_t)scenario_hash(scenario), "revision", scenario->game->revision));
}

void make_recipe(DaybreakWork *work, bool has_scenarios) {
    Arena *arena = &work->answer->arena;
    const Request *request = work->request;
    const Usage *usage = work->question.usage;
    json_t *recipe = work->recipe =
        allocated(json_pack("{ss ss s[] s[] s[] s[]}", "command", usage->name, "version",
                            daybreak_version(), "arguments", "changes", "options", "scenarios"));
    for (int i = 0; i < work->scenario_count; i++) {
        append_word(arena, recipe, "arguments",
                    request->arguments ? request->arguments[i] : scenario_file_name(arena, i));
        if (has_scenarios)
            append_scenario(arena, recipe, request->scenarios[i]);
    }
    for (const char *const *change = request->changes; change && *change; change++)
        append_word(arena, recipe, "changes", arena_format(arena, "--set=%s", *change));
    Texts words = given_words(arena, &work->given, usage->options);
    for (int i = 0; i < words.count; i++)
        append_word(arena, recipe, "options", words.at[i]);
    set_recipe_effort(recipe, &work->options);
}

void set_recipe_effort(json_t *recipe, const DaybreakOptions *options) {
    if (json_object_set_new(recipe, "seed", json_integer((json_int_t)options->players.seed)) ||
        json_object_set_new(recipe, "first_trial",
                            json_integer((json_int_t)options->first_trial)) ||
        json_object_set_new(recipe, "trials", json_integer((json_int_t)options->trials)) ||
        json_object_set_new(recipe, "precision", json_real(options->precision)))
        out_of_memory();
}

const char *recipe_text(json_t *object, const char *name) {
    return json_string_value(json_object_get(object, name));
}

uint64_t recipe_number(json_t *recipe, const char *name) {
    return (uint64_t)json_integer_value(json_object_get(recipe, name));
}

double recipe_precision(json_t *recipe) {
    return json_real_value(json_object_get(recipe, "precision"));
}

// Each must be one of the `allowed` options, unless that is NULL.
static bool are_sound_words(json_t *recipe, const char *name, const Option *allowed) {
    json_t *list = json_object_get(recipe, name);
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Given given = {0};
    declare_options(&given, allowed);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *word = json_string_value(json_array_get(list, i));
        if (!word || (allowed && (strncmp(word, "--", 2) != 0 ||
                                  !read_options(&arena, &given, CHOICES(word + 2), NULL))))
            return false;
    }
    return json_is_array(list);
}

// Whether a recipe from a file has every part, and no option but its command's own.
static bool recipe_is_sound(json_t *recipe) {
    json_t *scenarios = json_object_get(recipe, "scenarios");
    for (size_t i = 0; i < json_array_size(scenarios); i++)
        if (!recipe_text(json_array_get(scenarios, i), "name") ||
            !recipe_text(json_array_get(scenarios, i), "written"))
            return false;
    Question question;
    if (!recipe_text(recipe, "command") || !recipe_text(recipe, "version"))
        return false;
    bool is_known = find_question(recipe_text(recipe, "command"), &question, NULL);
    return recipe_number(recipe, "trials") <= MAX_TRIALS && recipe_precision(recipe) >= 0 &&
           json_array_size(scenarios) == json_array_size(json_object_get(recipe, "arguments")) &&
           are_sound_words(recipe, "arguments", NULL) &&
           are_sound_words(recipe, "changes", OPTIONS({"set", OPTION_LIST})) &&
           are_sound_words(recipe, "options", is_known ? question.usage->options : NULL);
}

bool read_study_ledger(StoredLedger *stored, const char *path, DaybreakError *error) {
    return read_ledger(stored, path, error) &&
           (recipe_is_sound(stored->recipe) ||
            fail(error, DAYBREAK_BAD_INPUT, "'%s' is damaged: it does not say how it was made.",
                 path));
}

static bool differs(json_t *a, json_t *b, const char *name) {
    return !json_equal(json_object_get(a, name), json_object_get(b, name));
}

static const char *scenario_difference(Arena *arena, json_t *scenarios, json_t *wanted) {
    if (json_array_size(scenarios) != json_array_size(wanted))
        return "a different number of scenarios";
    for (size_t i = 0; i < json_array_size(wanted); i++) {
        json_t *a = json_array_get(scenarios, i), *b = json_array_get(wanted, i);
        if (differs(a, b, "written"))
            return "a different scenario";
        if (differs(a, b, "revision"))
            return arena_format(arena, "revision %" PRIu64 " of the rules, not revision %" PRIu64,
                                recipe_number(a, "revision"), recipe_number(b, "revision"));
        if (differs(a, b, "hash"))
            return "a scenario with different defaults";
    }
    return NULL;
}

const char *recipe_difference(Arena *arena, json_t *recipe, json_t *wanted) {
    if (differs(recipe, wanted, "command"))
        return "another kind of study";
    const char *difference = scenario_difference(arena, json_object_get(recipe, "scenarios"),
                                                 json_object_get(wanted, "scenarios"));
    if (difference)
        return difference;
    if (differs(recipe, wanted, "seed"))
        return arena_format(arena, "seed %" PRIu64 ", not seed %" PRIu64,
                            recipe_number(recipe, "seed"), recipe_number(wanted, "seed"));
    if (differs(recipe, wanted, "options") || differs(recipe, wanted, "first_trial") ||
        differs(recipe, wanted, "precision"))
        return "different options";
    if (differs(recipe, wanted, "version"))
        return arena_format(arena, "counts from Daybreak %s",
                            printable(arena, recipe_text(recipe, "version"), 40));
    return NULL;
}

void add_recipe_words(Arena *arena, Texts *words, json_t *recipe, const char *name) {
    json_t *list = json_object_get(recipe, name);
    for (size_t i = 0; i < json_array_size(list); i++)
        add_text(arena, words, json_string_value(json_array_get(list, i)));
}

void add_as_typed(Arena *arena, Texts *typed, Texts options) {
    for (int i = 0; i < options.count; i++) {
        char *value = arena_copy(arena, printable(arena, options.at[i], INT_MAX));
        add_text(arena, typed, shell_word(arena, strsep(&value, "=")));
        if (value && *value)
            add_text(arena, typed, shell_word(arena, value));
    }
}

const char *recipe_stem(Arena *arena, json_t *recipe) {
    Texts typed = {0}, arguments = {0}, options = {0};
    add_text(arena, &arguments, recipe_text(recipe, "command"));
    add_recipe_words(arena, &arguments, recipe, "arguments");
    add_recipe_words(arena, &options, recipe, "changes");
    add_recipe_words(arena, &options, recipe, "options");
    add_text(arena, &typed, "daybreak");
    for (int i = 0; i < arguments.count; i++)
        add_text(arena, &typed, shell_word(arena, printable(arena, arguments.at[i], INT_MAX)));
    add_as_typed(arena, &typed, options);
    uint64_t seed = recipe_number(recipe, "seed");
    if (seed != default_options().players.seed)
        add_text(arena, &typed, arena_format(arena, "--seed %" PRIu64, seed));
    return join_texts(arena, typed, " ");
}

const char *recipe_command(Arena *arena, json_t *recipe, Shard shard) {
    Range trials = {recipe_number(recipe, "first_trial"), recipe_number(recipe, "trials")};
    return command_for(arena, recipe_stem(arena, recipe), trials, recipe_precision(recipe), shard);
}
