#include "games/tabletop/load/vocabulary.h"

#include "effects/written.h"
#include "games/encounter/load/vocabulary.h"
#include "games/tabletop/load/model.h"

// In the order of model.h.
const Setting tabletop_moments[] = {
    INCLUDED(fight_moments),
    MOMENT("activation", "A group's leader. rep changes the highest die that activates the group.",
           REP_VERB),
    MOMENT("move", "Each figure, whenever the length of its move matters.",
           NUMBER_VERB("inches", "Adds to a normal move, and so to a Fast Move.")),
    MOMENT("fast_move", "A figure's Fast Move test.", INCLUDED(test_verbs), INCLUDED(gain_verbs)),
    MOMENT("pef_resolution", "The band's leader, for each PEF found. rep changes the PEF's Rep.",
           INCLUDED(test_verbs), INCLUDED(gain_verbs)),
    MOMENT("pef_movement", "The same, for each PEF that tests to move.", INCLUDED(test_verbs),
           INCLUDED(gain_verbs)),
    {0},
};

// In the order of model.h.
static const Fact facts[] = {
    FIGHT_FACT_LIST,
    {"within", "The figure opposite is within this many inches, from base to base.", .most = 60},
    {"beyond_range", "The figure opposite is beyond the effective range of its weapon."},
    {"higher", "It is on a higher level than the figure opposite, or on a hill and that is not."},
    {"moved", "It has moved or charged in this activation."},
    {"upstairs", "It is above the ground floor."},
    {"indoors", "It is in a building."},
    {"in_woods", "It is in woods."},
    {"on_a_hill", "It is on a hill."},
    {"on_a_road", "It is on a road."},
    {"night", "The light is night."},
    {"inclement", "The weather is inclement."},
    {0},
};

static void field_table(const Node *root, Fielded *fielded) {
    field_sides(root, fielded);
    FOR_EACH_CHILD (side, node_at(root, "sides"))
        FOR_EACH_CHILD (figure, node_at(side, "figures")) {
            const Node *grenade = node_nth(node_at(root, "weapons"), number_at(figure, "grenade"));
            if (number_at(figure, "count") && number_at(figure, "grenades"))
                field_attributes(fielded->on_a_weapon, node_at(grenade, "attributes"));
        }
}

const Vocabulary tabletop_vocabulary = {tabletop_moments, facts, 6, field_table};

// These two moments are asked about again and again, so nothing can be spent or rolled at them.
void validate_table_effects(const Node *definitions, Problems *problems) {
    FOR_EACH_CHILD (attribute, definitions)
        FOR_EACH_WRITTEN (effect, moment, attribute) {
            const Node *limit = node_at(effect, node_at(effect, "uses") ? "uses" : "on_a");
            if (limit && (moment == node_at(attribute, "activation") ||
                          moment == node_at(attribute, "move")))
                mistake(problems, limit->key_at,
                        "%s cannot go with %s, which has no roll of its own. Use if or unless, or "
                        "change fast_move or action instead.",
                        limit->key, moment->key);
        }
}
