// `game: encounter`: from checked settings to the model that its rules play.
#include "games/encounter/counts.h"
#include "games/encounter/settings.h"

typedef struct {
    const Node *root;
    Encounter *encounter;
    Arena *arena;
} Builder;

static void set_planes(uint32_t planes[NUMBER_PLANES], uint32_t figure, int value) {
    for (int i = 0; i < NUMBER_PLANES; i++)
        planes[i] |= (value >> i & 1) ? figure : 0;
}

// `entry` is a listed figure or a row of a class list. `number` tells copies apart, if not 0.
static void add_figure(Builder *builder, int side, const Node *entry, int number,
                       uint32_t attributes) {
    Encounter *encounter = builder->encounter;
    FightRules *rules = &encounter->rules;
    int index = encounter->figure_count++;
    uint32_t figure = 1U << index;
    int targets = targets_of(builder->root, entry);
    encounter->side[side] |= figure;
    rules->sides[side].most_figures++;
    rules->most_targets = targets > rules->most_targets ? targets : rules->most_targets;
    set_planes(encounter->rep, figure, number_at(entry, "rep"));
    set_planes(encounter->targets, figure, targets);
    for (int i = 0; i < ATTRIBUTE_COUNT; i++)
        encounter->with[i] |= (attributes >> i & 1) ? figure : 0;
    encounter->melee_weapon |= number_at(entry, "melee_weapon") ? figure : 0;
    encounter->named_leaders |= number_at(entry, "leader") ? figure : 0;
    encounter->stars |= number_at(entry, "star") ? figure : 0;
    rules->has_stars = encounter->stars;
    if (number_at(entry, "else_on"))
        encounter->footnotes[encounter->footnote_count++] =
            (Footnote){index, number_at(entry, "else_on"), number_at(entry, "else_rep")};

    const char *name =
        number ? arena_format(builder->arena, "%s#%d", entry->key, number) : entry->key;
    rules->names[index] = arena_format(builder->arena, "%s.%s", rules->sides[side].name, name);
}

static void add_side(Builder *builder, int side, const Node *entry) {
    Encounter *encounter = builder->encounter;
    const Node *class = node_nth(node_at(builder->root, "classes"), number_at(entry, "class"));
    read_tactics(&encounter->rules, side, entry);
    encounter->cover[side] = number_at(entry, "cover");
    encounter->leavers[side] = number_at(class, "leavers");

    FOR_EACH_CHILD (figure, node_at(entry, "figures"))
        for (int count = number_at(figure, "count"), i = 1; i <= count; i++)
            add_figure(builder, side, figure, count > 1 ? i : 0, set_at(figure, "attributes"));
    const Node *list = node_at(class, "list");
    int size = number_at(entry, "size"), last = node_count(list) - 1;
    for (int i = 0; i < size; i++)
        add_figure(builder, side, node_nth(list, i < last ? i : last),
                   i >= last && size > last + 1 ? i - last + 1 : 0, default_attribute(class));
    encounter->untrained |= number_at(class, "untrained") ? encounter->side[side] : 0;
}

static void build(const Node *root, void *model, Layout *layout) {
    Encounter *encounter = model;
    encounter->rules = read_fight_rulings(node_at(root, "rulings"));
    encounter->rules.advantage = number_at(root, "advantage");
    Builder builder = {root, encounter, layout->arena};
    for (int side = 0; side < 2; side++)
        add_side(&builder, side, node_nth(node_at(root, "sides"), side));
    declare_encounter_counts(encounter, layout);
}

DECLARE_PER_ISA(Kernel, play_encounter);
DECLARE_PER_ISA(Kernel, play_wide_encounter);

static Kernel *kernel(const void *model, Isa isa) {
    static Kernel *const usual[ISA_COUNT] = BY_ISA(play_encounter);
    static Kernel *const wide[ISA_COUNT] = BY_ISA(play_wide_encounter);
    return (((const Encounter *)model)->figure_count > 16 ? wide : usual)[isa];
}

const Game encounter_game = {
    .name = "encounter",
    .about = "One Chain Reaction fight between two bands",
    .revision = 1,
    .usual_trials = 1000000,
    .batch_trials = 16384,
    .settings = {.type = SETTING_GROUP, .fields = encounter_settings},
    .bands = {"sides.*.figures", "sides.*.figures"},
    .prepare = prepare_encounter,
    .validate = validate_encounter,
    .model_size = sizeof(Encounter),
    .build = build,
    .kernel = kernel,
    .fold = fold_encounter_counts,
};
