// From a request to its answer.
#include "api/work.h"
#include "base/error.h"

static bool check_scenarios(const DaybreakWork *work, DaybreakError *error) {
    const Usage *usage = work->question.usage;
    if (!work->scenario_count)
        return fail(error, DAYBREAK_BAD_INPUT, "%s needs a scenario.", usage->name);
    return work->scenario_count <= usage->most_scenarios ||
           fail(error, DAYBREAK_BAD_INPUT, "%s takes at most %d scenario%s.", usage->name,
                usage->most_scenarios, usage->most_scenarios == 1 ? "" : "s");
}

static void release_recipe(void *work) {
    json_decref(((DaybreakWork *)work)->recipe);
}

DaybreakAnswer *ask(const Request *request, DaybreakError *error) {
    DaybreakWork work = {request, .options = default_options()};
    if (!find_question(request->command, &work.question, error))
        return NULL;
    while (request->scenarios && request->scenarios[work.scenario_count])
        work.scenario_count++;
    DaybreakAnswer *answer = work.answer = answer_new();
    RELEASE_IF_OUT_OF_MEMORY(release_answer, answer);
    RELEASE_AT_END(release_recipe, &work);
    answer->kind = work.question.usage->name;
    declare_question(&work.given, &work.question);
    if (check_scenarios(&work, error) &&
        read_options(&answer->arena, &work.given, request->options, error) &&
        work.question.answer(&work, error) && is_leader(request->team))
        return answer;
    daybreak_answer_free(answer);
    return NULL;
}

void release_error(void *error) {
    daybreak_error_clear(error);
}

DaybreakAnswer *hand_over(DaybreakAnswer *answer, DaybreakError *own, DaybreakError *error) {
    if (!own->status)
        return answer;
    daybreak_answer_free(answer);
    fail(error, own->status, "%s", own->message);
    return NULL;
}

DaybreakAnswer *daybreak_ask(const char *command, const DaybreakScenario *const *scenarios,
                             const char *const *options, DaybreakWatcher *watcher, void *context,
                             DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    DaybreakError own = {0}; // the caller's may be NULL, or hold an older failure
    RELEASE_AT_END(release_error, &own);
    return hand_over(ask(&(Request){command, scenarios, options, watcher, context}, &own), &own,
                     error);
}

DaybreakAnswer *daybreak_so_far(const DaybreakWork *work) {
    CATCH_OUT_OF_MEMORY(NULL, NULL);
    return work->so_far ? work->so_far(work) : NULL;
}
