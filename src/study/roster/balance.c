// Every band of a roster against every other, and the smallest changes that make them even.
#include "base/error.h"
#include "base/text.h"
#include "scenario/roster.h"
#include "scenario/values.h"
#include "study/kind.h"
#include "study/roster/evening.h"
#include "study/roster/standings.h"

#include <math.h>

enum { USUAL_ROUNDS = 200, LEAST_USUAL_TRIALS = 2000 };

static const Option even_options[] = {
    ALSO(vary_options),
    {"keep", OPTION_LIST,
     "do not move this: a band, a figure, a setting such as count, or a path. May be repeated",
     "NAME"},
    {"tolerance", OPTION_VALUE, "how far from 50% a score may lie (default 5%)", "T"},
    {"rounds", OPTION_VALUE, "the most rounds of the search (default 200)", "N"},
    {0}};

static bool check_league(const League *league, DaybreakError *error) {
    const Game *game = league->scenario->game;
    if (!band_settings(&game->settings))
        return fail(error, DAYBREAK_BAD_INPUT,
                    "game: %s has no rosters, since its sides differ in kind. To even out its one "
                    "match-up, use 'daybreak tune --even'.",
                    game->name);
    if (league->bands.count < 2)
        return fail(
            error, DAYBREAK_BAD_INPUT,
            "balance needs a roster of two or more bands, under 'bands:'. 'daybreak import' "
            "makes one from a spreadsheet. For two sides, use 'daybreak tune --even'.");
    return league->bands.count <= MAX_LEAGUE ||
           fail(error, DAYBREAK_BAD_INPUT,
                "balance takes at most %d bands, and this roster has %d.", MAX_LEAGUE,
                league->bands.count);
}

// What a scenario says of its own two sides does not hold for the league.
static void describe_league(Study *study, const League *league, Texts changes) {
    Arena *arena = &study->arena;
    const char *faults = "";
    for (int band = 0; league->scenario->game->has_limits && band < league->bands.count; band++) {
        DaybreakScenario *scenario =
            try_changes(league->scenario, meeting_changes(arena, league, changes, band, !band));
        RELEASE_AT_END(release_variant, scenario);
        if (scenario)
            faults = arena_format(arena, "%s%s", faults,
                                  band_faults(arena, scenario, 0, league->bands.at[band]));
    }
    add_facts(study, "{ss ss}", "illegal", faults, "description", "");
}

static void add_changes(Study *study, const Knobs *knobs, const Revision *revision) {
    Arena *arena = &study->arena;
    Texts paths = {0}, values[2] = {0}, said = {0};
    for (int i = 0; i < knobs->count; i++) {
        const Dial *dial = &knobs->at[i].dial;
        if (!revision->at[i])
            continue;
        add_text(arena, &paths, dial->name);
        add_text(arena, &values[0], dial->values[0].label);
        add_text(arena, &values[1], dial->values[revision->at[i]].label);
        add_text(arena, &said,
                 arena_format(arena, "%s=%s", dial->name, dial->values[revision->at[i]].label));
    }
    add_facts(study, "{ss}", "winner_note",
              arena_format(arena, "evened out: %s",
                           said.count ? join_texts(arena, said, ", ") : "no change"));
    Axis axis = {"setting", paths.count, paths.at};
    for (int i = 0; paths.count && i < 2; i++)
        add_array(study, i ? "/changes/to" : "/changes/from", "As YAML", OF_TEXTS, &axis, 1)
            ->texts = values[i].at;
}

// A roster that named no sides gains none.
static void add_winner(Study *study, const League *league, Texts changes) {
    DaybreakScenario *revised = try_changes(league->scenario, changes.at);
    RELEASE_AT_END(release_variant, revised);
    if (!revised)
        return;
    Node *written = node_clone(&revised->arena, revised->written),
         *sides = node_at(written, "sides");
    if (has_implied_sides(written) &&
        node_count(sides->first) + node_count(sides->first->next) == 2)
        node_take(written, "sides");
    revised->written = written;
    add_facts(study, "{ss}", "winner", scenario_as_written(&study->arena, revised));
}

static bool read_evening(Meetings *meetings, const Given *given, uint64_t *rounds,
                         DaybreakError *error) {
    const char *tolerance = given_text(given, "tolerance");
    Knobs *knobs = arena_alloc(meetings->arena, sizeof *knobs);
    meetings->knobs = knobs;
    return read_share("--tolerance", tolerance, &meetings->tolerance, error) &&
           (meetings->tolerance < 0.5 ||
            refuse_value("--tolerance", tolerance, "less than 50%, such as 5%", error)) &&
           read_count("--rounds", given_text(given, "rounds"), 1, 10000, rounds, error) &&
           read_knobs(meetings->arena, meetings->league, given, knobs, error);
}

// Returns the revised league's tallies, on dice that the search never saw.
static Tally *even_league(Study *study, Meetings *meetings, const Given *given, Texts *changes) {
    Referee *referee = meetings->referee;
    const League *league = meetings->league;
    uint64_t rounds = USUAL_ROUNDS;
    if (!read_evening(meetings, given, &rounds, referee->error))
        return NULL;
    referee->trials_planned = (4 + rounds / 10) * meetings->trials *
                              (uint64_t)(league->bands.count * league->bands.count);
    meetings->before =
        play_league(meetings->arena, referee, league, (Texts){0}, meetings->trials, false);
    if (!meetings->before)
        return NULL;
    begin_meetings(meetings);
    Revision best;
    int tried;
    if (!even_out(meetings, (int)rounds, &best, &tried))
        return NULL;
    add_facts(study, "{sf si sI}", "tolerance", meetings->tolerance, "candidates", tried,
              "search_trials", (json_int_t)referee->runner->trials_done);
    *changes = revision_changes(meetings->arena, meetings->knobs, &best, EVERY_BAND, EVERY_BAND);
    add_changes(study, meetings->knobs, &best);
    add_winner(study, league, *changes);
    return play_league(meetings->arena, referee, league, *changes, meetings->trials, false);
}

static bool play(Runner *runner, StudyInput input, Study *study, DaybreakError *error) {
    Arena *arena = &study->arena;
    Referee referee = {runner, input.scenarios[0], .error = error};
    League league = league_of(arena, referee.base);
    bool evens = is_given(input.given, "even");
    Texts stray = evens ? (Texts){0} : given_words(arena, input.given, even_options), changes = {0};
    if (stray.count)
        return fail(error, DAYBREAK_BAD_INPUT, "%s goes with --even. Add that.",
                    printable(arena, stray.at[0], 120));
    uint64_t trials =
        bout_trials(&referee, (uint64_t)fmax(LEAST_USUAL_TRIALS,
                                             (double)referee.base->game->usual_trials / 25));
    if (!trials || !check_league(&league, error))
        return false;
    Meetings meetings = {arena, &referee, &league, .tolerance = 0.05, trials};
    const Tally *tallies = evens ? even_league(study, &meetings, input.given, &changes)
                                 : play_league(arena, &referee, &league, changes, trials, true);
    if (!tallies)
        return false;
    describe_bouts(study, "balance", &referee, trials);
    describe_league(study, &league, changes);
    add_standings(study, &league, tallies, runner->options.players.seed);
    if (evens)
        add_scores(study, "/before", &league, meetings.before);
    return true;
}

static const Option options[] = {
    {"even", OPTION_FLAG, "find the smallest changes that bring every match-up near 50%"},
    ALSO(even_options),
    {0}};

const StudyKind balance_study = {
    {"balance", 50, "Play every band of a roster against every other, or even them out", "ROSTER",
     1,
     "daybreak balance encounter/five-bands\n"
     "daybreak balance encounter/five-bands --even --write even.yaml\n"
     "daybreak balance encounter/five-bands --even --keep Marines",
     options, .best = "with --even, write the roster with its changes"},
    play,
    .sets_own_effort = true};
