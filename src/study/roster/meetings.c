#include "study/roster/meetings.h"

#include <math.h>

#define MORE_UNDECIDED 0.05 // than a match-up had, or the whole league
#define UNEXPLAINED 0.02    // the variance of log-odds that no term accounts for

// One band as a revision leaves it.
typedef struct {
    bool is_sound, is_legal;
    Makeup makeup;
} Version;

static double undecided_share(Tally tally) {
    return (double)(tally.draws + tally.unresolved) / fmax(1, (double)trials_in(tally));
}

Edition first_edition(const Meetings *meetings) {
    Edition edition = {0};
    for (int band = 0; band < meetings->league->bands.count; band++)
        edition.versions[band] = mix(MAX_KNOBS, (uint64_t)band);
    return edition;
}

void turn_knob(const Meetings *meetings, Edition *edition, int knob, int value) {
    uint64_t change =
        mix((uint64_t)knob, (uint64_t)value) - mix((uint64_t)knob, edition->revision.at[knob]);
    int owner = meetings->knobs->at[knob].band;
    edition->revision.at[knob] = (uint16_t)value;
    for (int band = 0; band < meetings->league->bands.count; band++)
        edition->versions[band] += owner == band || owner == EVERY_BAND ? change : 0;
}

static const Version *version_of(Meetings *meetings, const Edition *edition, int band) {
    Version *version = find_in_index(&meetings->versions, edition->versions[band]);
    if (version)
        return version;
    version = arena_alloc(meetings->arena, sizeof *version);
    add_to_index(&meetings->versions, edition->versions[band], version);
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    const League *league = meetings->league;
    Texts changes = revision_changes(&arena, meetings->knobs, &edition->revision, band, band);
    DaybreakScenario *scenario =
        try_changes(league->scenario, meeting_changes(&arena, league, changes, band, !band));
    RELEASE_AT_END(release_variant, scenario);
    if (scenario)
        *version = (Version){true, !*band_faults(&arena, scenario, 0, ""), makeup_of(scenario)};
    return version;
}

static const Version *original(const Meetings *meetings, int band) {
    return find_in_index(&meetings->versions, mix(MAX_KNOBS, (uint64_t)band));
}

void begin_meetings(Meetings *meetings) {
    Arena *arena = meetings->arena;
    int size = meetings->league->bands.count;
    meetings->edge = log((0.5 + meetings->tolerance) / (0.5 - meetings->tolerance));
    meetings->versions = meetings->known = (Index){arena};
    meetings->predictor = new_predictor(arena);
    meetings->undecided_predictor = new_predictor(arena);
    for (int band = 0; band <= size; band++) {
        int *own = meetings->own_knobs[band] =
            arena_alloc(arena, sizeof(int) * (size_t)(meetings->knobs->count + 1));
        for (int knob = 0; knob < meetings->knobs->count; knob++)
            if (meetings->knobs->at[knob].band == (band < size ? band : EVERY_BAND))
                *own++ = knob;
        *own = -1;
    }
    Edition edition = first_edition(meetings);
    for (int band = 0; band < size; band++)
        version_of(meetings, &edition, band);
    Tally all = {0};
    for (int i = 0; i < size * size; i++)
        add_tally(&all, meetings->before[i]);
    meetings->undecided = undecided_share(all);
}

bool is_band_barred(const Meetings *meetings, const Edition *edition, int band) {
    const Version *version = find_in_index(&meetings->versions, edition->versions[band]);
    return version &&
           (!version->is_sound || version->is_legal < original(meetings, band)->is_legal);
}

Meeting *find_meeting(const Meetings *meetings, const Edition *edition, int first, int second) {
    return find_in_index(&meetings->known,
                         mix(edition->versions[first], edition->versions[second]));
}

enum { MAX_TERMS = 5 + 4 * MAX_KNOBS };

static Term term(uint64_t what, uint64_t against, double size) {
    return (Term){(uint32_t)mix(what, against), (float)size};
}

// A change does much the same against any enemy, and a little of its own against each.
static Term *add_knob_terms(const Meetings *meetings, const Edition *edition, const int *knobs,
                            uint64_t enemy, double sign, Term *terms) {
    for (const int *knob = knobs; *knob >= 0; knob++) {
        uint64_t value = edition->revision.at[*knob], slope = (uint64_t)*knob << 16;
        if (!value)
            continue;
        const Knob *turned = &meetings->knobs->at[*knob];
        bool is_shared = turned->band == EVERY_BAND;
        double shift = sign * turned->shifts[value];
        *terms++ = term(slope, 0, is_shared ? 0 : shift);
        *terms++ = term(slope + value, 0, is_shared ? 0 : 0.4 * sign);
        *terms++ = term(slope, enemy, (is_shared ? 0.6 : 0.3) * shift);
        *terms++ = term(slope + value, enemy, (is_shared ? 0.4 : 0.2) * sign);
    }
    return terms;
}

static int list_terms(const Meetings *meetings, const Edition *edition, int first, int second,
                      Term *terms) {
    uint64_t pair = MAX_LEAGUE * ((uint64_t)first + 1) + (uint64_t)second + 1;
    Term *end = terms;
    *end++ = term(UINT64_MAX, pair, 2);
    for (int i = 0; i < 2; i++) {
        int band = i ? second : first;
        uint64_t enemy = 1 + (uint64_t)(i ? first : second);
        *end++ = term(edition->versions[band], 0, i ? -0.4 : 0.4);
        *end++ = term(edition->versions[band], enemy, i ? -0.2 : 0.2);
        end = add_knob_terms(meetings, edition, meetings->own_knobs[band], enemy, i ? -1 : 1, end);
    }
    end = add_knob_terms(meetings, edition, meetings->own_knobs[meetings->league->bands.count],
                         pair, 1, end);
    return (int)(end - terms);
}

Guess guess_meeting(const Meetings *meetings, const Edition *edition, int first, int second) {
    Term terms[MAX_TERMS];
    int count = list_terms(meetings, edition, first, second, terms);
    return (Guess){predict(&meetings->predictor, terms, count),
                   predict(&meetings->undecided_predictor, terms, count)};
}

Meeting *make_meeting(Meetings *meetings, const Edition *edition, int first, int second) {
    Meeting *meeting = find_meeting(meetings, edition, first, second);
    if (meeting)
        return meeting;
    meeting = arena_alloc(meetings->arena, sizeof *meeting);
    add_to_index(&meetings->known, mix(edition->versions[first], edition->versions[second]),
                 meeting);
    const Version *one = version_of(meetings, edition, first),
                  *other = version_of(meetings, edition, second);
    *meeting = (Meeting){first, second, &edition->revision};
    meeting->is_barred =
        is_band_barred(meetings, edition, first) || is_band_barred(meetings, edition, second) ||
        !stay_different(&original(meetings, first)->makeup, &original(meetings, second)->makeup,
                        &one->makeup, &other->makeup);
    if (!meeting->is_barred) {
        Term terms[MAX_TERMS];
        int count = list_terms(meetings, edition, first, second, terms);
        meeting->seen = add_case(&meetings->predictor, terms, count);
        meeting->seen_undecided = add_case(&meetings->undecided_predictor, terms, count);
        meeting->seen->variance = meeting->seen_undecided->variance = 1e6; // until it is played
    }
    return meeting;
}

// The logistic curve stands in for the normal one, since its longer tails still lead a search home.
double chance_of_even(const Meetings *meetings, double logit, double deviation) {
    double steepness = 1.7 / deviation, far = fabs(logit);
    return 1 / (1 + exp(steepness * (far - meetings->edge))) -
           1 / (1 + exp(steepness * (far + meetings->edge)));
}

void make_due(Meetings *meetings, Meeting *meeting) {
    if (meeting->is_due || meeting->is_barred || meeting->level == MEETING_LEVELS)
        return;
    meeting->is_due = true;
    meetings->due =
        with_room(meetings->arena, meetings->due, meetings->due_count, sizeof(Meeting *));
    meetings->due[meetings->due_count++] = meeting;
}

typedef struct {
    const Meetings *meetings;
    Meeting **playing;
} Session;

static const char *const *changes_of(Arena *arena, const void *context, int bout) {
    const Session *session = context;
    const Meeting *meeting = session->playing[bout / 2];
    int bands[] = {meeting->first, meeting->second};
    Texts changes =
        revision_changes(arena, session->meetings->knobs, meeting->revision, bands[0], bands[1]);
    return meeting_changes(arena, session->meetings->league, changes, bands[bout % 2],
                           bands[1 - bout % 2]);
}

static void take_result(const Meetings *meetings, Meeting *meeting, const Tally *places) {
    add_tally(&meeting->tally, places[0]);
    add_tally(&meeting->tally, reversed(places[1]));
    meeting->level++;
    meeting->is_due = false;
    Tally before = tally_between(meetings->before, meetings->league->bands.count, meeting->first,
                                 meeting->second);
    double trials = fmax(1, (double)trials_in(meeting->tally)),
           most = fmax(meetings->undecided, undecided_share(before)) + MORE_UNDECIDED;
    double doubt = meeting->level < MEETING_LEVELS ? 2 * sqrt(most / trials) : 0;
    meeting->is_barred = !trials_in(places[0]) || !trials_in(places[1]) ||
                         undecided_share(meeting->tally) > most + doubt;
    double logit = logit_of(meeting->tally), variance = logit_variance(meeting->tally);
    meeting->seen->value = logit;
    meeting->seen->variance = variance + UNEXPLAINED;
    meeting->seen_undecided->value = undecided_share(meeting->tally) - most;
    meeting->seen_undecided->variance = 0.1 + 100 / trials;
    meeting->chance =
        chance_of_even(meetings, logit, sqrt(variance + 2 / (double)meetings->trials));
}

bool play_due(Meetings *meetings) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Session session = {meetings,
                       arena_alloc(&arena, sizeof(Meeting *) * (size_t)meetings->due_count)};
    Tally *tallies = arena_alloc(&arena, sizeof *tallies * 2 * (size_t)meetings->due_count);
    for (int level = 0; level < MEETING_LEVELS; level++) {
        int count = 0;
        for (int i = 0; i < meetings->due_count; i++)
            if (meetings->due[i]->is_due && meetings->due[i]->level == level)
                session.playing[count++] = meetings->due[i];
        uint64_t trials = 1 + ((meetings->trials - 1) >> 2 * (MEETING_LEVELS - 1 - level));
        if (!play_bouts(meetings->referee, (Bouts){2 * count, trials, changes_of, &session},
                        tallies))
            return false;
        for (int i = 0; i < count; i++)
            take_result(meetings, session.playing[i], tallies + 2 * i);
    }
    meetings->due = NULL;
    meetings->due_count = 0;
    return true;
}
