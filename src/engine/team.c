#include "engine/team.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

enum { PARTING = 0 }; // the topic of the last meeting

static void pass_on_failure(const Team *team, int rank, DaybreakError *error) {
    const char *own = error->message ? error->message : "";
    uint64_t size = strlen(own) + 1;
    team->broadcast(&size, sizeof size, rank);
    char *message = allocated(rank == team->rank ? strdup(own) : malloc(size));
    team->broadcast(message, size, rank);
    if (!error->status)
        fail(error, (DaybreakStatus)team->notes[rank].status, "Rank %d of %d failed: %s", rank,
             team->size, message);
    free(message);
}

// Afterwards the note speaks for the whole team.
bool team_meet(Team *team, Note *note, DaybreakError *error) {
    if (!team || team->has_parted)
        return !error->status;
    note->status = (int32_t)error->status;
    note->speed = team->trials > 0 ? 1 + (uint64_t)(team->trials / (team->seconds + 1e-6)) : 0;
    team->gather(note, team->notes);
    int failed = -1, differs = -1;
    note->threads = 0;
    for (int rank = team->size - 1; rank >= 0; rank--) {
        const Note *other = &team->notes[rank];
        failed = other->status ? rank : failed;
        differs = other->topic != team->notes[0].topic ? rank : differs;
        note->threads += other->threads;
        note->wants_to_stop |= other->wants_to_stop;
        if (other->microseconds > note->microseconds)
            note->microseconds = other->microseconds;
    }
    if (failed >= 0)
        pass_on_failure(team, failed, error);
    else if (differs >= 0)
        fail(error, DAYBREAK_BAD_INPUT,
             "Rank %d has a different scenario, options or version of Daybreak from rank 0. All "
             "ranks must run the same command on the same files.",
             differs);
    team->has_parted = error->status != DAYBREAK_OK;
    return !team->has_parted;
}

void team_part(Team *team, DaybreakError *error) {
    team_meet(team, &(Note){.topic = PARTING}, error);
}

void team_tell(const Team *team, void *bytes, size_t size) {
    if (team)
        team->broadcast(bytes, size, 0);
}

// In whole numbers, so that different processors agree. A member that seems very slow still gets
// enough to show that it has sped up.
Range team_share(const Team *team, uint64_t count) {
    if (!team || team->size < 2)
        return (Range){0, count};
    uint64_t fastest = 1, before = 0, own = 0, all = 0;
    for (int rank = 0; rank < team->size; rank++)
        if (team->notes[rank].speed > fastest)
            fastest = team->notes[rank].speed;
    for (int rank = 0; rank < team->size; rank++) {
        uint64_t speed = team->notes[rank].speed;
        uint64_t weight = speed ? speed + fastest / 256 : fastest;
        before += rank < team->rank ? weight : 0;
        own += rank == team->rank ? weight : 0;
        all += weight;
    }
    return part_of(count, before, before + own, all);
}
