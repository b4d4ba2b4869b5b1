// What a side's player is free to decide, as opposed to the forces, the rules and how well the AI
// plays. A game lists these for `advise`, with what else could be tried and how to say each.
#pragma once

#include "games/game.h"

// A YAML value to lay over a setting or a group of them, as --set would.
typedef struct Alternative {
    struct Alternative *next;
    const char *path, *value;
} Alternative;

// Settings that are advised together, in one sentence.
typedef struct Decision {
    struct Decision *next;
    const char *group;       // a path
    const char *const *keys; // in that group, NULL-terminated
    const char *sentence;    // orders what they now say, with no full stop
} Decision;

// Fill in all before `first`. All that is added lives in the arena. Scenarios that differ only in
// what is decided must get the same decisions in the same order.
struct Decisions {
    Arena *arena;
    const Node *root; // checked
    const void *model;
    int side;              // 0 or 1, as in Game.bands
    const char *side_path; // of the group that holds that side's figures
    const Node *side_settings;
    Decision *first, *last;
    Alternative *alternatives, *last_alternative;
};

void add_decision(Decisions *decisions, const char *group, const char *const *keys,
                  const char *sentence);
// Something to try in the group of the last decision. It may change other decisions there too.
void add_alternative(Decisions *decisions, const char *format, ...) PRINTF_LIKE(2);

typedef struct {
    const char *value, *sentence;
} Wording;
#define WORDINGS(...) ((const Wording[]){__VA_ARGS__, {0}})

// A decision of one key in `settings`, which lie at `group`. Only the values listed are tried.
void decide_among(Decisions *decisions, const char *group, const Node *settings, const char *key,
                  const Wording *wordings);

// A name as YAML.
const char *quoted(Arena *arena, const char *name);
// A checked list as YAML, with `name` taken out if it is there, and otherwise added at the end.
const char *toggled(Arena *arena, const Node *list, const char *name);
bool list_has(const Node *list, const char *name);
// A checked list as "a, b and c", with each name put into words by `say`.
const char *say_list(Arena *arena, const Node *list, const char *(*say)(Arena *, const char *));
