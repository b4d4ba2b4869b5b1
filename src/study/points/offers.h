// The bands that a search offers, confirmed on fresh dice and stored.
#pragma once

#include "study/points/band_search.h"

enum { MAX_OFFERS = 10 };

typedef struct {
    int count, side;
    Lineup lineups[MAX_OFFERS];      // the best first
    Interval scores[MAX_OFFERS + 1]; // and then that of the side as it stands, if it played
    Tally *tallies;                  // for those, by enemy: see confirm_bands
} Offers;

// Up to `wanted` that really differ. False if the study must end.
bool make_offers(const BandSearch *search, int wanted, bool plays_own_band, Offers *offers);
// The groups /offers and /purchases.
void store_offers(Study *study, const PriceList *list, const Offers *offers);
