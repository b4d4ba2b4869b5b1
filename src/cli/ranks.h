// Running as one of several ranks under mpirun or srun. MPI is started only then.
#pragma once

#include "engine/team.h"

// Whether a launcher started this process as one of several, and not the first.
bool is_later_rank(void);
// Joins the other ranks, if there are any. False if there are and they cannot be reached.
bool join_ranks(DaybreakError *error);
// NULL unless ranks were joined.
Team *ranks_team(void);
// False if the MPI library forbids a rank to start threads.
bool ranks_allow_threads(void);
// The default for this rank, which leaves room for the others on its machine.
int threads_for_rank(void);
// Waits for the others, and takes on the error of any that failed.
void leave_ranks(DaybreakError *error);
