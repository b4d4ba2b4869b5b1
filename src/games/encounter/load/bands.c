#include "games/encounter/load/bands.h"

#include "effects/load.h"
#include "games/encounter/load/settings.h"

static void set_planes(uint32_t planes[NUMBER_PLANES], uint32_t figure, int value) {
    for (int i = 0; i < NUMBER_PLANES; i++)
        planes[i] |= (value >> i & 1) ? figure : 0;
}

// `entry` is a listed figure or a row of a class list. `number` tells copies apart, if not 0.
static void add_figure(Bands *bands, int side, const char *band, const Node *entry, int number,
                       const Node *attributes) {
    Encounter *encounter = bands->encounter;
    FightRules *rules = &encounter->rules;
    int index = encounter->figure_count++;
    uint32_t figure = 1U << index;
    bands->entries[index] = entry;
    int targets = targets_of(bands->root, entry);
    encounter->side[side] |= figure;
    rules->sides[side].most_figures++;
    rules->most_targets = targets > rules->most_targets ? targets : rules->most_targets;
    set_planes(encounter->rep, figure, number_at(entry, "rep"));
    set_planes(encounter->targets, figure, targets);
    FOR_EACH_ATTRIBUTE (attribute, attribute_bits(&rules->effects, attributes))
        encounter->with[attribute] |= figure;
    const Node *gun = gun_of(bands->root, entry);
    FOR_EACH_ATTRIBUTE (attribute, attribute_bits(&rules->effects, node_at(gun, "attributes")))
        encounter->guns_with[attribute] |= figure;
    encounter->melee_weapon |= number_at(entry, "melee_weapon") ? figure : 0;
    encounter->named_leaders |= number_at(entry, "leader") ? figure : 0;
    encounter->stars |= number_at(entry, "star") ? figure : 0;
    rules->starts[number_at(entry, "state")] |= figure;
    rules->starts_midway |= number_at(entry, "state") != STARTS_STANDING;
    rules->has_stars = encounter->stars;
    if (number_at(entry, "else_on"))
        encounter->footnotes[encounter->footnote_count++] =
            (Footnote){index, number_at(entry, "else_on"), number_at(entry, "else_rep")};

    const char *name =
        number ? arena_format(bands->arena, "%s#%d", entry->key, number) : entry->key;
    rules->names[index] = arena_format(bands->arena, "%s.%s", band, name);
}

void add_band(Bands *bands, int side, const char *name, int size) {
    const Node *entry = node_nth(node_at(bands->root, "sides"), side);
    Encounter *encounter = bands->encounter;
    const Node *class = node_nth(node_at(bands->root, "classes"), number_at(entry, "class"));
    encounter->leavers[side] = number_at(class, "leavers");

    FOR_EACH_CHILD (figure, node_at(entry, "figures"))
        for (int count = number_at(figure, "count"), i = 1; i <= count; i++)
            add_figure(bands, side, name, figure, count > 1 ? i : 0, node_at(figure, "attributes"));
    const Node *list = node_at(class, "list");
    int last = node_count(list) - 1;
    for (int i = 0; i < size; i++)
        add_figure(bands, side, name, node_nth(list, i < last ? i : last),
                   i >= last && size > last + 1 ? i - last + 1 : 0, class_attributes(class));
    encounter->untrained |= number_at(class, "untrained") ? encounter->side[side] : 0;
}
