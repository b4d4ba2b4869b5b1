#!/usr/bin/env bash
# One shard of a job array: FOLDER COMMAND SCENARIO [OPTION...]. submit-array submits it.
#SBATCH --job-name=daybreak
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=1
#SBATCH --time=1:00:00
#SBATCH --signal=USR1@60
#SBATCH --requeue
#SBATCH --open-mode=append
set -u
export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}
srun --cpus-per-task="$OMP_NUM_THREADS" "${DAYBREAK:-daybreak}" "${@:2}" \
    --shard slurm --resume -o "$1/$SLURM_ARRAY_TASK_ID.h5"
status=$?
# Slurm's warning of the time limit stopped it.
[ $status != $((128 + $(kill -l USR1))) ] || scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
exit $status
