#include "study/roster/evening.h"

#include "study/picks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define GUESS_DEVIATION 0.25  // of guessed log-odds
#define EXCESS_DEVIATION 0.01 // about that of a guessed share of draws
#define SURE 0.98             // a chance of being even that needs no more play
#define HOPELESS 0.01
#define BARRED_COST 60.0
#define FAILED_COST 4.0 // for a match-up that was played and is not even, beside how far it is out
enum { PROPOSALS = 16, SCATTERED = 32, MOVES_A_KNOB = 150, FINALISTS = 4, REMEMBERED = 1 << 15 };

typedef struct {
    Edition edition;
    int size, number;
    bool is_even;
    double miss; // how far its match-ups lie outside the tolerance
} Proposal;

typedef struct {
    Meetings *meetings;
    int bands;
    Picks picks;
    Index known;
    Proposal **proposals; // the best first, after each round
    int count;
} Evening;

#define FOR_EACH_PAIR(first, second, bands)                                                        \
    for (int second = 1; (second) < (bands); (second)++)                                           \
        for (int first = 0; (first) < (second); (first)++)

static int size_of(const Knobs *knobs, const Revision *revision) {
    int size = 0;
    for (int i = 0; i < knobs->count; i++)
        size += size_of_change(&knobs->at[i], revision->at[i]);
    return size;
}

// One run of annealing. Its cost is minus the log of the chance that all is even, and a charge for
// the size of the changes.
typedef struct {
    const Meetings *meetings;
    Edition edition;
    double optimism; // is taken off the cost of a match-up that has not been played
    double charge;   // for each unit of size
    int most_size;   // that would be an improvement
    int size;
    // The costs of guesses, which hold until the next round of play.
    struct Remembered {
        uint64_t hash;
        double cost;
    } * remembered;
    double costs[MAX_LEAGUE][MAX_LEAGUE]; // the earlier band is the row
} Walk;

static double cost_of_guess(const Meetings *meetings, double logit) {
    return -log(chance_of_even(meetings, logit, GUESS_DEVIATION) + 1e-300);
}

static double cost_of_unplayed(const Walk *walk, int first, int second) {
    const Meetings *meetings = walk->meetings;
    Guess guess = guess_meeting(meetings, &walk->edition, first, second);
    const Meeting *meeting = find_meeting(meetings, &walk->edition, first, second);
    bool is_barred = meeting ? meeting->is_barred
                             : is_band_barred(meetings, &walk->edition, first) ||
                                   is_band_barred(meetings, &walk->edition, second);
    return BARRED_COST * is_barred + cost_of_guess(meetings, guess.logit) +
           log1p(exp(guess.excess / EXCESS_DEVIATION));
}

static double cost_of_pair(const Walk *walk, int first, int second) {
    const Meetings *meetings = walk->meetings;
    const Meeting *meeting = find_meeting(meetings, &walk->edition, first, second);
    if (meeting && meeting->level && !meeting->is_barred)
        return fmin(-log(meeting->chance + 1e-300),
                    FAILED_COST + cost_of_guess(meetings, meeting->seen->value));
    uint64_t hash = mix(walk->edition.versions[first], walk->edition.versions[second]);
    struct Remembered *slot = &walk->remembered[hash % REMEMBERED];
    if (slot->hash != hash)
        *slot = (struct Remembered){hash, cost_of_unplayed(walk, first, second)};
    return slot->cost - walk->optimism;
}

static double cost_of_size(const Walk *walk) {
    return walk->charge * walk->size + 3 * fmax(0, walk->size - walk->most_size);
}

// Costs a band's match-ups afresh, and returns how much they rose. The costs go into the lower half
// of the square, until keep_costs.
static double recost(Walk *walk, int band) {
    int bands = walk->meetings->league->bands.count;
    double rise = 0;
    FOR_EACH_PAIR(first, second, bands)
    if (band == EVERY_BAND || band == first || band == second) {
        walk->costs[second][first] = cost_of_pair(walk, first, second);
        rise += walk->costs[second][first] - walk->costs[first][second];
    }
    return rise;
}

static void keep_costs(Walk *walk, int band) {
    FOR_EACH_PAIR(first, second, walk->meetings->league->bands.count)
    if (band == EVERY_BAND || band == first || band == second)
        walk->costs[first][second] = walk->costs[second][first];
}

static void turn(Walk *walk, int knob, int value) {
    const Knob *turned = &walk->meetings->knobs->at[knob];
    walk->size +=
        size_of_change(turned, value) - size_of_change(turned, walk->edition.revision.at[knob]);
    turn_knob(walk->meetings, &walk->edition, knob, value);
}

static int pick_value(Picks *picks, const Knob *knob) {
    return one_in(picks, 4) ? 0 : pick_below(picks, knob->dial.count);
}

// Those of the same band, ending with -1.
static const int *fellow_knobs(const Meetings *meetings, int knob) {
    int band = meetings->knobs->at[knob].band;
    return meetings->own_knobs[band == EVERY_BAND ? meetings->league->bands.count : band];
}

// Turns one knob, or two of a band's so that one can make up for the other. Returns the rise in
// cost, which is 0 if the move was taken back.
static double try_move(Walk *walk, Picks *picks, double heat) {
    const Meetings *meetings = walk->meetings;
    const Knobs *knobs = meetings->knobs;
    int turned[2] = {pick_below(picks, knobs->count)}, band = knobs->at[turned[0]].band, own = 0;
    const int *fellows = fellow_knobs(meetings, turned[0]);
    while (fellows[own] >= 0)
        own++;
    turned[1] = one_in(picks, 2) ? turned[0] : fellows[pick_below(picks, own)];
    int were[] = {walk->edition.revision.at[turned[0]], walk->edition.revision.at[turned[1]]};
    double rise = -cost_of_size(walk);
    for (int i = 0; i < 2; i++)
        turn(walk, turned[i], pick_value(picks, &knobs->at[turned[i]]));
    rise += keeps_seniority(knobs, &walk->edition.revision, fellows)
                ? cost_of_size(walk) + recost(walk, band)
                : INFINITY;
    if (rise <= -heat * log(pick_share(picks))) {
        keep_costs(walk, band);
        return rise;
    }
    for (int i = 0; i < 2; i++)
        turn(walk, turned[i], were[i]);
    return 0;
}

static Edition anneal(Evening *evening, Walk *walk) {
    const Meetings *meetings = evening->meetings;
    Picks *picks = &evening->picks;
    const Proposal *best = evening->proposals[0];
    int rank = (int)(evening->count * pow(pick_share(picks), 4));
    walk->meetings = meetings;
    walk->edition = evening->proposals[rank]->edition;
    walk->size = evening->proposals[rank]->size;
    walk->optimism = cost_of_guess(meetings, 0) * pick_share(picks);
    walk->charge = (best->is_even ? 0.2 : 0.5) * pow(pick_share(picks), 2);
    walk->most_size = best->is_even ? best->size - 1 : INT32_MAX;
    recost(walk, EVERY_BAND);
    keep_costs(walk, EVERY_BAND);
    int moves = MOVES_A_KNOB * meetings->knobs->count;
    double heat = 0.5 * pow(16, pick_share(picks)), cooling = pow(0.2 / heat, 1.0 / moves);
    double cost = 0, least = INFINITY;
    Edition found = walk->edition;
    for (int move = 0; move < moves; move++) {
        cost += try_move(walk, picks, heat *= cooling);
        if (cost < least && (move >= moves / 2)) {
            least = cost;
            found = walk->edition;
        }
    }
    return found;
}

static void propose(Evening *evening, Edition edition) {
    Arena *arena = evening->meetings->arena;
    uint64_t hash = 0;
    for (int band = 0; band < evening->bands; band++)
        hash = mix(hash, edition.versions[band]);
    if (find_in_index(&evening->known, hash))
        return;
    Proposal *proposal = arena_alloc(arena, sizeof *proposal);
    *proposal =
        (Proposal){edition, size_of(evening->meetings->knobs, &edition.revision), evening->count};
    add_to_index(&evening->known, hash, proposal);
    evening->proposals = with_room(arena, evening->proposals, evening->count, sizeof(Proposal *));
    evening->proposals[evening->count++] = proposal;
    FOR_EACH_PAIR(first, second, evening->bands) {
        Meeting *meeting = make_meeting(evening->meetings, &proposal->edition, first, second);
        if (!meeting->level)
            make_due(evening->meetings, meeting);
    }
}

static void judge(const Evening *evening, Proposal *proposal) {
    const Meetings *meetings = evening->meetings;
    proposal->is_even = true;
    proposal->miss = 0;
    FOR_EACH_PAIR(first, second, evening->bands) {
        const Meeting *meeting = find_meeting(meetings, &proposal->edition, first, second);
        proposal->is_even &= !meeting->is_barred && meeting->chance >= SURE;
        proposal->miss += meeting->is_barred
                              ? 1e6
                              : pow(fmax(0, fabs(meeting->seen->value) - 0.8 * meetings->edge), 2);
    }
}

static int best_first(const void *a, const void *b) {
    const Proposal *one = *(Proposal *const *)a, *other = *(Proposal *const *)b;
    if (one->is_even != other->is_even)
        return other->is_even - one->is_even;
    if (one->size != other->size && (one->is_even || one->miss == other->miss))
        return one->size - other->size;
    return one->miss != other->miss ? (one->miss < other->miss ? -1 : 1)
                                    : one->number - other->number;
}

static void sort_proposals(Evening *evening) {
    for (int i = 0; i < evening->count; i++)
        judge(evening, evening->proposals[i]);
    qsort(evening->proposals, (size_t)evening->count, sizeof(Proposal *), best_first);
}

// Its match-ups that are in doubt play again, while it could still be even or `at_any_rate`.
static void test_further(Evening *evening, const Proposal *proposal, bool at_any_rate) {
    Meetings *meetings = evening->meetings;
    double chance = 1;
    FOR_EACH_PAIR(first, second, evening->bands) {
        const Meeting *meeting = find_meeting(meetings, &proposal->edition, first, second);
        chance = fmin(chance, meeting->is_barred ? 0 : meeting->chance);
    }
    FOR_EACH_PAIR(first, second, chance > HOPELESS || at_any_rate ? evening->bands : 0) {
        Meeting *meeting = find_meeting(meetings, &proposal->edition, first, second);
        if (meeting->chance < SURE)
            make_due(meetings, meeting);
    }
}

// Plays the proposals from `first` on until each is settled.
static bool try_proposals(Evening *evening, int first) {
    while (evening->meetings->due_count) {
        if (!play_due(evening->meetings))
            return false;
        for (int i = first; i < evening->count; i++)
            test_further(evening, evening->proposals[i], false);
    }
    learn(&evening->meetings->predictor, first ? 6 : 60);
    learn(&evening->meetings->undecided_predictor, first ? 6 : 60);
    sort_proposals(evening);
    return true;
}

// The first guesses need something to go on.
static void scatter(Evening *evening, int count) {
    const Meetings *meetings = evening->meetings;
    const Knobs *knobs = meetings->knobs;
    for (int i = 0; i < count; i++) {
        Edition edition = first_edition(meetings);
        for (int knob = 0; knob < knobs->count; knob++) {
            if (one_in(&evening->picks, 2))
                turn_knob(meetings, &edition, knob, pick_value(&evening->picks, &knobs->at[knob]));
            const int *fellows = fellow_knobs(meetings, knob);
            if (!keeps_seniority(knobs, &edition.revision, fellows))
                turn_knob(meetings, &edition, knob, 0);
        }
        propose(evening, edition);
    }
}

// The closest may only have been lucky.
static bool settle_closest(Evening *evening) {
    for (int i = 0; i < 3 * MEETING_LEVELS && !evening->proposals[0]->is_even; i++) {
        for (int place = 0; place < FINALISTS && place < evening->count; place++)
            test_further(evening, evening->proposals[place], true);
        if (!play_due(evening->meetings))
            return false;
        sort_proposals(evening);
    }
    return true;
}

bool even_out(Meetings *meetings, int rounds, Revision *best, int *tried) {
    Referee *referee = meetings->referee;
    Evening evening = {meetings,
                       meetings->league->bands.count,
                       picks_from(referee->runner->options.players.seed),
                       {meetings->arena}};
    Walk *walk = arena_alloc(meetings->arena, sizeof *walk);
    walk->remembered = arena_alloc(meetings->arena, sizeof *walk->remembered * REMEMBERED);
    propose(&evening, first_edition(meetings));
    scatter(&evening, rounds < SCATTERED ? rounds : SCATTERED);
    if (!try_proposals(&evening, 0))
        return false;
    uint64_t began = referee->runner->trials_done;
    for (int round = 1, last = 1 + rounds / (evening.proposals[0]->is_even ? 5 : 2);
         round <= last && round <= rounds; round++) {
        const Proposal *leader = evening.proposals[0];
        if (leader->is_even && !leader->size)
            break;
        int known = evening.count;
        Edition editions[PROPOSALS];
        memset(walk->remembered, 0, sizeof *walk->remembered * REMEMBERED);
        for (int i = 0; i < PROPOSALS; i++)
            editions[i] = anneal(&evening, walk);
        for (int i = 0; i < PROPOSALS; i++)
            propose(&evening, editions[i]);
        for (int i = known; i < evening.count; i++)
            test_further(&evening, evening.proposals[i], false);
        if (!try_proposals(&evening, known))
            return false;
        last = evening.proposals[0] == leader
                   ? last
                   : round + 1 + rounds / (evening.proposals[0]->is_even ? 5 : 2);
        referee->trials_planned = began +
                                  2 * meetings->trials * (uint64_t)(evening.bands * evening.bands) +
                                  (referee->runner->trials_done - began) / (uint64_t)round *
                                      (uint64_t)(last < rounds ? last : rounds);
    }
    if (!settle_closest(&evening))
        return false;
    referee->trials_planned = 0;
    *best = evening.proposals[0]->edition.revision;
    *tried = evening.count;
    return true;
}
