#include "games/encounter/load/bands.h"

#include "effects/load.h"
#include "games/encounter/load/settings.h"

static void set_planes(uint32_t planes[NUMBER_PLANES], uint32_t figures, int value) {
    for (int i = 0; i < NUMBER_PLANES; i++)
        planes[i] |= (value >> i & 1) ? figures : 0;
}

// `entry` is a listed figure or a row of a class list. Several copies are numbered from 1.
static void add_figures(Bands *bands, int side, const char *band, const Node *entry, int count,
                        const Node *attributes) {
    Encounter *encounter = bands->encounter;
    FightRules *rules = &encounter->rules;
    if (!count)
        return;
    uint32_t figures = ((1U << count) - 1) << encounter->figure_count;
    int targets = targets_of(bands->root, entry);
    encounter->side[side] |= figures;
    rules->sides[side].most_figures += count;
    rules->most_targets = targets > rules->most_targets ? targets : rules->most_targets;
    set_planes(encounter->rep, figures, number_at(entry, "rep"));
    set_planes(encounter->targets, figures, targets);
    FOR_EACH_ATTRIBUTE (attribute, attribute_bits(&rules->effects, attributes))
        encounter->with[attribute] |= figures;
    const Node *gun = gun_of(bands->root, entry);
    FOR_EACH_ATTRIBUTE (attribute, attribute_bits(&rules->effects, node_at(gun, "attributes")))
        encounter->guns_with[attribute] |= figures;
    encounter->melee_weapon |= number_at(entry, "melee_weapon") ? figures : 0;
    encounter->named_leaders |= number_at(entry, "leader") ? figures : 0;
    encounter->stars |= number_at(entry, "star") ? figures : 0;
    rules->starts[number_at(entry, "state")] |= figures;
    rules->starts_midway |= number_at(entry, "state") != STARTS_STANDING;
    rules->has_stars = encounter->stars;
    int else_on = number_at(entry, "else_on");
    for (int number = 1; number <= count; number++) {
        int index = encounter->figure_count++;
        bands->entries[index] = entry;
        if (else_on)
            encounter->footnotes[encounter->footnote_count++] =
                (Footnote){index, else_on, number_at(entry, "else_rep")};
        rules->names[index] = count > 1
                                  ? arena_format(bands->arena, "%s.%s#%d", band, entry->key, number)
                                  : arena_format(bands->arena, "%s.%s", band, entry->key);
    }
}

void add_band(Bands *bands, int side, const char *name, int size) {
    const Node *entry = node_nth(node_at(bands->root, "sides"), side);
    Encounter *encounter = bands->encounter;
    const Node *class = node_nth(node_at(bands->root, "classes"), number_at(entry, "class"));
    encounter->leavers[side] = number_at(class, "leavers");

    FOR_EACH_CHILD (figure, node_at(entry, "figures"))
        add_figures(bands, side, name, figure, number_at(figure, "count"),
                    node_at(figure, "attributes"));
    for (const Node *row = node_first(node_at(class, "list")); row && size > 0;
         row = row->next, size--)
        add_figures(bands, side, name, row, row->next ? 1 : size, class_attributes(class));
    encounter->untrained |= number_at(class, "untrained") ? encounter->side[side] : 0;
}
