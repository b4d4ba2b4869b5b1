#include "study/roster/knobs.h"

#include "base/error.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_REP_STEPS = 2, LEAST_COUNT_STEPS = 2 };

typedef struct {
    Arena *arena;
    const League *league;
    const char **kept;
    bool *was_used; // for each of those
    Knobs *knobs;
    int offered; // knobs, which may be more than there is room for
} Reader;

static Texts parts_of(Arena *arena, const char *path) {
    char *copy = arena_copy(arena, path);
    for (char *dot = copy; (dot = strchr(dot, '.'));)
        *dot = '\n';
    return lines_of(arena, copy);
}

// Whether the path holds these parts, one after another. A name with full stops is one part.
static bool is_part_of(Arena *arena, const char *pattern, const char *path) {
    Texts wanted = parts_of(arena, pattern), parts = parts_of(arena, path);
    for (int start = 0; wanted.count && start + wanted.count <= parts.count; start++) {
        int same = 0;
        while (same < wanted.count && (!strcmp(wanted.at[same], "*") ||
                                       same_name(wanted.at[same], parts.at[start + same])))
            same++;
        if (same == wanted.count)
            return true;
    }
    return find_name(pattern, parts.at, parts.count) >= 0;
}

static bool is_kept(const Reader *reader, const Dial *dial) {
    bool is = false;
    for (int i = 0; reader->kept && reader->kept[i]; i++)
        for (int path = 0; path < dial->paths.count; path++)
            if (is_part_of(reader->arena, reader->kept[i], dial->paths.at[path]))
                is = reader->was_used[i] = true;
    return is;
}

static int band_at(const Reader *reader, const char *path) {
    Texts parts = parts_of(reader->arena, path), bands = reader->league->bands;
    return parts.count > 1 && same_name(parts.at[0], "bands")
               ? find_name(parts.at[1], bands.at, bands.count)
               : EVERY_BAND;
}

// `now` is the setting's value as it stands.
static void add_knob(Reader *reader, const Dial *dial, const char *now, bool is_rep) {
    Arena *arena = reader->arena;
    size_t room = (size_t)dial->count + 1;
    Knob knob = {{dial->name, dial->paths, 1, arena_alloc(arena, sizeof(DialValue) * room)},
                 band_at(reader, dial->paths.at[0]),
                 arena_alloc(arena, sizeof(double) * room),
                 is_rep};
    for (int i = 1; i < dial->paths.count; i++)
        knob.band = band_at(reader, dial->paths.at[i]) == knob.band ? knob.band : EVERY_BAND;
    knob.dial.values[0].label = now;
    for (const DialValue *value = dial->values; value < dial->values + dial->count; value++) {
        double from, to;
        if (value->steps && parse_number(now, &from) && parse_number(value->label, &to))
            knob.shifts[knob.dial.count] = asinh((to - from) / fmax(1, fabs(from) / 3));
        if (value->steps)
            knob.dial.values[knob.dial.count++] = *value;
    }
    if (!is_kept(reader, dial) && knob.dial.count > 1 && reader->offered++ < MAX_KNOBS)
        reader->knobs->at[reader->knobs->count++] = knob;
}

static void add_number(Reader *reader, const char *above, const Node *number, int least, int most) {
    Arena *arena = reader->arena;
    const Setting *setting = number->setting;
    Dial dial = {path_below(arena, above, setting->key),
                 .values = arena_alloc(arena, sizeof(DialValue) * (size_t)(most - least + 1))};
    add_text(arena, &dial.paths, dial.name);
    for (int to = least > setting->low ? least : setting->low; to <= most && to <= setting->high;
         to++) {
        DialValue *value = &dial.values[dial.count++];
        *value = (DialValue){arena_format(arena, "%d", to), .steps = abs(to - number->number)};
        add_text(arena, &value->changes, change_text(arena, dial.name, value->label));
    }
    add_knob(reader, &dial, arena_format(arena, "%d", number->number), setting->required);
}

// A count may halve or double. It reaches 0 only where the game's limits leave no other way.
static void add_count(Reader *reader, const char *above, const Node *count) {
    int now = count->number,
        least = now < 2 * LEAST_COUNT_STEPS ? now - LEAST_COUNT_STEPS : now / 2,
        fewest = !reader->league->scenario->game->has_limits;
    if (now)
        add_number(reader, above, count, least > fewest ? least : fewest,
                   now + (now > LEAST_COUNT_STEPS ? now : LEAST_COUNT_STEPS));
}

// Rep is the whole number that a figure must have, and that helps it.
static void add_usual_knobs(Reader *reader, const Node *band) {
    Arena *arena = reader->arena;
    const char *path = path_below(arena, "bands", band->key),
               *key = band_of(arena, reader->league->scenario, 0).key;
    if (node_at(band, "size"))
        add_count(reader, path, node_at(band, "size"));
    FOR_EACH_CHILD (figure, node_at(band, key)) {
        const char *above = path_below(arena, path_below(arena, path, key), figure->key);
        FOR_EACH_CHILD (field, figure) {
            const Setting *setting = field->setting;
            if (same_name(field->key, "count"))
                add_count(reader, above, field);
            else if (setting->type == SETTING_INTEGER && setting->required && setting->helps)
                add_number(reader, above, field, field->number - MOST_REP_STEPS,
                           field->number + MOST_REP_STEPS);
        }
    }
}

static bool add_varied_knobs(Reader *reader, const Given *given, DaybreakError *error) {
    const DaybreakScenario *scenario = reader->league->scenario;
    Dials dials = {0};
    if (!add_dials(reader->arena, scenario, given, &dials, error) ||
        !check_dials(scenario, &dials, error))
        return false;
    for (const Dial *dial = dials.at; dial < dials.at + dials.count; dial++)
        add_knob(reader, dial,
                 value_text(reader->arena, find_node(scenario->settings, dial->paths.at[0])),
                 false);
    return true;
}

bool read_knobs(Arena *arena, const League *league, const Given *given, Knobs *knobs,
                DaybreakError *error) {
    Reader reader = {arena, league, given_list(given, "keep"), .knobs = knobs};
    int kept = 0;
    while (reader.kept && reader.kept[kept])
        kept++;
    reader.was_used = arena_alloc(arena, sizeof(bool) * (size_t)kept);
    if (!is_given(given, "vary") && !is_given(given, "vary-together"))
        FOR_EACH_CHILD (band, node_at(league->scenario->settings, "bands"))
            add_usual_knobs(&reader, band);
    else if (!add_varied_knobs(&reader, given, error))
        return false;
    for (int i = 0; i < kept; i++)
        if (!reader.was_used[i])
            return fail(error, DAYBREAK_BAD_INPUT,
                        "--keep '%s' names nothing that would be moved. Give a band, a figure, a "
                        "setting such as count, or a path. %s",
                        printable(arena, reader.kept[i], 120),
                        suggest_name(arena, reader.kept[i], league->bands.at, league->bands.count));
    if (reader.offered > MAX_KNOBS)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "There are %d settings to move, and the most is %d. Hold some with --keep.",
                    reader.offered, MAX_KNOBS);
    return knobs->count ||
           fail(error, DAYBREAK_BAD_INPUT, "Nothing is left to move. Give --vary, or --keep less.");
}

Texts revision_changes(Arena *arena, const Knobs *knobs, const Revision *revision, int first,
                       int second) {
    Texts changes = {0};
    for (int i = 0; i < knobs->count; i++) {
        int band = knobs->at[i].band;
        Texts more = knobs->at[i].dial.values[revision->at[i]].changes;
        if (first == EVERY_BAND || band == EVERY_BAND || band == first || band == second)
            for (int change = 0; change < more.count; change++)
                add_text(arena, &changes, more.at[change]);
    }
    return changes;
}

static int rep_at(const Knob *knob, int value) {
    return *knob->dial.values[value].label - '0';
}

bool keeps_seniority(const Knobs *knobs, const Revision *revision, const int *own) {
    for (const int *senior = own; *senior >= 0; senior++)
        for (const int *junior = own; knobs->at[*senior].is_rep && *junior >= 0; junior++) {
            const Knob *above = &knobs->at[*senior], *below = &knobs->at[*junior];
            if (below->is_rep && rep_at(above, 0) > rep_at(below, 0) &&
                rep_at(above, revision->at[*senior]) < rep_at(below, revision->at[*junior]))
                return false;
        }
    return true;
}

int size_of_change(const Knob *knob, int value) {
    return value ? 1 + knob->dial.values[value].steps : 0;
}
