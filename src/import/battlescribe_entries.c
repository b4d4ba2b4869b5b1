#include "import/battlescribe_entries.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NOTES = 200, MOST_COST = 100000 };

// Returns how many there are. `list` may be NULL.
static int list_ids(const Element *element, const Element **list, int count) {
    if (*element->id && list)
        list[count] = element;
    count += *element->id != '\0';
    for (const Element *child = element->first; child; child = child->next)
        count = list_ids(child, list, count);
    return count;
}

static int compare_ids(const void *a, const void *b) {
    return strcmp((*(const Element *const *)a)->id, (*(const Element *const *)b)->id);
}

void index_library(Library *library, const Element *const *files, int count) {
    int ids = 1;
    for (int i = 0; i < count; i++)
        ids = list_ids(files[i], NULL, ids);
    library->by_id = arena_alloc(library->problems->arena, sizeof(Element *) * (size_t)ids);
    for (int i = 0; i < count; i++)
        library->id_count = list_ids(files[i], library->by_id, library->id_count);
    qsort(library->by_id, (size_t)library->id_count, sizeof(Element *), compare_ids);
}

void note(Library *library, Origin at, const char *format, ...) {
    Arena *arena = library->problems->arena;
    if (library->note_count > MAX_NOTES)
        return;
    char text[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *line = arena_format(arena, "%s:%d: %s\n", printable(arena, at.file, 200), at.line,
                                    printable(arena, text, (int)sizeof text));
    if (strstr(library->notes, line))
        return;
    if (++library->note_count > MAX_NOTES)
        line = "There are more such notes. Import fewer files at once to see them.\n";
    library->notes = arena_format(arena, "%s%s", library->notes, line);
}

const Element *follow_link(Library *library, const Element *link) {
    const Element *wanted = &(Element){.id = link->target_id};
    const Element **found =
        bsearch(&wanted, library->by_id, (size_t)library->id_count, sizeof(Element *), compare_ids);
    if (!found)
        note(library, link->at, "left out '%s', which is in none of these files.", link->name);
    return found ? *found : NULL;
}

bool is_unit_profile(const Element *element) {
    return !strcmp(element->tag, "profile") &&
           (same_name(element->type_name, "unit") || same_name(element->type_name, "model"));
}

bool is_weapon_profile(const Element *element) {
    return !strcmp(element->tag, "profile") && same_name(element->type_name, "weapon");
}

static bool is_within_limit(Library *library, Origin at, int value, int most, const char *what) {
    if (value > most && !library->problems->mistakes)
        mistake(library->problems, at, "this entry leads to more than %d %s.", most, what);
    return !library->problems->mistakes;
}

static bool take_step(Library *library, Origin at) {
    return is_within_limit(library, at, ++library->steps, MAX_STEPS, "entries and choices in all");
}

static int cost_of(const Element *entry) {
    double value;
    FOR_EACH_OF (cost, entry, "costs")
        if ((same_name(cost->name, "caps") || same_name(cost->name, "rating")) &&
            parse_number(cost->value, &value) && value > 0)
            return value < MOST_COST ? (int)(value + 0.5) : MOST_COST;
    return 0;
}

static bool is_required(const Element *entry) {
    double least;
    FOR_EACH_OF (constraint, entry, "constraints")
        if (!strcmp(constraint->type, "min") && !strcmp(constraint->field, "selections") &&
            parse_number(constraint->value, &least) && least >= 1)
            return true;
    return false;
}

static void add_profile(Loadout *loadout, const Element *profile) {
    if (profile && is_unit_profile(profile)) {
        loadout->unit = profile;
        loadout->name = "";
    } else if (profile && is_weapon_profile(profile) && loadout->weapon_count++ < MAX_CARRIED) {
        loadout->weapons[loadout->weapon_count - 1] = profile;
    }
}

static bool bears_on_play(const Loadout *loadouts) {
    for (; loadouts; loadouts = loadouts->next)
        if (loadouts->unit || loadouts->weapon_count)
            return true;
    return false;
}

// Each of `firsts` together with each of `seconds`.
static Loadout *combine(Library *library, Origin at, const Loadout *firsts,
                        const Loadout *seconds) {
    Loadout *all = NULL, **end = &all;
    int count = 0;
    for (; firsts; firsts = firsts->next)
        for (const Loadout *second = seconds; second; second = second->next) {
            if (!take_step(library, at) ||
                !is_within_limit(library, at, ++count, MAX_LOADOUTS, "ways to choose it"))
                return NULL;
            Loadout *both = *end = arena_alloc(library->problems->arena, sizeof *both);
            *both = *firsts;
            both->next = NULL;
            both->unit = second->unit ? second->unit : firsts->unit;
            both->name = second->unit ? second->name : firsts->name;
            both->rating += both->rating < MOST_COST ? second->rating : 0;
            for (int i = 0; i < second->weapon_count && i <= MAX_CARRIED; i++)
                add_profile(both, second->weapons[i % MAX_CARRIED]);
            end = &both->next;
        }
    return all;
}

// "Securitron" and its "MK 2.0" make "Securitron MK 2.0", but "Hunter Specialist" needs no more.
static void name_after(Arena *arena, Loadout *loadouts, const char *outer) {
    for (Loadout *one = loadouts; one; one = one->next)
        if (one->unit && !strcasestr(one->name, outer))
            one->name = arena_format(arena, "%.100s%s%s", outer, *one->name ? " " : "", one->name);
}

static Loadout *expand(Library *library, const Element *entry, int depth);

// Combines the required children and groups of `part` with `loadouts`, and lists its other children
// among the `alternatives`.
static Loadout *add_children(Library *library, const Element *part, int depth, Loadout *loadouts,
                             Loadout **alternatives) {
    static const char *const lists[] = {"selectionEntries", "entryLinks", "selectionEntryGroups"};
    for (int i = 0; i < COUNT_OF(lists); i++)
        FOR_EACH_OF (child, part, lists[i]) {
            Loadout *ways = expand(library, child, depth + 1);
            bool is_group = !strcmp(child->tag, "selectionEntryGroup") ||
                            !strcmp(child->type, "selectionEntryGroup");
            if (ways && !bears_on_play(ways) && !is_required(child)) {
                if (!node_entry(library->stock_chems, child->name))
                    note(library, child->at, "left out '%s', which is no model or weapon.",
                         child->name);
            } else if (is_required(child) || (is_group && ways)) {
                loadouts = combine(library, child->at, loadouts, ways);
            } else {
                while (*alternatives)
                    alternatives = &(*alternatives)->next;
                *alternatives = ways;
            }
        }
    return loadouts;
}

// A link has what its target has, and may add children and a cost of its own.
static Loadout *expand(Library *library, const Element *entry, int depth) {
    if (!take_step(library, entry->at) ||
        !is_within_limit(library, entry->at, depth, MAX_LINK_DEPTH, "entries, one inside another"))
        return NULL;
    const Element *target = *entry->target_id ? follow_link(library, entry) : NULL;
    if (*entry->target_id && !target)
        return NULL;
    if (entry->is_hidden) {
        note(library, entry->at, "left out '%s', which is hidden.", entry->name);
        return NULL;
    }
    Loadout *loadouts = arena_alloc(library->problems->arena, sizeof *loadouts);
    loadouts->rating = cost_of(entry) ? cost_of(entry) : cost_of(target);
    const Element *parts[] = {target, entry};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        FOR_EACH_OF (profile, parts[i], "profiles")
            add_profile(loadouts, profile);
        FOR_EACH_OF (link, parts[i], "infoLinks")
            if (!strcmp(link->type, "profile"))
                add_profile(loadouts, follow_link(library, link));
    }
    Loadout *alternatives = NULL;
    for (int i = 0; i < COUNT_OF(parts); i++)
        loadouts = add_children(library, parts[i], depth, loadouts, &alternatives);
    if (alternatives)
        loadouts = combine(library, entry->at, loadouts, alternatives);
    const Element *named = target ? target : entry;
    if (!strcmp(named->tag, "selectionEntry"))
        name_after(library->problems->arena, loadouts, named->name);
    return loadouts;
}

Loadout *loadouts_of(Library *library, const Element *entry) {
    return expand(library, entry, 0);
}
