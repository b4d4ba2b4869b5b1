// The files of scenarios/data/. Parsing one is half the cost of loading a scenario, and a study
// loads thousands, so each is parsed once. The trees never change, and last as long as the program.
#include "base/text.h"
#include "scenario/source.h"
#include "scenario/yaml_text.h"

#include <stdatomic.h>
#include <string.h>

static const char folder[] = "data/";

typedef struct Parsed {
    Arena arena; // which holds this too
    const StockFile *file;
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
static const Node *parsed_once(const StockFile *file) {
    for (const Parsed *parsed = all_parsed; parsed; parsed = parsed->next)
        if (parsed->file == file)
            return parsed->root;
    Arena arena = {0};
    RELEASE_IF_OUT_OF_MEMORY(release_arena, &arena);
    Problems problems = {&arena};
    const Node *root = read_yaml(file->text, strlen(file->text), file->name, false, &problems);
    Parsed *parsed = arena_alloc(&arena, sizeof *parsed);
    *parsed = (Parsed){arena, file, problems.mistakes ? NULL : root, all_parsed};
    while (!atomic_compare_exchange_weak(&all_parsed, &parsed->next, parsed))
        continue;
    return parsed->root;
}

// The copy shares the original's texts.
static Node *copy_of(Arena *arena, const Node *node, Author author) {
    Node *copy = arena_alloc(arena, sizeof *copy), **end = &copy->first;
    *copy = *node;
    copy->author = author;
    copy->next = NULL;
    FOR_EACH_CHILD (child, node) {
        *end = copy_of(arena, child, author);
        end = &(*end)->next;
    }
    return copy;
}

Node *read_stock_data(const char *name, Author author, Problems *problems) {
    const StockFile *file = find_stock_data(name);
    const Node *root = file ? parsed_once(file) : NULL;
    if (file && !root) // to report the mistake
        read_yaml(file->text, strlen(file->text), file->name, false, problems);
    return root ? copy_of(problems->arena, root, author) : NULL;
}
