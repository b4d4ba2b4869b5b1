#include "games/factions/load/counts.h"

#include "base/text.h"
#include "games/counts.h"
#include "games/factions/load/settings.h"
#include "games/factions/rules/attack.h"

#include <string.h>

static void declare_metrics(const Factions *factions, Layout *layout) {
    const Mission *mission = &factions->mission;
    int most_found = D10 * MAX_DRAWN_TOKENS;
    add_metric(layout, "rounds", "Rounds played", 0, mission->rounds);
    add_metric(layout, "margin",
               arena_format(layout->arena, "The score of %s less that of %s",
                            factions->crews[0].name, factions->crews[1].name),
               -mission->most_points, mission->most_points);
    for (int side = 0; side < 2; side++) {
        int size = __builtin_popcount(factions->crews[side].models);
        const Metric metrics[SIDE_METRICS] = {
            [SCORED] = {"score", "Points scored", .most = mission->most_points},
            [LOST] = {"incapacitated", "Models Incapacitated at the end", .most = size},
            [FLED] = {"fled", "Models that have fled at the end", .most = size},
            [RETREATED] = {"retreated", "It Retreated", .is_share = true},
            [ATTACKED] = {"attacker", "It was the Attacker", .is_share = true},
            [CAPS_FOUND] = {"caps", "Caps found", .most = most_found},
            [PARTS_FOUND] = {"parts", "Parts found", .most = most_found},
        };
        for (const Metric *one = metrics; one < metrics + SIDE_METRICS; one++) {
            const char *name =
                arena_format(layout->arena, "%s.%s", factions->crews[side].name, one->name);
            if (one->is_share)
                add_share(layout, name, one->about);
            else
                add_metric(layout, name, one->about, 0, one->most);
        }
    }
    keep_length(layout, &layout->metrics[ROUNDS_PLAYED]);
    const Table *margins =
        add_table(layout, "/outcomes/by_margin", "Games that ended with this score margin",
                  {"margin", 2 * mission->most_points + 1, NULL, -mission->most_points});
    Chart *chart =
        add_chart(layout, (Chart){CHART_BARS, .title = layout->metrics[SCORE_MARGIN].about});
    add_series(chart, (Series){"games", .count = {margins, {ALONG}}});
}

static void declare_casualties(Factions *factions, Layout *layout) {
    int first = __builtin_popcount(factions->crews[0].models);
    Axis sides = side_axis(layout), losses = {"loss", FATE_ON_TABLE, fate_names, 0};
    Axis numbers = {"models", 1 + greater(first, factions->model_count - first), NULL, 0};
    const Table *overall =
        add_table(layout, "/casualties/overall", "Games in which a side lost this many models so",
                  sides, losses, numbers);
    add_table(layout, "/casualties/by_outcome", "The same, by how the game ended", sides, losses,
              outcome_axis(layout), numbers);
    const char **names = arena_alloc(layout->arena, sizeof *names * MAX_MODELS);
    for (int model = 0; model < factions->model_count; model++)
        names[model] = factions->profiles[model].name;
    const Table *fates =
        add_table(layout, "/casualties/fates", "Games that ended so for a model",
                  {"model", factions->model_count, names, 0}, {"fate", FATE_COUNT, fate_names, 0});
    factions->fate_cells = fates->offset;
    Chart *chart =
        add_chart(layout, (Chart){CHART_STACKED, "Each model's fate", .is_headline = true});
    add_series(chart, (Series){"on the table", .count = {fates, {ALONG, FATE_ON_TABLE}}});
    for (int fate = FATE_FLED; fate >= 0; fate--)
        add_series(chart, (Series){fate_names[fate], .count = {fates, {ALONG, fate}}});
    chart = add_chart(layout, (Chart){CHART_BARS, .title = "Models Incapacitated"});
    for (int side = 0; side < 2; side++)
        add_series(chart, (Series){factions->crews[side].name,
                                   .count = {overall, {side, FATE_INCAPACITATED, ALONG}}});
}

static void declare_morale(Factions *factions, Layout *layout) {
    static const char *const results[CONFUSION_RESULTS] = {"passed", "took_fatigue", "fled"};
    static const char *const signs[] = {"confused", "fled"};
    Axis sides = side_axis(layout), rounds = {"round", factions->mission.rounds, NULL, 1};
    const Table *tests = add_table(layout, "/morale/confusion", "Confusion Tests in this Round",
                                   rounds, sides, {"result", CONFUSION_RESULTS, results, 0});
    const Table *shaken = add_table(layout, "/morale/shaken",
                                    "Games in which a model has by then been Confused, or fled",
                                    rounds, sides, {"sign", COUNT_OF(signs), signs, 0});
    factions->confusion_cells = tests->offset;
    factions->shaken_cells = shaken->offset;

    Chart *shares = add_chart(
        layout, (Chart){CHART_CURVE,
                        "Morale: the share of games in which a model has been Confused or fled",
                        .is_headline = true});
    for (int side = 0; side < 2; side++)
        for (int sign = 0; sign < COUNT_OF(signs); sign++)
            add_series(shares, (Series){arena_format(layout->arena, "%s %s", sides.labels[side],
                                                     signs[sign]),
                                        .count = {shaken, {ALONG, side, sign}}});
    factions->presence = add_presence(layout, rounds, "on_table", "Models on the table");
}

// One row for each kind of weapon in each crew. A blade counts with its rifle.
static Axis number_weapons(Factions *factions, Arena *arena) {
    const char **labels = arena_alloc(arena, sizeof *labels * MAX_MODELS * (MAX_CARRIED + 1));
    int rows = 0;
    for (int side = 0; side < 2; side++)
        FOR_EACH_BIT (model, factions->crews[side].models) {
            Profile *profile = &factions->profiles[model];
            for (Weapon *one = profile->weapons; one < profile->weapons + profile->weapon_count;
                 one++) {
                labels[rows] = arena_format(arena, "%s.%s", factions->crews[side].name, one->name);
                while (strcmp(labels[one->row], labels[rows]) != 0)
                    one->row++;
                rows += one->row == rows;
            }
        }
    return (Axis){"weapon", rows, labels, 0};
}

static void declare_weapons(Factions *factions, Layout *layout) {
    static const struct {
        const char *path, *about, *label;
    } measures[WEAPON_MEASURES] = {
        {"/weapons/attacks", "Attacks made with it", "attacks"},
        {"/weapons/damage", "Damage that it did to enemies", "damage"},
        {"/weapons/useful_damage", "The same without overkill: Damage beyond what incapacitates",
         "useful damage"},
        {"/weapons/kills", "Enemies that it Incapacitated", "kills"},
    };
    Axis weapons = number_weapons(factions, layout->arena);
    const Table *rating =
        add_table(layout, "/weapons/rating",
                  "The rating of the models that carry it, summed over games", weapons);
    Chart *each = add_chart(layout, (Chart){CHART_BARS, "Each weapon, in a game", .is_mean = true,
                                            .is_headline = true});
    Chart *per_point =
        add_chart(layout, (Chart){CHART_BARS, "Each weapon, for a point of its bearers' rating",
                                  .is_mean = true, .is_headline = true});
    for (int i = 0; i < WEAPON_MEASURES; i++) {
        const Table *table = add_table(layout, measures[i].path, measures[i].about, weapons);
        factions->weapon_cells[i] = table->offset;
        add_series(each, (Series){measures[i].label, .count = {table, {ALONG}}});
        if (i == USEFUL_DAMAGE || i == KILLS_MADE)
            add_series(per_point, (Series){measures[i].label, {table, {ALONG}}, {rating, {ALONG}}});
    }
}

static void declare_uses(Factions *factions, Layout *layout) {
    static const char *const names[USE_PLOY] = {
        "get_moving", "open_fire",      "patch_up", "rummage", "back_off",  "brawl",  "long_move",
        "order",      "support",        "screen",   "aim",     "area",      "bladed", "fast",
        "irradiate",  "reinforcements", "storm",    "wind_up", "flush_out", "ignite", "maim",
        "meltdown",   "pierce",         "poison",   "suppress"};
    int count = USE_CHEM + factions->chem_count;
    const char **labels = arena_alloc(layout->arena, sizeof *labels * (size_t)count);
    for (int i = 0; i < count; i++)
        labels[i] = i < USE_PLOY   ? names[i]
                    : i < USE_CHEM ? ploy_names[i - USE_PLOY]
                                   : arena_format(layout->arena, "chem.%s",
                                                  factions->chems[i - USE_CHEM].name);
    const Table *uses = add_table(layout, "/play/uses",
                                  "Uses of each Action, trait, critical effect, Ploy and chem",
                                  {"use", count, labels, 0}, side_axis(layout));
    factions->use_cells = uses->offset;
    for (int i = 0; i < factions->effects.attribute_count; i++) {
        const char *name = factions->effects.attributes[i].name;
        int use =
            same_name(name, "bladed_bonus_die") ? USE_BLADED : find_name(name, names, USE_PLOY);
        factions->use_of[i] = use >= USE_AIM && use != USE_REINFORCEMENTS ? use : 0;
    }
    Chart *chart =
        add_chart(layout, (Chart){CHART_BARS, "What each side does in a game", .is_mean = true});
    for (int side = 0; side < 2; side++)
        add_series(chart, (Series){factions->crews[side].name, .count = {uses, {ALONG, side}}});
}

void declare_factions_counts(Factions *factions, Layout *layout) {
    layout->trial_noun = "games";
    for (int side = 0; side < 2; side++) {
        const Crew *crew = &factions->crews[side];
        add_outcome(layout, crew->name, arena_format(layout->arena, "%s wins", crew->name));
    }
    add_outcome(layout, "draw", "Neither crew wins");
    add_outcome(layout, "unresolved", "Both crews outlast the mission's rounds");
    declare_metrics(factions, layout);
    declare_casualties(factions, layout);
    declare_morale(factions, layout);
    declare_weapons(factions, layout);
    declare_uses(factions, layout);
    factions->falls = add_fall_map(layout, factions->table.width, factions->table.depth);
}

static void fold_margins(const Layout *layout, int64_t *cells) {
    const Table *margins = find_table(layout, "/outcomes/by_margin");
    for (int outcome = 0; outcome < layout->outcome_count; outcome++)
        for (int i = 0; i < margins->size; i++)
            CELL(cells, margins, i) +=
                CELL(cells, layout->metrics[SCORE_MARGIN].histogram, outcome, i);
}

void fold_factions_counts(const void *loaded, const Layout *layout, int64_t *cells) {
    const Factions *factions = loaded;
    fold_margins(layout, cells);
    for (int side = 0; side < 2; side++)
        for (int loss = 0; loss < FATE_ON_TABLE; loss++)
            fold_loss(layout, cells, side * FATE_ON_TABLE + loss,
                      GAME_METRICS + side * SIDE_METRICS + LOST + loss);
    fold_overall_losses(layout, cells);
    const Table *rating = find_table(layout, "/weapons/rating");
    for (int i = 0; i < factions->model_count; i++) {
        const Profile *profile = &factions->profiles[i];
        for (int j = 0; j < profile->weapon_count; j++)
            if (!profile->weapons[j].is_blade)
                CELL(cells, rating, profile->weapons[j].row) +=
                    count_trials(layout, cells) * profile->rating;
    }
}
