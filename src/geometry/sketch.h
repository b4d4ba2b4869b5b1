// A drawing of one trial, made while it is told, for the map page. It knows no game.
//
// A game starts the sketch and lays its terrain, then says what changes and ends a frame whenever
// there is something to see. A frame's words are all that was told since the frame before.
#pragma once

#include "geometry/ground.h"

// SKETCH(sketch_frame()) draws only in the narrating build, and only if a map was asked for.
#ifdef LANES_TELLER
#define SKETCH(...) (sketch ? (void)(__VA_ARGS__) : (void)0)
#else
#define SKETCH(...) ((void)0)
#endif

typedef enum { AS_WOODS, AS_HILL, AS_CREST, AS_ROAD, AS_BUILDING, AS_DOOR, AS_LOW } TerrainLook;
typedef enum { POSE_STANDING, POSE_DOWN, POSE_FALLEN, POSE_UNKNOWN, POSE_ABSENT } Pose;

typedef struct {
    struct json_t *whole; // NULL until the game starts it; the caller then owns it
    struct json_t *frame; // the changes since the last frame
} Sketch;

// The sketch that this thread is drawing, or NULL.
extern _Thread_local Sketch *sketch;

// `base` is the diameter of a figure's base.
void sketch_table(int width, int depth, int base, const char *first_side, const char *second_side);
// Later pieces lie on top. A label may be "".
void sketch_terrain(TerrainLook look, Box box, const char *label);
// Figures are numbered from 0 in the order of these calls, and start absent.
void sketch_figure(int side, const char *name);

// A figure stays so until it is placed again. `note` is a few words on its state.
void sketch_place(int figure, Point at, Pose pose, const char *note);
// Optional: the point that a figure faces.
void sketch_facing(int figure, Point toward);
// A token stays until its number is used again. A NULL label removes it.
void sketch_token(int number, Point at, int radius, const char *label);

// These show for one frame.
void sketch_move(int figure, const Path *path);
void sketch_attack(Point from, Point to, bool hits);
void sketch_blast(Point at, int radius);

void sketch_frame(void);
