#include "workbench/order.h"

#include "workbench/folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// With no file to save, this only makes the rounds short, so that an edit stops them soon.
static const char short_rounds[] = "checkpoint-every=0.03s";

// Those that write files or are for clusters.
static const char *const withheld[] = {"output",           "force", "resume", "shard",
                                       "checkpoint-every", NULL};

// The member of a list that has this name, or NULL. The library would take other spellings too.
static json_t *named(const json_t *list, const char *name, size_t length) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *own = member_text(json_array_get(list, i), "name");
        if (strlen(own) == length && !strncmp(own, name, length))
            return json_array_get(list, i);
    }
    return NULL;
}

// Any option might be read as a file, so each must be no path at all or one that may be read.
static bool check_value(const char *value, DaybreakError *error) {
    bool leads_out = *value == '/' || !strncmp(value, "../", 3) || strstr(value, "/../");
    struct stat status;
    if (!leads_out && (stat(value, &status) || S_ISDIR(status.st_mode)))
        return true;
    if (!is_own_file(value))
        return refuse_input(error,
                            formatted("'%.200s' is not a file within the working folder.", value));
    // It need not be a scenario, or a sound one, so long as it extends nothing outside.
    json_t *source = json_pack("{ss}", "path", value);
    daybreak_scenario_free(load_own_scenario(source, NULL, error));
    json_decref(source);
    if (error->message && strstr(error->message, "within the working folder"))
        return false;
    daybreak_error_clear(error);
    return true;
}

static bool check_option(const json_t *command, const char *option, DaybreakError *error) {
    size_t length = option ? strcspn(option, "=") : 0;
    const json_t *known =
        option ? named(json_object_get(command, "options"), option, length) : NULL;
    for (const char *const *name = withheld; known && *name; name++)
        known = strcmp(*name, member_text(known, "name")) ? known : NULL;
    if (!known)
        return refuse_input(error,
                            formatted("The workbench has no option '%.*s' for %s.", (int)length,
                                      option ? option : "", member_text(command, "name")));
    return !option[length] || check_value(option + length + 1, error);
}

static bool read_command(Order *order, const json_t *command, const char *threads,
                         DaybreakError *error) {
    if (!command)
        return refuse_input(error, formatted("There is no command '%.80s'.", order->command));
    const json_t *scenarios = json_object_get(order->json, "scenarios"),
                 *options = json_object_get(order->json, "options");
    if (json_array_size(scenarios) > MAX_SCENARIOS || json_array_size(options) > MAX_ORDER_OPTIONS)
        return refuse_input(error, formatted("A job takes at most %d scenarios and %d options.",
                                             MAX_SCENARIOS, MAX_ORDER_OPTIONS));
    order->is_long_job = json_is_true(json_object_get(command, "is_long_job"));
    const char **next = order->options;
    if (threads && named(json_object_get(command, "options"), "threads", strlen("threads")))
        *next++ = threads;
    if (*order->slot && order->is_long_job)
        *next++ = short_rounds;
    for (size_t i = 0; i < json_array_size(options); i++)
        if (!check_option(command, *next++ = json_string_value(json_array_get(options, i)), error))
            return false;
    for (size_t i = 0; i < json_array_size(scenarios); i++)
        if (!(order->scenarios[i] = load_own_scenario(json_array_get(scenarios, i), NULL, error)))
            return false;
    return true;
}

bool read_order(Order *order, const json_t *json, const char *threads, DaybreakError *error) {
    json_t *own = json_deep_copy(json);
    *order = (Order){own, member_text(own, "command"), member_text(own, "slot"),
                     member_text(own, "file")};
    if (*order->file)
        return is_own_file(order->file) ||
               refuse_input(error, formatted("'%.200s' is not a file within the working folder.",
                                             order->file));
    OWNED char *text = must_have(daybreak_commands());
    json_t *commands = json_loads(text, 0, NULL);
    bool is_read = read_command(order, named(commands, order->command, strlen(order->command)),
                                threads, error);
    json_decref(commands);
    return is_read;
}

void order_free(Order *order) {
    for (DaybreakScenario **scenario = order->scenarios; *scenario; scenario++)
        daybreak_scenario_free(*scenario);
    json_decref(order->json);
}

char *save_result(const Order *order, const DaybreakAnswer *answer, DaybreakError *error) {
    if (!make_own_folder("results")) {
        refuse_input(error, formatted("Cannot write in 'results': %m."));
        return NULL;
    }
    const char *path =
        member_text(json_array_get(json_object_get(order->json, "scenarios"), 0), "path");
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path,
               *dot = strrchr(name, '.');
    OWNED char *stem =
        formatted("results/%.*s-%s", dot ? (int)(dot - name) : 200, name, order->command);
    for (int number = 1;; number++) {
        char *file = number > 1 ? formatted("%s-%d.h5", stem, number) : formatted("%s.h5", stem);
        bool is_free = lstat(file, &(struct stat){0});
        if (is_free && daybreak_answer_save(answer, file, false, error))
            return file;
        free(file);
        if (is_free)
            return NULL;
    }
}
