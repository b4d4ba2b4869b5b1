// One self-contained page that steps through a trial on a map.
#pragma once

#include "geometry/sketch.h"

#include <stdio.h>

// map_page.html and map_page.js, which the build puts here.
extern const char *const map_page_start, *const map_page_script;

// `told` is the whole story that was told while the sketch was drawn.
void write_map_page(FILE *out, const Sketch *drawn, const char *told, const char *title);
