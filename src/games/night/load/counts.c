#include "games/night/load/counts.h"

#include "base/text.h"
#include "games/counts.h"

#include <string.h>

#define SAY(text) in_own_words(layout->arena, &model->names.nouns, text)

static const char *const state_names[STATE_COUNT] = {"ready", "retired", "stunned", "out_of_fight",
                                                     "dead",  "turned",  "escaped"};

enum { WEREWOLVES_REMOVED = 2 }; // a metric
static const char *const loss_names[LOSSES] = {"dead", "out_of_fight", "turned", "escaped"};
static const char *const side_names[] = {"squad", "pack"};

static void declare_metrics(const NightModel *model, Layout *layout) {
    add_metric(layout, "turns", SAY("Length of the night in turns"), 0,
               model->hours * model->rulings.max_turns);
    add_metric(layout, "survivors", SAY("Squaddies alive at the end"), 0, model->squad.count);
    add_metric(layout, SAY("werewolves_removed"), SAY("Werewolves out of the game"), 0,
               model->pack.count);
    for (int i = 0; i < model->squad.count; i++) {
        const char *name = model->names.squad[i];
        if (model->squad.with[BITTEN] >> i & 1)
            add_share(layout, arena_format(layout->arena, "%s.turned", name),
                      SAY("Became a werewolf"));
        add_share(layout, arena_format(layout->arena, "%s.alive", name), "Neither dead nor turned");
    }
    keep_length(layout, &layout->metrics[0]);
}

static void declare_casualties(NightModel *model, Layout *layout) {
    int most = model->squad.count > model->pack.count ? model->squad.count : model->pack.count;
    Axis sides = {"side", 2, side_names, 0}, losses = {"loss", LOSSES, loss_names, 0};
    Axis numbers = {"figures", 1 + most, NULL, 0};
    const Table *overall = add_table(
        layout, "/casualties/overall",
        SAY("Nights that ended with this many of a side so. Removed werewolves count as dead"),
        sides, losses, numbers);
    model->cells.losses =
        add_table(layout, "/casualties/by_outcome", SAY("The same, by how the night ended"), sides,
                  losses, outcome_axis(layout), numbers)
            ->offset;
    const Table *fates =
        add_table(layout, "/casualties/fates", SAY("Nights that ended so for a squaddie"),
                  {"figure", model->squad.count, model->names.squad, 0},
                  {"fate", STATE_COUNT, state_names, 0});
    model->cells.fates = fates->offset;
    model->cells.loss_numbers = numbers.size;

    Chart *chart =
        add_chart(layout, (Chart){CHART_BARS, "Casualties by the end", .is_headline = true});
    add_series(chart, (Series){SAY("squaddies dead"), .count = {overall, {0, 0, ALONG}}});
    add_series(chart, (Series){"out of the fight", .count = {overall, {0, 1, ALONG}}});
    add_series(chart, (Series){SAY("werewolves removed"), .count = {overall, {1, 0, ALONG}}});
    chart = add_chart(layout, (Chart){CHART_STACKED, .title = SAY("Each squaddie's fate")});
    for (int state = 0; state < STATE_COUNT; state++)
        add_series(chart, (Series){spoken(layout->arena, state_names[state]),
                                   .count = {fates, {ALONG, state}}});
}

static void declare_causes(NightModel *model, Layout *layout) {
    static const char *const deaths[DEATH_CAUSES] = {"melee", "finished_off", "burnt",
                                                     "left_behind", "effect"};
    const char *causes[ATTACKS] = {"gunfire", "melee", "flame", SAY("petrol"), "silver", "effect"};
    const char **removals =
        memcpy(arena_alloc(layout->arena, sizeof causes), causes, sizeof causes);
    static const char *const ends[] = {"fled", "killed"};
    bool no_hits = !model->effects.has_hits; // and then the last cause of each list is left out
    model->cells.death_causes = DEATH_CAUSES - no_hits;
    const Table *died = add_table(layout, "/casualties/deaths",
                                  SAY("Nights in which a squaddie died so, and there"),
                                  {"figure", model->squad.count, model->names.squad, 0},
                                  {"cause", model->cells.death_causes, deaths, 0},
                                  {"place", model->house.places, model->names.places, 0});
    const Table *removed =
        add_table(layout, "/casualties/werewolves_removed",
                  SAY("Werewolves put out of the game, summed over nights"),
                  {"means", ATTACKS - no_hits, removals, 0}, {"end", COUNT_OF(ends), ends, 0});
    model->cells.deaths = died->offset;
    model->cells.removals = removed->offset;
    Chart *chart = add_chart(
        layout, (Chart){CHART_STACKED, SAY("Deaths a night, by place and cause"), .is_mean = true});
    for (int cause = 0; cause < model->cells.death_causes; cause++)
        add_series(chart, (Series){spoken(layout->arena, deaths[cause]),
                                   .count = {died, {SUMMED, cause, ALONG}}});
    chart =
        add_chart(layout, (Chart){CHART_STACKED, SAY("Werewolves removed a night, by what means"),
                                  .is_mean = true});
    for (int end = 0; end < COUNT_OF(ends); end++)
        add_series(chart, (Series){ends[end], .count = {removed, {ALONG, end}}});
}

static void declare_items(NightModel *model, Layout *layout) {
    static const char *const tries[] = {"never", "not_yet", "starts"}, *const events[] = {"found",
                                                                                          "used"};
    model->cells.hotwiring =
        add_table(layout, "/items/hotwiring", SAY("Tries at starting the Land Rover"),
                  {"figure", model->squad.count, model->names.squad, 0},
                  {"result", COUNT_OF(tries), tries, 0})
            ->offset;
    if (!model->items.count)
        return;
    Axis items = {"item", model->items.count, model->names.item_labels, 0};
    const Table *tables[] = {
        add_table(layout, "/items/found", SAY("Nights in which it was found, by outcome"), items,
                  outcome_axis(layout)),
        add_table(layout, "/items/used", SAY("Nights in which it was used, by outcome"), items,
                  outcome_axis(layout))};
    const Table *lived =
        add_table(layout, "/items/came_through", "Those of them that ended in survival or escape",
                  items, {"event", COUNT_OF(events), events, 0});
    model->cells.items_found = tables[0]->offset;
    model->cells.items_used = tables[1]->offset;
    Chart *shares =
        add_chart(layout, (Chart){CHART_BARS, SAY("Nights in which an item is found and used"),
                                  .is_headline = model->plan.has_items});
    Chart *given =
        add_chart(layout, (Chart){CHART_BARS, "Survival or escape, given that an item was",
                                  "/items/survival_given", .is_headline = model->plan.has_items});
    for (int i = 0; i < COUNT_OF(events); i++) {
        add_series(shares, (Series){events[i], .count = {tables[i], {ALONG, SUMMED}}});
        add_series(given, (Series){events[i], {lived, {ALONG, i}}, {tables[i], {ALONG, SUMMED}}});
    }
}

static void declare_morale(NightModel *model, Layout *layout) {
    Axis hours = {"hour", model->hours, model->names.hours, 0},
         values = {"value", .size = sizeof(HourCounts) / sizeof(int64_t)};
    model->cells.hours = add_table(layout, NULL, "", hours, values)->offset;
    model->cells.endings = add_table(layout, NULL, "", hours, values)->offset;
    model->cells.wiped_out =
        add_table(layout, "/morale/wiped_out", SAY("Nights wiped out in this hour"), hours)->offset;
    const Table *escapes = add_table(
        layout, "/morale/escaped", SAY("Nights in which the Land Rover left in this hour"), hours);
    model->cells.escaped = escapes->offset;
    const Table *surviving = add_table(layout, "/morale/surviving",
                                       SAY("Nights not wiped out by the end of this hour"), hours);
    const Table *running =
        add_table(layout, "/morale/running", SAY("Nights that reach this hour"), hours);
    const Table *states =
        add_table(layout, "/morale/squaddies",
                  SAY("Squaddies in each state at its end, summed over all nights"), hours,
                  {"state", STATE_COUNT, state_names, 0});
    const Table *ready = add_table(layout, "/morale/ready", "The ready ones among those", hours);
    add_table(layout, "/morale/tests_taken", SAY("The squad's reaction tests in it"), hours);
    const Table *failed = add_table(layout, "/morale/tests_failed", "Those with pass 0", hours);
    const Table *pack =
        add_table(layout, "/morale/werewolves_left",
                  SAY("Werewolves still in the game at its end, summed over all nights"), hours);
    add_squares(layout, ready);
    add_squares(layout, failed);
    add_squares(layout, pack);
    model->cells.turned =
        add_table(layout, "/morale/turned", SAY("Nights in which a squaddie turned in this hour"),
                  {"figure", model->squad.count, model->names.squad, 0}, hours)
            ->offset;

    Chart *chart = add_chart(
        layout, (Chart){CHART_CURVE, SAY("Survival to the end of each hour"), "/morale/survival"});
    add_series(chart, (Series){"not wiped out", .count = {surviving, {ALONG}}});
    chart = add_chart(layout, (Chart){CHART_CURVE, SAY("Morale, hour by hour (means)"),
                                      .is_mean = true, .is_headline = true});
    add_series(chart, (Series){SAY("squaddies ready"), .count = {ready, {ALONG}}});
    add_series(chart, (Series){SAY("werewolves left"), .count = {pack, {ALONG}}});
    add_series(chart, (Series){"tests failed", {failed, {ALONG}}, {running, {ALONG}}});
    chart = add_chart(layout, (Chart){CHART_STACKED, SAY("Squaddies at the end of each hour"),
                                      "/morale/mean_squaddies", .is_mean = true});
    for (int state = 0; state < STATE_COUNT; state++)
        add_series(chart, (Series){spoken(layout->arena, state_names[state]),
                                   .count = {states, {ALONG, state}}});
    if (model->plan.may_escape)
        add_series(
            add_chart(layout, (Chart){CHART_BARS, SAY("The hour of escape"), .is_headline = true}),
            (Series){"escaped", .count = {escapes, {ALONG}}});
    if (model->squad.with[BITTEN])
        chart = add_chart(layout,
                          (Chart){CHART_BARS, .title = SAY("The hour of turning into a werewolf")});
    for (int i = 0; i < model->squad.count; i++)
        if (model->squad.with[BITTEN] >> i & 1)
            add_series(chart,
                       (Series){model->names.squad[i],
                                .count = {find_table(layout, "/morale/turned"), {i, ALONG}}});
}

// When the squad is lost, and who dies. These go before the other charts.
static void declare_danger(const NightModel *model, Layout *layout) {
    const Table *fates = find_table(layout, "/casualties/fates");
    int others = layout->chart_count;
    Chart *chart =
        add_chart(layout, (Chart){CHART_BARS, SAY("The danger in each hour"), .is_headline = true});
    add_series(chart, (Series){SAY("wiped out, of the nights that reach it"),
                               {find_table(layout, "/morale/wiped_out"), {ALONG}},
                               {find_table(layout, "/morale/running"), {ALONG}}});
    chart = add_chart(layout, (Chart){CHART_BARS, "Who dies", .is_headline = true});
    add_series(chart, (Series){"dead", .count = {fates, {ALONG, DEAD}}});
    if (model->squad.with[BITTEN])
        add_series(chart, (Series){"turned", .count = {fates, {ALONG, TURNED}}});
    Chart leading[] = {layout->charts[others], layout->charts[others + 1]};
    memmove(layout->charts + COUNT_OF(leading), layout->charts, sizeof(Chart) * (size_t)others);
    memcpy(layout->charts, leading, sizeof leading);
}

void declare_night_counts(NightModel *model, Layout *layout) {
    layout->trial_noun = SAY("nights");
    layout->one_trial = SAY("night");
    add_outcome(layout, "survived",
                arena_format(layout->arena, SAY("The squad survives till %s"), model->names.dawn));
    add_outcome(layout, "escaped",
                model->outdoors.has_vehicle ? SAY("The Land Rover gets away")
                                            : "Someone gets away, though there is no vehicle");
    add_outcome(layout, "wiped_out", SAY("The squad is wiped out"));
    add_outcome(layout, "unresolved", SAY("An hour does not end within rulings.max_turns"));
    declare_metrics(model, layout);
    declare_casualties(model, layout);
    declare_morale(model, layout);
    declare_causes(model, layout);
    declare_items(model, layout);
    declare_danger(model, layout);
    for (Chart *chart = layout->charts; chart < layout->charts + layout->chart_count; chart++) {
        Slice slice = chart->series[0].count;
        for (int i = 0; i < slice.table->rank; i++)
            if (slice.at[i] == ALONG && slice.table->axes[i].labels == model->names.hours)
                chart->along = SAY("hour");
    }
}

// The pack's only losses are its dead.
static void fold_casualties(const Layout *layout, int64_t *cells) {
    const Table *by_outcome = find_table(layout, "/casualties/by_outcome");
    fold_loss(layout, cells, LOSSES + LOSS_DEAD, WEREWOLVES_REMOVED);
    for (int loss = LOSS_DEAD + 1; loss < LOSSES; loss++)
        for (int outcome = 0; outcome < layout->outcome_count; outcome++)
            CELL(cells, by_outcome, 1, loss, outcome, 0) =
                CELL(cells, layout->outcome_counts, outcome);
    fold_overall_losses(layout, cells);
}

// Fills in one hour of a table of sums and of its squares. Returns the sum.
static int64_t fold_numbers(const Layout *layout, int64_t *cells, const char *path, int hour,
                            const int64_t *nights_by_number, int most) {
    const Table *sums = find_table(layout, path), *squares = find_squares(layout, sums);
    for (int64_t number = 1; number <= most; number++) {
        CELL(cells, sums, hour) += nights_by_number[number] * number;
        CELL(cells, squares, hour) += nights_by_number[number] * number * number;
    }
    return CELL(cells, sums, hour);
}

// A night that has ended keeps its last state for the hours that follow.
static HourCounts state_after(const NightModel *model, const int64_t *cells, int hour) {
    const HourCounts *endings = (const HourCounts *)(cells + model->cells.endings);
    HourCounts all = ((const HourCounts *)(cells + model->cells.hours))[hour];
    for (const HourCounts *ended = endings; ended <= endings + hour; ended++) {
        for (int i = 0; i <= MAX_SQUAD; i++)
            all.ready[i] += ended->ready[i];
        for (int i = 0; i <= MAX_PACK; i++)
            all.werewolves[i] += ended->werewolves[i];
        for (int i = 0; i < STATE_COUNT; i++)
            all.in_state[i] += ended->in_state[i];
    }
    all.tests += endings[hour].tests;
    all.failed += endings[hour].failed;
    all.failed_squares += endings[hour].failed_squares;
    return all;
}

static void fold_hours(const NightModel *model, const Layout *layout, int64_t *cells) {
    const Table *states = find_table(layout, "/morale/squaddies");
    const Table *failed = find_table(layout, "/morale/tests_failed");
    const HourCounts *endings = (const HourCounts *)(cells + model->cells.endings);
    int64_t nights = count_trials(layout, cells), surviving = nights, running = nights;
    int64_t turned = nights * __builtin_popcount(model->squad.at_first[TURNED]);
    for (int hour = 0; hour < model->hours; hour++) {
        HourCounts all = state_after(model, cells, hour);
        for (int man = 0; man < model->squad.count; man++)
            turned += CELL(cells, find_table(layout, "/morale/turned"), man, hour);
        all.in_state[READY] =
            fold_numbers(layout, cells, "/morale/ready", hour, all.ready, MAX_SQUAD);
        all.in_state[TURNED] = turned;
        int64_t dead = nights * model->squad.count;
        for (int state = 0; state < STATE_COUNT; state++)
            dead -= CELL(cells, states, hour, state) = all.in_state[state];
        CELL(cells, states, hour, DEAD) = dead;
        CELL(cells, find_table(layout, "/morale/tests_taken"), hour) = all.tests;
        CELL(cells, failed, hour) = all.failed;
        CELL(cells, find_squares(layout, failed), hour) = all.failed_squares;
        fold_numbers(layout, cells, "/morale/werewolves_left", hour, all.werewolves, MAX_PACK);
        surviving -= cells[model->cells.wiped_out + hour];
        CELL(cells, find_table(layout, "/morale/surviving"), hour) = surviving;
        CELL(cells, find_table(layout, "/morale/running"), hour) = running;
        for (int i = 0; i <= MAX_SQUAD; i++)
            running -= endings[hour].ready[i];
    }
}

static void fold_items(const NightModel *model, const Layout *layout, int64_t *cells) {
    const int offsets[] = {model->cells.items_found, model->cells.items_used};
    for (int item = 0; item < model->items.count; item++)
        for (int event = 0; event < COUNT_OF(offsets); event++) {
            const int64_t *nights = cells + offsets[event] + item * OUTCOME_COUNT;
            CELL(cells, find_table(layout, "/items/came_through"), item, event) =
                nights[SURVIVED] + nights[ESCAPED];
        }
}

void fold_night_counts(const void *model, const Layout *layout, int64_t *cells) {
    fold_casualties(layout, cells);
    fold_hours(model, layout, cells);
    fold_items(model, layout, cells);
}
