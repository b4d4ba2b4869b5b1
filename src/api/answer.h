// What a command found. It owns all that it points to.
#pragma once

#include "daybreak/answers.h"
#include "engine/result.h"
#include "store/ledger_file.h"
#include "store/output.h"
#include "store/study.h"
#include "study/texts.h"

struct DaybreakAnswer {
    Arena arena;
    const char *kind, *file;
    Texts
        notes; // for whoever is at the keyboard: how to resume it, or that there was nothing to do

    DaybreakResult *run;
    int16_t *rows; // one for each trial, if they were kept and there is no file

    Study study;         // if it has facts
    StoredLedger counts; // of a study or a checkpoint that was played here
    const char *command; // ... which repeats that

    // A replay, exact odds or a checkpoint, as it is printed.
    json_t *json;
    const char *text;
    json_t *map;                   // if a replay drew one
    const char *map_title, *story; // for that
};

DaybreakAnswer *answer_new(void);
// daybreak_answer_free, for RELEASE_IF_OUT_OF_MEMORY.
void release_answer(void *answer);
// Writes a study, or a checkpoint if the answer has no findings, into a begun output's temporary
// file.
bool write_study_file(const DaybreakAnswer *answer, const Output *output, DaybreakError *error);

// Jansson leaves out what it has no memory for, which errno then shows. Call the first before
// building a document. The second lets go of it and gives its text, or else runs out of memory.
void begin_json(void);
char *end_json(json_t *json);
