// Answers as the modules in web/ take them. web/types.js describes the JSON. The caller owns it.
#pragma once

#include "report/page.h"

json_t *page_json(const Page *page, const char *kind);
// A page that has only a title, for the caller to add to.
json_t *bare_page_json(const char *kind, const char *title);
// `drawn` is the whole of a sketch (geometry/sketch_figures.h), and `told` the story told while it
// was drawn.
json_t *replay_json(const json_t *drawn, const char *told, const char *title);
