#include "games/campaign/load/counts.h"

#include "games/counts.h"

static const char *const fate_names[MEMBER_FATES] = {"dead", "captured", "gone", "with_band"};
static const char *const result_names[RESULT_COUNT] = {"won", "lost", "drawn"};

// In the order that record.h gives them.
static void declare_metrics(const CampaignModel *model, Layout *layout) {
    int encounters = model->rulings.max_encounters, fights = encounters * MAX_PEFS;
    int members = encounters * model->band.full_strength, talks = encounters * 2 * MAX_PEFS;
    add_metric(layout, "encounters", "Length of the campaign in encounters", 0, encounters);
    add_metric(layout, "band.campaign_morale", "At the end", 0, model->campaign_morale[BAND]);
    add_metric(layout, "enemy.campaign_morale", "At the end", 0, model->campaign_morale[ENEMY]);
    add_metric(layout, "band.strength", "Members at the end", 0, model->band.full_strength);
    add_metric(layout, "clues", "Clues held at the end", 0, MAX_CLUES);
    add_share(layout, "leader.with_band", "The first leader still leads at the end");
    add_share(layout, "leader.alive", "The first leader was not killed");
    add_metric(layout, "leader.rep", "The first leader's last Rep", 0, MAX_REP);

    add_metric(layout, "band.dead", "Members killed", 0, members);
    add_metric(layout, "band.captured", "Members captured", 0, members);
    add_metric(layout, "band.gone", "Members who did not return", 0, members);
    add_metric(layout, "enemy.dead", "Enemies killed", 0, fights * MAX_CONTACT);
    add_metric(layout, "enemy.out_of_fight", "Enemies put out of a fight", 0, fights * MAX_CONTACT);
    add_metric(layout, "fights", "Fights", 0, fights);
    add_metric(layout, "fights_won", "Fights that the band won", 0, fights);
    add_metric(layout, "recruits", "NPCs who joined the band", 0, members);
    add_metric(layout, "replacements", "Replacements who came", 0, members);
    add_metric(layout, "jobs", "Jobs offered", 0, talks);
    add_metric(layout, "targets", "Targets located and taken", 0, encounters);
    keep_length(layout, &layout->metrics[0]);
}

static void declare_casualties(CampaignModel *model, Layout *layout) {
    Axis losses = {"loss", WITH_BAND, fate_names, 0};
    Axis numbers = {"figures", MANY_LOSSES + 1, NULL, 0};
    const Table *overall = add_table(
        layout, "/casualties/overall",
        "Campaigns in which the band lost this many in this way. The last number includes more",
        losses, numbers);
    add_table(layout, "/casualties/by_outcome", "The same, by how the campaign ended", losses,
              outcome_axis(layout), numbers);
    const Table *fates =
        add_table(layout, "/casualties/leader", "Campaigns that ended so for the first leader",
                  {"fate", MEMBER_FATES, fate_names, 0});
    model->cells.leader_fates = fates->offset;

    Chart *chart = add_chart(layout, (Chart){CHART_BARS, .title = "The band's losses"});
    for (int loss = 0; loss < WITH_BAND; loss++)
        add_series(chart, (Series){fate_names[loss], .count = {overall, {loss, ALONG}}});
    chart = add_chart(layout, (Chart){CHART_BARS, "The first leader's fate", .is_headline = true});
    add_series(chart, (Series){"campaigns", .count = {fates, {ALONG}}});
}

static void add_curve_of_means(Layout *layout, const char *title, const char *path, Series series) {
    add_series(add_chart(layout, (Chart){CHART_CURVE, title, path, .is_mean = true}), series);
}

static void declare_curves(CampaignModel *model, Layout *layout) {
    static const char *const states[] = {"alive", "with_band"};
    Axis time = {"encounter", model->rulings.max_encounters + 1, NULL, 0};
    Axis sides = side_axis(layout), curves = {"curve", CURVE_COUNT},
         values = {"value", CURVE_VALUES};
    model->cells.curves = add_table(layout, NULL, "", time, curves, values)->offset;
    model->cells.endings = add_table(layout, NULL, "", time, curves, values)->offset;
    const Table *morale =
        add_table(layout, "/morale/campaign_morale",
                  "Campaign Morale after this encounter, summed over all campaigns", time, sides);
    add_squares(layout, morale);
    const Table *strength =
        add_table(layout, "/morale/strength", "Members of the band, summed likewise", time);
    add_squares(layout, strength);
    const Table *clues = add_table(layout, "/morale/clues", "Clues held, summed likewise", time);
    add_squares(layout, clues);
    const Table *rep =
        add_table(layout, "/morale/leader_rep",
                  "The first leader's Rep, summed over those in which he still leads", time);
    add_squares(layout, rep);
    add_table(layout, "/morale/running", "Campaigns that reach this encounter", time);
    const Table *leader =
        add_table(layout, "/morale/leader",
                  "Campaigns whose first leader has not been killed, or still leads", time,
                  {"state", COUNT_OF(states), states, 0});
    const Table *won = add_table(layout, "/morale/won",
                                 "Campaigns that the side has won by the end of it", time, sides);

    Chart *means = add_chart(layout, (Chart){CHART_CURVE, "Campaign Morale after each encounter",
                                             "/morale/mean_campaign_morale", .is_mean = true,
                                             .is_headline = true});
    Chart *shares = add_chart(layout, (Chart){CHART_CURVE, "Campaigns won by each encounter",
                                              .path = "/morale/share_won"});
    for (int side = 0; side < 2; side++) {
        add_series(means, (Series){sides.labels[side], .count = {morale, {ALONG, side}}});
        add_series(shares, (Series){sides.labels[side], .count = {won, {ALONG, side}}});
    }
    add_curve_of_means(layout, "The band's strength", "/morale/mean_strength",
                       (Series){"members", .count = {strength, {ALONG}}});
    add_curve_of_means(layout, "Clues held", "/morale/mean_clues",
                       (Series){"clues", .count = {clues, {ALONG}}});
    shares = add_chart(layout, (Chart){CHART_CURVE, "The first leader's survival",
                                       .path = "/morale/leader_survival"});
    add_series(shares, (Series){"alive", .count = {leader, {ALONG, 0}}});
    add_series(shares, (Series){"still leading", .count = {leader, {ALONG, 1}}});
    add_curve_of_means(layout, "The first leader's Rep, while he leads", "/morale/mean_leader_rep",
                       (Series){"Rep", {rep, {ALONG}}, {leader, {ALONG, 1}}});
}

// How the rulebook's tables fell, by all that their odds depend on.
static void declare_rolls(CampaignModel *model, Layout *layout) {
    static const char *const kinds[] = {VOLUNTARY_KINDS};
    static const char *const answers[] = {"unfavourable", "ignored", "favourable"};
    static const char *const cases[] = {"recovered", "unrecovered", "fled", "withdrew"};
    static const char *const tests[] = {"find_clue", "locate_target"};
    static const char *const found[] = {"no", "yes"};
    Axis results = {"result", RESULT_COUNT, result_names, 0}, rep = {"rep", MAX_REP, NULL, 1};
    Axis morale = {"band_morale", MAX_CAMPAIGN_MORALE, NULL, 1};
    Axis strength = {"strength", MAX_BAND + 1, NULL, 0};
    const Table *played =
        add_table(layout, "/rolls/encounters", "Encounters. A cruise counts as its destination",
                  {"kind", COUNT_OF(kinds), kinds, 0}, results);
    model->cells.results = played->offset;
    model->tables.pef.cells =
        add_table(layout, "/rolls/pefs", "PEF rolls", {"dice", 2, NULL, 2}, {"passed", 3, NULL, 0})
            ->offset;
    model->cells.how_many = add_table(layout, "/rolls/how_many", "Contacts", strength,
                                      {"contact", MAX_CONTACT, NULL, 1})
                                ->offset;
    model->cells.interactions =
        add_table(layout, "/rolls/interactions", "Interactions and Further Interactions", rep,
                  {"npc_rep", MAX_REP, NULL, 1}, {"answer", COUNT_OF(answers), answers, 0})
            ->offset;
    model->cells.recovery =
        add_table(layout, "/rolls/recovery", "Recovery tests", {"case", COUNT_OF(cases), cases, 0},
                  rep, {"fate", MEMBER_FATES - CAPTURED, fate_names + CAPTURED, 0})
            ->offset;
    model->cells.campaign_morale =
        add_table(layout, "/rolls/campaign_morale",
                  "Campaign Morale rolls, by how many more dice the band passed", results, morale,
                  {"enemy_morale", MAX_CAMPAIGN_MORALE, NULL, 1},
                  {"lead", 2 * MOST_SWING + 1, NULL, -MOST_SWING})
            ->offset;
    model->cells.replacements =
        add_table(layout, "/rolls/replacements", "Replacements rolls", strength, rep, morale,
                  {"newcomers", MAX_BAND + 1, NULL, 0})
            ->offset;
    model->cells.clues =
        add_table(layout, "/rolls/clues", "Clues tests, each with its reroll",
                  {"test", COUNT_OF(tests), tests, 0}, {"against", MAX_REP, NULL, 1},
                  {"found", COUNT_OF(found), found, 0})
            ->offset;

    Chart *chart =
        add_chart(layout, (Chart){CHART_STACKED, .title = "How each kind of encounter ends"});
    for (int i = 0; i < RESULT_COUNT; i++)
        add_series(chart,
                   (Series){result_names[i], {played, {ALONG, i}}, {played, {ALONG, SUMMED}}});
}

void declare_campaign_counts(CampaignModel *model, Layout *layout) {
    layout->trial_noun = "campaigns";
    add_outcome(layout, "band", "The band wins");
    add_outcome(layout, "enemy", "The enemy wins");
    add_outcome(layout, "draw", "The same encounter finishes both sides");
    add_outcome(layout, "unresolved", "Nothing is settled within rulings.max_encounters");
    declare_metrics(model, layout);
    declare_curves(model, layout);
    declare_casualties(model, layout);
    declare_rolls(model, layout);
}

// A campaign that has ended keeps its last state, so every point is of all campaigns. `column` is
// for a table that holds two curves.
static void fold_curve(const CampaignModel *model, const Layout *layout, int64_t *cells, int curve,
                       const char *path, int column) {
    const Table *sums = find_table(layout, path), *squares = find_squares(layout, sums);
    const Table *leader = find_table(layout, "/morale/leader");
    int64_t ended[CURVE_VALUES] = {0};
    for (int time = 0; time <= model->rulings.max_encounters; time++)
        for (int value = 1; value < CURVE_VALUES; value++) {
            int at = (time * CURVE_COUNT + curve) * CURVE_VALUES + value;
            ended[value] += cells[model->cells.endings + at];
            int64_t campaigns = cells[model->cells.curves + at] + ended[value];
            CELL(cells, sums, time, column) += campaigns * value;
            if (squares)
                CELL(cells, squares, time, column) += campaigns * value * value;
            if (curve == LEADER_REP)
                CELL(cells, leader, time, 1) += campaigns;
        }
}

// These follow from how long campaigns lasted.
static void fold_lengths(const CampaignModel *model, const Layout *layout, int64_t *cells) {
    const Table *running = find_table(layout, "/morale/running");
    int64_t left = count_trials(layout, cells);
    const Table *won = find_table(layout, "/morale/won"), *lengths = layout->metrics[0].histogram;
    CELL(cells, running, 0) = left;
    for (int time = 1; time <= model->rulings.max_encounters; time++) {
        CELL(cells, running, time) = left;
        for (int outcome = 0; outcome < layout->outcome_count; outcome++)
            left -= CELL(cells, lengths, outcome, time);
        for (int side = 0; side < 2; side++)
            CELL(cells, won, time, side) =
                CELL(cells, won, time - 1, side) + CELL(cells, lengths, side, time);
    }
}

void fold_campaign_counts(const void *model, const Layout *layout, int64_t *cells) {
    for (int loss = 0; loss < WITH_BAND; loss++)
        fold_loss(layout, cells, loss, FIRST_TOTAL + loss);
    fold_overall_losses(layout, cells);
    fold_curve(model, layout, cells, BAND_MORALE, "/morale/campaign_morale", BAND);
    fold_curve(model, layout, cells, ENEMY_MORALE, "/morale/campaign_morale", ENEMY);
    fold_curve(model, layout, cells, STRENGTH, "/morale/strength", 0);
    fold_curve(model, layout, cells, CLUES, "/morale/clues", 0);
    fold_curve(model, layout, cells, LEADER_REP, "/morale/leader_rep", 0);
    fold_curve(model, layout, cells, LEADER_ALIVE, "/morale/leader", 0);
    fold_lengths(model, layout, cells);
}
