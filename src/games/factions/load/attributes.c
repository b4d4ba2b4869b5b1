#include "games/factions/load/attributes.h"

#include "base/text.h"
#include "effects/load.h"
#include "effects/written.h"
#include "games/factions/load/roster.h"
#include "games/factions/rules/kits.h"

#include <string.h>

// A weapon's keys that give or take the attribute of the same name, with any number as its X.
static const char *const trait_keys[] = {"aim",   "area",      "bladed",       "cqb",
                                         "fast",  "irradiate", "one_and_done", "slow",
                                         "storm", "unwieldy",  "wind_up"};

static void set_named(const Node *root, const char *name, bool has, int x, Named *named) {
    const Node *attributes = node_at(root, "attributes");
    if (!strcmp(name, "bladed") && number_at(root, "rulings.bladed"))
        name = "bladed_bonus_die";
    int place = node_index(attributes, name);
    if (place >= 0) {
        named->has[place] = has;
        named->x[place] = (int8_t)x;
    }
}

void add_named(const Node *root, const Node *entry, Named *named) {
    FOR_EACH_CHILD (name, node_at(entry, "attributes"))
        set_named(root, name->text, true, 1, named);
    FOR_EACH_CHILD (x, node_at(entry, "x_of"))
        named->x[node_index(node_at(root, "attributes"), x->key)] = (int8_t)x->number;
    FOR_EACH_CHILD (key, entry)
        for (int i = 0; i < COUNT_OF(trait_keys); i++)
            if (!strcmp(key->key, trait_keys[i]))
                set_named(root, key->key, key->number, key->number, named);
    const Node *critical = node_at(entry, "critical"), *x = node_at(entry, "critical_x");
    if (critical && critical->number >= 0)
        set_named(root, critical->text, true, x ? x->number : 1, named);
    if (number_at(entry, "rank") == LEADER)
        set_named(root, "natural_leader", true, 1, named);
}

void field_named(const Node *root, const Node *entry, bool *marks) {
    Named named = {0};
    add_named(root, entry, &named);
    for (int i = 0; i < MAX_ENTRIES; i++)
        marks[i] |= named.has[i];
}

// Any chem may be found by Rummaging.
static void field(const Node *root, Fielded *fielded) {
    const Node *weapons = node_at(root, "weapons");
    field_named(root, node_nth(weapons, number_at(root, "rules.makeshift")), fielded->on_a_weapon);
    FOR_EACH_CHILD (chem, node_at(root, "chems"))
        field_attributes(fielded->on_a_figure, node_at(chem, "effect"));
    FOR_EACH_CHILD (side, node_at(root, "sides"))
        FOR_EACH_CHILD (model, node_at(side, "models")) {
            if (!number_at(model, "count"))
                continue;
            field_named(root, class_of(root, model), fielded->on_a_figure);
            field_named(root, model, fielded->on_a_figure);
            FOR_EACH_CHILD (name, node_at(model, "weapons"))
                field_named(root, node_nth(weapons, name->number), fielded->on_a_weapon);
        }
}

// The printed traits and perks are too many to try on every model, and most fit only some.
static bool is_worth_trying(const Setting *setting, const Node *attribute) {
    if (!strcmp(setting->key, "critical"))
        return node_at(attribute, "critical");
    return !setting->list_of || (!is_printed(attribute) && count_written(attribute));
}

const Vocabulary factions_vocabulary = {factions_moments, factions_facts, D10, field,
                                        is_worth_trying};

Holdings holdings_of(const Effects *effects, const Named *named) {
    Holdings holdings = {0};
    for (int i = 0; i < effects->attribute_count; i++) {
        int place = effects->attributes[i].defined_at;
        bool has = place >= 0 && named->has[place];
        holdings.has |= (AttributeBits)has << i;
        holdings.x[i] = (int8_t)(has ? named->x[place] : 1);
    }
    return holdings;
}

// The stages of an attack in which a written effect has work to do.
static Bits stages_of(const Node *source) {
    static const char *const later[] = {"harm",      "injuries", "fatigue",
                                        "flush_out", "push",     "resist"};
    Bits stages =
        node_at(source, "damage") || node_at(source, "endurance") ? bit(BEFORE_THE_TABLE) : 0;
    for (int i = 0; i < COUNT_OF(later); i++)
        stages |= node_at(source, later[i]) ? bit(AFTER_THE_TABLE) : 0;
    return stages | (node_at(source, "change") ? bit(ON_THE_RESULT) : 0);
}

static Stage stage_of(const Node *source, int moment) {
    if (moment == AT_SHOOTING || moment == AT_BRAWL)
        return ON_THE_POOL;
    Bits stages = stages_of(source);
    if (moment == AT_CONFUSION && !stages)
        return ON_THE_POOL;
    return stages                                               ? (Stage)first_in(stages)
           : node_at(source, "after") || node_at(source, "hit") ? AFTER_THE_TABLE
                                                                : BEFORE_THE_TABLE;
}

static void load_conditions(Verbs *verbs, const Effect *effect) {
    verbs->is_simple = effect->whom == FOR_SELF && !effect->uses && !effect->ignore_count &&
                       verbs->per <= PER_X && !verbs->harm_to_friend;
    for (const FactCheck *one = effect->conditions;
         one < effect->conditions + effect->condition_count; one++) {
        if (is_attack_fact(*one, verbs->moment))
            *(one->must_hold ? &verbs->needed_facts : &verbs->forbidden_facts) |= bit(one->fact);
        else if (one->fact != HAS_ATTRIBUTE || one->argument != NOT_IN_PLAY || one->must_hold)
            verbs->is_simple = false;
    }
}

static Verbs read_verbs(const Effect *effect, int moment) {
    const Node *source = effect->source, *resist = node_at(source, "resist");
    const Node *resist_dice = node_at(source, "resist_dice");
    Verbs verbs = {
        .moment = moment,
        .stage = stage_of(source, moment),
        .per = node_at(source, "per") ? (Per)(PER_X + number_at(source, "per")) : ONCE,
        .rolls_each = node_at(source, "each_over"),
        .resist_dice = !resist       ? 0
                       : resist_dice ? resist_dice->number
                                     : 2,
        .against = (Stat)(resist ? resist->number : number_at(source, "each_over")),
        .on_results = set_at(source, "after"),
        .bonus_dice = number_at(source, "bonus_dice"),
        .luck = number_at(source, "luck"),
        .bonus_needs_strength = number_at(source, "bonus_needs_strength"),
        .damage = number_at(source, "damage"),
        .endurance = number_at(source, "endurance"),
        .harm = number_at(source, "harm"),
        .injuries = number_at(source, "injuries"),
        .fatigue = number_at(source, "fatigue"),
        .excess_injures = number_at(source, "excess_injures"),
        .hits_target = moment >= AT_DAMAGE && moment <= AT_WOUNDED &&
                       (effect->hit & (moment == AT_WOUNDED ? HIT_SELF : HIT_OTHER)),
        .lasts_a_turn = number_at(source, "lasts"),
        .flush_out = number_at(source, "flush_out"),
        .push = number_at(source, "push"),
        .around = number_at(source, "around"),
        .harm_to_friend = number_at(source, "harm_to_friend"),
        .inches = number_at(source, "inches"),
    };
    for (int i = 0; moment == AT_ALL_TIMES && i < STANDING_VERBS; i++)
        verbs.standing[i] = number_at(source, standing_verbs[i].key);
    verbs.does_more = effect->has_numbers || effect->reroll || effect->hit || stages_of(source) ||
                      verbs.bonus_dice || verbs.luck || verbs.bonus_needs_strength ||
                      verbs.harm_to_friend || verbs.inches;
    load_conditions(&verbs, effect);
    return verbs;
}

// What a chem is for, and how much of that it does, follow from its attribute's effects.
static void find_purpose(const Factions *factions, Chem *chem) {
    bool is_for_attack = false;
    for (int i = 0; i < factions->effects.effect_count; i++) {
        const Verbs *verbs = &factions->verbs[i];
        if (factions->effects.list[i].attribute != chem->attribute)
            continue;
        is_for_attack |= verbs->moment >= AT_SHOOTING && verbs->moment <= AT_CRITICAL;
        chem->lasts_a_turn |= verbs->lasts_a_turn;
        const int amounts[] = {[FOR_RADIATION] = verbs->standing[NO_RADIATION],
                               [FOR_CONTROL] = verbs->standing[MORE_CONTROL_AREA],
                               [FOR_HARM] = verbs->moment == AT_DOSE ? -verbs->harm : 0,
                               [FOR_FATIGUE] = verbs->moment == AT_DOSE ? -verbs->fatigue : 0};
        for (int purpose = 0; purpose < COUNT_OF(amounts); purpose++)
            if (amounts[purpose] > 0) {
                chem->purpose = (Purpose)purpose;
                chem->amount = amounts[purpose] * (verbs->per == PER_X ? chem->x : 1);
            }
    }
    chem->purpose = is_for_attack ? FOR_ATTACK : chem->purpose;
}

void load_attributes(Factions *factions, const Vocabulary *vocabulary, const Node *root) {
    Effects *effects = &factions->effects;
    load_effects(effects, vocabulary, root);
    for (int slots = 0, moment = 0; moment < MOMENT_COUNT; moment++)
        FOR_EACH_EFFECT (effect, effects, moment) {
            factions->verbs[effect->place] = read_verbs(effect, moment);
            factions->verbs[effect->place].use_slot = effect->uses ? slots++ : 0;
        }
    factions->every_effect = kit_for(factions, ~(AttributeBits)0);
    FOR_EACH_CHILD (entry, node_at(root, "chems")) {
        Chem *chem = &factions->chems[factions->chem_count++];
        *chem = (Chem){.attribute = place_in_play(effects, number_at(entry, "effect")),
                       .x = number_at(entry, "amount"),
                       .cost = number_at(entry, "cost"),
                       .is_rare = number_at(entry, "rare"),
                       .name = entry->key};
        find_purpose(factions, chem);
    }
}

static const char *fault_in(const Node *source, int moment) {
    Bits stages = stages_of(source);
    bool is_of_damage = moment >= AT_DAMAGE && moment <= AT_WOUNDED;
    if (is_of_damage && (stages & (stages - 1)))
        return "has verbs for different steps of an attack. Give damage and endurance, change, and "
               "the rest each an effect of their own, in a list";
    if (is_of_damage && node_at(source, "after") && (stages & bit(BEFORE_THE_TABLE)))
        return "changes the Damage table, so it cannot wait for that table's result. Leave out "
               "'after'";
    if (node_at(source, "resist") && node_at(source, "each_over"))
        return "takes resist or each_over, but not both";
    if (node_at(source, "resist_dice") && !node_at(source, "resist"))
        return "has resist_dice, so it needs resist: the statistic that is tested";
    if (node_at(source, "on_a") && (node_at(source, "ignore") || node_at(source, "inches")))
        return "cannot have on_a with ignore or inches, which a player must know of beforehand";
    if ((moment == AT_SHOOTING || moment == AT_BRAWL) && (set_at(source, "hit") & HIT_OTHER))
        return "cannot hit the target before the roll. Write that under damage";
    if (moment == AT_CONFUSION && node_at(source, "change") &&
        (node_at(source, "dice") || node_at(source, "stat") || node_at(source, "luck") ||
         node_at(source, "reroll")))
        return "changes both the dice and the result. Give each an effect of its own, in a list";
    return NULL;
}

static void validate_effects(const Node *definitions, Problems *problems) {
    FOR_EACH_CHILD (definition, definitions)
        FOR_EACH_WRITTEN (source, moment, definition) {
            const char *fault = fault_in(source, (int)(moment->setting - factions_moments));
            if (fault)
                mistake(problems, source->at, "this effect of '%s' at %s %s.", definition->key,
                        moment->key, fault);
        }
}

// Its own keys, and those of its class.
static void validate_x(const Node *root, const Node *class, const Node *entry, Problems *problems) {
    if (!node_at(entry, "x_of"))
        return;
    Named named = {0};
    add_named(root, class, &named);
    add_named(root, entry, &named);
    FOR_EACH_CHILD (x, node_at(entry, "x_of"))
        if (!named.has[node_index(node_at(root, "attributes"), x->key)] && x->author == BY_USER &&
            !node_at(entry, x->key))
            warning(problems, x->key_at, "'%s' has an X for '%s', but not that attribute.",
                    entry->key, x->key);
}

void validate_factions_effects(const Node *root, Problems *problems) {
    const Node *attributes = node_at(root, "attributes");
    validate_effects(attributes, problems);
    validate_effects(node_at(root, "house_rules"), problems);
    FOR_EACH_CHILD (class, node_at(root, "classes"))
        validate_x(root, NULL, class, problems);
    FOR_EACH_CHILD (side, node_at(root, "sides"))
        FOR_EACH_CHILD (model, node_at(side, "models"))
            validate_x(root, class_of(root, model), model, problems);
    FOR_EACH_CHILD (weapon, node_at(root, "weapons")) {
        validate_x(root, NULL, weapon, problems);
        FOR_EACH_CHILD (key, weapon)
            if (key->number && key->author == BY_USER &&
                find_name(key->key, trait_keys, COUNT_OF(trait_keys)) >= 0 &&
                !node_entry(attributes, key->key))
                mistake(problems, key->key_at, "weapon '%s' has %s, but that attribute is removed.",
                        weapon->key, key->key);
    }
}
