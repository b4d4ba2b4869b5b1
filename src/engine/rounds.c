#include "engine/rounds.h"

enum { MOST_GROWTH = 16 };
#define FADING 0.7 // of a round's weight in a member's speed, with each later round

Rounds rounds_begin(const DaybreakOptions *options, uint32_t batch_trials) {
    int players = options->team ? options->team->size : options->players.threads;
    return (Rounds){options, (uint64_t)batch_trials * (uint64_t)players / 4 + 1};
}

void round_begin(Rounds *rounds) {
    rounds->began = seconds_now();
}

void round_report(Rounds *rounds, uint64_t done, uint64_t expected) {
    const DaybreakOptions *options = rounds->options;
    if (options->progress && !options->progress(options->progress_context, done, expected))
        rounds->must_stop = true;
}

bool round_end(Rounds *rounds, uint64_t trials, uint64_t own, int64_t *counts, size_t size,
               DaybreakError *error) {
    Team *team = rounds->options->team;
    double seconds = seconds_now() - rounds->began;
    if (team && own) {
        team->trials = team->trials * FADING + (double)own;
        team->seconds = team->seconds * FADING + seconds;
    }
    Note note = {trials, 1 + (uint64_t)(seconds * 1e6), .wants_to_stop = rounds->must_stop};
    if (!team_meet(team, &note, error))
        return false;
    if (team)
        team->add_up(counts, size);
    rounds->must_stop = note.wants_to_stop;
    uint64_t wanted = smaller(rounds->options->round_microseconds, MOST_GROWTH * note.microseconds);
    rounds->size = 1 + part_of(trials, 0, wanted, note.microseconds).count;
    return true;
}
