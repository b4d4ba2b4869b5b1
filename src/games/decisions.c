#include "games/decisions.h"

#include "base/text.h"

#include <stdarg.h>
#include <string.h>

void add_decision(Decisions *decisions, const char *group, const char *const *keys,
                  const char *sentence) {
    size_t count = 0;
    while (keys[count])
        count++;
    const char **kept = arena_alloc(decisions->arena, sizeof *kept * (count + 1));
    Decision *decision = arena_alloc(decisions->arena, sizeof *decision);
    *decision = (Decision){NULL, group, memcpy(kept, keys, sizeof *kept * count), sentence};
    *(decisions->last ? &decisions->last->next : &decisions->first) = decision;
    decisions->last = decision;
}

void add_alternative(Decisions *decisions, const char *format, ...) {
    Alternative *added = arena_alloc(decisions->arena, sizeof *added),
                *last = decisions->last_alternative;
    va_list arguments;
    va_start(arguments, format);
    added->value = arena_vformat(decisions->arena, format, arguments);
    va_end(arguments);
    added->path = decisions->last->group;
    *(last ? &last->next : &decisions->alternatives) = added;
    decisions->last_alternative = added;
}

void decide_among(Decisions *decisions, const char *group, const Node *settings, const char *key,
                  const Wording *wordings) {
    add_decision(decisions, group, CHOICES(key), "");
    for (; wordings->value; wordings++) {
        if (same_name(wordings->value, text_at(settings, key))) {
            decisions->last->sentence = wordings->sentence;
            continue;
        }
        add_alternative(decisions, "%s", wordings->value);
        decisions->last_alternative->path =
            arena_format(decisions->arena, "%s%s%s", group, *group ? "." : "", key);
    }
}

const char *quoted(Arena *arena, const char *name) {
    char *text = arena_alloc(arena, 2 * strlen(name) + 3), *end = text;
    *end++ = '\'';
    for (; *name; name++) {
        if (*name == '\'')
            *end++ = '\'';
        *end++ = *name;
    }
    *end = '\'';
    return text;
}

bool list_has(const Node *list, const char *name) {
    FOR_EACH_CHILD (item, list)
        if (same_name(item->text, name))
            return true;
    return false;
}

const char *toggled(Arena *arena, const Node *list, const char *name) {
    const char *kept = "";
    FOR_EACH_CHILD (item, list)
        if (!same_name(item->text, name))
            kept = arena_format(arena, "%s%s, ", kept, quoted(arena, item->text));
    return arena_format(arena, "[%s%s]", kept, list_has(list, name) ? "" : quoted(arena, name));
}

const char *say_list(Arena *arena, const Node *list, const char *(*say)(Arena *, const char *)) {
    const char *said = "";
    FOR_EACH_CHILD (item, list) {
        const char *joint = item->next ? ", " : " and ";
        said = arena_format(arena, "%s%s%s", said, *said ? joint : "", say(arena, item->text));
    }
    return said;
}
