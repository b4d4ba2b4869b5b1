#include "games/campaign/load/build.h"

#include "base/text.h"
#include "effects/load.h"
#include "games/campaign/load/counts.h"
#include "games/campaign/load/settings.h"
#include "games/campaign/load/vocabulary.h"
#include "games/counts.h"
#include "games/encounter/load/settings.h"

static void set_profile(ProfileTable *table, int index, const Node *root, const Node *entry) {
    table->rep.at[index] = (uint8_t)number_at(entry, "rep");
    table->targets.at[index] = (uint8_t)targets_of(root, entry);
    table->weapon.at[index] = (uint8_t)(number_at(entry, "weapon") + 1);
}

static void add_to_column(WordTable planes[NUMBER_PLANES], int class, int figure, int value) {
    for (int i = 0; i < NUMBER_PLANES; i++)
        set_word(&planes[i], class, word_at(&planes[i], class) | (value >> i & 1U) << figure);
}

static void add_class(CampaignModel *model, const Node *root, const Node *class) {
    int index = model->classes.count++, face = 0;
    model->classes.leavers.at[index] = (uint8_t)number_at(class, "leavers");
    model->classes.untrained.at[index] = (uint8_t)number_at(class, "untrained");
    FOR_EACH_ATTRIBUTE (attribute, attribute_bits(&model->rules.effects, class_attributes(class)))
        model->classes.with[attribute] |= 1U << index;
    const Node *row = node_first(node_at(class, "list"));
    for (int place = 0; place < MAX_CONTACT; place++, row = row->next ? row->next : row) {
        ListRow *list_row = &model->classes.list[place];
        set_profile(&list_row->profile, index, root, row);
        list_row->else_on.at[index] = (uint8_t)number_at(row, "else_on");
        list_row->else_rep.at[index] = (uint8_t)number_at(row, "else_rep");
        add_to_column(model->classes.rep, index, MAX_BAND + place, number_at(row, "rep"));
        add_to_column(model->classes.targets, index, MAX_BAND + place, targets_of(root, row));
    }
    FOR_EACH_CHILD (met, node_entry(node_at(root, "tables.who"), class->key))
        model->classes.meets[face++].at[index] = (uint8_t)met->number;
}

// A list of numbers or choices, whose first is for this roll.
static ByteTable by_roll(const Node *tables, const char *name, int roll) {
    ByteTable table = {0};
    FOR_EACH_CHILD (item, node_at(tables, name))
        table.at[roll++] = (uint8_t)item->number;
    return table;
}

static void build_tables(CampaignModel *model, const Node *root) {
    const Node *tables = node_at(root, "tables");
    model->tables.pef = (PefTable){number_at(tables, "pef_rep"), number_at(tables, "pef_dice"),
                                   number_at(tables, "wary_pef_dice")};
    model->tables.involuntary = by_roll(tables, "involuntary", 1);
    model->tables.confrontation = by_roll(tables, "confrontation", 1);
    model->tables.pefs_in_a_fight = by_roll(tables, "pefs_in_a_fight", 1);
    model->tables.pefs_at_peace = by_roll(tables, "pefs_at_peace", 1);
    model->tables.how_many = read_how_many(node_at(tables, "how_many"));
    model->tables.replacements[0] = by_roll(tables, "replacements_over_half", 0);
    model->tables.replacements[1] = by_roll(tables, "replacements_otherwise", 0);
    model->tables.half_strength = number_at(tables, "half_strength");
    model->tables.leaderless_rep = number_at(tables, "leaderless_rep");
    model->tables.lowest_rep = number_at(tables, "lowest_rep");
    model->tables.clue_dice = number_at(tables, "clue_dice");
    model->tables.interaction_dice = number_at(tables, "interaction_dice");
    model->tables.recovery_dice = number_at(tables, "recovery_dice");
    model->tables.morale_dice = number_at(tables, "morale_dice");
    model->tables.victor_dice = number_at(tables, "victor_dice");
    int roll = 1;
    FOR_EACH_CHILD (attribute, node_at(tables, "attributes"))
        model->tables.random_attribute.at[roll++] =
            (uint8_t)place_in_play(&model->rules.effects, attribute->number);
    roll = 1;
    FOR_EACH_CHILD (row, node_at(tables, "individuals"))
        for (; roll <= number_at(row, "up_to"); roll++)
            set_profile(&model->tables.individuals, roll, root, row);
    FOR_EACH_CHILD (class, node_at(root, "classes"))
        add_class(model, root, class);
}

static void build_attributes(CampaignModel *model, const Node *root) {
    const Effects *effects = &model->rules.effects;
    for (int i = 0; i < effects->attribute_count; i++)
        model->figure_attributes |= (AttributeBits)1 << i & ~effects->house_rules;
    int place = 0;
    FOR_EACH_CHILD (weapon, node_at(root, "weapons")) {
        AttributeBits attributes = attribute_bits(effects, node_at(weapon, "attributes"));
        model->gun_attributes |= attributes;
        FOR_EACH_ATTRIBUTE (attribute, attributes)
            model->weapons_with[attribute] |= (uint64_t)1 << place;
        place++;
    }
    for (int moment = FIGHT_MOMENTS; moment < CAMPAIGN_MOMENTS; moment++)
        model->has_effects_between_fights |= has_effects(effects, moment);
}

static void add_member(CampaignModel *model, const Node *root, const Node *entry,
                       const char *name) {
    model->rules.names[model->band.listed] = name;
    model->rules.has_stars |= number_at(entry, "star");
    model->band.members[model->band.listed++] = (Member){
        .rep = number_at(entry, "rep"),
        .targets = targets_of(root, entry),
        .weapon =
            same_name(text_at(entry, "weapon"), "random") ? ROLLED : number_at(entry, "weapon") + 1,
        .attributes = attribute_bits(&model->rules.effects, node_at(entry, "attributes")),
        .has_class_attribute = !node_at(entry, "attributes"),
        .rolls_attribute = rolls_attribute(entry),
        .melee_weapon = number_at(entry, "melee_weapon"),
        .star = number_at(entry, "star"),
    };
}

static void build_band(CampaignModel *model, const Node *root, Arena *arena) {
    const Node *band = node_at(root, "band");
    add_member(model, root, node_at(band, "leader"), "leader");
    FOR_EACH_CHILD (figure, node_at(band, "figures"))
        for (int count = number_at(figure, "count"), i = 1; i <= count; i++)
            add_member(model, root, figure,
                       count > 1 ? arena_format(arena, "%s#%d", figure->key, i) : figure->key);
    int size = node_at(band, "size") ? number_at(band, "size") : model->band.listed;
    for (int place = model->band.listed; place < size; place++) {
        model->band.members[place].has_class_attribute = true;
        model->rules.names[place] = arena_format(arena, "grunt#%d", place + 1);
    }
    model->band.size = size;
    model->band.full_strength =
        node_at(band, "full_strength") ? number_at(band, "full_strength") : size;
}

static void build_sides(CampaignModel *model, const Node *root, Arena *arena) {
    FightRules *rules = &model->rules;
    read_fight_rules(rules, &campaign_vocabulary, root);
    for (int side = 0; side < 2; side++) {
        const Node *entry = node_at(root, side == BAND ? "band" : "enemy");
        read_tactics(rules, side, entry);
        rules->sides[side].most_figures = side == BAND ? MAX_BAND : MAX_CONTACT;
        model->class[side] = number_at(entry, "class");
        model->campaign_morale[side] = number_at(entry, "campaign_morale");
    }
    build_band(model, root, arena);
    for (int place = 0; place < MAX_CONTACT; place++)
        rules->names[MAX_BAND + place] = arena_format(arena, "contact#%d", place + 1);

    const Node *weapons = node_at(root, "weapons");
    const char **names = arena_alloc(arena, sizeof *names * (size_t)(1 + node_count(weapons)));
    model->weapon_names = names;
    *names = "unarmed";
    FOR_EACH_CHILD (weapon, weapons) {
        *++names = weapon->key;
        if (number_at(weapon, "targets") > rules->most_targets)
            rules->most_targets = number_at(weapon, "targets");
    }
    model->class_names = node_keys(arena, node_at(root, "classes"));
}

void build_campaign(const Node *root, void *model, Layout *layout) {
    CampaignModel *campaign = model;
    build_sides(campaign, root, layout->arena);
    build_tables(campaign, root);
    build_attributes(campaign, root);

    const Node *plan = node_at(root, "plan"), *clues = node_at(root, "clues");
    campaign->plan.is_random = number_at(plan, "style");
    campaign->plan.encounter = (Kind)number_at(plan, "encounter");
    campaign->plan.chill_when_short = number_at(plan, "chill_when_short");
    campaign->plan.goes_to_target = number_at(plan, "go_to_target");
    campaign->plan.further_interaction = (Further)number_at(plan, "further_interaction");
    campaign->plan.replacements = (Source)number_at(plan, "replacements");

    campaign->clues.at_start = number_at(clues, "at_start");
    campaign->clues.most = number_at(clues, "most");
    campaign->clues.target = (Kind)number_at(clues, "target");
    campaign->clues.worth = number_at(clues, "worth");

    const Node *rulings = node_at(root, "rulings");
    campaign->rulings.contacts_from_class_table = number_at(rulings, "contacts");
    campaign->rulings.contact_figures = (Source)number_at(rulings, "contact_figures");
    campaign->rulings.replacements_when_short = number_at(rulings, "replacements");
    campaign->rulings.replaces_whole_band = number_at(rulings, "nobody_left");
    campaign->rulings.max_rep = number_at(rulings, "max_rep");
    campaign->rulings.max_encounters = number_at(rulings, "max_encounters");
    declare_campaign_counts(campaign, layout);
    add_effect_counts(layout, &campaign->rules.effects, root);
}
