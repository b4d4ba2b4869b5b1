#include "study/variants.h"

#include "base/error.h"
#include "study/tree.h"

#include <math.h>
#include <stdlib.h>

enum {
    PAIRS_PER_JOB = 8, // which play the base once between them
    ROWS_PER_THREAD = 32768,
};

int measures_of(const Variants *variants) {
    return measure_count(&variants->base->layout) + (variants->measure.whole > 0);
}

double unit_of(const Variants *variants, int measure) {
    return measure == measure_count(&variants->base->layout) ? 1.0 / variants->measure.whole : 1;
}

Interval level_of(const Variants *variants, const Sums *row) {
    int measure = variants->measure.index;
    return scaled(mean_of(row[measure]), unit_of(variants, measure));
}

Interval unresolved_in(const Variants *variants, const Sums *row) {
    const Layout *layout = &variants->base->layout;
    int64_t count = 0;
    for (int i = 0; i < layout->outcome_count; i++)
        count += layout->outcomes[i].score == NOT_ENDED ? row[i].sum : 0;
    return share_interval(count, row->trials);
}

// NULL if it is not a sound scenario.
static DaybreakScenario *build_variant(const Variants *variants, const char *const *changes) {
    return try_changes(variants->start ? variants->start : variants->base, changes);
}

const char **list_illegal(Arena *arena, const Variants *variants) {
    const char **reasons = arena_alloc(arena, sizeof *reasons * (size_t)variants->count);
    bool has_any = false;
    for (int i = 0; variants->base->game->has_limits && i < variants->count; i++) {
        Arena scratch = {0};
        RELEASE_AT_END(release_arena, &scratch);
        DaybreakScenario *scenario =
            build_variant(variants, variants->changes(&scratch, variants->context, i));
        RELEASE_AT_END(release_variant, scenario);
        reasons[i] = scenario && scenario->illegal ? arena_copy(arena, scenario->illegal) : "";
        has_any |= *reasons[i] != 0;
    }
    return has_any ? reasons : NULL;
}

int sums_per_variant(const Variants *variants) {
    return measures_of(variants) * (variants->is_paired ? PAIRED_ROWS : 1);
}

Sums *new_sums(Arena *arena, const Variants *variants) {
    return arena_alloc(arena,
                       sizeof(Sums) * (size_t)sums_per_variant(variants) * (size_t)variants->count);
}

// A scenario in play, and where it keeps each of the base's measures.
typedef struct {
    const DaybreakScenario *scenario;
    int own[MAX_MEASURES]; // as match_measures gives them
    int least[MAX_MEASURES], most[MAX_MEASURES];
    int weights[MAX_OUTCOMES], whole; // of the blend, by its own outcomes
    int64_t *cells;                   // its owner frees them
} Player;

static Player player_of(const DaybreakScenario *scenario, const Variants *variants) {
    const Layout *layout = &scenario->layout, *base = &variants->base->layout;
    Player player = {scenario, .whole = variants->measure.whole};
    match_measures(base, layout, player.own);
    for (int m = 0; m < measure_count(base); m++) {
        bool is_metric = m >= base->outcome_count && player.own[m] >= 0;
        player.least[m] = is_metric ? layout->metrics[player.own[m]].least : 0;
        player.most[m] = is_metric ? layout->metrics[player.own[m]].most : 1;
    }
    for (int m = 0; m < base->outcome_count; m++)
        if (player.own[m] >= 0)
            player.weights[player.own[m]] = variants->measure.weights[m];
    player.cells = allocated(malloc(sizeof(int64_t) * (size_t)layout->cell_count));
    return player;
}

static void add_blend(Sums *sums, const Player *player) {
    const Layout *layout = &player->scenario->layout;
    for (int i = 0; i < layout->outcome_count; i++) {
        int64_t count = CELL(player->cells, layout->outcome_counts, i), weight = player->weights[i];
        if (weight != NOT_ENDED)
            add_sums(sums, (Sums){count, count * weight, count * weight * weight, 0,
                                  count * player->whole});
    }
}

// From the cells that it has just played.
static void add_played(Sums *sums, const Player *player, const Layout *base) {
    const Layout *layout = &player->scenario->layout;
    int64_t trials = count_trials(layout, player->cells);
    for (int m = 0; m < measure_count(base); m++) {
        bool is_outcome = m < base->outcome_count;
        const Table *firsts = is_outcome ? layout->outcome_counts : layout->metric_sums;
        const Table *seconds = is_outcome ? layout->outcome_counts : layout->metric_squares;
        if (player->own[m] >= 0)
            add_sums(&sums[m], (Sums){trials, CELL(player->cells, firsts, player->own[m]),
                                      CELL(player->cells, seconds, player->own[m]),
                                      trials * player->least[m], trials * player->most[m]});
    }
    if (player->whole)
        add_blend(&sums[measure_count(base)], player);
}

static void add_differences(Sums *sums, const Player *a, const int16_t *a_rows, const Player *b,
                            const int16_t *b_rows, int64_t trials) {
    const Layout *base = &a->scenario->layout;
    size_t a_length = row_length(base), b_length = row_length(&b->scenario->layout);
    for (int m = 0; m < measure_count(base); m++) {
        if (b->own[m] < 0)
            continue;
        Sums more = {trials, .least = trials * (b->least[m] - a->most[m]),
                     .most = trials * (b->most[m] - a->least[m])};
        for (size_t i = 0; i < (size_t)trials; i++) {
            const int16_t *first = a_rows + i * a_length, *second = b_rows + i * b_length;
            int64_t step = m < base->outcome_count ? (*second == b->own[m]) - (*first == a->own[m])
                                                   : second[1 + b->own[m]] - first[1 + a->own[m]];
            more.sum += step;
            more.squares += step * step;
        }
        add_sums(&sums[m], more);
    }
    for (size_t i = 0; a->whole && i < (size_t)trials; i++) {
        int64_t first = a->weights[a_rows[i * a_length]], second = b->weights[b_rows[i * b_length]];
        if (first != NOT_ENDED && second != NOT_ENDED)
            add_sums(&sums[measure_count(base)],
                     (Sums){1, second - first, (second - first) * (second - first), -a->whole,
                            a->whole});
    }
}

static void play_pairs(const Variants *variants, const Player *others, int count, Players players,
                       uint64_t first, uint64_t trials, Sums *sums) {
    const DaybreakScenario *base = variants->base;
    const Layout *layout = &base->layout;
    int measures = measures_of(variants);
    uint64_t most = ROWS_PER_THREAD * (uint64_t)players.threads;
    size_t room = sizeof(int16_t) * (1 + MAX_METRICS) * (trials < most ? trials : most);
    int16_t *base_rows = allocated(malloc(room));
    RELEASE_AT_END(free, base_rows);
    int16_t *rows = allocated(malloc(room));
    RELEASE_AT_END(free, rows);
    Player player = player_of(base, variants);
    RELEASE_AT_END(free, player.cells);
    for (uint64_t done = 0; done < trials; done += most) {
        uint64_t now = trials - done < most ? trials - done : most;
        play_for_measures(base, players, first + done, now, player.cells, base_rows);
        for (int i = 0; i < count; i++) {
            if (!others[i].scenario)
                continue;
            Sums *own = sums + i * PAIRED_ROWS * measures;
            play_for_measures(others[i].scenario, players, first + done, now, others[i].cells,
                              rows);
            add_played(own + OWN_SUMS * measures, &others[i], layout);
            add_played(own + BASE_SUMS * measures, &player, layout);
            add_differences(own + DIFFERENCE_SUMS * measures, &player, base_rows, &others[i], rows,
                            (int64_t)now);
        }
    }
}

typedef struct {
    const Variants *variants;
    Round round;
    int per_job;
} Playing;

static int variant_at(const Round *round, int place) {
    return round->which ? round->which[place] : place;
}

static void release_players(void *players) {
    for (const Player *player = players; player < (Player *)players + PAIRS_PER_JOB; player++) {
        daybreak_scenario_free((DaybreakScenario *)player->scenario);
        free(player->cells);
    }
}

static void play_job(void *context, int job, Players players, uint64_t first, uint64_t trials,
                     int64_t *counts) {
    const Playing *playing = context;
    const Variants *variants = playing->variants;
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Player built[PAIRS_PER_JOB] = {0};
    RELEASE_AT_END(release_players, built);
    int count = 0;
    for (int place = job * playing->per_job;
         count < playing->per_job && place < playing->round.count; place++, count++) {
        int variant = variant_at(&playing->round, place);
        const char *const *changes = variants->changes(&arena, variants->context, variant);
        DaybreakScenario *scenario = build_variant(variants, changes);
        if (scenario && scenario->illegal && changes && variants->skips_illegal) {
            daybreak_scenario_free(scenario);
        } else if (scenario) {
            built[count].scenario = scenario; // so that it is released if memory runs out
            built[count] = player_of(scenario, variants);
        }
        first += variants->dice_apart * (uint64_t)(variant + 1);
    }
    if (variants->is_paired) {
        play_pairs(variants, built, count, players, first, trials, (Sums *)counts);
    } else if (built->scenario) {
        play_for_measures(built->scenario, players, first, trials, built->cells, NULL);
        add_played((Sums *)counts, built, &variants->base->layout);
    }
}

bool play_round(Runner *runner, const Variants *variants, Round round, Sums *sums,
                DaybreakError *error) {
    if (runner->options.first_trial + round.to > MAX_TRIALS)
        return fail(error, DAYBREAK_BAD_INPUT, "Trial numbers must stay below 1e15.");
    int per_job = !variants->is_paired          ? 1
                  : round.count < PAIRS_PER_JOB ? round.count
                                                : PAIRS_PER_JOB;
    int each = sums_per_variant(variants);
    Jobs jobs = {
        .count = (round.count + per_job - 1) / per_job,
        .width = per_job * each * (int)(sizeof(Sums) / sizeof(int64_t)),
        .first_trial = runner->options.first_trial + round.from,
        .trials = round.to - round.from,
        .batch_trials = variants->base->batch_trials,
        .is_whole_study = round.is_whole_study,
        .trials_to_come = round.trials_to_come,
        .play = play_job,
        .context = &(Playing){variants, round, per_job},
    };
    Sums *played = allocated(calloc((size_t)jobs.count * (size_t)jobs.width, sizeof(int64_t)));
    RELEASE_AT_END(free, played);
    bool is_whole = play_jobs(runner, &jobs, (int64_t *)played, error);
    for (int i = 0; i < round.count * each; i++)
        add_sums(&sums[variant_at(&round, i / each) * each + i % each], played[i]);
    return is_whole;
}

uint64_t trials_or(const Runner *runner, uint64_t usual) {
    return runner->options.trials ? runner->options.trials : usual;
}

uint64_t trial_ceiling(const Runner *runner) {
    return trials_or(runner, MAX_TRIALS - runner->options.first_trial);
}

// The largest half-width of a variant's outcomes, or of their differences if it is paired.
static double widest_of(const Variants *variants, const Sums *sums) {
    const Layout *layout = &variants->base->layout;
    const Sums *differences = sums + DIFFERENCE_SUMS * measures_of(variants) * variants->is_paired;
    double widest = 0;
    for (int m = 0; m < layout->outcome_count; m++)
        if (sums[m].trials)
            widest = fmax(widest, half_width(variants->is_paired ? difference_of(differences[m])
                                                                 : mean_of(sums[m])));
    return widest;
}

bool play_all(Runner *runner, const Variants *variants, uint64_t usual, Sums *sums,
              DaybreakError *error) {
    double precision = runner->options.precision;
    if (precision == 0)
        return play_round(runner, variants,
                          (Round){NULL, variants->count, 0, trials_or(runner, usual), true}, sums,
                          error);
    int *alive = allocated(malloc(sizeof *alive * (size_t)variants->count));
    RELEASE_AT_END(free, alive);
    for (int i = 0; i < variants->count; i++)
        alive[i] = i;
    Round round = {alive, variants->count};
    uint64_t ceiling = trial_ceiling(runner);
    bool is_whole = true;
    // Half-widths fall no faster than the trials rise, so a round may skip ahead by the least
    // ratio.
    for (double skip = 1, to_come = 0; is_whole && round.count && round.to < ceiling;) {
        round.from = round.to;
        round.to = next_look((uint64_t)fmin((double)round.from * skip, (double)ceiling));
        round.to = round.to < ceiling ? round.to : ceiling;
        round.trials_to_come =
            (uint64_t)fmax(0, fmin(to_come, MAX_TRIALS) - (double)round.to * round.count);
        is_whole = play_round(runner, variants, round, sums, error);
        int count = round.count;
        skip = 64;
        to_come = round.count = 0;
        for (int i = 0; i < count; i++) {
            double ratio =
                widest_of(variants, sums + alive[i] * sums_per_variant(variants)) / precision;
            if (ratio <= 1)
                continue;
            alive[round.count++] = alive[i];
            skip = fmin(skip, ratio);
            to_come += fmin((double)ceiling, (double)round.to * ratio * ratio);
        }
    }
    return is_whole;
}
