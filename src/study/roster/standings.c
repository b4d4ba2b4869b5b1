#include "study/roster/standings.h"

#include "stats/matrix_game.h"
#include "study/index.h"
#include "study/picks.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

enum { RESAMPLES = 200, MOST_CIRCLES = 10 };

typedef struct {
    Study *study;
    Arena *arena;
    Axis bands;
    int size;
    Interval *scores; // by band and enemy
} Standings;

// A band that plays itself scores a half.
static Interval score_between(const Tally *tallies, int size, int band, int enemy) {
    return band == enemy ? (Interval){0.5, 0.5, 0.5}
                         : score_in(tally_between(tallies, size, band, enemy));
}

void add_scores(Study *study, const char *group, const League *league, const Tally *tallies) {
    int size = league->bands.count;
    Axis axes[] = {{"band", size, league->bands.at}, {"enemy", size, league->bands.at}};
    IntervalArrays scores =
        add_intervals(study, group, "mean", "The band's score, over both places", axes, 2);
    for (int i = 0; i < size * size; i++)
        set_interval(scores, i, score_between(tallies, size, i / size, i % size));
}

static double *new_numbers(Arena *arena, int count) {
    return arena_alloc(arena, sizeof(double) * (size_t)count);
}

static void add_ranking(const Standings *standings) {
    int size = standings->size;
    IntervalArrays means = add_intervals(standings->study, "/bands", "mean",
                                         "Its mean score against the others", &standings->bands, 1);
    for (int band = 0; band < size; band++) {
        double sum = -0.5, squares = 0;
        for (const Interval *score = standings->scores + band * size;
             score < standings->scores + (band + 1) * size; score++) {
            sum += score->value;
            squares += pow(half_width(*score), 2);
        }
        double mean = sum / (size - 1), arm = sqrt(squares) / (size - 1);
        set_interval(means, band, (Interval){mean, fmax(0, mean - arm), fmin(1, mean + arm)});
    }
}

// What some mix of the other bands is sure to gain over this one, whatever the enemy, when each
// score is taken at the end of its interval that is kindest to this one.
static void add_dominance(const Standings *standings) {
    int size = standings->size;
    Array *behind = add_array(standings->study, "/bands/behind",
                              "What a mix of the others surely gains on it against any enemy, or 0",
                              OF_REALS, &standings->bands, 1);
    double *gains = new_numbers(standings->arena, size * size),
           *shares = new_numbers(standings->arena, size);
    for (int band = 0; band < size; band++) {
        for (int i = 0; i < size * size; i++)
            gains[i] = standings->scores[i].low - standings->scores[band * size + i % size].high;
        double gain = solve_matrix_game(gains, size, shares);
        behind->reals[band] = gain > 1e-9 ? gain : 0;
    }
}

// Its interval is from solving it again, with each score moved as the dice might have moved it.
static void add_equilibrium(const Standings *standings, uint64_t seed) {
    int size = standings->size;
    double *payoffs = new_numbers(standings->arena, size * size),
           *shares = new_numbers(standings->arena, size * (1 + RESAMPLES));
    Picks picks = picks_from(seed);
    for (int sample = 0; sample <= RESAMPLES; sample++) {
        for (int band = 0; band < size; band++)
            for (int enemy = 0; enemy < band; enemy++) {
                Interval score = standings->scores[band * size + enemy];
                double luck = sample ? gsl_cdf_ugaussian_Pinv(pick_share(&picks)) : 0;
                double lead = score.value - 0.5 + luck * half_width(score) / z_95();
                payoffs[band * size + enemy] = lead;
                payoffs[enemy * size + band] = -lead;
            }
        solve_matrix_game(payoffs, size, shares + sample * size);
    }
    IntervalArrays field =
        add_intervals(standings->study, "/equilibrium", "share",
                      "Its share of a field of good players", &standings->bands, 1);
    for (int band = 0; band < size; band++) {
        double *samples = shares + size + band, share = shares[band];
        gsl_sort(samples, (size_t)size, RESAMPLES);
        double low = gsl_stats_quantile_from_sorted_data(samples, (size_t)size, RESAMPLES, 0.025),
               high = gsl_stats_quantile_from_sorted_data(samples, (size_t)size, RESAMPLES, 0.975);
        set_interval(field, band, (Interval){share, fmin(share, low), fmax(share, high)});
    }
}

typedef struct {
    int length, bands[MAX_LEAGUE];
    uint64_t members;
    double narrowest; // of its wins
} Circle;

static bool clearly_beats(const Standings *standings, int band, int enemy) {
    return standings->scores[band * standings->size + enemy].low > 0.5;
}

// The shortest in which `band` beats `enemy`, by a breadth-first search. Its length may be 0.
static Circle circle_through(const Standings *standings, int band, int enemy) {
    int queue[MAX_LEAGUE] = {band}, beaten[MAX_LEAGUE] = {0}, end = 1;
    uint64_t seen = UINT64_C(1) << band;
    for (int at = 0; at < end; at++)
        for (int winner = 0; winner < standings->size; winner++)
            if (!(seen >> winner & 1) && clearly_beats(standings, winner, queue[at])) {
                seen |= UINT64_C(1) << winner;
                beaten[winner] = queue[at];
                queue[end++] = winner;
            }
    Circle circle = {.narrowest = 1};
    beaten[band] = enemy;
    for (int at = band; seen >> enemy & 1 && !(circle.members >> at & 1); at = beaten[at]) {
        circle.bands[circle.length++] = at;
        circle.members |= UINT64_C(1) << at;
        circle.narrowest =
            fmin(circle.narrowest, standings->scores[at * standings->size + beaten[at]].value);
    }
    return circle;
}

// The clearest come first.
static void add_circles(const Standings *standings) {
    Arena *arena = standings->arena;
    Index known = {arena};
    Circle best[MOST_CIRCLES + 1];
    int size = standings->size, count = 0;
    for (int i = 0; i < size * size; i++) {
        Circle circle = clearly_beats(standings, i / size, i % size)
                            ? circle_through(standings, i / size, i % size)
                            : (Circle){0};
        if (!circle.length || find_in_index(&known, mix(circle.members, 0)))
            continue;
        add_to_index(&known, mix(circle.members, 0), best);
        int at = count;
        for (; at && best[at - 1].narrowest < circle.narrowest; at--)
            best[at] = best[at - 1];
        best[at] = circle;
        count += count < MOST_CIRCLES;
    }
    add_facts(standings->study, "{si}", "circle_count", (int)known.count);
    if (!count)
        return;
    Array *places =
        add_array(standings->study, "/circles/place",
                  "The band's place in it, from 1, or 0. Each beats the next", OF_COUNTS,
                  (Axis[]){{"circle", count, .first = 1}, standings->bands}, 2);
    for (int i = 0; i < count; i++)
        for (int place = 0; place < best[i].length; place++)
            places->counts[i * size + best[i].bands[place]] = place + 1;
}

void add_standings(Study *study, const League *league, const Tally *tallies, uint64_t seed) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    int size = league->bands.count;
    Standings standings = {study,
                           &arena,
                           {"band", size, league->bands.at},
                           size,
                           arena_alloc(&arena, sizeof(Interval) * (size_t)(size * size))};
    // Nothing is known of a match-up that never ends.
    for (int i = 0; i < size * size; i++) {
        Interval score = score_between(tallies, size, i / size, i % size);
        standings.scores[i] = isnan(score.value) ? (Interval){0.5, 0, 1} : score;
    }
    add_ranking(&standings);
    add_scores(study, "/scores", league, tallies);
    add_tallies(study, "/places",
                (Axis[]){{"first", size, league->bands.at}, {"second", size, league->bands.at}}, 2,
                tallies);
    add_dominance(&standings);
    add_equilibrium(&standings, seed);
    add_circles(&standings);
}
