#include "study/roster/league.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

League league_of(Arena *arena, const DaybreakScenario *scenario) {
    League league = {scenario};
    FOR_EACH_CHILD (band, node_at(scenario->settings, "bands"))
        add_text(arena, &league.bands, arena_copy(arena, band->key));
    for (int place = 0; place < 2; place++) {
        const char *path = path_below(arena, band_of(arena, scenario, place).owner_path, "band");
        Texts seatings = {0};
        for (int i = 0; i < league.bands.count; i++)
            add_text(arena, &seatings,
                     change_text(arena, path, name_text(arena, league.bands.at[i])));
        league.seatings[place] = seatings.at;
    }
    return league;
}

const char *const *meeting_changes(Arena *arena, const League *league, Texts changes, int first,
                                   int second) {
    Texts all = {0};
    for (int i = 0; i < changes.count; i++)
        add_text(arena, &all, changes.at[i]);
    add_text(arena, &all, league->seatings[0][first]);
    add_text(arena, &all, league->seatings[1][second]);
    return all.at;
}

const char *band_faults(Arena *arena, const DaybreakScenario *scenario, int place,
                        const char *band) {
    const char *start =
                   arena_format(arena, "side '%s'", band_of(arena, scenario, place).owner->key),
               *faults = "";
    Texts lines = lines_of(arena, scenario->illegal ? scenario->illegal : "");
    for (int i = 0; i < lines.count; i++)
        if (!strncmp(lines.at[i], start, strlen(start)))
            faults =
                arena_format(arena, "%sband '%s'%s\n", faults, band, lines.at[i] + strlen(start));
    return faults;
}

typedef struct {
    const League *league;
    Texts changes;
} Fixtures;

// The place in the square of tallies, which has no bout on its diagonal.
static int cell_of(int size, int bout) {
    return bout + 1 + bout / size;
}

static const char *const *changes_of(Arena *arena, const void *context, int bout) {
    const Fixtures *fixtures = context;
    int size = fixtures->league->bands.count, cell = cell_of(size, bout);
    return meeting_changes(arena, fixtures->league, fixtures->changes, cell / size, cell % size);
}

static bool can_meet(Arena *arena, const Fixtures *fixtures, int bout, DaybreakError *error) {
    const League *league = fixtures->league;
    int size = league->bands.count, cell = cell_of(size, bout);
    DaybreakError why = {0};
    if (!is_sound(league->scenario, changes_of(arena, fixtures, bout), &why))
        fail(error, why.status, "'%s' cannot play '%s':\n%s", league->bands.at[cell / size],
             league->bands.at[cell % size], why.message);
    daybreak_error_clear(&why);
    return !error->status;
}

Tally *play_league(Arena *arena, Referee *referee, const League *league, Texts changes,
                   uint64_t trials, bool is_whole_study) {
    int size = league->bands.count, count = size * (size - 1);
    Fixtures fixtures = {league, changes};
    // A band that is wrong by itself is refused before anything is played.
    for (int bout = 0; bout < count; bout += size - 1)
        if (!can_meet(arena, &fixtures, bout, referee->error))
            return NULL;
    Tally *played = arena_alloc(arena, sizeof *played * (size_t)count),
          *tallies = arena_alloc(arena, sizeof *tallies * (size_t)(size * size));
    if (!play_bouts(referee,
                    (Bouts){count, trials, changes_of, &fixtures, .is_whole_study = is_whole_study},
                    played))
        return NULL;
    for (int bout = 0; bout < count; bout++) {
        if (!trials_in(played[bout]) && !can_meet(arena, &fixtures, bout, referee->error))
            return NULL;
        tallies[cell_of(size, bout)] = played[bout];
    }
    return tallies;
}

Tally tally_between(const Tally *tallies, int size, int band, int enemy) {
    Tally both = tallies[band * size + enemy];
    add_tally(&both, reversed(tallies[enemy * size + band]));
    return both;
}
