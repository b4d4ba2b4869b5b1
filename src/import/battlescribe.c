#include "import/battlescribe.h"

#include "base/text.h"
#include "games/factions/load/names.h"
#include "games/factions/load/settings.h"
#include "import/battlescribe_profiles.h"
#include "scenario/bounds.h"
#include "scenario/source.h"

#include <string.h>

enum { MAX_FILES = 32, LONGEST_ABOUT = 196, MAX_PROFILES = 4 * MAX_ENTRIES };

typedef struct {
    Arena *arena;
    Library library;
    Rules rules;
    const Node *stock;
    Node *weapons, *classes, *attributes;
    // The entry that each profile became. Two profiles may share a name, but never an id.
    int made_count;
    struct {
        const Element *profile;
        Node *entry;
    } made[MAX_PROFILES];
} Import;

bool is_battlescribe_file(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && find_name(extension, CHOICES("gst", "cat", "gstz", "catz"), 4) >= 0;
}

static Node *made_from(const Import *import, const Element *profile) {
    for (int i = 0; i < import->made_count; i++)
        if (import->made[i].profile == profile)
            return import->made[i].entry;
    return NULL;
}

static void remember(Import *import, const Element *profile, Node *entry) {
    Problems *problems = import->library.problems;
    if (import->made_count < MAX_PROFILES) {
        import->made[import->made_count].profile = profile;
        import->made[import->made_count++].entry = entry;
    } else if (!problems->mistakes) {
        mistake(problems, profile->at, "there are more than %d profiles. Import fewer files.",
                MAX_PROFILES);
    }
}

static const char *in_gang(Arena *arena, const char *gang, const char *name) {
    return *gang ? as_name(arena, arena_format(arena, "%s %s", gang, name)) : name;
}

// It takes the place of a stock entry of that name, and is numbered if the map has the name.
static void add_named(Arena *arena, Node *map, const Node *stock, const char *name, Node *entry) {
    entry->key = name;
    for (int number = 2; node_entry(map, entry->key); number++)
        entry->key = arena_format(arena, "%s %d", name, number);
    entry->replaces = node_entry(stock, entry->key);
    node_append(map, entry);
}

static bool is_same_tree(const Node *a, const Node *b) {
    for (a = a->first, b = b->first; a && b; a = a->next, b = b->next)
        if (!same_name(a->key ? a->key : "", b->key ? b->key : "") ||
            !same_name(a->text ? a->text : "", b->text ? b->text : "") || !is_same_tree(a, b))
            return false;
    return a == b;
}

static void add_weapon(Import *import, const Element *profile, const char *gang) {
    Arena *arena = import->arena;
    const Element *owner = profile->parent->parent;
    bool is_whole_entry = owner && !strcmp(owner->tag, "selectionEntry") &&
                          profile->parent->first == profile && !profile->next &&
                          name_distance(owner->name, profile->name) <= 2;
    // A list shows the entry's name, so that is the one that players know.
    const char *name = as_name(arena, is_whole_entry ? owner->name : profile->name);
    const Node *stock_weapons = node_at(import->stock, "weapons");
    const Node *stock = find_weapon(arena, stock_weapons, name);
    name = stock && !same_name(stock->key, "makeshift") ? stock->key : name;
    Node *weapon = node_new(arena, NODE_MAP, NULL, profile->at);
    read_weapon_profile(&import->rules, profile, weapon);
    Node *namesake = node_entry(import->weapons, name);
    if (namesake && is_same_tree(namesake, weapon))
        weapon = namesake;
    else
        add_named(arena, import->weapons, stock_weapons,
                  namesake ? in_gang(arena, gang, name) : name, weapon);
    remember(import, profile, weapon);
}

static void add_weapons(Import *import, const Element *element, const char *gang) {
    if (is_weapon_profile(element) && !import->library.problems->mistakes)
        add_weapon(import, element, gang);
    for (const Element *child = element->first; child; child = child->next)
        add_weapons(import, child, gang);
}

// That of its primary category, or else the highest that it has.
static Rank rank_of(Import *import, const Element *entry) {
    const Element *target = *entry->target_id ? follow_link(&import->library, entry) : NULL;
    int highest = GRUNT;
    FOR_EACH_OF (link, first_of(entry, "categoryLinks") ? entry : target, "categoryLinks") {
        int rank = find_name(link->name, rank_names, RANK_COUNT);
        if (rank >= 0 && link->is_primary)
            return (Rank)rank;
        highest = rank > highest ? rank : highest;
    }
    return (Rank)highest;
}

// A class is called GANG NAME, unless it replaces that gang's stock class NAME. A Companion is of
// no gang.
static Node *add_class(Import *import, const Loadout *loadout, Rank rank, const char *gang) {
    Arena *arena = import->arena;
    const Node *stock = node_at(import->stock, "classes");
    const char *name = as_name(arena, *loadout->name ? loadout->name : loadout->unit->name);
    Node *class = node_new(arena, NODE_MAP, NULL, loadout->unit->at);
    if (rank != COMPANION && *gang) {
        add_entry(arena, class, "gang", gang);
        if (!same_name(text_at(node_entry(stock, name), "gang"), gang))
            name = in_gang(arena, gang, name);
    }
    add_entry(arena, class, "rank", rank_names[rank]);
    read_unit_profile(&import->rules, loadout->unit, class);
    add_entry(arena, class, "weapon_sets", NULL);
    add_named(arena, import->classes, stock, name, class);
    remember(import, loadout->unit, class);
    return class;
}

// NULL if a scenario cannot hold the set.
static const char *set_name(Import *import, const Loadout *loadout) {
    const char *name = loadout->weapon_count ? "" : "makeshift";
    if (loadout->weapon_count > MAX_CARRIED)
        return NULL;
    for (int i = 0; i < loadout->weapon_count; i++) {
        const Node *weapon = made_from(import, loadout->weapons[i]);
        bool is_second_copy = false;
        for (int j = 0; j < i; j++)
            is_second_copy |= made_from(import, loadout->weapons[j]) == weapon;
        if (weapon && !is_second_copy)
            name = arena_format(import->arena, "%s%s%s", name, i ? " + " : "", weapon->key);
    }
    return name;
}

static void add_weapon_set(Import *import, Node *class, const Loadout *loadout) {
    Node *sets = node_entry(class, "weapon_sets");
    const char *name = set_name(import, loadout);
    const char *rating = arena_format(import->arena, "%d", loadout->rating);
    const Node *earlier = name ? node_entry(sets, name) : NULL;
    if (earlier && !strcmp(earlier->text, rating))
        return;
    if (!name || earlier || loadout->rating > MAX_RATING || node_count(sets) == MAX_WEAPON_SETS)
        note(&import->library, class->at,
             "left out a weapon set of '%s', rated %s. A class takes %d different sets, each of up "
             "to %d weapons and a rating of up to %d.",
             class->key, rating, MAX_WEAPON_SETS, MAX_CARRIED, MAX_RATING);
    else
        add_entry(import->arena, sets, name, rating);
    if (!loadout->rating)
        note(&import->library, class->at, "'%s' has a weapon set with no cost, so it is rated 0.",
             class->key);
}

static void add_classes(Import *import, const Element *file, const char *gang) {
    static const char *const lists[] = {"selectionEntries", "entryLinks", "sharedSelectionEntries"};
    for (int i = 0; i < COUNT_OF(lists); i++)
        FOR_EACH_OF (entry, file, lists[i]) {
            const Loadout *loadouts = loadouts_of(&import->library, entry);
            for (const Loadout *one = loadouts; one && !import->library.problems->mistakes;
                 one = one->next) {
                Node *class = made_from(import, one->unit);
                if (one->unit)
                    add_weapon_set(
                        import,
                        class ? class : add_class(import, one, rank_of(import, entry), gang), one);
                else if (!one->weapon_count || loadouts->next)
                    note(&import->library, entry->at,
                         "left out '%s', which has no profile of a model.", entry->name);
            }
        }
}

// A catalogue's name. When two have the same, one that is not called so takes its file's name.
static const char *gang_of(Arena *arena, const Element *const *files, int count, int index) {
    const Element *file = files[index];
    const char *slash = strrchr(file->at.file, '/'), *stem = slash ? slash + 1 : file->at.file;
    stem = arena_format(arena, "%.*s", (int)strcspn(stem, "."), stem);
    for (int i = 0; i < count; i++)
        if (i != index && same_name(files[i]->name, file->name) && !same_name(stem, file->name))
            return as_name(arena, stem);
    return strcmp(file->tag, "catalogue") ? "" : as_name(arena, file->name);
}

// Gives the attributes their descriptions, and lists the rules that no profile has named.
static void add_descriptions(Import *import, const Element *element) {
    for (const Element *child = element->first; child; child = child->next)
        add_descriptions(import, child);
    if (strcmp(element->tag, "rule") != 0 || node_count(import->attributes) > MAX_ENTRIES)
        return;
    Arena *arena = import->arena;
    const char *name = as_name(arena, element->name);
    if (node_entry(import->rules.stock_attributes, name) ||
        node_entry(node_at(import->stock, "chems"), name) ||
        find_name(name, ploy_names, PLOY_COUNT) >= 0)
        return;
    Node *attribute = node_entry(import->attributes, name);
    if (!attribute) {
        attribute = add_entry(arena, import->attributes, name, NULL);
        add_entry(arena, import->rules.named[OTHER_RULE], name, NULL);
    }
    for (const Element *child = element->first; child; child = child->next)
        if (!strcmp(child->tag, "description") && *child->text && !attribute->first)
            add_entry(arena, attribute, "about", printable(arena, child->text, LONGEST_ABOUT));
}

static void add_unplayed_attributes(Import *import, const Element *const *files, int count) {
    for (int kind = 0; kind < OTHER_RULE; kind++)
        FOR_EACH_CHILD (rule, import->rules.named[kind])
            if (!node_entry(import->rules.stock_attributes, rule->key) &&
                !node_entry(import->attributes, rule->key))
                add_entry(import->arena, import->attributes, rule->key, NULL);
    for (int i = 0; i < count; i++)
        add_descriptions(import, files[i]);
}

static const char *summary(const Import *import) {
    static const char *const kinds[RULE_KINDS] = {"Traits", "Critical effects", "Perks",
                                                  "Ploys and rules that no profile has"};
    Arena *arena = import->arena;
    int classes = node_count(import->classes), weapons = node_count(import->weapons);
    const char *text =
        arena_format(arena, "Read %d class%s and %d weapon%s for game: factions.\n", classes,
                     classes == 1 ? "" : "es", weapons, weapons == 1 ? "" : "s");
    for (int kind = 0; kind < RULE_KINDS; kind++) {
        const char *unplayed = "";
        int played = 0, all = node_count(import->rules.named[kind]);
        FOR_EACH_CHILD (rule, import->rules.named[kind])
            if (node_entry(import->attributes, rule->key))
                unplayed = arena_format(arena, "%s%s %s", unplayed,
                                        *unplayed ? "," : " Not played:", rule->key);
            else
                played++;
        if (all)
            text = arena_format(arena, "%s%s: %d of %d played.%s%s\n", text, kinds[kind], played,
                                all, unplayed, *unplayed ? "." : "");
    }
    if (node_first(import->attributes))
        text = arena_format(arena,
                            "%sEach rule that is not played is under 'attributes', with no "
                            "effects, for you to fill in.\n",
                            text);
    return arena_format(arena, "%s%s", text, import->library.notes);
}

// With the stock entries that it does not replace, a map must fit a scenario.
static void check_room(Import *import, const Node *map) {
    int count = node_count(map);
    FOR_EACH_CHILD (entry, node_entry(import->stock, map->key))
        count += !node_entry(map, entry->key);
    if (count > MAX_ENTRIES)
        mistake(import->library.problems, map->at,
                "with the stock ones, these files make more than %d %s. Import fewer of them.",
                MAX_ENTRIES, map->key);
}

// Returns how many, or 0 with a mistake.
static int read_files(const char *const *paths, const Element **files, Problems *problems) {
    int count = 0;
    for (; paths[count] && count < MAX_FILES; count++) {
        const Element *root = files[count] = read_xml(paths[count], problems);
        if (root && strcmp(root->tag, "catalogue") != 0 && strcmp(root->tag, "gameSystem") != 0)
            mistake(problems, root->at,
                    "this is no BattleScribe catalogue or game system. Import the .cat and .gst "
                    "files, not a roster.");
    }
    if (paths[count])
        mistake(problems, (Origin){paths[count]}, "one import takes at most %d files.", MAX_FILES);
    return problems->mistakes ? 0 : count;
}

Node *read_battlescribe(const char *const *paths, const char **notes, Problems *problems) {
    Arena *arena = problems->arena;
    const Element *files[MAX_FILES];
    int count = read_files(paths, files, problems);
    if (!count)
        return NULL;
    Node *root = node_new(arena, NODE_MAP, NULL, (Origin){paths[0]});
    Import *import = arena_alloc(arena, sizeof *import);
    *import = (Import){arena,
                       {problems, .notes = ""},
                       .stock = read_stock_data("factions", BY_RULEBOOK, problems)};
    import->library.stock_chems = node_at(import->stock, "chems");
    import->rules = (Rules){&import->library, node_at(import->stock, "attributes")};
    for (int kind = 0; kind < RULE_KINDS; kind++)
        import->rules.named[kind] = node_new(arena, NODE_MAP, NULL, root->at);
    add_entry(arena, root, "game", "factions");
    import->classes = add_entry(arena, root, "classes", NULL);
    import->weapons = add_entry(arena, root, "weapons", NULL);
    import->attributes = add_entry(arena, root, "attributes", NULL);

    index_library(&import->library, files, count);
    for (int i = 0; i < count; i++)
        add_weapons(import, files[i], gang_of(arena, files, count, i));
    for (int i = 0; i < count; i++)
        add_classes(import, files[i], gang_of(arena, files, count, i));
    add_unplayed_attributes(import, files, count);
    FOR_EACH_CHILD (map, root)
        check_room(import, map);
    if (!node_first(import->weapons) && !problems->mistakes)
        mistake(problems, root->at,
                "there is no profile of a Weapon here. Import the game system's .gst file too.");
    *notes = summary(import);
    return problems->mistakes ? NULL : root;
}
