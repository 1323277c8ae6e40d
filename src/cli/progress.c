#include "progress.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const double quiet_seconds = 0.5;
enum { BAR_WIDTH = 30, USUAL_COLUMNS = 80 };

static struct {
    bool enabled; /* these two are set before any thread starts */
    bool shares_screen;
    atomic_uint_fast64_t done;
    atomic_uint_fast64_t total;
    pthread_mutex_t lock; /* for the rest */
    double started;
    double last_output;
    bool visible;
    char activity[MAX_ACTIVITY];
} progress = {.lock = PTHREAD_MUTEX_INITIALIZER};

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void progress_start(void) {
    progress.enabled = isatty(STDERR_FILENO);
    progress.shares_screen = isatty(STDOUT_FILENO);
    progress.started = progress.last_output = seconds_now();
}

void progress_make_way_for_pipe(void) {
    struct stat output;
    progress.shares_screen |= fstat(STDOUT_FILENO, &output) == 0 && S_ISFIFO(output.st_mode);
}

void progress_set_activity(const char *words) {
    pthread_mutex_lock(&progress.lock);
    snprintf(progress.activity, sizeof progress.activity, "%s", words);
    pthread_mutex_unlock(&progress.lock);
}

void progress_advance(uint64_t done) {
    progress.done += done;
}

void progress_set_total(uint64_t total) {
    progress.total = total;
}

/* A line that wraps could not be erased. */
static int room_on_line(void) {
    struct winsize size;
    const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col;
    return (known ? size.ws_col : USUAL_COLUMNS) - 1;
}

static void draw(double elapsed) {
    const uint64_t done = progress.done;
    const uint64_t total = progress.total;
    char lead[MAX_ACTIVITY + 2] = "";
    if (total) {
        const int filled = (int)(BAR_WIDTH * (done < total ? done : total) / total);
        snprintf(lead, sizeof lead, "[%.*s%*s] ", filled, "##############################",
                 BAR_WIDTH - filled, "");
    } else if (progress.activity[0]) {
        snprintf(lead, sizeof lead, "%s; ", progress.activity);
    }
    char line[2 * sizeof lead];
    snprintf(line, sizeof line, "%s%" PRIu64 " done, %.0f s; Ctrl-C stops", lead, done, elapsed);
    fprintf(stderr, "\r%.*s\033[K", room_on_line(), line);
}

void progress_tick(void) {
    if (!progress.enabled || pthread_mutex_trylock(&progress.lock) != 0)
        return;
    const double now = seconds_now();
    if (now > progress.last_output + quiet_seconds) {
        draw(now - progress.started);
        progress.last_output = now;
        progress.visible = true;
    }
    pthread_mutex_unlock(&progress.lock);
}

void progress_clear_for_results(void) {
    if (progress.shares_screen)
        progress_clear();
}

void progress_clear(void) {
    if (!progress.enabled)
        return;
    pthread_mutex_lock(&progress.lock);
    if (progress.visible)
        fputs("\r\033[K", stderr);
    progress.visible = false;
    progress.last_output = seconds_now();
    pthread_mutex_unlock(&progress.lock);
}
