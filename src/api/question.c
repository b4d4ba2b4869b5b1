#include "api/question.h"

#include "api/answer.h"
#include "base/error.h"
#include "base/text.h"
#include "report/study_view.h"

const Option effort_options[] = {
    {"trials", OPTION_VALUE, "how many to play, such as 50000 or 1e7", "N", 'n'},
    {"precision", OPTION_VALUE,
     "stop once each outcome's 95% half-width is at most P; --trials is then a ceiling (not for "
     "searches, or why)",
     "P"},
    {"first-trial", OPTION_VALUE, "the first trial's number (default 0)", "N"},
    {0}};
const Option dice_options[] = {{"seed", OPTION_VALUE, "which dice to roll (default 1)", "S"}, {0}};
const Option player_options[] = {
    {"threads", OPTION_VALUE, "how many (default: every core allowed)", "T"},
    {"isa", OPTION_VALUE, "scalar, sse4, avx2, avx512 or neon (default: the fastest here)", "NAME"},
    {0}};
const Option file_options[] = {
    {"output", OPTION_VALUE,
     "the file to write (the program's default is a fresh name in results/)", "FILE", 'o'},
    {"force", OPTION_FLAG, "replace that file if it exists"},
    {0}};
const Option job_options[] = {
    ALSO(effort_options),
    ALSO(dice_options),
    ALSO(player_options),
    ALSO(file_options),
    {"shard", OPTION_VALUE,
     "play only part I of N, from 0, for merge to join; 'slurm' takes both from the job array (not "
     "for searches, or why)",
     "I/N"},
    {"resume", OPTION_FLAG, "go on from the file that -o names, if it is there"},
    {"time-limit", OPTION_VALUE,
     "stop with a partial result after this long: 90s, 20m, 2h or 1:30:00", "TIME"},
    {"checkpoint-every", OPTION_VALUE, "save the counts so far this often (default 1m)", "TIME"},
    {0}};

Question question_at(int index) {
    static const Question *const others[] = {&run_question, &replay_question, &odds_question};
    if (index < COUNT_OF(others))
        return *others[index];
    const StudyView *view = study_views[index - COUNT_OF(others)];
    return view ? (Question){&view->kind->usage, answer_study, job_options, true, view->kind}
                : (Question){0};
}

bool find_question(const char *name, Question *question, DaybreakError *error) {
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Texts names = {0};
    for (int i = 0; (*question = question_at(i)).usage; i++) {
        if (same_name(question->usage->name, name))
            return true;
        add_text(&arena, &names, question->usage->name);
    }
    return fail(error, DAYBREAK_BAD_INPUT, "There is no command '%s'. %s",
                printable(&arena, name, 80), suggest_name(&arena, name, names.at, names.count));
}

void declare_question(Given *given, const Question *question) {
    declare_options(given, question->usage->options);
    declare_options(given, question->shared);
}

static json_t *question_json(const Question *question) {
    static const char *const kinds[] = {[OPTION_FLAG] = "flag",
                                        [OPTION_VALUE] = "value",
                                        [OPTION_LIST] = "list",
                                        [OPTION_OPTIONAL] = "optional"};
    const Usage *usage = question->usage;
    Given given = {0};
    declare_question(&given, question);
    json_t *options = json_array();
    for (const Option **option = given.options; option < given.options + given.count; option++)
        json_array_append_new(options, json_pack("{ss ss ss ss?}", "name", (*option)->name, "kind",
                                                 kinds[(*option)->kind], "help", (*option)->help,
                                                 "placeholder", (*option)->placeholder));
    return json_pack("{ss ss si ss sb so}", "name", usage->name, "summary", usage->summary,
                     "most_scenarios", usage->most_scenarios, "examples", usage->examples,
                     "is_long_job", question->is_long_job, "options", options);
}

char *daybreak_commands(void) {
    CATCH_OUT_OF_MEMORY(NULL, NULL);
    begin_json();
    json_t *list = json_array();
    Question question;
    for (int i = 0; (question = question_at(i)).usage; i++)
        json_array_append_new(list, question_json(&question));
    return end_json(list);
}
