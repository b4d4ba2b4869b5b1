// The calls of a sketch (sketch_figures.h) for a game on a table. It lays the terrain first.
#pragma once

#include "geometry/ground.h"
#include "geometry/sketch_figures.h"

typedef enum { AS_WOODS, AS_HILL, AS_CREST, AS_ROAD, AS_BUILDING, AS_DOOR, AS_LOW } TerrainLook;

// `base` is the diameter of a figure's base.
void sketch_table(int width, int depth, int base, const char *first_side, const char *second_side);
// Later pieces lie on top. A label may be "".
void sketch_terrain(TerrainLook look, Box box, const char *label);
// Figures are numbered from 0 in the order of these calls, and start absent.
void sketch_figure(int side, const char *name);

// A figure stays so until it is placed again. `note` is a few words on its state.
void sketch_place(int figure, Point at, Pose pose, const char *note);
// Optional: what the story calls it from now on.
void sketch_name(int figure, const char *name);
// Optional: the point that a figure faces.
void sketch_facing(int figure, Point toward);
// A token stays until its number is used again. A NULL label removes it.
void sketch_token(int number, Point at, int radius, const char *label);

// These show for one frame.
void sketch_move(int figure, const Path *path);
void sketch_attack(Point from, Point to, bool hits);
void sketch_blast(Point at, int radius);
