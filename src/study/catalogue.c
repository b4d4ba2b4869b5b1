#include "study/catalogue.h"

#include "base/text.h"

enum { USUAL_BAND = 4, MOST_LEVELLED = 2 };

int number_of(const Node *pattern, const Trait *trait) {
    const Node *node = node_at(pattern, trait->path);
    return node ? node->number : (trait->setting->low + trait->setting->high + 1) / 2;
}

// Weapons have figures that help, and rooms do not.
static bool names_equipment(const Node *root, const Setting *setting) {
    const Node *map = setting->type == SETTING_NAME ? node_at(root, setting->refers_to) : NULL;
    const Setting *entry = map ? map->setting->fields : NULL, *fields[MAX_FIELDS];
    int count = entry && entry->type == SETTING_GROUP ? setting_fields(entry, fields) : 0;
    while (count && !fields[count - 1]->helps)
        count--;
    return count > 0;
}

static const char *figure_change(Arena *arena, const Roster *roster, const char *path,
                                 const char *value) {
    const char *name = roster->patterns[0] ? roster->patterns[0]->key : "plain figure";
    return change_text(
        arena, arena_format(arena, "%s.%s", path_below(arena, roster->band.path, name), path),
        value);
}

// The names that the band's first figure can have: a gun is no melee weapon.
static Texts legal_names(Arena *arena, const DaybreakScenario *scenario, const Roster *roster,
                         const char *path, const Setting *setting, Texts given) {
    Texts names = {0};
    add_text(arena, &given, "");
    for (const char **name = names_to_try(arena, scenario, setting); *name; name++) {
        const char *text = name_text(arena, *name);
        given.at[given.count - 1] = figure_change(arena, roster, path, text);
        if (is_sound(scenario, given.at, NULL))
            add_text(arena, &names, text);
    }
    given.at[given.count - 1] = NULL;
    return names;
}

// For a side that lists no figures, the changes that give it one, with just what a figure must
// have.
static Texts plain_figure(Arena *arena, const DaybreakScenario *scenario, const Roster *roster) {
    Texts changes = {0};
    const Band *band = &roster->band;
    const Setting *fields[MAX_FIELDS];
    int count = roster->patterns[0] ? 0 : setting_fields(band->setting->fields, fields);
    if (count && node_at(band->owner, "size"))
        add_text(arena, &changes,
                 change_text(arena, path_below(arena, band->owner_path, "size"), "null"));
    for (const Setting **field = fields; field < fields + count; field++)
        if ((*field)->required && (*field)->type == SETTING_INTEGER)
            add_text(
                arena, &changes,
                figure_change(arena, roster, (*field)->key,
                              arena_format(arena, "%d", ((*field)->low + (*field)->high) / 2)));
    for (const Setting **field = fields; field < fields + count; field++) {
        Texts names = (*field)->required && (*field)->type == SETTING_NAME
                          ? legal_names(arena, scenario, roster, (*field)->key, *field, changes)
                          : (Texts){0};
        if (names.count)
            add_text(arena, &changes, figure_change(arena, roster, (*field)->key, names.at[0]));
    }
    return changes;
}

static void find_traits(Arena *arena, const DaybreakScenario *scenario, Roster *roster,
                        const Setting *group, const char *path) {
    const Setting *fields[MAX_FIELDS];
    int count = setting_fields(group, fields);
    for (int i = 0; i < count; i++) {
        const Setting *field = fields[i];
        Trait trait = {path_below(arena, path, field->key), field};
        if (field->type == SETTING_GROUP && !field->list_of)
            find_traits(arena, scenario, roster, field, trait.path);
        bool is_any_of =
            field->list_of && (field->type == SETTING_CHOICE || names_attributes(field));
        bool is_plain = field->helps && !field->list_of && !same_name(field->key, "count");
        if (is_plain && (field->type == SETTING_INTEGER || field->type == SETTING_BOOLEAN)) {
            trait.kind = field->type == SETTING_INTEGER ? BY_STEP : BY_SWITCH;
        } else if (is_any_of || names_equipment(scenario->settings, field)) {
            trait.kind = is_any_of ? ANY_OF : field->list_of ? SEVERAL_OF : ONE_OF;
            trait.values = legal_names(arena, scenario, roster, trait.path, field,
                                       plain_figure(arena, scenario, roster));
            if (trait.values.count < (trait.kind == ONE_OF ? 2 : 1))
                continue;
        } else {
            continue;
        }
        roster->traits = with_room(arena, roster->traits, roster->trait_count, sizeof trait);
        roster->traits[roster->trait_count++] = trait;
    }
}

static void find_patterns(Arena *arena, Roster *roster) {
    const Band *band = &roster->band;
    FOR_EACH_CHILD (figure, band->figures)
        for (int copies = node_at(figure, "count") ? number_at(figure, "count") : 1; copies;
             copies--) {
            roster->patterns =
                with_room(arena, (void *)roster->patterns, roster->size, sizeof(Node *));
            roster->patterns[roster->size++] = figure;
        }
    if (roster->size || !band->setting)
        return;
    int size = node_at(band->owner, "size") ? number_at(band->owner, "size") : USUAL_BAND;
    roster->size = size < band->setting->high ? size : band->setting->high;
    roster->patterns = arena_alloc(arena, sizeof(Node *) * (size_t)roster->size);
}

static void find_mentions(Arena *arena, Roster *roster, const Node *root, const Node *written,
                          const char *above) {
    FOR_EACH_CHILD (child, written->kind == NODE_MAP ? written : NULL) {
        const char *path = path_below(arena, above, child->key);
        const Node *node = find_node(root, path);
        const char *named = node && node->setting ? node->setting->refers_to : NULL;
        if (named && same_name(named, roster->band.path)) {
            roster->mentions =
                with_room(arena, roster->mentions, roster->mention_count, sizeof(Mention));
            roster->mentions[roster->mention_count++] = (Mention){path, node};
        } else {
            find_mentions(arena, roster, root, child, path);
        }
    }
}

static void survey_numbers(const Roster *roster, Trait *trait) {
    int most = 0;
    trait->least = trait->most = number_of(roster->patterns[0], trait);
    for (int i = 0; i < roster->size; i++) {
        int number = number_of(roster->patterns[i], trait), count = 0;
        for (int other = 0; other < roster->size; other++)
            count += number_of(roster->patterns[other], trait) == number;
        trait->least = number < trait->least ? number : trait->least;
        trait->most = number > trait->most ? number : trait->most;
        trait->usual = count > most ? number : trait->usual;
        most = count > most ? count : most;
    }
}

// Rep is far from worth the same at each step, so a figure's few numbers are priced by level.
static void add_items(Arena *arena, Texts *items, Roster *roster, const char *prefix) {
    int numbers = 0;
    for (int i = 0; i < roster->trait_count; i++)
        numbers += roster->traits[i].kind == BY_STEP;
    Texts plain = {0};
    roster->figure_item = items->count;
    add_text(arena, items, "");
    for (Trait *trait = roster->traits; trait < roster->traits + roster->trait_count; trait++) {
        const Setting *setting = trait->setting;
        trait->first_item = items->count;
        if (trait->kind == BY_STEP) {
            survey_numbers(roster, trait);
            add_text(arena, &plain, arena_format(arena, "%s %d", trait->path, trait->usual));
            if (numbers <= MOST_LEVELLED && setting->high - setting->low < 12)
                trait->kind = BY_LEVEL;
        }
        for (int level = setting->low; trait->kind == BY_LEVEL && level <= setting->high; level++)
            add_text(arena, items, arena_format(arena, "%s%s %d", prefix, trait->path, level));
        if (trait->kind == BY_STEP || trait->kind == BY_SWITCH)
            add_text(arena, items,
                     arena_format(arena, "%s%s%s", prefix, trait->path,
                                  trait->kind == BY_STEP ? ", each step" : ""));
        if (trait->kind == ONE_OF)
            add_text(arena, &plain, trait->values.at[trait->usual]);
        for (int i = 0; i < trait->values.count; i++)
            add_text(arena, items,
                     arena_format(arena, "%s%s: %s", prefix, trait->path, trait->values.at[i]));
    }
    items->at[roster->figure_item] =
        arena_format(arena, "%sfigure (%s)", prefix, join_texts(arena, plain, ", "));
}

Catalogue read_catalogue(Arena *arena, const DaybreakScenario *scenario) {
    Catalogue catalogue = {0};
    Roster *rosters = catalogue.rosters;
    add_text(arena, &catalogue.items, "handicap");
    for (int side = 0; side < 2; side++) {
        rosters[side].band = band_of(arena, scenario, side);
        find_patterns(arena, &rosters[side]);
        find_mentions(arena, &rosters[side], scenario->settings, scenario->written, "");
    }
    for (int side = 0; side < 2; side++) {
        Roster *roster = &rosters[side];
        if (side && roster->band.is_seated) {
            roster->traits = rosters[0].traits;
            roster->trait_count = rosters[0].trait_count;
            roster->figure_item = rosters[0].figure_item;
        } else if (roster->size) {
            find_traits(arena, scenario, roster, roster->band.setting->fields, "");
            bool stands_alone = roster->band.is_seated || !rosters[!side].size;
            add_items(arena, &catalogue.items, roster,
                      stands_alone ? "" : arena_format(arena, "%s ", roster->band.owner->key));
        }
    }
    return catalogue;
}
