// Processes that share one run or study. Each holds all the counts and makes the same choices, so
// they only meet between rounds: to add up, to agree whether to go on, and to deal the next round
// by how fast each has been. The command line supplies the messages, through MPI.
//
// A process that works alone has no team, and every function here takes NULL for that.
#pragma once

#include "daybreak/daybreak.h"
#include "engine/range.h"

// What each member brings to a meeting.
typedef struct {
    uint64_t topic;        // a hash of the work in hand, on which all must agree
    uint64_t microseconds; // that its share took
    uint64_t speed;        // trials a second of late, or 0 if not yet known
    int32_t threads, status, wants_to_stop;
} Note;

// Start with the first five fields, and `notes` zeroed for each member.
typedef struct {
    int rank, size;
    void (*gather)(const Note *mine, Note *all);
    void (*add_up)(int64_t *counts, size_t size);
    void (*broadcast)(void *bytes, size_t size, int from);
    Note *notes;            // from the last meeting
    double trials, seconds; // this member's, with older rounds counting less
    bool has_parted;
} Team;

// The first member, which alone reads and writes result files and prints.
static inline bool is_leader(const Team *team) {
    return !team || team->rank == 0;
}

// False if any member has an error or another topic. All then have an error, and meet no more.
bool team_meet(Team *team, Note *note, DaybreakError *error);
// The last meeting. A member that fails anywhere comes straight here, which ends the others' work.
void team_part(Team *team, DaybreakError *error);
// Gives everyone the leader's bytes. Call it only after a meeting that went well.
void team_tell(const Team *team, void *bytes, size_t size);
// This member's part of `count` trials, counted from 0.
Range team_share(const Team *team, uint64_t count);
