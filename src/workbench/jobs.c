#include "workbench/jobs.h"

#include "workbench/folder.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#define LEAST_SECONDS_BETWEEN_VIEWS 0.15
#define SECONDS_UNTIL_ABANDONED 10 // a live answer that no page is watching stops

enum { PLAY_FOR_EACH_VIEW = 9, STUDY_NICENESS = 10 };

// Of an answer. Either may be NULL.
typedef struct {
    char *page, *json;
} View;

struct Job {
    Jobs *jobs;
    Order order;
    int id;
    pthread_t thread;
    double next_view; // for its own thread

    // The lock guards the rest.
    Job *next;
    int users; // callers that hold it
    bool is_running, must_stop, is_forgotten;
    int revision, view_revision;
    uint64_t done, expected;
    double watched;
    View view;
    DaybreakAnswer *answer;
    bool has_best;       // the answer has that form
    DaybreakError error; // beside an answer, why it has no file
    char *file;
};

struct Jobs {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Job *newest;
    int last_id;
    bool is_closed;
    char *threads; // as an option, or NULL
};

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static Jobs *lock(Jobs *jobs) {
    pthread_mutex_lock(&jobs->lock);
    return jobs;
}

static void unlock(Jobs **jobs) {
    pthread_mutex_unlock(&(*jobs)->lock);
}

// Until the end of the block.
#define LOCK(jobs) __attribute__((cleanup(unlock), unused)) Jobs *locked = lock(jobs)

static bool is_live(const Job *job) {
    return *job->order.slot;
}

static void announce(Job *job) {
    job->revision++;
    pthread_cond_broadcast(&job->jobs->changed);
}

static View view_of(const Job *job, const DaybreakAnswer *answer) {
    return (View){answer ? daybreak_answer_render(answer, "page", NULL, NULL) : NULL,
                  answer && is_live(job) ? daybreak_answer_render(answer, "json", NULL, NULL)
                                         : NULL};
}

static void view_free(View view) {
    free(view.page);
    free(view.json);
}

static void show(Job *job, View view) {
    view_free(job->view);
    job->view = view;
    job->view_revision = job->revision + 1;
}

static bool is_wanted(Job *job) {
    LOCK(job->jobs);
    return !job->is_forgotten;
}

static bool watch_work(void *context, uint64_t done, uint64_t expected, const DaybreakWork *work) {
    Job *job = context;
    double began = seconds_now();
    DaybreakAnswer *so_far =
        began >= job->next_view && is_wanted(job) ? daybreak_so_far(work) : NULL;
    View view = view_of(job, so_far);
    daybreak_answer_free(so_far);
    double now = seconds_now();
    LOCK(job->jobs);
    job->done = done;
    job->expected = expected;
    if (view.page || view.json) {
        job->next_view = now + LEAST_SECONDS_BETWEEN_VIEWS + PLAY_FOR_EACH_VIEW * (now - began);
        show(job, view);
        announce(job);
    }
    return !job->must_stop && !(is_live(job) && now - job->watched > SECONDS_UNTIL_ABANDONED);
}

static void *do_job(void *context) {
    Job *job = context;
    const Order *order = &job->order;
    if (!is_live(job)) // so that edits come first. Its OpenMP threads inherit this
        setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + STUDY_NICENESS);
    DaybreakError error = {0};
    DaybreakAnswer *answer =
        *order->file
            ? daybreak_answer_open(order->file, &error)
            : daybreak_ask(order->command, (const DaybreakScenario *const *)order->scenarios,
                           order->options, watch_work, job, &error);
    bool is_shown = answer && is_wanted(job);
    bool is_saved = is_shown && order->is_long_job && !is_live(job) &&
                    strcmp(daybreak_answer_kind(answer), "checkpoint") != 0;
    char *file = is_saved ? save_result(order, answer, &error) : NULL;
    View view = view_of(job, is_shown ? answer : NULL);
    OWNED char *best =
        is_shown && !is_live(job) ? daybreak_answer_render(answer, "best", NULL, NULL) : NULL;
    LOCK(job->jobs);
    show(job, view);
    job->answer = answer;
    job->has_best = best != NULL;
    job->error = error;
    job->file = file;
    job->is_running = false;
    announce(job);
    return NULL;
}

static void job_free(Job *job) {
    order_free(&job->order);
    view_free(job->view);
    daybreak_answer_free(job->answer);
    daybreak_error_clear(&job->error);
    free(job->file);
    free(job);
}

// Frees the jobs that have ended and are forgotten or too old, unless a caller holds them.
static void tidy(Jobs *jobs) {
    int kept[2] = {0};
    for (Job **place = &jobs->newest, *job; (job = *place);) {
        bool is_spare = job->is_forgotten || ++kept[is_live(job)] > MAX_JOBS_KEPT;
        if (is_spare && !job->is_running && !job->users) {
            *place = job->next;
            pthread_join(job->thread, NULL);
            job_free(job);
        } else {
            place = &job->next;
        }
    }
}

static void forget(Job *job) {
    job->must_stop = job->is_forgotten = true;
    announce(job);
}

// Stops the jobs in a slot, and says whether any is still running.
static bool clear_slot(Jobs *jobs, const char *slot) {
    bool is_busy = false;
    for (Job *job = jobs->newest; *slot && job; job = job->next)
        if (!strcmp(job->order.slot, slot)) {
            if (!job->is_forgotten)
                forget(job);
            is_busy |= job->is_running;
        }
    return is_busy;
}

static bool launch(Job *job, DaybreakError *error) {
    Jobs *jobs = job->jobs;
    LOCK(jobs);
    while (clear_slot(jobs, job->order.slot))
        pthread_cond_wait(&jobs->changed, &jobs->lock);
    tidy(jobs);
    int running = 0, most = is_live(job) ? MAX_LIVE_AT_ONCE : MAX_STUDIES_AT_ONCE;
    for (const Job *other = jobs->newest; other; other = other->next)
        running += other->is_running && is_live(other) == is_live(job);
    if (running >= most)
        return refuse_input(error, formatted("%d %s are running already. Wait, or stop one.", most,
                                             is_live(job) ? "live answers" : "studies"));
    job->id = ++jobs->last_id;
    job->is_running = true;
    job->users = 1;
    job->watched = seconds_now();
    if (jobs->is_closed || pthread_create(&job->thread, NULL, do_job, job))
        return refuse_input(error, formatted("The server cannot start another job now."));
    job->next = jobs->newest;
    jobs->newest = job;
    return true;
}

Job *job_start(Jobs *jobs, const json_t *order, DaybreakError *error) {
    Job *job = must_have(calloc(1, sizeof *job));
    job->jobs = jobs;
    if (read_order(&job->order, order, jobs->threads, error) && launch(job, error))
        return job;
    job_free(job);
    return NULL;
}

Job *job_find(Jobs *jobs, int id) {
    LOCK(jobs);
    Job *job = jobs->newest;
    while (job && job->id != id)
        job = job->next;
    if (job)
        job->users++;
    return job;
}

void job_let_go(Job *job) {
    LOCK(job->jobs);
    job->users--;
    tidy(job->jobs);
}

void job_stop(Job *job) {
    LOCK(job->jobs);
    job->must_stop = true;
}

void job_forget(Job *job) {
    LOCK(job->jobs);
    forget(job);
}

const DaybreakAnswer *job_answer(Job *job) {
    LOCK(job->jobs);
    return job->answer;
}

static json_t *state_of(const Job *job) {
    return json_pack("{si si sb sb sb sb sI sI so? so?}", "id", job->id, "revision", job->revision,
                     "running", job->is_running && !job->is_forgotten, "stopped", job->must_stop,
                     "has_answer", job->answer != NULL, "has_best", job->has_best, "done",
                     (json_int_t)job->done, "expected", (json_int_t)job->expected, "error",
                     job->error.message ? any_string(job->error.message) : NULL, "file",
                     job->file ? any_string(job->file) : NULL);
}

static char *dumped(json_t *json) {
    char *text = must_have(json_dumps(json, JSON_COMPACT));
    json_decref(json);
    return text;
}

char *job_watch(Job *job, int seen, double seconds) {
    Jobs *jobs = job->jobs;
    LOCK(jobs);
    job->watched = seconds_now();
    double end = job->watched + seconds;
    struct timespec until = {(time_t)end, (long)((end - (double)(time_t)end) * 1e9)};
    while (job->is_running && job->revision <= seen &&
           !pthread_cond_timedwait(&jobs->changed, &jobs->lock, &until))
        continue;
    View view = job->view_revision > seen ? job->view : (View){0};
    OWNED char *state = dumped(state_of(job));
    return formatted("{\"state\":%s,\"page\":%s,\"json\":%s}", state,
                     view.page ? view.page : "null", view.json ? view.json : "null");
}

char *jobs_list(Jobs *jobs) {
    LOCK(jobs);
    json_t *list = json_array();
    for (const Job *job = jobs->newest; job; job = job->next)
        if (!is_live(job) && !job->is_forgotten)
            json_array_append_new(
                list, json_pack("{so sO}", "state", state_of(job), "order", job->order.json));
    return dumped(list);
}

Jobs *jobs_new(int threads) {
    Jobs *jobs = must_have(calloc(1, sizeof *jobs));
    pthread_mutex_init(&jobs->lock, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&jobs->changed, &attributes);
    jobs->threads = threads ? formatted("threads=%d", threads) : NULL;
    return jobs;
}

static bool stop_all(Jobs *jobs) {
    bool is_busy = false;
    for (Job *job = jobs->newest; job; job = job->next) {
        job->must_stop = true;
        is_busy |= job->is_running;
    }
    return is_busy;
}

void jobs_close(Jobs *jobs) {
    LOCK(jobs);
    jobs->is_closed = true;
    while (stop_all(jobs))
        pthread_cond_wait(&jobs->changed, &jobs->lock);
}

void jobs_free(Jobs *jobs) {
    for (Job *job = jobs->newest; job; job = job->next)
        job->is_forgotten = true;
    tidy(jobs);
    free(jobs->threads);
    free(jobs);
}
