// Picking a member of a set at random, without bias.
#pragma once

#include "lanes/dice.h"

// One member of a set of at most `most`, itself at most 16. A set of one takes no draw.
INLINE Set pick_at_random(Dice *dice, Mask when, Set among, int most) {
    static const ByteTable spares = {{0, 0, 1, 0, 1, 4, 2, 0, 7, 6, 9, 4, 3, 2, 1, 0}};
    when &= several(among);
    Lanes ways = count_of(among);
    Words draw = fair_draw(dice, when, words_of(ways), words_of(look_up(&spares, (ways - 1) & 15)));
    Lanes place = SCRIPTED(when, lanes_of(product_high(draw, words_of(ways))) + 1, ways, false);
#pragma GCC unroll 15
    for (int i = 1; i < 16; i++) {
        if (i >= most)
            break;
        among &= among + only(over(place, i), ~SET(0));
    }
    return first_of(among);
}

// The same, but the handful's next die serves where there are two or three.
INLINE Set pick_with(Dice *dice, Handful spare, Mask when, Set among, int most) {
    Set second_on = among & (among - 1), third_on = second_on & (second_on - 1);
    Mask many = when & several(third_on), three = some(third_on);
    when &= some(second_on) & ~many;
    Lanes sixth = scaled_to(spare, 6);
    Mask past_first = over(sixth, choose(three, 1, 2)), past_second = three & over(sixth, 3);
#ifdef LANES_TELLER
    int place = SCRIPTED(when, 1 + any(past_first) + any(past_second), 2 + any(three), false);
    past_first = over(place, 1);
    past_second = over(place, 2);
#endif
    Set picked =
        first_of(choose(when & past_first, choose(past_second, third_on, second_on), among));
    if (__builtin_expect(any(many), false))
        update(many, picked, pick_at_random(dice, many, among, most));
    return picked;
}
