#include "study/signs.h"

#include "base/text.h"
#include "lanes/story.h"
#include "study/texts.h"

#include <string.h>

const char *const topic_names[TOPICS] = {"losses", "first_loss", "happening", "test", "own_rule"};

static EventNames name_events(Arena *arena, const DaybreakScenario *scenario) {
    const Layout *layout = &scenario->layout;
    EventNames names = {arena,
                        {layout->outcomes[0].name, layout->outcomes[1].name},
                        {{"figure", "figures"}, {"figure", "figures"}}};
    const Axis *steps = find_table(layout, "/morale/running")->axes;
    names.step = steps->name;
    for (int i = 0; i < steps->size && i < MAX_STEPS_WATCHED; i++)
        add_name(&names.steps,
                 arena_format(arena, "%s %s", steps->name, axis_label(arena, steps, i)));
    if (scenario->game->name_events)
        scenario->game->name_events(scenario->model, layout, &names);
    return names;
}

static int add_sign(Signs *signs, Topic topic, int among, const char *sentence) {
    signs->at = with_room(signs->names.arena, signs->at, signs->count, sizeof(Sign));
    signs->at[signs->count] = (Sign){sentence, topic, among};
    return signs->count++;
}

static int add_loss_signs(Signs *signs, int side) {
    const EventNames *names = &signs->names;
    int first = signs->count;
    for (int step = 0; step < names->steps.count; step++)
        for (int lost = 1; lost <= MAX_LOSSES_WATCHED; lost++)
            add_sign(signs, OF_LOSSES, EVERY_TRIAL,
                     arena_format(names->arena, "%s has lost %d or more %s by the end of %s",
                                  names->sides[side], lost,
                                  names->loss ? names->loss : names->members[side][1],
                                  names->steps.at[step]));
    return first;
}

// `link` comes between "red's first loss is" and each name.
static int add_first_loss_signs(Signs *signs, int side, const char *link, const NameList *list) {
    int first = signs->count;
    for (int i = 0; i < list->count; i++)
        add_sign(signs, OF_FIRST_LOSS, signs->sides[side].any_fall,
                 list->at[i] ? arena_format(signs->names.arena, "the first loss of %s is %s%s",
                                            signs->names.sides[side], link, list->at[i])
                             : NULL);
    return first;
}

static void add_side(Signs *signs, int side, const Setting *const *moments) {
    const EventNames *names = &signs->names;
    Arena *arena = names->arena;
    const char *name = names->sides[side];
    signs->sides[side].losses = add_loss_signs(signs, side);
    signs->sides[side].any_fall = add_sign(signs, OF_FIRST_LOSS, EVERY_TRIAL, NULL);
    // The second side's would only mirror the first's.
    signs->sides[side].first_blood =
        add_sign(signs, OF_FIRST_LOSS, EVERY_TRIAL,
                 side ? NULL : arena_format(arena, "%s is the first to lose anyone", name));
    signs->sides[side].figure = add_first_loss_signs(signs, side, "", &names->figures);
    signs->sides[side].cause = add_first_loss_signs(signs, side, "", &names->causes);
    signs->sides[side].culprit = add_first_loss_signs(signs, side, "to ", &names->figures);
    signs->sides[side].test = signs->count;
    for (int i = 0; i < signs->test_count; i++)
        add_sign(signs, OF_TEST, EVERY_TRIAL,
                 arena_format(arena, "%s fails a test: %s", name, spoken(arena, moments[i]->key)));
}

Signs list_signs(Arena *arena, const DaybreakScenario *scenario) {
    const Setting *moments[MAX_FIELDS];
    Signs signs = {scenario, name_events(arena, scenario),
                   list_moments(scenario->game->vocabulary, moments),
                   find_table(&scenario->layout, "/effects/trials")};
    for (int side = 0; side < 2; side++)
        add_side(&signs, side, moments);
    signs.happenings = signs.count;
    for (int i = 0; i < signs.names.happenings.count; i++)
        add_sign(&signs, OF_HAPPENING, EVERY_TRIAL, signs.names.happenings.at[i]);
    signs.rules = signs.count;
    for (int i = 0; signs.rule_trials && i < signs.rule_trials->size; i++)
        add_sign(&signs, OF_OWN_RULE, EVERY_TRIAL,
                 arena_format(arena, "%s comes into play", signs.rule_trials->axes->labels[i]));
    return signs;
}

int loss_sign(const Signs *signs, int side, int step, int losses) {
    return signs->sides[side].losses + step * MAX_LOSSES_WATCHED + losses - 1;
}

typedef struct {
    const Signs *signs;
    bool *shown;
    int step, lost[2];
    bool has_fallen[MAX_EVENT_NAMES];
} Watch;

static bool is_below(int number, int count) {
    return number >= 0 && number < count;
}

static void show(Watch *watch, int first, int index, int count) {
    if (is_below(index, count))
        watch->shown[first + index] = true;
}

// A loss holds for every later step, also after the trial has ended.
static void note_losses(Watch *watch, int side, int more) {
    for (; more > 0 && watch->lost[side] < MAX_LOSSES_WATCHED; more--) {
        watch->lost[side]++;
        for (int step = watch->step; step < watch->signs->names.steps.count; step++)
            watch->shown[loss_sign(watch->signs, side, step, watch->lost[side])] = true;
    }
}

// A figure falls once, however often the rules say so.
static void note_fall(Watch *watch, Event fall) {
    const Signs *signs = watch->signs;
    const EventNames *names = &signs->names;
    if (is_below(fall.subject, names->figures.count)) {
        if (watch->has_fallen[fall.subject])
            return;
        watch->has_fallen[fall.subject] = true;
    }
    note_losses(watch, fall.side, !names->loss);
    if (watch->shown[signs->sides[fall.side].any_fall])
        return;
    watch->shown[signs->sides[fall.side].any_fall] = true;
    watch->shown[signs->sides[fall.side].first_blood] =
        !watch->shown[signs->sides[!fall.side].any_fall];
    show(watch, signs->sides[fall.side].figure, fall.subject, names->figures.count);
    show(watch, signs->sides[fall.side].cause, fall.cause, names->causes.count);
    show(watch, signs->sides[fall.side].culprit, fall.culprit, names->figures.count);
}

static void witness(void *context, Event event) {
    Watch *watch = context;
    const Signs *signs = watch->signs;
    switch (event.kind) {
    case NEXT_STEP:
        watch->step = event.side == signs->names.clock ? event.subject : watch->step;
        break;
    case FELL:
        note_fall(watch, event);
        break;
    case SET_BACK:
        note_losses(watch, event.side, event.subject);
        break;
    case FAILED_TEST:
        show(watch, signs->sides[event.side].test, event.subject, signs->test_count);
        break;
    case HAPPENED:
        show(watch, signs->happenings, event.subject, signs->names.happenings.count);
    }
}

static void end_story(void *silent) {
    arena_free(&((Story *)silent)->scratch);
    story = NULL;
}

void watch_trial(const Signs *signs, uint64_t seed, uint64_t trial, int64_t *cells, int16_t *row,
                 bool *shown) {
    const Table *rules = signs->rule_trials;
    memset(shown, 0, sizeof *shown * (size_t)signs->count);
    for (int i = 0; rules && i < rules->size; i++)
        CELL(cells, rules, i) = 0;
    Batch batch = {.seed = seed, .first_trial = trial, .trials = 1, .cells = cells};
    batch.rows = row;
    Story silent = {.witness = witness, .witness_context = &(Watch){signs, shown}};
    story = &silent;
    RELEASE_AT_END(end_story, &silent);
    scenario_play(signs->scenario, ISA_TELLER, &batch);
    for (int i = 0; rules && i < rules->size; i++)
        shown[signs->rules + i] = CELL(cells, rules, i);
}
