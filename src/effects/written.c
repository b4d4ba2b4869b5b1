#include "effects/written.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

const Node *first_written(const Node *moment) {
    return !moment || moment->kind == NODE_MAP ? moment : moment->first;
}

const Node *next_written(const Node *moment, const Node *effect) {
    return effect == moment ? NULL : effect->next;
}

int count_written(const Node *attribute) {
    int count = 0;
    FOR_EACH_WRITTEN (effect, moment, attribute)
        count++;
    return count;
}

bool is_printed(const Node *attribute) {
    return attribute->author == BY_RULEBOOK;
}

// What follows `word` and a separator at the start of the text, or NULL.
static const char *after(const char *word, const char *text) {
    char start[MAX_NAME_LENGTH];
    for (int end = 1; text[end - 1] && end < MAX_NAME_LENGTH; end++) {
        if (!text[end] || !strchr("._- ", text[end]))
            continue;
        snprintf(start, sizeof start, "%.*s", end, text);
        if (same_name(start, word))
            return text + end + 1;
    }
    return NULL;
}

// The place of a name in a map, or a number. -1 if it does not fit.
static int argument_of(const Fact *family, const Node *root, const char *text) {
    double number;
    if (!text)
        return -1;
    if (family->refers_to)
        return node_index(node_at(root, family->refers_to), text);
    bool fits = parse_number(text, &number) && number >= 1 && number <= family->most;
    return fits && number == (int)number ? (int)number : -1;
}

static bool is_family(const Fact *fact) {
    return fact->refers_to || fact->most;
}

// A plain fact comes first, then a family's, and last a name that stands alone.
static bool read_own_fact(const Fact *facts, const Node *root, const char *text, FactCheck *fact) {
    static const Fact has = {"has", .refers_to = "attributes"};
    fact->argument = 0;
    for (fact->fact = 0; facts[fact->fact].name; fact->fact++)
        if (!is_family(&facts[fact->fact]) && same_name(facts[fact->fact].name, text))
            return true;
    for (fact->fact = HAS_ATTRIBUTE; fact->fact < 0 || facts[fact->fact].name; fact->fact++) {
        const Fact *family = fact->fact < 0 ? &has : &facts[fact->fact];
        if (is_family(family) &&
            (fact->argument = argument_of(family, root, after(family->name, text))) >= 0)
            return true;
    }
    for (fact->fact = 0; facts[fact->fact].name; fact->fact++)
        if (facts[fact->fact].refers_to &&
            (fact->argument = argument_of(&facts[fact->fact], root, text)) >= 0)
            return true;
    return false;
}

bool read_fact(const Vocabulary *vocabulary, const Node *root, const char *text, FactCheck *fact) {
    const char *of_other = after("other", text);
    fact->of_other = of_other && read_own_fact(vocabulary->facts, root, of_other, fact);
    return fact->of_other || read_own_fact(vocabulary->facts, root, text, fact);
}

// Steps over a face of a die, and any spaces after it. 0 if there is none.
static int next_face(const char **text) {
    int face = 0;
    for (*text += strspn(*text, " "); **text >= '0' && **text <= '9' && face < 100; ++*text)
        face = 10 * face + **text - '0';
    *text += strspn(*text, " ");
    return face;
}

bool read_faces(const char *text, int sides, int *lowest, int *highest) {
    static const char en_dash[] = "\u2013";
    *lowest = *highest = next_face(&text);
    if (*text == '+') {
        *highest = sides;
        text++;
    } else if (*text == '-' || !strncmp(text, en_dash, strlen(en_dash))) {
        text += *text == '-' ? 1 : strlen(en_dash);
        *highest = next_face(&text);
    }
    return !*text && *lowest >= 1 && *lowest <= *highest && *highest <= sides;
}

static void field_gains(const Node *attributes, const Node *giver, Fielded *fielded) {
    FOR_EACH_WRITTEN (effect, moment, giver)
        FOR_EACH_CHILD (gained, node_at(effect, "gain"))
            if (!fielded->on_a_figure[gained->number]) {
                fielded->on_a_figure[gained->number] = true;
                field_gains(attributes, node_nth(attributes, gained->number), fielded);
            }
}

void find_fielded(const Vocabulary *vocabulary, const Node *root, Fielded *fielded) {
    *fielded = (Fielded){0};
    vocabulary->field(root, fielded);
    const Node *attributes = node_at(root, "attributes");
    int place = 0;
    FOR_EACH_CHILD (attribute, attributes)
        if (is_fielded(fielded, place++))
            field_gains(attributes, attribute, fielded);
    FOR_EACH_CHILD (rule, node_at(root, "house_rules"))
        field_gains(attributes, rule, fielded);
}
