#include "cli/ranks.h"

#include "base/error.h"
#include "engine/threads.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    int rank, size;
} Launch;

static Team team;
static int ranks_here = 1;
static bool allows_threads = true;

// The shell of `srun --pty bash` is a task, and what is typed there inherits that task's variables.
// The tasks of an srun typed there inherit SLURM_PTY_PORT too, but have no terminal.
static bool is_typed_in_srun_shell(void) {
    const char *task = getenv("SLURM_TASK_PID");
    if (!getenv("SLURM_PTY_PORT") || (task && strtol(task, NULL, 10) == getpid()))
        return false;
    int terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    return terminal >= 0 && !close(terminal);
}

static Launch launch_in(const char *rank_variable, const char *size_variable) {
    const char *rank = getenv(rank_variable), *size = getenv(size_variable);
    return rank && size ? (Launch){(int)strtol(rank, NULL, 10), (int)strtol(size, NULL, 10)}
                        : (Launch){0, 1};
}

static Launch launch(void) {
    const char *alone = getenv("DAYBREAK_NO_MPI");
    if (alone && *alone)
        return (Launch){0, 1};
    if (getenv("OMPI_COMM_WORLD_SIZE")) // Open MPI's mpirun
        return launch_in("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE");
    bool is_under_hydra = getenv("MPI_LOCALNRANKS"); // MPICH's and Intel's mpirun
    if (!is_under_hydra && is_typed_in_srun_shell())
        return (Launch){0, 1};
    if (getenv("PMI_SIZE"))
        return launch_in("PMI_RANK", "PMI_SIZE");
    // SLURM_NTASKS would not do, since a batch script that starts one process has it too.
    return launch_in("SLURM_PROCID", "SLURM_STEP_NUM_TASKS");
}

bool is_later_rank(void) {
    return launch().size > 1 && launch().rank > 0;
}

Team *ranks_team(void) {
    return team.size ? &team : NULL;
}

bool ranks_allow_threads(void) {
    return allows_threads;
}

int threads_for_rank(void) {
    int threads = default_threads();
    if (ranks_here == 1 || getenv("OMP_NUM_THREADS"))
        return threads;
    int fair =
        (int)smaller((uint64_t)sysconf(_SC_NPROCESSORS_ONLN), (uint64_t)cpu_quota("")) / ranks_here;
    return fair < 1 ? 1 : fair < threads ? fair : threads;
}

#ifdef DAYBREAK_MPI
#include <mpi.h>

enum { MOST_AT_ONCE = 1 << 24 }; // MPI counts in ints

static void gather(const Note *mine, Note *all) {
    MPI_Allgather(mine, sizeof *mine, MPI_BYTE, all, sizeof *mine, MPI_BYTE, MPI_COMM_WORLD);
}

static void add_up(int64_t *counts, size_t size) {
    for (size_t at = 0; at < size; at += MOST_AT_ONCE)
        MPI_Allreduce(MPI_IN_PLACE, counts + at, (int)smaller(size - at, MOST_AT_ONCE), MPI_INT64_T,
                      MPI_SUM, MPI_COMM_WORLD);
}

static void broadcast(void *bytes, size_t size, int from) {
    for (size_t at = 0; at < size; at += MOST_AT_ONCE)
        MPI_Bcast((char *)bytes + at, (int)smaller(size - at, MOST_AT_ONCE), MPI_BYTE, from,
                  MPI_COMM_WORLD);
}

bool join_ranks(DaybreakError *error) {
    if (launch().size < 2)
        return true;
    int level, rank, size;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (size != launch().size) {
        MPI_Finalize();
        return fail(error, DAYBREAK_BAD_INPUT,
                    "Daybreak was started as %d ranks, but its MPI library sees %d. Use that "
                    "library's own mpirun, or 'srun --mpi=pmix'. For separate processes, each with "
                    "its own --shard and file, set DAYBREAK_NO_MPI=1.",
                    launch().size, size);
    }
    allows_threads = level >= MPI_THREAD_FUNNELED;
    if (!allows_threads && rank == 0)
        fputs("This MPI library allows no threads, so each rank uses one core. Start a rank for "
              "each core.\n",
              stderr);
    MPI_Comm machine;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &ranks_here);
    MPI_Comm_free(&machine);
    team = (Team){rank,   size,      gather,
                  add_up, broadcast, allocated(calloc((size_t)size, sizeof(Note)))};
    return true;
}

void leave_ranks(DaybreakError *error) {
    if (!team.size)
        return;
    team_part(&team, error);
    free(team.notes);
    team.notes = NULL;
    MPI_Finalize();
}
#else
bool join_ranks(DaybreakError *error) {
    return launch().size < 2 ||
           fail(error, DAYBREAK_BAD_INPUT,
                "Daybreak was started as %d ranks, but was built without MPI, so each would play "
                "the same trials into the same file. Build it with MPI, or start one process. For "
                "separate processes, each with its own --shard and file, set DAYBREAK_NO_MPI=1.",
                launch().size);
}

void leave_ranks(DaybreakError *error) {
    (void)error;
}
#endif
