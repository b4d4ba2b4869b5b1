// Any study as a command: resuming, checkpoints, shards, ranks and its file.
#include "api/recipe.h"
#include "base/error.h"
#include "base/text.h"
#include "report/format.h"
#include "study/tree.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    DaybreakWork *work;
    Runner runner;
    Output output;
    bool was_finished; // the file that it resumes
} StudyJob;

static void release_job(void *context) {
    StudyJob *job = context;
    ledger_free(&job->runner.ledger);
    output_end(&job->output);
}

// The scenarios as files, with --set already applied, and a command that repeats the study on them.
static void add_repeat(Study *study, const DaybreakWork *work) {
    Arena *arena = &study->arena;
    Texts names = {0}, words = {0};
    for (int i = 0; i < work->scenario_count; i++)
        add_text(arena, &names, scenario_file_name(arena, i));
    Array *files = add_array(study, "/scenarios/text", "The scenarios as they were written",
                             OF_TEXTS, &(Axis){"file", names.count, names.at}, 1);
    for (int i = 0; i < names.count; i++)
        files->texts[i] = scenario_as_written(arena, work->request->scenarios[i]);
    const Usage *usage = work->question.usage;
    add_text(arena, &words,
             arena_format(arena, "daybreak %s %s", usage->name, join_texts(arena, names, " ")));
    add_as_typed(
        arena, &words,
        given_words(arena, &work->given,
                    OPTIONS(ALSO(usage->options), ALSO(effort_options), ALSO(dice_options))));
    add_facts(study, "{ss}", "repeat", join_texts(arena, words, " "));
}

// Leaves `study` empty unless there are findings.
static bool find(const DaybreakWork *work, Runner *runner, Study *study, DaybreakError *error) {
    StudyInput input = {work->request->scenarios, work->scenario_count, &work->given};
    if (work->question.study->play(runner, input, study, error) && !error->status &&
        !runner->shard.count) {
        add_repeat(study, work);
        return true;
    }
    study_free(study);
    *study = (Study){0};
    return false;
}

// A study is a function of its ledger, so it is run again on a copy, and told to play nothing.
static DaybreakAnswer *study_so_far(const DaybreakWork *work) {
    const Runner *live = &((const StudyJob *)work->state)->runner;
    StudyJob copy = {.runner = {live->options, live->shard, .must_stop = true}};
    RELEASE_AT_END(release_job, &copy);
    copy.runner.options.team = NULL;
    size_t bytes = sizeof(int64_t) * live->ledger.size;
    copy.runner.ledger =
        (Ledger){memcpy(allocated(malloc(bytes)), live->ledger.numbers, bytes), live->ledger.size};
    DaybreakError error = {0};
    RELEASE_AT_END(release_error, &error);
    DaybreakAnswer *answer = answer_new();
    RELEASE_IF_OUT_OF_MEMORY(release_answer, answer);
    answer->kind = work->answer->kind;
    if (find(work, &copy.runner, &answer->study, &error))
        return answer;
    daybreak_answer_free(answer);
    return NULL;
}

static bool checkpoint(void *context, DaybreakError *error) {
    StudyJob *job = context;
    DaybreakWork *work = job->work;
    if (!checkpoint_is_due(work))
        return true;
    double began = seconds_now();
    const DaybreakAnswer counts = {
        .counts = {job->runner.ledger, work->recipe, job->runner.shard, true},
        .command = work->answer->command};
    bool saved = write_study_file(&counts, &job->output, error) &&
                 output_commit(&job->output, error) && output_again(&job->output, error);
    plan_checkpoint(work, began);
    return saved;
}

static const char *difference_from(StudyJob *job, const StoredLedger *stored) {
    const DaybreakWork *work = job->work;
    Shard shard = work->job.shard;
    const char *difference = recipe_difference(&job->output.arena, stored->recipe, work->recipe);
    if (difference)
        return difference;
    if (!same_shard(stored->shard, shard))
        return "a different --shard";
    bool may_grow = ledger_next(&stored->ledger, NULL)->is_whole_study && !shard.count;
    return may_grow || recipe_number(stored->recipe, "trials") == work->options.trials
               ? NULL
               : "different --trials, and only a study of one step and no shards can be given more";
}

// Takes the stored counts, if they are this study's.
static bool resume(StudyJob *job, DaybreakError *error) {
    DaybreakWork *work = job->work;
    Arena *arena = &job->output.arena;
    StoredLedger stored = {0};
    RELEASE_AT_END(release_stored_ledger, &stored);
    if (!read_study_ledger(&stored, job->output.path, error))
        return false;
    if (is_effort_left_out(work)) {
        work->options.trials = recipe_number(stored.recipe, "trials");
        work->options.precision = recipe_precision(stored.recipe);
        set_recipe_effort(work->recipe, &work->options);
    }
    const char *difference = difference_from(job, &stored);
    if (difference)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "'%s' cannot be resumed: it has %s. It was made by:\n  %s",
                    printable(arena, job->output.path, 4096), difference,
                    recipe_command(arena, stored.recipe, stored.shard));
    job->runner.ledger = stored.ledger;
    stored.ledger = (Ledger){0};
    job->was_finished = !stored.is_partial;
    return true;
}

// Shards that are whole need no trial played, so they may be of any revision of the rules.
static void take_merged(StudyJob *job, const StoredLedger *merged) {
    size_t bytes = sizeof(int64_t) * merged->ledger.size;
    job->runner.ledger = (Ledger){memcpy(allocated(malloc(bytes)), merged->ledger.numbers, bytes),
                                  merged->ledger.size};
    job->runner.must_stop = true;
    json_decref(job->work->recipe);
    job->work->recipe = json_incref(merged->recipe);
}

// The findings say what the shards played, which today's rules and defaults may not.
static void credit_shards(Study *study, const DaybreakWork *work) {
    json_t *first = json_array_get(json_object_get(work->recipe, "scenarios"), 0);
    add_facts(study, "{ss sI}", "program_version", recipe_text(work->recipe, "version"), "revision",
              (json_int_t)recipe_number(first, "revision"));
    if (recipe_text(first, "heading") && recipe_text(first, "changes"))
        add_facts(study, "{ss ss}", "heading",
                  make_lines_printable(arena_copy(&study->arena, recipe_text(first, "heading"))),
                  "changes",
                  make_lines_printable(arena_copy(&study->arena, recipe_text(first, "changes"))));
    if ((int64_t)recipe_number(first, "hash") != scenario_hash(work->request->scenarios[0]))
        add_facts(study, "{ss}", "scenario", recipe_text(first, "written"));
}

static bool begin(StudyJob *job, DaybreakError *error) {
    DaybreakWork *work = job->work;
    DaybreakAnswer *answer = work->answer;
    if (work->question.study->sets_own_effort && is_given(&work->given, "precision"))
        return fail(error, DAYBREAK_BAD_INPUT, "%s does not stop by --precision. Give --trials.",
                    answer->kind);
    if (!job_begin(work, &job->output, arena_format(&answer->arena, "-%s", answer->kind), error) ||
        (work->is_resumed && !resume(job, error)) || !job_agree(work, error))
        return false;
    if (work->request->merged)
        take_merged(job, work->request->merged);
    Runner *runner = &job->runner;
    Team *team = work->options.team;
    runner->options = work->options;
    runner->shard = work->job.shard;
    runner->options.checkpoint = job->output.path ? checkpoint : NULL;
    runner->options.checkpoint_context = job;
    answer->command = recipe_command(&answer->arena, work->recipe, runner->shard);
    Ledger *ledger = &runner->ledger;
    team_tell(team, &ledger->size, sizeof ledger->size);
    if (!is_leader(team) && ledger->size)
        ledger->numbers = allocated(calloc(ledger->size, sizeof *ledger->numbers));
    team_tell(team, ledger->numbers, ledger->size * sizeof *ledger->numbers);
    return true;
}

// For an answer that has counts but no findings.
static void describe_checkpoint(DaybreakAnswer *answer, const Runner *runner) {
    Arena *arena = &answer->arena;
    answer->kind = "checkpoint";
    answer->json =
        allocated(json_pack("{ss sb sI ss?}", "kind", answer->kind, "partial", runner->stopped,
                            "trials_played", (json_int_t)runner->trials_done, "file",
                            answer->file ? printable(arena, answer->file, 4096) : NULL));
    answer->text =
        arena_format(arena, "%s has %s in all.\n",
                     runner->shard.count ? arena_format(arena, "Shard %" PRIu64 "/%" PRIu64,
                                                        runner->shard.index, runner->shard.count)
                                         : "The study so far",
                     format_counted(arena, (double)runner->trials_done, "trial", NULL));
}

// A finished file that gained nothing is left as it is.
static void save(StudyJob *job, DaybreakError *error) {
    DaybreakAnswer *answer = job->work->answer;
    bool is_unchanged = job->was_finished && job->runner.trials_done == job->runner.trials_known;
    if (!is_unchanged &&
        !(write_study_file(answer, &job->output, error) && output_commit(&job->output, error)))
        return;
    answer->file = arena_copy(&answer->arena, job->output.path);
    if (job->runner.stopped)
        note_how_to_resume(answer, answer->command);
    else if (is_unchanged)
        note_nothing_to_do(answer);
}

bool answer_study(DaybreakWork *work, DaybreakError *error) {
    StudyJob job = {work};
    RELEASE_AT_END(release_job, &job);
    DaybreakAnswer *answer = work->answer;
    Runner *runner = &job.runner;
    if (!begin(&job, error))
        return false;
    work->so_far = study_so_far;
    work->state = &job;
    bool has_findings = find(work, runner, &answer->study, error);
    if (error->status)
        return false;
    if (has_findings && work->request->merged)
        credit_shards(&answer->study, work);
    answer->counts =
        (StoredLedger){runner->ledger, json_incref(work->recipe), runner->shard, runner->stopped};
    runner->ledger = (Ledger){0};
    if (job.output.path)
        save(&job, error);
    if (!has_findings)
        describe_checkpoint(answer, runner);
    return has_findings || !error->status;
}
