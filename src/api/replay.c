// The `replay` command: one trial, roll by roll.
#include "api/work.h"
#include "base/error.h"
#include "base/text.h"
#include "engine/search.h"
#include "engine/told_trial.h"
#include "report/page.h"
#include "scenario/values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SCRIPT = 10000 };

static bool read_script(const char *dice_text, int script[MAX_SCRIPT], int *length,
                        DaybreakError *error) {
    static const char separators[] = " ,;\n";
    for (const char *at = dice_text; at && *(at += strspn(at, separators));) {
        char *end;
        long roll = strtol(at, &end, 10);
        if (end == at || roll < 1 || roll > 1000 || *length == MAX_SCRIPT)
            return fail(error, DAYBREAK_BAD_INPUT,
                        "--dice takes up to %d rolls, such as \"3 5 1 6\".", MAX_SCRIPT);
        script[(*length)++] = (int)roll;
        at = end;
    }
    return true;
}

static bool pick_trial(DaybreakWork *work, uint64_t *trial, DaybreakError *error) {
    const DaybreakScenario *scenario = work->request->scenarios[0];
    const char **where_texts = given_list(&work->given, "where");
    uint64_t trials = scenario->game->usual_trials;
    if (!read_count("--trial", given_text(&work->given, "trial"), 0, MAX_TRIALS - 1, trial,
                    error) ||
        !read_count("--trials", given_text(&work->given, "trials"), 1, MAX_TRIALS, &trials, error))
        return false;
    if (!where_texts)
        return true;
    if (is_given(&work->given, "dice"))
        return fail(error, DAYBREAK_BAD_INPUT,
                    "--dice changes the trial that --where finds. Use one of them.");
    Conditions conditions = {0};
    return read_conditions(&scenario->layout, where_texts, &conditions, error) &&
           (find_trials(scenario, work->options.players, (Range){*trial, trials}, &conditions,
                        trial, 1) ||
            fail(error, DAYBREAK_FAILED,
                 "None of %" PRIu64 " trials is like that. Search more with --trials.", trials));
}

static bool answer_replay(DaybreakWork *work, DaybreakError *error) {
    const DaybreakScenario *scenario = work->request->scenarios[0];
    DaybreakAnswer *answer = work->answer;
    Arena *arena = &answer->arena;
    int *script = arena_alloc(arena, sizeof *script * MAX_SCRIPT), length = 0;
    uint64_t trial = 0;
    if (!read_players(work, error) ||
        !read_script(given_text(&work->given, "dice"), script, &length, error) ||
        !pick_trial(work, &trial, error))
        return false;
    uint64_t seed = work->options.players.seed;
    char *told = tell_and_draw(scenario, seed, trial, script, length, &answer->map, error);
    RELEASE_AT_END(free, told);
    if (!told)
        return false;
    const char *heading = arena_format(arena, "Trial %" PRIu64 " with seed %" PRIu64 "%s", trial,
                                       seed, length ? ", starting with your rolls" : "");
    answer->story = arena_copy(arena, told);
    answer->map_title = arena_format(arena, "%s: %s", heading, setup_of(arena, scenario).heading);
    answer->text = arena_format(arena, "%s. Dice are in [brackets].\n\n%s", heading,
                                told + strspn(told, "\n"));
    answer->json =
        allocated(json_pack("{ss sI sI ss}", "game", scenario->game->name, "seed", (json_int_t)seed,
                            "trial", (json_int_t)trial, "story", told));
    set_seed(answer->json, seed);
    return true;
}

static const Option options[] = {
    {"trial", OPTION_VALUE, "which one (default: the first)", "N"},
    {"where", OPTION_LIST, "the first with this metric or outcome; also < and >; may be repeated",
     "METRIC=VALUE"},
    {"trials", OPTION_VALUE, "how many --where searches", "N", 'n'},
    {"dice", OPTION_VALUE, "your own rolls, used before the trial's", "ROLLS"},
    {0}};

static const Usage usage = {
    "replay",
    30,
    "Tell one trial, roll by roll",
    "SCENARIO-or-RESULT",
    1,
    "daybreak replay dog-soldiers --trial 7\n"
    "daybreak replay dog-soldiers --where outcome=wiped_out --where 'turns<20'\n"
    "daybreak replay firefight --dice '2  3 4  6 6'\n"
    "daybreak replay tabletop --trial 3 --html game.html",
    options};

const Question replay_question = {&usage, answer_replay,
                                  OPTIONS(ALSO(dice_options), ALSO(player_options))};
