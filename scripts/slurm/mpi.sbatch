#!/usr/bin/env bash
# One MPI job that saves its counts before each time limit, and goes back in the queue until done.
#
#     sbatch --nodes=8 --cpus-per-task=64 scripts/slurm/mpi.sbatch all.h5 run dog-soldiers --trials 1e12
#
# One rank a node, with a thread for each of its cores, is best. Set DAYBREAK if the program is not
# on the PATH, and SLURM_MPI_TYPE if 'srun --mpi=list' does not offer pmix.
#SBATCH --job-name=daybreak
#SBATCH --ntasks-per-node=1
#SBATCH --time=1:00:00
#SBATCH --signal=USR1@60
#SBATCH --requeue
#SBATCH --open-mode=append
set -u
if [ $# -lt 3 ]; then
    echo "Usage: sbatch mpi.sbatch RESULT.h5 COMMAND SCENARIO [OPTION...]" >&2
    exit 2
fi
export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}
srun --mpi="${SLURM_MPI_TYPE:-pmix}" --kill-on-bad-exit --cpus-per-task="$OMP_NUM_THREADS" \
    "${DAYBREAK:-daybreak}" "${@:2}" --resume -o "$1"
status=$?
# Slurm's warning of the time limit stopped it.
[ $status != $((128 + $(kill -l USR1))) ] || scontrol requeue "$SLURM_JOB_ID"
exit $status
