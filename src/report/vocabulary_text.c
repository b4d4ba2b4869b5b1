#include "report/vocabulary_text.h"

#include "base/text.h"
#include "report/grid.h"

#include <string.h>

typedef struct {
    FILE *out;
    bool as_markdown;
    Arena *arena;
} Printer;

static void print_heading(const Printer *printer, const char *title, const char *about,
                          const char *columns) {
    fprintf(printer->out, "\n%s%s\n\n", printer->as_markdown ? "## " : "", title);
    print_wrapped(printer->out, 0, about);
    if (printer->as_markdown)
        fprintf(printer->out, "\n%s\n|---|---|---|\n", columns);
    else
        fputc('\n', printer->out);
}

static void print_row(const Printer *printer, const char *name, const char *about,
                      const char *takes) {
    if (printer->as_markdown) {
        fprintf(printer->out, "| `%s` | %s | %s |\n", name, about, takes);
        return;
    }
    fprintf(printer->out, "%s\n", name);
    print_wrapped(printer->out, 4, about);
    if (*takes)
        print_wrapped(printer->out, 4, takes);
}

static const char *and_then(Arena *arena, const char *list, const char *item) {
    return arena_format(arena, "%s%s%s", list, *list ? ", " : "", item);
}

static const char *listed(Arena *arena, const char *const *names) {
    const char *list = "";
    for (; names && *names; names++)
        list = and_then(arena, list, *names);
    return list;
}

// With the results that `change` has there, and the facts that the table reads.
static const char *verbs_of(Arena *arena, const Setting *moment) {
    const Setting *keys[MAX_FIELDS];
    const char *verbs = "";
    for (int count = setting_fields(moment, keys), i = 0; i < count; i++) {
        const Setting *key = keys[i];
        const char *choices = key->type == SETTING_GROUP  ? listed(arena, key->fields->choices)
                              : key->type == SETTING_TEXT ? listed(arena, key->choices)
                                                          : "";
        if (!is_condition(key))
            verbs =
                and_then(arena, verbs,
                         *choices ? arena_format(arena, "%s (%s)", key->key, choices) : key->key);
    }
    return verbs;
}

static const char *range_of_key(Arena *arena, const Setting *key) {
    if (key->type == SETTING_GROUP)
        return "{RESULT: RESULT, ...}";
    const char *one = key->type == SETTING_CHOICE                 ? listed(arena, key->choices)
                      : key->type == SETTING_TEXT && key->list_of ? "a fact"
                      : key->type == SETTING_NAME
                          ? arena_format(arena, "a name in %s", key->refers_to)
                      : key->type == SETTING_BOOLEAN ? "true, false"
                                                     : setting_range(arena, key);
    return key->list_of ? arena_format(arena, "%s; or a list", one) : one;
}

// Each key once, as the first moment that has it describes it.
static void print_keys(const Printer *printer, const Setting *const *moments, int moment_count) {
    const char *seen[MAX_MOMENTS * MAX_FIELDS];
    int seen_count = 0;
    for (int conditions = 0; conditions < 2; conditions++)
        for (int moment = 0; moment < moment_count; moment++) {
            const Setting *keys[MAX_FIELDS];
            for (int count = setting_fields(moments[moment], keys), i = 0; i < count; i++) {
                if (is_condition(keys[i]) != conditions ||
                    find_name(keys[i]->key, seen, seen_count) >= 0)
                    continue;
                seen[seen_count++] = keys[i]->key;
                print_row(printer, keys[i]->key, keys[i]->help ? keys[i]->help : "",
                          range_of_key(printer->arena, keys[i]));
            }
        }
}

void print_vocabulary(FILE *out, const Vocabulary *vocabulary, bool as_markdown) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Printer printer = {out, as_markdown, &arena};
    const Setting *moments[MAX_FIELDS];
    int count = list_moments(vocabulary, moments);
    print_heading(
        &printer, "Moments",
        "An attribute or a house rule has an effect, or a list of effects, at any of these.",
        "| moment | whose it is | verbs |");
    for (int i = 0; i < count; i++)
        print_row(&printer, moments[i]->key, moments[i]->help, verbs_of(&arena, moments[i]));
    print_heading(&printer, "Verbs and conditions", "These are the keys of an effect.",
                  "| key | meaning | takes |");
    print_keys(&printer, moments, count);
    print_heading(
        &printer, "Facts",
        "A fact is about the figure whose moment it is. Write other.FACT for the figure opposite.",
        "| fact | meaning | ends in |");
    print_row(&printer, "has.NAME", "It has this attribute, or the weapon that it is using does.",
              "a name in attributes");
    for (const Fact *fact = vocabulary->facts; fact->name; fact++)
        print_row(&printer, fact_pattern(&arena, fact), fact->about,
                  fact->refers_to ? arena_format(&arena, "a name in %s", fact->refers_to)
                  : fact->most    ? arena_format(&arena, "1 to %d", fact->most)
                                  : "");
}
