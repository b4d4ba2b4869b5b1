// daybreak-workbench PORT THREADS BROWSER [SCENARIO], which `daybreak serve` becomes. It is a
// program of its own so that no other command has to load libmicrohttpd and GnuTLS.
#include "daybreak/editing.h"
#include "workbench/folder.h"
#include "workbench/jobs.h"
#include "workbench/server.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

enum { USUAL_PORT = 8642 };

static void *allocate_for_json(size_t size) {
    return must_have(malloc(size));
}

static bool make_token(Workbench *workbench) {
    unsigned char bytes[TOKEN_BYTES];
    if (getentropy(bytes, sizeof bytes))
        return false;
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(workbench->token + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

// A file's path from the folder, or a stock scenario's name, which the caller frees. NULL, with a
// message, for anything else.
static char *find_first_scenario(const char *name) {
    DaybreakError error = {0};
    struct stat status;
    if (stat(name, &status) || S_ISDIR(status.st_mode)) {
        daybreak_scenario_free(daybreak_scenario_load(name, NULL, &error)); // for its advice
        if (!error.status)
            return formatted("%s", name);
        fprintf(stderr, "%s\n", error.message);
        daybreak_error_clear(&error);
        return NULL;
    }
    OWNED char *folder = realpath(".", NULL);
    OWNED char *whole = realpath(name, NULL);
    const char *path = folder && whole && daybreak_is_in_folder(".", name)
                           ? whole + strlen(folder) + (folder[1] != '\0')
                           : "";
    if (is_own_file(path) && has_ending(path, SCENARIO_ENDINGS))
        return formatted("%s", path);
    fputs("The workbench opens only .yaml files within the folder that it is started in, and none "
          "that is hidden. Start it in the scenario's folder.\n",
          stderr);
    return NULL;
}

// With no display, xdg-open would take over the terminal with a browser for text.
static void open_browser(const char *address) {
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY"))
        return;
    const char *words[] = {"xdg-open", address, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_t attributes; // Ctrl-C is not for the browser
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    posix_spawnp(&(pid_t){0}, words[0], &actions, &attributes, (char **)words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
}

// A `port` below 0 is the usual one if that is free, and otherwise any.
static int serve(Workbench *workbench, int port, bool wants_browser) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    struct MHD_Daemon *server = start_server(workbench, port < 0 ? USUAL_PORT : port);
    if (!server && port < 0)
        server = start_server(workbench, 0);
    if (!server) {
        fprintf(stderr, "Cannot listen on port %d: %m. Choose another with --port.\n", port);
        return DAYBREAK_FAILED;
    }
    port = MHD_get_daemon_info(server, MHD_DAEMON_INFO_BIND_PORT)->port;
    OWNED char *address = formatted("http://127.0.0.1:%d/%s/", port, workbench->token);
    puts(address);
    fflush(stdout);
    fprintf(stderr,
            "The workbench is at that address, until you press Ctrl-C.\n"
            "From another machine, first run there: ssh -L %d:127.0.0.1:%d THIS-MACHINE\n",
            port, port);
    if (wants_browser)
        open_browser(address);
    sigwait(&stops, &(int){0});
    pthread_sigmask(SIG_UNBLOCK, &stops, NULL); // a second one does not wait for the studies
    jobs_close(workbench->jobs);
    MHD_stop_daemon(server);
    return DAYBREAK_OK;
}

int main(int count, char **words) {
    if (count < 4) {
        fputs("This program is a helper. Start it with 'daybreak serve'.\n", stderr);
        return DAYBREAK_BAD_INPUT;
    }
    signal(SIGPIPE, SIG_IGN);
    json_set_alloc_funcs(allocate_for_json, free);
    json_object_seed(0);
    OWNED char *first = words[4] ? find_first_scenario(words[4]) : NULL;
    if (words[4] && !first)
        return DAYBREAK_BAD_INPUT;
    Workbench workbench = {.first_scenario = first};
    if (!make_token(&workbench)) {
        perror("Cannot make a random token");
        return DAYBREAK_FAILED;
    }
    workbench.jobs = jobs_new((int)strtol(words[2], NULL, 10));
    int status = serve(&workbench, (int)strtol(words[1], NULL, 10), !strcmp(words[3], "browser"));
    jobs_free(workbench.jobs);
    return status;
}
