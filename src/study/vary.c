#include "study/vary.h"

#include "base/error.h"
#include "base/text.h"
#include "scenario/bounds.h"
#include "scenario/source.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_IMPLIED_VALUES = 64,
    MAX_PATHS = 1000,     // in one option
    MAX_CHANGES = 100000, // paths times values, over all dials
};

const Option vary_options[] = {
    {"vary", OPTION_LIST,
     "values to try: 3..6, 0..1:0.25 or a,b, or all if none are given. A * in the path is each "
     "entry there. May be repeated",
     "PATH=VALUES"},
    {"vary-together", OPTION_LIST,
     "the same, but all that a * or a list of paths names take one value", "PATHS=VALUES"},
    {0}};

typedef struct {
    Arena *arena;
    const DaybreakScenario *scenario;
    const char *option, *typed;
    DaybreakError *error;
} Reader;

static bool refuse(const Reader *reader, const char *why) {
    return fail(reader->error, DAYBREAK_BAD_INPUT, "%s %s: %s", reader->option,
                printable(reader->arena, reader->typed, 120), printable(reader->arena, why, 1000));
}

// At each comma that is outside brackets and quotes.
static Texts split(Arena *arena, const char *text) {
    Texts parts = {0};
    int depth = 0;
    char quote = 0;
    text += strspn(text, " ");
    for (const char *at = text;; at++) {
        if (!*at || (*at == ',' && !depth && !quote)) {
            add_text(arena, &parts, arena_format(arena, "%.*s", (int)(at - text), text));
            if (!*at)
                return parts;
            text = at + 1 + strspn(at + 1, " ");
        } else if (quote) {
            quote = *at == quote ? 0 : quote;
        } else if (strchr("'\"", *at) && (at == text || strchr("[{ ,'", at[-1]))) {
            quote = *at;
        } else {
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        }
    }
}

// Each `*` stands for every entry at its place.
static bool add_paths(const Reader *reader, const char *pattern, size_t checked, Texts *paths) {
    Arena *arena = reader->arena;
    const char *star = strstr(pattern + checked, ".*");
    if (strlen(pattern) > MAX_TEXT_BYTES)
        return refuse(reader,
                      arena_format(arena, "a path takes at most %d bytes.", MAX_TEXT_BYTES));
    if (paths->count == MAX_PATHS)
        return refuse(reader, "that names more than 1,000 settings.");
    if (!star || (star[2] && star[2] != '.')) {
        add_text(arena, paths, pattern);
        return true;
    }
    const char *above = arena_format(arena, "%.*s", (int)(star - pattern), pattern);
    const Node *map = find_node(reader->scenario->settings, above);
    if (!map || map->kind != NODE_MAP || !map->first)
        return refuse(reader, arena_format(arena,
                                           "'%s' has no entries for the * to stand for. "
                                           "'daybreak check' prints what there is.",
                                           above));
    FOR_EACH_CHILD (entry, map) {
        const char *path = path_below(arena, above, entry->key);
        if (!add_paths(reader, arena_format(arena, "%s%s", path, star + 2), strlen(path), paths))
            return false;
    }
    return true;
}

static bool has_room(const Reader *reader, const Texts *values, double more) {
    return values->count + more <= MAX_DIAL_VALUES ||
           refuse(reader, "a setting takes at most 10,000 values. Give fewer, or a longer step.");
}

static bool add_range(const Reader *reader, double from, double to, double step, Texts *values) {
    double count = floor(fabs(to - from) / step + 1e-9) + 1;
    if (!(step > 0))
        return refuse(reader, "the step must be above 0, as in 0..1:0.25.");
    if (!has_room(reader, values, count))
        return false;
    for (int i = 0; i < count; i++) {
        double value = round((from + copysign(step, to - from) * i) * 1e9) / 1e9 + 0.0;
        add_text(reader->arena, values, arena_format(reader->arena, "%.15g", value));
    }
    return true;
}

// One value, FROM..TO, or FROM..TO:STEP.
static bool add_values(const Reader *reader, const char *text, Texts *values) {
    char *start = arena_copy(reader->arena, text), *dots = strstr(start, "..");
    double from, to, step = 1;
    if (!*text)
        return refuse(reader, "a value is missing. Write 3..6, 0..1:0.25 or a,b,c.");
    if (dots)
        *dots = '\0';
    if (!dots || !parse_number(start, &from)) {
        add_text(reader->arena, values, text);
        return has_room(reader, values, 0);
    }
    char *colon = strchr(dots + 2, ':');
    if (colon)
        *colon = '\0';
    if (!parse_number(dots + 2, &to) || (colon && !parse_number(colon + 1, &step)))
        return refuse(reader, "a range is FROM..TO or FROM..TO:STEP, as in 3..6 or 0..1:0.25.");
    return add_range(reader, from, to, step, values);
}

static const Setting *setting_at(Arena *arena, const Node *root, const char *path) {
    const Node *node = find_node(root, path);
    const char *dot = strrchr(path, '.');
    if (node)
        return node->setting;
    const Node *above =
        find_node(root, arena_format(arena, "%.*s", dot ? (int)(dot - path) : 0, path));
    if (above && above->setting->type == SETTING_NAMED && above->setting->refers_to)
        return above->setting->fields;
    return above ? field_of(above->setting, dot ? dot + 1 : path) : NULL;
}

static Texts changes_to(Arena *arena, Texts paths, const char *value) {
    Texts changes = {0};
    for (int i = 0; i < paths.count; i++)
        add_text(arena, &changes, change_text(arena, paths.at[i], value));
    return changes;
}

// With no values given, a setting takes each that is legal.
static bool imply_values(const Reader *reader, Texts paths, Texts *values) {
    Arena *arena = reader->arena;
    const Node *root = reader->scenario->settings;
    const Setting *setting = setting_at(arena, root, paths.at[0]);
    Texts all = {0};
    if (!setting && !is_sound(reader->scenario, changes_to(arena, paths, "1").at, reader->error))
        return false;
    SettingType type = setting ? setting->type : SETTING_END;
    if (type == SETTING_INTEGER && setting->high - setting->low < MAX_IMPLIED_VALUES)
        add_range(reader, setting->low, setting->high, 1, &all);
    else if (type == SETTING_CHANCE)
        add_range(reader, 0, 1, 0.25, &all);
    else if (type == SETTING_BOOLEAN)
        all = split(arena, "false,true");
    else if (type == SETTING_CHOICE || type == SETTING_NAME)
        for (const char **name = names_to_try(arena, reader->scenario, setting); *name; name++)
            add_text(arena, &all, name_text(arena, *name));
    for (int i = 0; i < all.count; i++)
        if (is_sound(reader->scenario, changes_to(arena, paths, all.at[i]).at, NULL))
            add_text(arena, values, all.at[i]);
    return values->count || refuse(reader, "say which values to try, as in PATH=3..6 or PATH=a,b.");
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// One that the list has twice, or NULL.
static const char *repeated_text(Arena *arena, Texts texts) {
    const char **sorted = arena_alloc(arena, sizeof *sorted * (size_t)texts.count);
    for (int i = 0; i < texts.count; i++)
        sorted[i] = texts.at[i];
    qsort(sorted, (size_t)texts.count, sizeof *sorted, by_text);
    for (int i = 1; i < texts.count; i++)
        if (!strcmp(sorted[i - 1], sorted[i]))
            return sorted[i];
    return NULL;
}

static bool add_dial(const Reader *reader, const char *name, Texts paths, const char *typed_values,
                     Dials *dials) {
    Arena *arena = reader->arena;
    Texts values = {0}, parts = typed_values ? split(arena, typed_values) : (Texts){0};
    if (dials->count == MAX_DIALS)
        return refuse(reader, "that is too many settings at once. The most is 32.");
    for (const Dial *other = dials->at; other < dials->at + dials->count; other++)
        for (int i = 0; i < paths.count; i++)
            if (find_name(paths.at[i], other->paths.at, other->paths.count) >= 0)
                return refuse(reader,
                              arena_format(arena, "%s is varied twice. Keep one.", paths.at[i]));
    for (int i = 0; i < parts.count; i++)
        if (!add_values(reader, parts.at[i], &values))
            return false;
    if (!typed_values && !imply_values(reader, paths, &values))
        return false;
    int changes = paths.count * values.count;
    for (const Dial *other = dials->at; other < dials->at + dials->count; other++)
        changes += other->paths.count * other->count;
    if (changes > MAX_CHANGES)
        return refuse(reader, "the settings take at most 100,000 values in all. Give fewer.");
    const char *repeated = repeated_text(arena, values);
    if (repeated)
        return refuse(reader, arena_format(arena, "it has '%s' twice. Keep one.", repeated));
    Dial *dial = &dials->at[dials->count++];
    *dial = (Dial){name, paths, values.count,
                   arena_alloc(arena, sizeof(DialValue) * (size_t)values.count)};
    for (int i = 0; i < values.count; i++)
        dial->values[i] = (DialValue){values.at[i], changes_to(arena, paths, values.at[i])};
    return true;
}

static bool read_varied(const Reader *reader, bool together, Dials *dials) {
    Arena *arena = reader->arena;
    const char *typed = reader->typed, *equals = end_of_path(reader->scenario->settings, typed);
    const char *name = arena_format(arena, "%.*s", (int)(equals - typed), typed);
    if (!*name || strcmp(typed, printable(arena, typed, 1 << 20)) != 0)
        return refuse(reader, "write one line of PATH=VALUES, as in squad.terry.rep=3..6.");
    Texts paths = {0}, patterns = split(arena, name);
    for (int i = 0; i < patterns.count; i++)
        if (!add_paths(reader, patterns.at[i], 0, &paths))
            return false;
    if (together)
        return add_dial(reader, name, paths, *equals ? equals + 1 : NULL, dials);
    for (int i = 0; i < paths.count; i++)
        if (!add_dial(reader, paths.at[i], (Texts){&paths.at[i], 1}, *equals ? equals + 1 : NULL,
                      dials))
            return false;
    return true;
}

static int steps_between(const Node *a, const Node *b) {
    if (a && b && a->kind == NODE_TEXT && a->setting->type == SETTING_INTEGER)
        return abs(a->number - b->number);
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    return strcmp(value_text(&arena, a), value_text(&arena, b)) != 0;
}

// A value must be legal by itself, or else with the other dials at their first values.
static bool check_value_of(const DaybreakScenario *scenario, Dials *dials, int which, int index,
                           DaybreakError *error) {
    const Dial *dial = &dials->at[which];
    DialValue *value = &dial->values[index];
    DaybreakScenario *changed = try_changes(scenario, value->changes.at);
    if (!changed) {
        Arena arena = {0};
        RELEASE_AT_END(release_arena, &arena);
        int indices[MAX_DIALS] = {0};
        indices[which] = index;
        changed = try_changes(scenario, dial_changes(&arena, dials, indices));
    }
    if (!changed)
        return is_sound(scenario, value->changes.at, error);
    RELEASE_AT_END(release_variant, changed);
    for (int i = 0; i < dial->paths.count; i++)
        value->steps += steps_between(find_node(scenario->settings, dial->paths.at[i]),
                                      find_node(changed->settings, dial->paths.at[i]));
    return changed->game == scenario->game ||
           fail(error, DAYBREAK_BAD_INPUT, "The game cannot be varied. Use 'daybreak compare'.");
}

bool add_dials(Arena *arena, const DaybreakScenario *scenario, const Given *given, Dials *dials,
               DaybreakError *error) {
    for (int together = 0; together < 2; together++)
        for (const char **typed = given_list(given, vary_options[together].name); typed && *typed;
             typed++)
            if (!read_varied(&(Reader){arena, scenario, together ? "--vary-together" : "--vary",
                                       *typed, error},
                             together, dials))
                return false;
    return dials->count ||
           fail(error, DAYBREAK_BAD_INPUT,
                "Say what to vary, as in --vary squad.terry.rep=3..6. 'daybreak settings %s' "
                "lists the paths.",
                scenario->game->name);
}

bool check_dials(const DaybreakScenario *scenario, Dials *dials, DaybreakError *error) {
    for (int which = 0; which < dials->count; which++)
        for (int index = 0; index < dials->at[which].count; index++)
            if (!check_value_of(scenario, dials, which, index, error))
                return false;
    return true;
}

const char *const *dial_changes(Arena *arena, const Dials *dials, const int *indices) {
    Texts changes = {0};
    for (int which = 0; which < dials->count; which++) {
        Texts more = dials->at[which].values[indices[which]].changes;
        for (int i = 0; i < more.count; i++)
            add_text(arena, &changes, more.at[i]);
    }
    return changes.at;
}

double dial_combinations(const Dials *dials) {
    double combinations = 1;
    for (int i = 0; i < dials->count; i++)
        combinations *= dials->at[i].count;
    return combinations;
}

void dial_indices(const Dials *dials, int combination, int *indices) {
    for (int i = dials->count - 1; i >= 0; i--) {
        indices[i] = combination % dials->at[i].count;
        combination /= dials->at[i].count;
    }
}
