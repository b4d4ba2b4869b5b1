// Points and boxes on a table, in whole quarter inches from its top left corner.
//
// That unit lets the product of two lengths fit a 16-bit lane, so the tests in measure.h are exact
// and as wide as the machine allows. Every point must lie on a table of at most LONGEST_TABLE a
// side, and every box within two inches of it.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { INCH = 4, LONGEST_TABLE = 44 * INCH, MAX_POINTS = 32, MAX_BOXES = 32 };

typedef struct {
    int16_t x, y;
} Point;

typedef struct {
    int16_t left, top, right, bottom;
} Box;

// One bit for each member of a Points or a Boxes.
typedef uint32_t Bits;

#define FOR_EACH_BIT(index, bits)                                                                  \
    for (Bits index##_left = (bits), index;                                                        \
         index##_left && ((index) = (Bits)__builtin_ctz(index##_left), true);                      \
         index##_left &= index##_left - 1)

// These lie as columns, ready for lanes. Start them zeroed: lanes read past `count`.
typedef struct {
    int16_t x[MAX_POINTS], y[MAX_POINTS];
    int count;
} Points;

typedef struct {
    int16_t left[MAX_BOXES], top[MAX_BOXES], right[MAX_BOXES], bottom[MAX_BOXES];
    int count;
} Boxes;

static inline Bits bit(int index) {
    return 1U << index;
}

// Of a set that is not empty.
static inline int first_in(Bits bits) {
    return __builtin_ctz(bits);
}

static inline int last_in(Bits bits) {
    return 31 - __builtin_clz(bits);
}

static inline Bits first_bits(int count) {
    return (Bits)((1ULL << count) - 1);
}

static inline Point point_at(const Points *points, int index) {
    return (Point){points->x[index], points->y[index]};
}

static inline void set_point(Points *points, int index, Point point) {
    points->x[index] = point.x;
    points->y[index] = point.y;
}

static inline void add_point(Points *points, Point point) {
    set_point(points, points->count++, point);
}

static inline Box box_at(const Boxes *boxes, int index) {
    return (Box){boxes->left[index], boxes->top[index], boxes->right[index], boxes->bottom[index]};
}

static inline void add_box(Boxes *boxes, Box box) {
    int index = boxes->count++;
    boxes->left[index] = box.left;
    boxes->top[index] = box.top;
    boxes->right[index] = box.right;
    boxes->bottom[index] = box.bottom;
}

static inline bool same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

// A negative margin shrinks it.
static inline Box grown(Box box, int margin) {
    return (Box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

// Here and everywhere, a box's edge is not inside it.
static inline bool box_holds(Box box, Point point) {
    return (point.x > box.left) & (point.x < box.right) & (point.y > box.top) &
           (point.y < box.bottom);
}

static inline bool boxes_overlap(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// The least box that has both in it or on its edge.
static inline Box stretched_to(Box box, Point point) {
    return (Box){point.x < box.left ? point.x : box.left, point.y < box.top ? point.y : box.top,
                 point.x > box.right ? point.x : box.right,
                 point.y > box.bottom ? point.y : box.bottom};
}

static inline Box box_round(Point point) {
    return (Box){point.x, point.y, point.x, point.y};
}

static inline int clamped(int value, int least, int most) {
    int capped = value > most ? most : value;
    return value < least ? least : capped;
}

// The nearest point in the box or on its edge.
static inline Point nearest_in(Box box, Point point) {
    return (Point){clamped(point.x, box.left, box.right), clamped(point.y, box.top, box.bottom)};
}

static inline int squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline bool is_within(Point a, Point b, int reach) {
    return squared_distance(a, b) <= reach * reach;
}

// The first of the nearest, or -1 if there are none.
static inline int nearest_point(const Points *points, Bits among, Point to) {
    int least = INT32_MAX; // a distance, with an index in its lowest bits
    FOR_EACH_BIT (index, among) {
        int key = squared_distance(to, point_at(points, index)) * MAX_POINTS + (int)index;
        least = key < least ? key : least;
    }
    return among ? least % MAX_POINTS : -1;
}

// Rounded up, so it is at most a whole number just when the true distance is.
static inline int distance_between(Point a, Point b) {
    int across = abs(a.x - b.x), down = abs(a.y - b.y), square = across * across + down * down;
    int longer = across > down ? across : down, shorter = across + down - longer;
    // From a guess that is within 5%, one step of Newton's method comes within a unit.
    int guess = (longer * 31 + shorter * 13) / 32 + 1, root = (guess + square / guess) / 2;
    root -= root * root > square;
    return root + (root * root < square);
}

// The point at most `length` along the line, and never past `to`.
static inline Point step_toward(Point from, Point to, int length) {
    int whole = distance_between(from, to);
    if (length >= whole)
        return to;
    return (Point){from.x + (to.x - from.x) * length / whole,
                   from.y + (to.y - from.y) * length / whole};
}
