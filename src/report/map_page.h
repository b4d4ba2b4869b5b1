// One self-contained page that steps through a trial on a map.
#pragma once

#include <jansson.h>
#include <stdio.h>

// map_page.html and map_page.js, which the build puts here.
extern const char *const map_page_start, *const map_page_script;

// `drawn` is the whole of a sketch (geometry/sketch.h), and `told` the story told while it was
// drawn.
void write_map_page(FILE *out, const json_t *drawn, const char *told, const char *title);
