#include "study/options.h"

#include "base/error.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void declare_options(Given *given, const Option *table) {
    for (const Option *option = table; option && option->kind != OPTION_END; option++)
        if (option->kind == OPTION_INCLUDE)
            declare_options(given, option->table);
        else if (given->count < MAX_OPTIONS)
            given->options[given->count++] = option;
}

static bool read_option(Arena *arena, Given *given, const char *text, DaybreakError *error) {
    const char *names[MAX_OPTIONS];
    for (int i = 0; i < given->count; i++)
        names[i] = given->options[i]->name;
    char *value = arena_copy(arena, text);
    const char *name = strsep(&value, "=");
    int found = find_name(name, names, given->count);
    if (found < 0)
        return fail(error, DAYBREAK_BAD_INPUT, "There is no option '%s' here. %s",
                    printable(arena, name, 80), suggest_name(arena, name, names, given->count));
    const Option *option = given->options[found];
    if (option->kind == OPTION_FLAG && value)
        return fail(error, DAYBREAK_BAD_INPUT, "--%s takes no value.", option->name);
    if ((option->kind == OPTION_VALUE || option->kind == OPTION_LIST) && !value)
        return fail(error, DAYBREAK_BAD_INPUT, "--%s needs a value: %s=%s.", option->name,
                    option->name, option->placeholder);
    if (option->kind != OPTION_LIST)
        given->values[found] = (Texts){0};
    add_text(arena, &given->values[found], value ? value : "");
    return true;
}

bool read_options(Arena *arena, Given *given, const char *const *texts, DaybreakError *error) {
    bool are_sound = true;
    for (; texts && *texts; texts++)
        are_sound &= read_option(arena, given, *texts, error);
    return are_sound;
}

static Texts values_of(const Given *given, const char *name) {
    for (int i = 0; i < given->count; i++)
        if (!strcmp(given->options[i]->name, name))
            return given->values[i];
    abort(); // the name is mistyped in our own code
}

bool is_given(const Given *given, const char *name) {
    return values_of(given, name).count > 0;
}

const char *given_text(const Given *given, const char *name) {
    Texts values = values_of(given, name);
    return values.count ? values.at[values.count - 1] : NULL;
}

const char **given_list(const Given *given, const char *name) {
    return values_of(given, name).at;
}

Texts given_words(Arena *arena, const Given *given, const Option *table) {
    Given wanted = {0};
    Texts words = {0};
    declare_options(&wanted, table);
    for (int i = 0; i < wanted.count; i++) {
        const Option *option = wanted.options[i];
        bool needs_value = option->kind == OPTION_VALUE || option->kind == OPTION_LIST;
        for (const char **value = given_list(given, option->name); value && *value; value++)
            add_text(arena, &words,
                     arena_format(arena, "--%s%s%s", option->name,
                                  needs_value || **value ? "=" : "", *value));
    }
    return words;
}
