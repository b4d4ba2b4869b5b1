// What the settings table cannot check of a game of Factions.
#include "base/text.h"
#include "effects/written.h"
#include "games/factions/load/attributes.h"
#include "games/factions/load/legality.h"
#include "games/factions/load/roster.h"
#include "games/factions/load/settings.h"
#include "games/places.h"

#include <string.h>

// Whether any of an attribute's effects reads its X.
static bool takes_x(const Node *attribute) {
    FOR_EACH_WRITTEN (effect, moment, attribute)
        if (!strcmp(text_at(effect, "per"), "x"))
            return true;
    return false;
}

static void validate_weapon(const Node *root, const Node *entry, Problems *problems) {
    bool is_melee = number_at(entry, "type") == MELEE_WEAPON;
    const char *fault = NULL;
    if (!is_melee && !number_at(entry, "range"))
        fault = "is not for melee, so it needs a range";
    else if (is_melee && (number_at(entry, "range") || number_at(entry, "area") ||
                          number_at(entry, "storm") || number_at(entry, "bladed")))
        fault = "is for melee, so it takes no range, area, storm or bladed";
    else if (takes_x(node_entry(node_at(root, "attributes"), text_at(entry, "critical"))) &&
             !node_at(entry, "critical_x"))
        fault = "needs a critical_x: the X of its critical effect";
    else if (number_at(entry, "reinforcements") && !node_at(entry, "reinforces"))
        fault = "has reinforcements, so it needs reinforces: the class that comes back";
    if (fault)
        mistake(problems, entry->key_at, "weapon '%s' %s.", entry->key, fault);
}

static bool is_off_table(const Node *root, const Node *entry, Box box, Problems *problems) {
    int width = number_at(root, "table.width"), depth = number_at(root, "table.depth");
    bool is_off = box.right > width * INCH || box.bottom > depth * INCH;
    if (is_off)
        mistake(problems, entry->key_at, "'%s' is not on the table, which is %d by %d inches.",
                entry->key, width, depth);
    return is_off;
}

static void validate_pieces(const Node *pieces, Problems *problems) {
    static const char *const pairs[][2] = {{"least", "most"}, {"shortest", "longest"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const Node *low = node_at(pieces, pairs[i][0]), *high = node_at(pieces, pairs[i][1]);
        if (low->number > high->number)
            mistake(problems, (low->author == BY_USER ? low : high)->at,
                    "table.%s has %s %d but %s %d. Change one of them.", pieces->key, low->key,
                    low->number, high->key, high->number);
    }
}

static void validate_table(const Node *root, Problems *problems) {
    const Node *table = node_at(root, "table");
    validate_pieces(node_at(table, "large_pieces"), problems);
    validate_pieces(node_at(table, "small_pieces"), problems);
    FOR_EACH_CHILD (piece, node_at(table, "pieces"))
        is_off_table(root, piece, entry_box(piece), problems);
    FOR_EACH_CHILD (token, node_at(table, "tokens"))
        is_off_table(root, token, entry_box(token), problems);
    const Node *mission = node_nth(node_at(root, "missions"), number_at(root, "mission"));
    int zone = number_at(mission, "zone");
    if (is_within((Point){0}, (Point){number_at(table, "width"), number_at(table, "depth")},
                  2 * zone))
        mistake(problems, (table->at.file ? table : mission)->key_at,
                "zones of %d inches meet on this table. Lower missions.%s.zone, or enlarge the "
                "table.",
                zone, mission->key);
}

// `taken` holds the places of the models before it.
static void validate_start(const Node *root, const Node *model, Points *taken, Problems *problems) {
    int base = number_at(root, "table.base");
    Box footprint = grown(entry_box(model), (base + 1) / 2);
    const char *fault = NULL;
    if (!node_at(model, "x") || !node_at(model, "y"))
        fault = "needs both x and y, or neither";
    else if (number_at(model, "count") > 1)
        fault = "is several models in one place. List them one by one";
    else if (is_off_table(root, model, footprint, problems))
        return;
    FOR_EACH_CHILD (piece, node_at(root, "table.pieces"))
        if (!strcmp(text_at(piece, "kind"), "large") && boxes_overlap(footprint, entry_box(piece)))
            fault = "stands in a large piece of terrain. Move it";
    for (int i = 0; i < taken->count; i++)
        if (is_within(entry_point(model), point_at(taken, i), base - 1))
            fault = "overlaps another model's base. Move it";
    if (fault)
        mistake(problems, model->key_at, "'%s' %s.", model->key, fault);
    else if (taken->count < MAX_POINTS)
        add_point(taken, entry_point(model));
}

static int harm_limit_of(const Node *root, const Node *model) {
    Named named = {0};
    add_named(root, class_of(root, model), &named);
    add_named(root, model, &named);
    int limit = number_at(root, "rules.harm_limit"), place = 0;
    FOR_EACH_CHILD (attribute, node_at(root, "attributes"))
        limit += named.has[place++] ? number_at(attribute, "always.harm_limit") : 0;
    return limit;
}

static void validate_wounds(const Node *root, const Node *model, Problems *problems) {
    const Node *harm = node_at(model, "harm"), *injuries = node_at(model, "injuries");
    int limit = harm ? harm_limit_of(root, model) : 0, health = number_at(model, "health");
    if (harm && harm->number > limit)
        mistake(problems, harm->at, "'%s' cannot have Harm %d. Its limit is %d.", model->key,
                harm->number, limit);
    if (injuries && injuries->number >= health)
        mistake(problems, injuries->at,
                "'%s' has Health %d, so these Injuries incapacitate it. Say 'state: incapacitated' "
                "instead.",
                model->key, health);
}

static void validate_side(const Node *root, const Node *side, Points *taken, Problems *problems) {
    static const char *const reserved[] = {"draw", "unresolved", "lot", "lower_rating"};
    if (find_name(side->key, reserved, COUNT_OF(reserved)) >= 0)
        mistake(problems, side->key_at, "a side cannot be called '%s'. Give it another name.",
                side->key);
    int count = 0, on_table = 0;
    FOR_EACH_CHILD (model, node_at(side, "models")) {
        count += number_at(model, "count");
        validate_wounds(root, model, problems);
        if (starting_fate(model) != FATE_ON_TABLE)
            continue;
        on_table += number_at(model, "count");
        if (number_at(model, "count") && (node_at(model, "x") || node_at(model, "y")))
            validate_start(root, model, taken, problems);
    }
    if (!count)
        mistake(problems, side->key_at, "side '%s' has nobody. Name a crew, or list its models.",
                side->key);
    else if (!on_table)
        mistake(problems, side->key_at, "all of side '%s' is gone, so there is no game to play.",
                side->key);
    else if (count > MAX_CREW)
        mistake(problems, side->key_at, "side '%s' has %d models. The most is %d.", side->key,
                count, MAX_CREW);
    else
        check_legality(root, side, problems);
}

// Each of these needs a tree with nothing missing from it.
void validate_factions(const Node *root, Problems *problems) {
    if (problems->mistakes)
        return;
    const Node *weapons = node_at(root, "weapons"), *makeshift = node_at(root, "rules.makeshift");
    FOR_EACH_CHILD (weapon, weapons)
        validate_weapon(root, weapon, problems);
    validate_factions_effects(root, problems);
    if (!makeshift || number_at(node_nth(weapons, makeshift->number), "type") != MELEE_WEAPON)
        mistake(problems, (makeshift ? makeshift : weapons)->at,
                "rules.makeshift must name a melee weapon.");
    if (!node_at(root, "mission")) {
        mistake(problems, node_at(root, "missions")->at,
                "the usual mission is removed, so name another, as in 'mission: last_model'.");
        return;
    }
    validate_weights(root, problems);
    validate_table(root, problems);
    Points taken = {0};
    FOR_EACH_CHILD (side, node_at(root, "sides"))
        validate_side(root, side, &taken, problems);
}
