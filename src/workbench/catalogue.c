// What the library offers, and what it makes of a scenario's text.
#include "daybreak/commands.h"
#include "daybreak/editing.h"
#include "daybreak/material.h"
#include "daybreak/settings.h"
#include "workbench/folder.h"
#include "workbench/routes.h"

#include <stdlib.h>
#include <unistd.h>

static json_t *parsed(char *text) {
    json_t *json = json_loads(must_have(text), 0, NULL);
    free(text);
    return json;
}

// A stock file's opening comment says what it is.
static json_t *stock_texts(const json_t *names) {
    json_t *texts = json_object(), *name;
    size_t i;
    json_array_foreach (names, i, name)
        json_object_set_new(texts, json_string_value(name),
                            json_string(daybreak_stock_scenario(json_string_value(name), NULL)));
    return texts;
}

Reply get_catalogue(const Request *request) {
    OWNED char *folder = getcwd(NULL, 0);
    const char *first = request->workbench->first_scenario;
    json_t *catalogue = parsed(daybreak_games());
    json_object_set_new(catalogue, "scenarios",
                        stock_texts(json_object_get(catalogue, "scenarios")));
    json_object_set_new(catalogue, "commands", parsed(daybreak_commands()));
    json_object_set_new(catalogue, "folder", any_string(folder ? folder : "."));
    json_object_set_new(catalogue, "first", first ? any_string(first) : json_null());
    return reply_json(catalogue);
}

Reply get_form(const Request *request) {
    DaybreakError error = {0};
    char *form = daybreak_form(query(request, "game"), &error);
    return form ? reply_json_text(form) : reply_error(&error);
}

Reply get_starter(const Request *request) {
    DaybreakError error = {0};
    const char *text = daybreak_starter(query(request, "game"), &error);
    return text ? reply_json(json_pack("{ss}", "text", text)) : reply_error(&error);
}

Reply post_review(const Request *request) {
    DaybreakError error = {0};
    char *review = NULL;
    daybreak_scenario_free(load_own_scenario(request->json, &review, &error));
    if (!review)
        return reply_error(&error);
    daybreak_error_clear(&error);
    return reply_json_text(review);
}
