#include "games/encounter/load/counts.h"

#include "games/counts.h"

static const char *const fate_names[FATE_COUNT] = {"dead", "out_of_fight", "left", "on_board"};
static const char *const fate_words[FATE_COUNT] = {"dead", "out of the fight", "fled",
                                                   "on the board"};
static const char *const will_names[] = {"all_leave", "some_leave", "carry_on"};

// From none to all of the larger side.
static Axis figures_axis(const FightRules *rules) {
    int first = rules->sides[0].most_figures, second = rules->sides[1].most_figures;
    return (Axis){"figures", 1 + (first > second ? first : second), NULL, 0};
}

void declare_casualties(Encounter *encounter, Layout *layout) {
    const FightRules *rules = &encounter->rules;
    Axis losses = {"loss", FATE_ON_BOARD, fate_names, 0}, numbers = figures_axis(rules);
    const Table *overall = add_table(layout, "/casualties/overall",
                                     "Fights in which a side lost this many figures in this way",
                                     side_axis(layout), losses, numbers);
    add_table(layout, "/casualties/by_outcome", "The same, by how the fight ended",
              side_axis(layout), losses, outcome_axis(layout), numbers);
    const Table *fates = add_table(layout, "/casualties/fates", "Fights that ended so for a figure",
                                   {"figure", encounter->fate_count, rules->names, 0},
                                   {"fate", FATE_COUNT, fate_names, 0});
    encounter->fate_cells = fates->offset;

    for (int side = 0; side < 2; side++) {
        const char *title =
            arena_format(layout->arena, "Casualties of %s", rules->sides[side].name);
        Chart *chart = add_chart(layout, (Chart){CHART_BARS, title, .is_headline = true});
        for (int loss = 0; loss < FATE_ON_BOARD; loss++)
            add_series(chart, (Series){fate_words[loss], .count = {overall, {side, loss, ALONG}}});
    }
    Chart *chart = add_chart(layout, (Chart){CHART_STACKED, .title = "Each figure's fate"});
    for (int fate = FATE_COUNT - 1; fate >= 0; fate--)
        add_series(chart, (Series){fate_words[fate], .count = {fates, {ALONG, fate}}});
}

MoraleCells declare_morale(Layout *layout, Axis time) {
    Axis sides = side_axis(layout);
    const Table *tests =
        add_table(layout, "/morale/will_to_fight", "Will to Fight results after it", time, sides,
                  {"result", COUNT_OF(will_names), will_names, 0});
    const Table *broken = add_table(
        layout, "/morale/broken",
        "Fights in which Will to Fight has by then taken the side's last figure off the board",
        time, sides);

    Chart *shares = add_chart(
        layout, (Chart){CHART_CURVE, "Morale: the share of fights in which a side has broken",
                        "/morale/share_broken", .is_headline = true});
    Presence presence = add_presence(layout, time, "on_board", "Figures on the board");
    Chart *steady =
        add_chart(layout, (Chart){CHART_CURVE, .title = "Will to Fight tests that carry on"});
    for (int side = 0; side < 2; side++) {
        const char *name = sides.labels[side];
        add_series(shares, (Series){name, .count = {broken, {ALONG, side}}});
        add_series(steady,
                   (Series){name, {tests, {ALONG, side, 2}}, {tests, {ALONG, side, SUMMED}}});
    }
    return (MoraleCells){presence, tests->offset, broken->offset};
}

void declare_endings(Encounter *encounter, Layout *layout, const char *steps, int most_steps) {
    Arena *arena = layout->arena;
    const FightRules *rules = &encounter->rules;
    layout->trial_noun = "fights";
    for (int side = 0; side < 2; side++)
        add_outcome(layout, rules->sides[side].name,
                    arena_format(arena, "%s wins", rules->sides[side].name));
    add_outcome(layout, "draw", "Neither side holds the board");
    add_outcome(layout, "unresolved",
                arena_format(arena, "Nothing is settled within rulings.max_%s", steps));

    add_metric(layout, steps, "Length of the fight", 0, most_steps);
    for (int side = 0; side < 2; side++)
        for (int loss = 0; loss < FATE_ON_BOARD; loss++)
            add_metric(layout,
                       arena_format(arena, "%s.%s", rules->sides[side].name, fate_names[loss]),
                       arena_format(arena, "Figures %s", fate_words[loss]), 0,
                       rules->sides[side].most_figures);
    keep_length(layout, &layout->metrics[0]);
    encounter->curve_length = most_steps < CURVE_ACTIVATIONS ? most_steps : CURVE_ACTIVATIONS;
}

void declare_encounter_counts(Encounter *encounter, Layout *layout) {
    declare_endings(encounter, layout, "activations", encounter->rules.max_activations);
    encounter->fate_count = encounter->figure_count;
    declare_casualties(encounter, layout);
    Axis time = {"activation", encounter->curve_length, NULL, 1};
    encounter->morale_numbers = figures_axis(&encounter->rules).size;
    encounter->morale_cells =
        add_table(layout, NULL, "", time, side_axis(layout), {"result", .size = WILL_RESULTS},
                  figures_axis(&encounter->rules))
            ->offset;
    encounter->morale = declare_morale(layout, time);
    for (int side = 0; side < 2; side++) {
        Axis lost = {"figures", .size = encounter->rules.sides[side].most_figures + 1};
        encounter->loss_cells[side] =
            add_table(layout, NULL, "", outcome_axis(layout), lost, lost, lost)->offset;
    }
}

void fill_loss_metrics(const void *model, const Layout *layout, int64_t *cells) {
    const Encounter *encounter = model;
    for (int side = 0; side < 2; side++) {
        const Metric *metrics = &layout->metrics[1 + side * FATE_ON_BOARD];
        int numbers = metrics->most + 1;
        const int64_t *fights = cells + encounter->loss_cells[side];
        for (int outcome = 0; outcome < layout->outcome_count; outcome++) {
            int64_t *by_dead = &CELL(cells, metrics[FATE_DEAD].histogram, outcome, 0),
                    *by_out = &CELL(cells, metrics[FATE_OUT_OF_FIGHT].histogram, outcome, 0),
                    *by_left = &CELL(cells, metrics[FATE_LEFT].histogram, outcome, 0);
            for (int dead = 0; dead < numbers; dead++)
                for (int out = 0; out < numbers; out++, fights += numbers) {
                    int64_t sum = 0;
                    for (int left = 0; dead + out + left < numbers; left++) {
                        by_left[left] += fights[left];
                        sum += fights[left];
                    }
                    by_dead[dead] += sum;
                    by_out[out] += sum;
                }
        }
    }
}

void fold_casualties(const void *model, const Layout *layout, int64_t *cells) {
    const Encounter *encounter = model;
    for (int row = 0; row < 2 * FATE_ON_BOARD; row++)
        fold_loss(layout, cells, row, 1 + row);
    fold_overall_losses(layout, cells);
    int64_t *fates = cells + encounter->fate_cells;
    for (int figure = 0; figure < encounter->fate_count; figure++, fates += FATE_COUNT)
        fates[FATE_ON_BOARD] = count_trials(layout, cells) - fates[FATE_DEAD] -
                               fates[FATE_OUT_OF_FIGHT] - fates[FATE_LEFT];
}

static void fold_morale(const Encounter *encounter, const Layout *layout, int64_t *cells) {
    const Table *tests = find_table(layout, "/morale/will_to_fight");
    const Table *broken = find_table(layout, "/morale/broken");
    const int64_t *fights = cells + encounter->morale_cells;
    int64_t broken_so_far[2] = {0};
    for (int time = 0; time < encounter->curve_length; time++)
        for (int side = 0; side < 2; side++) {
            for (int result = 0; result < WILL_RESULTS;
                 result++, fights += encounter->morale_numbers) {
                int64_t with_result = 0;
                for (int figures = 0; figures < encounter->morale_numbers; figures++) {
                    with_result += fights[figures];
                    count_presence(cells, encounter->morale.presence, time, side, figures,
                                   fights[figures]);
                }
                if (result != NOT_TESTED) {
                    CELL(cells, tests, time, side, result) = with_result;
                    broken_so_far[side] += fights[0];
                }
            }
            CELL(cells, broken, time, side) = broken_so_far[side];
        }
}

void fold_encounter_counts(const void *model, const Layout *layout, int64_t *cells) {
    fold_casualties(model, layout, cells);
    fold_morale(model, layout, cells);
}
