// Where a scenario's text comes from: files, the stock files built into the program, `extends`,
// and PATH=VALUE changes. Each reader returns NULL, with a mistake, on failure.
#pragma once

#include "scenario/problems.h"

// Everything under scenarios/, by its path there without ".yaml". The build generates the list,
// which ends with a NULL name.
typedef struct {
    const char *name, *text;
} StockFile;
extern const StockFile stock_files[];
// Whether it is in scenarios/data/, and so no scenario.
bool is_stock_data(const StockFile *stock);

// A file, or else a stock scenario, laid over whatever it extends.
Node *read_scenario(const char *path_or_name, Problems *problems);
Node *read_scenario_text(const char *text, const char *name, Problems *problems);
// The text as if it were the file at `path`. Unless `fence` is NULL, it may extend no file outside
// that folder.
Node *read_scenario_draft(const char *text, const char *path, const char *fence,
                          Problems *problems);
// Whether a path that exists is the folder or lies within it, once all links are followed.
bool is_in_folder(const char *folder, const char *path);
// A file of scenarios/data/, or NULL, without a mistake, if there is none of that name.
const StockFile *find_stock_data(const char *name);
Node *read_stock_data(const char *name, Author author, Problems *problems);
// The '=' that ends the path of "PATH=VALUE", or else the text's end. A name in `root` may hold
// one.
const char *end_of_path(const Node *root, const char *change);
// Lays "PATH=VALUE" over the tree.
void apply_change(Node *root, const char *change, Problems *problems);
