// Price lists from files: the result of `price`, or a spreadsheet with the columns item and cost.
#pragma once

#include "study/points/lineup.h"

// `notes` gains a sentence on anything that was passed over.
bool read_price_list(Arena *arena, const Catalogue *catalogue, const char *path, PriceList *list,
                     Texts *notes, DaybreakError *error);
// The costs of a game's own army list. Nothing else is for sale.
PriceList army_price_list(Arena *arena, const Catalogue *catalogue);
uint64_t hash_of_list(const PriceList *list);
