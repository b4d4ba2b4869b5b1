// The commands that the library answers: `run`, `replay`, `odds` and every kind of study.
#pragma once

#include "daybreak/commands.h"
#include "study/kind.h"

typedef struct Question {
    const Usage *usage;
    // Fills in the work's answer.
    bool (*answer)(DaybreakWork *work, DaybreakError *error);
    const Option *shared;   // the options that it has beside its own, or NULL
    bool is_long_job;       // it can be stopped, resumed and shared among ranks
    const StudyKind *study; // or NULL
} Question;

extern const Question run_question, replay_question, odds_question;
extern const Option effort_options[], dice_options[], player_options[], file_options[],
    job_options[];

// Its `usage` is NULL past the last.
Question question_at(int index);
bool find_question(const char *name, Question *question, DaybreakError *error);
// Declares its own options and the shared ones.
void declare_question(Given *given, const Question *question);
bool answer_study(DaybreakWork *work, DaybreakError *error);
