// From checked settings to the model that the rules play.
#include "effects/load.h"
#include "games/counts.h"
#include "games/encounter/load/bands.h"
#include "games/encounter/load/counts.h"
#include "games/encounter/load/settings.h"
#include "games/places.h"
#include "games/tabletop/load/settings.h"
#include "games/tabletop/load/vocabulary.h"

static Weapon read_weapon(const Effects *effects, const Node *root, const Node *name) {
    const Node *entry = name ? node_nth(node_at(root, "weapons"), name->number) : NULL;
    if (!entry)
        return (Weapon){.name = "no gun"};
    return (Weapon){number_at(entry, "targets"), number_at(entry, "range") * INCH + BASE,
                    number_at(entry, "blast") * INCH, entry->key,
                    attribute_bits(effects, node_at(entry, "attributes"))};
}

static Kit read_kit(const Effects *effects, const Node *root, const Node *entry) {
    return (Kit){
        .weapon = read_weapon(effects, root, node_at(entry, "weapon")),
        .grenade = read_weapon(effects, root, node_at(entry, "grenade")),
        .grenades = number_at(entry, "grenades"),
        .dual_wield = number_at(entry, "dual_wield"),
        .non_lethal = number_at(entry, "non_lethal"),
        .start = node_at(entry, "x") ? entry_point(entry) : (Point){NOWHERE, 0},
    };
}

// The higher Rep goes first, and then the heavier arms, so that the order of a list moves no odds.
static int precedence(const Tabletop *model, int figure) {
    const Kit *kit = &model->kits[figure];
    int rep = 0;
    for (int i = 0; i < NUMBER_PLANES; i++)
        rep |= (model->encounter.rep[i] >> figure & 1) << i;
    return rep << 24 | (model->encounter.named_leaders >> figure & 1) << 23 |
           kit->weapon.range << 15 | kit->weapon.targets << 12 | kit->weapon.blast << 6 |
           kit->grenades << 2 | kit->dual_wield << 1 |
           (model->encounter.melee_weapon >> figure & 1);
}

static void rank_figures(Tabletop *model) {
    int count = model->encounter.figure_count;
    for (int figure = 0; figure < count; figure++)
        for (int other = 0; other < count; other++)
            model->ranks[figure] += precedence(model, other) > precedence(model, figure);
}

static void build_sides(Tabletop *model, const Node *root, Arena *arena) {
    Encounter *encounter = &model->encounter;
    Bands bands = {root, encounter, arena};
    const PefRules *pefs = &model->pefs;
    for (int side = 0; side < 2; side++) {
        const Node *entry = node_nth(node_at(root, "sides"), side);
        encounter->rules.sides[side].name = entry->key;
        encounter->rules.sides[side].withdraw_after = number_at(entry, "withdraw_after");
        model->tactics[side] = (TableTactic)number_at(entry, "tactic");
        model->edges[side] = (TableEdge)number_at(entry, "edge");
        model->entries[side] = (Entry)number_at(entry, "entry");
        if (side == 0 || !pefs->most) {
            add_band(&bands, side, entry->key, number_at(entry, "size"));
            encounter->fate_count = encounter->figure_count;
        }
        for (int i = 1; side == 1 && i <= pefs->most; i++)
            add_band(&bands, side, arena_format(arena, "%s#%d", entry->key, i),
                     pefs->size_is_rolled ? pefs->figures_each : number_at(entry, "size"));
    }
    for (int figure = 0; figure < encounter->figure_count; figure++)
        model->kits[figure] = read_kit(&encounter->rules.effects, root, bands.entries[figure]);
    rank_figures(model);
}

static void build_table(Tabletop *model, const Node *root) {
    const Node *tables = node_at(root, "tables");
    Landscape *land = &model->landscape;
    *land = (Landscape){
        .source = (TerrainSource)number_at(root, "table.terrain"),
        .clear_on = number_at(tables, "clear_on"),
        .woods_on = number_at(tables, "woods_on"),
        .hill_woods_on = number_at(tables, "hill_woods_on"),
        .hill_road_on = number_at(tables, "hill_road_on"),
        .scatter = number_at(root, "table.scatter"),
    };
    for (int side = SECTION - 2;
         100 * side * side >= number_at(tables, "terrain_fills") * SECTION * SECTION; side -= 2)
        land->verge++;
    BuildingKind *kind = land->buildings;
    FOR_EACH_CHILD (entry, node_at(tables, "buildings"))
        *kind++ =
            (BuildingKind){entry->next ? number_at(entry, "up_to") : 6,
                           number_at(entry, "size") * INCH, number_at(entry, "levels"), entry->key};
    clear_terrain(&model->drawn);
    FOR_EACH_CHILD (piece, land->source == DRAWN ? node_at(root, "table.pieces") : NULL) {
        PieceKind which = (PieceKind)number_at(piece, "kind");
        model->piece_names[which][model->drawn.pieces[which].count] = piece->key;
        lay_piece(&model->drawn, which, entry_box(piece),
                  node_at(piece, "levels") ? number_at(piece, "levels") : 1);
    }
}

static Distances read_distances(const Node *root) {
    static const char *const sight_limits[2][2] = {{NULL, "inclement_day"},
                                                   {"night", "inclement_night"}};
    const Node *inches = node_at(root, "distances");
    int night = number_at(root, "light");
    const char *limit = sight_limits[night][number_at(root, "weather")];
    return (Distances){
        .move = number_at(inches, "move") * INCH,
        .fast_move = number_at(inches, "fast_move") * INCH,
        .door = number_at(inches, "door") * INCH,
        .scatter = number_at(inches, "scatter") * INCH,
        .fringe = number_at(inches, "edge") * INCH,
        .stairs = number_at(inches, node_at(inches, "stairs") ? "stairs" : "move") * INCH,
        .into_sight = number_at(inches, "into_sight") * INCH,
        .woods_cost = number_at(root, "tables.woods_cost"),
        .group = number_at(inches, "group") * INCH + BASE,
        .sight = limit ? number_at(inches, limit) * INCH + BASE : 2 * TABLE,
        .woods_sight = number_at(inches, night ? "woods_night" : "woods_day") * INCH + BASE,
    };
}

static void declare_counts(Tabletop *model, Layout *layout) {
    Encounter *encounter = &model->encounter;
    declare_endings(encounter, layout, "turns", model->max_turns);
    add_metric(layout, "opening_range", "Inches at which the first shot was fired, or 0", 0, 51);
    if (model->pefs.most) {
        add_metric(layout, "contacts", "PEFs that turned out to be something", 0, model->pefs.most);
        Axis passed = {"passed", 3, NULL, 0};
        model->pefs.resolution.cells = add_table(layout, "/pefs/resolution", "PEF Resolution rolls",
                                                 {"dice", 2, NULL, 2}, passed)
                                           ->offset;
        model->pefs.movement_cells =
            add_table(layout, "/pefs/movement", "PEF Movement rolls", passed)->offset;
    }
    declare_casualties(encounter, layout);
    encounter->morale = declare_morale(layout, (Axis){"turn", encounter->curve_length, NULL, 1});
    model->falls = add_fall_map(layout, TABLE, TABLE);
}

void build_tabletop(const Node *root, void *memory, Layout *layout) {
    Tabletop *model = memory;
    const Node *rulings = node_at(root, "rulings");
    read_fight_rules(&model->encounter.rules, &tabletop_vocabulary, root);
    model->encounter.rules.advantage = number_at(root, "advantage");
    FOR_EACH_EFFECT (effect, &model->encounter.rules.effects, AT_MOVE)
        model->inches[effect->place] = number_at(effect->source, "inches");
    model->is_night = number_at(root, "light");
    model->is_inclement = number_at(root, "weather");
    model->sees_all_round = !number_at(rulings, "sight");
    model->max_turns = number_at(rulings, "max_turns");
    model->beyond_range = number_at(root, "tables.beyond_range");
    model->off_hand = number_at(root, "tables.off_hand");
    model->non_lethal = number_at(root, "tables.non_lethal");
    model->fast_move_dice = number_at(root, "tables.fast_move_dice");
    model->road_dice = number_at(root, "tables.road_dice");
    model->nobody_activates_on = number_at(root, "tables.nobody_activates_on");
    for (int i = 0; i < WEIGHT_COUNT; i++)
        model->weights[i] = number_at(node_at(root, "adaptive"), weight_settings[i].key);
    model->distances = read_distances(root);
    model->pefs = read_pefs(root);
    build_sides(model, root, layout->arena);
    build_table(model, root);
    declare_counts(model, layout);
    add_effect_counts(layout, &model->encounter.rules.effects, root);
}
