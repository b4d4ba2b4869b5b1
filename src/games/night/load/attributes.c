#include "games/night/load/attributes.h"

#include "effects/load.h"
#include "effects/written.h"

static const Setting *trait_setting(int trait) {
    return &night_moments[MOMENT_COUNT + trait];
}

bool has_trait(const Node *root, const Node *man, Trait trait) {
    const char *key = trait_setting(trait)->key;
    bool has_it = false;
    FOR_EACH_CHILD (name, node_at(man, "attributes"))
        has_it |= number_at(node_entry(node_at(root, "attributes"), name->text), key);
    FOR_EACH_CHILD (rule, node_at(root, "house_rules"))
        has_it |= number_at(rule, key);
    return has_it;
}

static void warn_of_traits(const Node *root, const Node *names, Problems *problems) {
    FOR_EACH_CHILD (name, names)
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            if (number_at(node_entry(node_at(root, "attributes"), name->text),
                          trait_setting(trait)->key))
                warning(problems, name->at,
                        "'%s' has '%s', which holds only for a squaddie who starts with it. Here "
                        "only its effects count.",
                        name->text, trait_setting(trait)->key);
}

void validate_attributes(const Node *root, Problems *problems) {
    for (int rules = 0; rules < 2; rules++)
        FOR_EACH_CHILD (definition, node_at(root, rules ? "house_rules" : "attributes"))
            FOR_EACH_WRITTEN (effect, moment, definition) {
                warn_of_traits(root, node_at(effect, "gain"), problems);
                warn_of_traits(root, node_at(effect, "lose"), problems);
            }
    for (int weapons = 0; weapons < 2; weapons++)
        FOR_EACH_CHILD (entry, node_at(root, weapons ? "weapons" : "pack"))
            warn_of_traits(root, node_at(entry, "attributes"), problems);
}

void add_bearer(const NightModel *model, uint16_t *by_attribute, const Node *entry, int index) {
    FOR_EACH_ATTRIBUTE (attribute, attribute_bits(&model->effects, node_at(entry, "attributes")))
        by_attribute[attribute] |= (uint16_t)(1 << index);
}

static OwnVerbs read_own_verbs(const Node *source) {
    return (OwnVerbs){.takes = node_at(source, "take") != NULL,
                      .taken = number_at(source, "take"),
                      .lends_die = number_at(source, "lend_die"),
                      .ammunition = number_at(source, "ammunition"),
                      .impact = number_at(source, "impact")};
}

// The attributes that may change hands during a night.
static AttributeBits find_changing(const NightModel *model) {
    const Effects *effects = &model->effects;
    AttributeBits changing = model->attributes.on_gear;
    for (int i = 0; i < effects->effect_count; i++)
        changing |= effects->list[i].gain | effects->list[i].lose;
    return changing;
}

// Those of a group who have the attribute when the night begins.
static uint16_t born_with(const NightModel *model, int group, int attribute) {
    return model->effects.house_rules >> attribute & 1
               ? UINT16_MAX
               : model->attributes.born_with[group][attribute];
}

// Whether the effect could ever change a moment of one of this group.
static bool may_reach(const NightModel *model, const Effect *effect, int group) {
    bool is_borne[GROUP_COUNT];
    for (int i = 0; i < GROUP_COUNT; i++)
        is_borne[i] =
            born_with(model, i, effect->attribute) || find_changing(model) >> effect->attribute & 1;
    is_borne[SQUAD] |= model->effects.attributes[effect->attribute].is_on_a_weapon;
    return (effect->whom & (FOR_SELF | FOR_FRIENDS | FOR_OTHER) && is_borne[group]) ||
           (effect->whom & (FOR_OTHER | FOR_ENEMIES) && is_borne[!group]);
}

static bool always_holds(const Effect *effect) {
    return !effect->condition_count && !effect->uses && !effect->lowest_face;
}

// Folds an effect on the squad into a set or a number, if it has one of the shapes that the rules
// have a quicker way to play, and nothing about it is counted or can change.
static bool fold_effect(NightModel *model, const Effect *effect, int moment) {
    Attributes *attributes = &model->attributes;
    const AttributeInPlay *attribute = &model->effects.attributes[effect->attribute];
    const OwnVerbs *verbs = &attributes->own_verbs[effect->place];
    bool has_one_verb = node_count(effect->source) == 1 + (node_at(effect->source, "for") != NULL);
    if (!has_one_verb || attribute->row >= 0 || attribute->is_on_a_weapon ||
        find_changing(model) >> effect->attribute & 1)
        return false;
    uint16_t bearers = born_with(model, SQUAD, effect->attribute);
    if (moment < REACTION_COUNT && verbs->taken == 2 && effect->whom == FOR_SELF) {
        attributes->takes_pass_2[moment] |= bearers;
        return true;
    }
    if (LEADERS_TESTS >> moment & 1 && verbs->lends_die &&
        effect->whom == (FOR_SELF | FOR_FRIENDS) && !attributes->lends_die[moment]) {
        attributes->lends_die[moment] = bearers;
        return true;
    }
    return moment == AT_MELEE && effect->dice && effect->whom == FOR_SELF;
}

// The dice that a squaddie always adds at a moment, as he begins the night.
static int usual_dice(const NightModel *model, int moment, int man) {
    int dice = 0;
    FOR_EACH_EFFECT (effect, &model->effects, moment)
        if (always_holds(effect) && effect->whom & FOR_SELF &&
            born_with(model, SQUAD, effect->attribute) >> man & 1)
            dice += effect->dice;
    return dice < -MAX_MELEE_DICE ? -MAX_MELEE_DICE : dice > MAX_MELEE_DICE ? MAX_MELEE_DICE : dice;
}

void fold_effects(NightModel *model) {
    Effects *effects = &model->effects;
    Attributes *attributes = &model->attributes;
    for (int i = 0; i < effects->attribute_count; i++) {
        attributes->on_gear |=
            (AttributeBits) !!(attributes->on_items[i] & model->items.of_kind[GEAR]) << i;
        attributes->needs_notes |= effects->attributes[i].is_on_a_weapon;
    }
    effects->changes_attributes |= attributes->on_gear != 0;
    for (int moment = 0; moment < MOMENT_COUNT; moment++)
        FOR_EACH_EFFECT (effect, effects, moment) {
            attributes->own_verbs[effect->place] = read_own_verbs(effect->source);
            attributes->needs_notes |= effect->condition_count > 0;
            if (may_reach(model, effect, SQUAD) && !fold_effect(model, effect, moment))
                attributes->in_full[SQUAD] |= 1U << moment;
            if (may_reach(model, effect, PACK))
                attributes->in_full[PACK] |= 1U << moment;
        }
    for (int man = 0; man < model->squad.count; man++) {
        int melee_dice = usual_dice(model, AT_MELEE, man),
            hotwire_dice = 2 + usual_dice(model, AT_HOTWIRE, man);
        attributes->melee_dice.at[man] = (uint8_t)melee_dice;
        attributes->brawlers |= (uint16_t)((melee_dice > 0) << man);
        attributes->no_mechanics |=
            (uint16_t)((hotwire_dice < 2 && model->tables.items.passes_to_hotwire == 2) << man);
    }
}
