// The search for the strongest band that some points can buy. Each generation varies the best bands
// so far, and plays those that a running fit expects most of. The best third at each level of play
// go on to the next.
#pragma once

#include "study/bouts.h"
#include "study/points/market.h"

// Whom a side's bands play. Each enemy is the changes that field it.
typedef struct {
    Texts *changes;
    int count;
    bool is_field;   // they are a sample of bands, of which each level of play meets only some
    double *amounts; // of each item, that the average band of a field has
} Enemies;

// Bands that cost nearly so many points, or a side that cannot change, as it stands. There are none
// if no such band can be drawn.
Enemies draw_field(Arena *arena, const PriceList *list, int side, double points, Picks *picks);

enum { SEARCH_LEVELS = 4 };

typedef struct {
    Lineup lineup;
    Tally tally; // in the search, which flatters the best
    int level;   // how many it has played
    int number;
    double merit; // log-odds, for setting it against others of its level
} Find;

typedef struct {
    Arena *arena;
    Referee *referee;
    const Market *market;
    double points;
    Enemies enemies;
    int candidates;      // the most to try
    uint64_t trials;     // of one bout in a field. A candidate begins with three times as many
    const Lineup *hints; // bands that did well at other prices, to start some from
    int hint_count;
    // Afterwards: all that were tried, the best first.
    Find **finds;
    int find_count;
} BandSearch;

// False if the study must end. It has no finds if no legal band costs so little.
bool search_bands(BandSearch *search);
// The best, and then each best that really differs from all before it. Returns how many.
int varied_finds(const BandSearch *search, Find **varied, int most);
// Plays bands on dice, and in a field against enemies, that the search never saw. A NULL band is
// the side as it stands. The tallies are by band and then by enemy, and there is one for a field.
bool confirm_bands(const BandSearch *search, const Lineup *const *lineups, int count,
                   Tally *tallies, Interval *scores);
// About how many trials a search and the confirmation of so many bands play.
uint64_t search_effort(int candidates, uint64_t trials, int confirmed);
