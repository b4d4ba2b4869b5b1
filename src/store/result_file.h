// A run's result as an HDF5 file. docs/result-files.md gives the format.
#pragma once

#include "engine/result.h"
#include "store/h5.h"

// Into a file created with the kind "run".
void write_result(H5File *file, const DaybreakResult *result);
// The root attributes that say which shard a file is. Nothing is written for none.
void write_shard(H5File *file, Shard shard);
Shard read_shard(H5File *file);
// Whether a run could have these counts. If two results pass, no sum of their counts overflows.
bool counts_are_possible(const DaybreakResult *result);
// The scenario that made a result, ready to play its trials again. It fails if this program's
// rules are of another revision.
DaybreakScenario *scenario_of_result(const DaybreakResult *result, const char *path,
                                     const char *const *changes, DaybreakError *error);
