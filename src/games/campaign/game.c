// `game: campaign`: from checked settings to the model that its rules play.
#include "base/text.h"
#include "games/campaign/load/counts.h"
#include "games/campaign/load/settings.h"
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
    set_word(&model->classes.attribute, index, default_attribute(class));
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

static void build_tables(CampaignModel *model, const Node *root) {
    const Node *tables = node_at(root, "tables");
    model->pef_rep = number_at(tables, "pef_rep");
    model->leaderless_rep = number_at(tables, "leaderless_rep");
    model->how_many = read_how_many(node_at(tables, "how_many"));
    int roll = 1;
    FOR_EACH_CHILD (attribute, node_at(tables, "attributes"))
        set_word(&model->random_attribute, roll++, 1U << attribute->number);
    roll = 1;
    FOR_EACH_CHILD (row, node_at(tables, "individuals"))
        for (; roll <= number_at(row, "up_to"); roll++)
            set_profile(&model->individuals, roll, root, row);
    FOR_EACH_CHILD (class, node_at(root, "classes"))
        add_class(model, root, class);
}

static void add_member(CampaignModel *model, const Node *root, const Node *entry,
                       const char *name) {
    uint32_t attributes = set_at(entry, "attributes"), random = 1U << ATTRIBUTE_COUNT;
    model->rules.names[model->band.listed] = name;
    model->rules.has_stars |= number_at(entry, "star");
    model->band.members[model->band.listed++] = (Member){
        .rep = number_at(entry, "rep"),
        .targets = targets_of(root, entry),
        .weapon =
            same_name(text_at(entry, "weapon"), "random") ? ROLLED : number_at(entry, "weapon") + 1,
        .attributes = (int)(attributes & ~random),
        .has_class_attribute = !node_at(entry, "attributes"),
        .rolls_attribute = attributes & random,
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
    *rules = read_fight_rulings(node_at(root, "rulings"));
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

static void build(const Node *root, void *memory, Layout *layout) {
    CampaignModel *model = memory;
    build_sides(model, root, layout->arena);
    build_tables(model, root);

    const Node *plan = node_at(root, "plan"), *clues = node_at(root, "clues");
    model->plan.is_random = number_at(plan, "style");
    model->plan.encounter = (Kind)number_at(plan, "encounter");
    model->plan.chill_when_short = number_at(plan, "chill_when_short");
    model->plan.goes_to_target = number_at(plan, "go_to_target");
    model->plan.further_interaction = (Further)number_at(plan, "further_interaction");
    model->plan.replacements = (Source)number_at(plan, "replacements");

    model->clues.at_start = number_at(clues, "at_start");
    model->clues.most = number_at(clues, "most");
    model->clues.target = (Kind)number_at(clues, "target");
    model->clues.worth = number_at(clues, "worth");

    const Node *rulings = node_at(root, "rulings");
    model->rulings.contacts_from_class_table = number_at(rulings, "contacts");
    model->rulings.contact_figures = (Source)number_at(rulings, "contact_figures");
    model->rulings.replacements_when_short = number_at(rulings, "replacements");
    model->rulings.replaces_whole_band = number_at(rulings, "nobody_left");
    model->rulings.max_rep = number_at(rulings, "max_rep");
    model->rulings.max_encounters = number_at(rulings, "max_encounters");
    declare_campaign_counts(model, layout);
}

DECLARE_PER_ISA(Kernel, play_campaign);

static Kernel *kernel(const void *model, Isa isa) {
    static Kernel *const builds[ISA_COUNT] = BY_ISA(play_campaign);
    (void)model;
    return builds[isa];
}

const Game campaign_game = {
    .name = "campaign",
    .about = "A whole Chain Reaction campaign: one band, encounter after encounter",
    .revision = 2,
    .usual_trials = 1000000,
    .batch_trials = 2048,
    .settings = {.type = SETTING_GROUP, .fields = campaign_settings},
    .bands = {"band.figures", "enemy.figures"},
    .prepare = prepare_campaign,
    .validate = validate_campaign,
    .model_size = sizeof(CampaignModel),
    .build = build,
    .kernel = kernel,
    .fold = fold_campaign_counts,
};
