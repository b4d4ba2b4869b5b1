#include "base/error.h"
#include "daybreak/material.h"
#include "games/game.h"
#include "scenario/source.h"

const char *daybreak_starter(const char *game, DaybreakError *error) {
    CATCH_OUT_OF_MEMORY(error, NULL);
    Arena arena = {0};
    RELEASE_AT_END(release_arena, &arena);
    Problems problems = {&arena};
    const Game *found = find_game(game, (Origin){"new"}, &problems);
    const StockFile *file =
        found ? find_stock_data(arena_format(&arena, "starters/%s", found->name)) : NULL;
    if (found && !file)
        mistake(&problems, (Origin){"new"}, "game '%s' has no starter file.", found->name);
    no_mistakes(&problems, error);
    return file ? file->text : NULL;
}
