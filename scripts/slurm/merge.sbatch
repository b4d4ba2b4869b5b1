#!/usr/bin/env bash
# Merges a folder of shards: FOLDER RESULT.h5. submit-array submits it.
#SBATCH --job-name=daybreak-merge
#SBATCH --ntasks=1
#SBATCH --time=0:30:00
exec "${DAYBREAK:-daybreak}" merge -o "$2" -- "$1"/*.h5
