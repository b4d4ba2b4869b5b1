// The files of scenarios/data/. Parsing one is half the cost of loading a scenario, and a study
// loads thousands, so each is parsed once. The trees never change, and last as long as the program.
#include "base/text.h"
#include "scenario/source.h"
#include "scenario/tree_copy.h"
#include "scenario/yaml_text.h"

#include <stdatomic.h>
#include <string.h>

static const char folder[] = "data/";

typedef struct Parsed {
    Arena arena; // which holds this too
    const StockFile *file;
    Author author;
    const Node *root;
    struct Parsed *next;
} Parsed;

// Two threads may both parse a file and add it, which does no harm.
static Parsed *_Atomic all_parsed;

bool is_stock_data(const StockFile *stock) {
    return !strncmp(stock->name, folder, strlen(folder));
}

const StockFile *find_stock_data(const char *name) {
    for (const StockFile *stock = stock_files; stock->name; stock++)
        if (is_stock_data(stock) && same_name(stock->name + strlen(folder), name))
            return stock;
    return NULL;
}

// NULL if the file has a mistake.
static const Node *parsed_once(const StockFile *file, Author author) {
    for (const Parsed *parsed = all_parsed; parsed; parsed = parsed->next)
        if (parsed->file == file && parsed->author == author)
            return parsed->root;
    Arena arena = {0};
    RELEASE_IF_OUT_OF_MEMORY(release_arena, &arena);
    Problems problems = {&arena};
    Node *root = read_yaml(file->text, strlen(file->text), file->name, false, &problems);
    if (root)
        node_set_author(root, author);
    Parsed *parsed = arena_alloc(&arena, sizeof *parsed);
    *parsed = (Parsed){arena, file, author, problems.mistakes ? NULL : root, all_parsed};
    while (!atomic_compare_exchange_weak(&all_parsed, &parsed->next, parsed))
        continue;
    return parsed->root;
}

Node *read_stock_data(const char *name, Author author, Problems *problems) {
    const StockFile *file = find_stock_data(name);
    const Node *root = file ? parsed_once(file, author) : NULL;
    if (file && !root) // to report the mistake
        read_yaml(file->text, strlen(file->text), file->name, false, problems);
    return root ? copy_tree(problems->arena, root) : NULL;
}
