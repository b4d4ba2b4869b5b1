#include "effects/load.h"

#include "base/text.h"
#include "effects/summary.h"
#include "effects/written.h"

#include <string.h>

typedef struct {
    Effects *effects;
    const Vocabulary *vocabulary;
    const Node *root;
    const Node *definitions[MAX_IN_PLAY];
} Loader;

static bool is_counted(const Node *definition) {
    return !is_printed(definition) && count_written(definition);
}

int counted_names(const Node *root, const char **names) {
    int count = 0;
    for (int rules = 0; rules < 2; rules++)
        FOR_EACH_CHILD (definition, node_at(root, rules ? "house_rules" : "attributes"))
            if (is_counted(definition))
                names[count++] = definition->key;
    return count;
}

const char *describe_unused(const Vocabulary *vocabulary, const Node *root, Arena *arena) {
    enum { MOST_NAMED = 6 };
    const char *counted[MAX_ENTRIES + MAX_IN_PLAY];
    if (!counted_names(root, counted))
        return "";
    Fielded fielded;
    find_fielded(vocabulary, root, &fielded);
    const char *names = "";
    int place = 0, count = 0;
    FOR_EACH_CHILD (attribute, node_at(root, "attributes"))
        if (!is_fielded(&fielded, place++) && is_counted(attribute) && count++ < MOST_NAMED)
            names = arena_format(arena, "%s%s%s", names, *names ? ", " : "", attribute->key);
    if (count > MOST_NAMED)
        names = arena_format(arena, "%s and %d more", names, count - MOST_NAMED);
    return count ? arena_format(arena, "Defined, but given to nobody: %s.\n", names) : "";
}

int place_in_play(const Effects *effects, int defined_at) {
    for (int i = 0; i < effects->attribute_count && defined_at >= 0; i++)
        if (effects->attributes[i].defined_at == defined_at)
            return i;
    return NOT_IN_PLAY;
}

AttributeBits attribute_bits(const Effects *effects, const Node *names) {
    bool named[MAX_ENTRIES] = {false};
    field_attributes(named, names);
    AttributeBits bits = 0;
    for (int i = 0; i < effects->attribute_count; i++)
        if (effects->attributes[i].defined_at >= 0 && named[effects->attributes[i].defined_at])
            bits |= (AttributeBits)1 << i;
    return bits;
}

static void bring_into_play(Loader *loader, const Node *definition, AttributeInPlay attribute) {
    Effects *effects = loader->effects;
    attribute.name = definition->key;
    if (attribute.defined_at < 0)
        effects->house_rules |= (AttributeBits)1 << effects->attribute_count;
    if (attribute.is_on_a_weapon)
        effects->on_weapons |= (AttributeBits)1 << effects->attribute_count;
    effects->is_counted |= attribute.row >= 0;
    loader->definitions[effects->attribute_count] = definition;
    effects->attributes[effects->attribute_count++] = attribute;
}

static void load_attributes(Loader *loader) {
    Fielded fielded;
    find_fielded(loader->vocabulary, loader->root, &fielded);
    int place = 0, rows = 0;
    FOR_EACH_CHILD (attribute, node_at(loader->root, "attributes")) {
        int row = is_counted(attribute) ? rows++ : -1;
        if (is_fielded(&fielded, place))
            bring_into_play(loader, attribute,
                            (AttributeInPlay){NULL, place, row, fielded.on_a_weapon[place]});
        place++;
    }
    FOR_EACH_CHILD (rule, node_at(loader->root, "house_rules"))
        bring_into_play(loader, rule, (AttributeInPlay){NULL, -1, is_counted(rule) ? rows++ : -1});
}

static void load_facts(const Loader *loader, const Node *list, bool must_hold, FactCheck *facts,
                       int *count) {
    FOR_EACH_CHILD (item, list) {
        FactCheck *fact = &facts[(*count)++];
        read_fact(loader->vocabulary, loader->root, item->text, fact);
        fact->must_hold = must_hold;
        if (fact->fact == HAS_ATTRIBUTE)
            fact->argument = place_in_play(loader->effects, fact->argument);
    }
}

static void load_conditions(const Loader *loader, Effect *effect, const Node *source) {
    Effects *effects = loader->effects;
    effect->whom = set_at(source, "for") ? (int)set_at(source, "for") : FOR_SELF;
    effect->within = number_at(source, "within");
    load_facts(loader, node_at(source, "if"), true, effect->conditions, &effect->condition_count);
    load_facts(loader, node_at(source, "unless"), false, effect->conditions,
               &effect->condition_count);
    int lowest = 0, highest = 0;
    if (node_at(source, "on_a"))
        read_faces(text_at(source, "on_a"), loader->vocabulary->die_sides, &lowest, &highest);
    effect->lowest_face = (int16_t)lowest;
    effect->highest_face = (int16_t)highest;
    effect->uses = number_at(source, "uses");
    const AttributeInPlay *attribute = &effects->attributes[effect->attribute];
    effect->row = attribute->row;
    effect->is_simply_held =
        effect->whom == FOR_SELF && !effect->condition_count && !attribute->is_on_a_weapon;
    effect->is_bare =
        effect->is_simply_held && !effect->uses && !effect->lowest_face && effect->row < 0;
    if (!effect->uses)
        return;
    while ((effect->uses - 1) >> effect->use_planes)
        effect->use_planes++;
    effect->used_up = effects->use_set_count;
    effects->use_set_count += 1 + effect->use_planes;
}

static void load_verbs(const Loader *loader, Effect *effect, const Node *source,
                       const char *moment) {
    effect->dice = number_at(source, "dice");
    effect->rep = number_at(source, "rep") + number_at(source, "stat");
    effect->score = number_at(source, "score");
    effect->has_numbers = effect->dice || effect->rep || effect->score;
    effect->reroll =
        node_at(source, "reroll") ? REROLL_FAILED + number_at(source, "reroll") : NO_REROLL;
    load_facts(loader, node_at(source, "ignore"), true, effect->ignores, &effect->ignore_count);
    FOR_EACH_CHILD (result, node_at(source, "change")) {
        int from =
            find_name(result->key, result->setting->choices, setting_choice_count(result->setting));
        if (from != result->number)
            effect->changes[effect->change_count++] = (Change){from, result->number};
    }
    effect->hit = (int)set_at(source, "hit");
    effect->gain = attribute_bits(loader->effects, node_at(source, "gain"));
    effect->lose = attribute_bits(loader->effects, node_at(source, "lose"));
    effect->has_consequences = effect->hit || effect->gain || effect->lose;
    // A figure that falls has no use for an attribute.
    effect->receiver = node_at(source, "to")      ? (Receiver)number_at(source, "to")
                       : !strcmp(moment, "falls") ? TO_BEARER
                                                  : TO_SELF;
}

static void load_moment(const Loader *loader, int moment, const char *name) {
    Effects *effects = loader->effects;
    effects->moments[moment].first = (uint32_t)(sizeof(Effect) * (size_t)effects->effect_count);
    for (int attribute = 0; attribute < effects->attribute_count; attribute++) {
        const Node *written = node_at(loader->definitions[attribute], name);
        for (const Node *source = first_written(written); source;
             source = next_written(written, source)) {
            Effect *effect = &effects->list[effects->effect_count];
            effect->place = effects->effect_count++;
            effect->attribute = attribute;
            effect->source = source;
            load_conditions(loader, effect, source);
            load_verbs(loader, effect, source, name);
        }
    }
    effects->moments[moment].end = (uint32_t)(sizeof(Effect) * (size_t)effects->effect_count);
    summarise_moment(effects, moment, loader->vocabulary->quick_facts);
}

void load_effects(Effects *effects, const Vocabulary *vocabulary, const Node *root) {
    Loader loader = {effects, vocabulary, root};
    load_attributes(&loader);
    effects->use_set_count = 1;
    const Setting *moments[MAX_FIELDS];
    int count = setting_fields(&(Setting){.fields = vocabulary->moments}, moments);
    for (int moment = 0; moment < count; moment++)
        load_moment(&loader, moment, moments[moment]->key);
}
