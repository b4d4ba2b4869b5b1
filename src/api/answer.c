// Answers, and their files.
#include "api/answer.h"

#include "base/error.h"
#include "report/study_view.h"
#include "store/run_output.h"

#include <stdlib.h>

DaybreakAnswer *answer_new(void) {
    return allocated(calloc(1, sizeof(DaybreakAnswer)));
}

void daybreak_answer_free(DaybreakAnswer *answer) {
    if (!answer)
        return;
    daybreak_result_free(answer->run);
    free(answer->rows);
    study_free(&answer->study);
    stored_ledger_free(&answer->counts);
    json_decref(answer->json);
    json_decref(answer->map);
    arena_free(&answer->arena);
    free(answer);
}

void release_answer(void *answer) {
    daybreak_answer_free(answer);
}

const char *daybreak_answer_kind(const DaybreakAnswer *answer) {
    return answer->kind;
}

const char *daybreak_answer_file(const DaybreakAnswer *answer) {
    return answer->file;
}

const DaybreakResult *daybreak_answer_result(const DaybreakAnswer *answer) {
    return answer->run;
}

bool daybreak_answer_is_partial(const DaybreakAnswer *answer) {
    return answer->run ? daybreak_result_is_partial(answer->run)
                       : answer->study.is_partial || answer->counts.is_partial;
}

DaybreakScenario *daybreak_answer_scenario(const DaybreakAnswer *answer, const char *const *changes,
                                           DaybreakError *error) {
    if (answer->run)
        return scenario_of_result(
            answer->run, answer->file ? answer->file : answer->run->scenario_name, changes, error);
    fail(error, DAYBREAK_BAD_INPUT, "This is a %s, not a run.", answer->kind);
    return NULL;
}

bool write_study_file(const DaybreakAnswer *answer, const Output *output, DaybreakError *error) {
    bool has_findings = answer->study.facts;
    H5File file = {0};
    HOLD_HDF5(&file);
    if (!h5_create(&file, output->temporary, output->path,
                   has_findings ? answer->kind : "checkpoint", error))
        return false;
    if (has_findings)
        write_study(&file, &answer->study);
    else
        h5_set_text(&file, "/", "program_version", daybreak_version());
    h5_set_text(&file, "/", "command", answer->command);
    write_ledger(&file, &answer->counts);
    return h5_close(&file, error);
}

static bool save_run(const DaybreakAnswer *answer, RunOutput *out, DaybreakError *error) {
    uint64_t trials = trials_played(answer->run);
    if (!run_output_open(out, answer->run, answer->file, answer->rows ? 0 : trials, error))
        return false;
    if (answer->rows)
        trial_rows_add(&out->rows, answer->rows, trials, error);
    return run_output_commit(out, answer->run, error);
}

bool daybreak_answer_save(const DaybreakAnswer *answer, const char *path, bool replace,
                          DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, false);
    if (!answer->run && !answer->command && !answer->file)
        return fail(error, DAYBREAK_BAD_INPUT,
                    "Only runs and finished studies have files. Save this as text or JSON.");
    RunOutput out = {0};
    RELEASE_AT_END(release_run_output, &out);
    if (!output_begin(&out.output, path, replace, error))
        return false;
    if (answer->run)
        return save_run(answer, &out, error);
    // A study that was opened has left its ledger in its file.
    return (answer->command ? write_study_file(answer, &out.output, error)
                            : output_copy(&out.output, answer->file, error)) &&
           output_commit(&out.output, error);
}

DaybreakAnswer *daybreak_answer_open(const char *path, DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    DaybreakAnswer *answer = answer_new();
    RELEASE_IF_OUT_OF_MEMORY(release_answer, answer);
    answer->file = arena_copy(&answer->arena, path);
    if (!holds_study(path))
        answer->run = daybreak_result_open(path, error);
    else if (read_study(path, &answer->study, error))
        answer->kind = view_of(&answer->study)->kind->usage.name;
    answer->kind = answer->run ? "run" : answer->kind;
    if (answer->kind)
        return answer;
    daybreak_answer_free(answer);
    return NULL;
}
