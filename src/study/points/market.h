// Random bands from a price list, and small random changes to them.
#pragma once

#include "study/picks.h"
#include "study/points/lineup.h"

// What a list offers in one shop. It holds while the same items are for sale.
typedef struct {
    const PriceList *list;
    const Shop *shop;
    int side;
    Picks *picks;
    struct {
        int count;
        uint8_t values[MAX_VALUES];
    } on_sale[MAX_SLOTS];      // by trait
    int least_size, most_size; // of ordinary bands
} Market;

Market market_of(const PriceList *list, int side, Picks *picks);
// A band like the scenario's own: a figure or two more or fewer, numbers a step either way, and any
// weapons and attributes. From an army list, any that costs most of the limit. It is legal, unless
// no such band was found.
Lineup draw_lineup(const Market *market);
// The same, for at most so many points. False unless it is legal and costs nearly that, and it is
// then the nearest that was found.
bool draw_for_points(const Market *market, double points, Lineup *lineup);
// Changes a band a little, and then brings it back within the points. False if that failed.
bool vary_lineup(const Market *market, double points, Lineup *lineup);
bool is_affordable(const PriceList *list, const Lineup *lineup, double points);
// A side for which the game takes no band that is drawn, such as one of PEFs, is left as it is.
void keep_drawable_sides(Arena *arena, Catalogue *catalogue, const DaybreakScenario *scenario);
// All that `price` offers, at the army list's costs or else for nothing.
PriceList offered_list(Arena *arena, const Catalogue *catalogue);
