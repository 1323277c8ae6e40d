#include "search/workers.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Workers stay this near to the reader, which bounds the solutions held. */
enum { JOBS_AHEAD_PER_THREAD = 32, STACK_SIZE = 4 << 20 };

typedef enum { JOB_WAITING, JOB_RUNNING, JOB_COMPLETE, JOB_CUT_SHORT } JobState;

typedef struct Job {
    Cube *cube;
    JobState state;
    Grids found; /* and not yet read */
    cluecore_error *error;
    struct Job *next;
} Job;

typedef struct {
    const Conqueror *leader;
    Settings settings; /* the leader's, but cancelled by `dismissed` too */
    atomic_bool dismissed;
    pthread_mutex_t lock; /* for the jobs */
    pthread_cond_t has_work;
    pthread_cond_t has_news;
    Job *jobs; /* in the order of a search by one thread */
} Crew;

typedef struct {
    Crew *crew;
    Task task;
    Job *job;
    int shown;
} Worker;

static bool is_cancelled(void *context) {
    Crew *crew = context;
    const Settings *settings = crew->leader->task->settings;
    return crew->dismissed ||
           (settings->cancelled && settings->cancelled(settings->cancel_context));
}

/* Makes a job of each cube, at `*place`. The cubes are taken even if memory runs out. */
static bool insert_jobs(Job **place, Cube *cubes) {
    while (cubes) {
        Job *job = memory_new(1, sizeof *job);
        if (!job) {
            cubes_free(cubes);
            return false;
        }
        *job =
            (Job){.cube = cubes, .found = {.cell_count = cubes->known.cell_count}, .next = *place};
        cubes = cubes->next;
        job->cube->next = NULL;
        *place = job;
        place = &job->next;
    }
    return true;
}

static void drop_first_job(Crew *crew) {
    Job *job = crew->jobs;
    crew->jobs = job->next;
    cubes_free(job->cube);
    grids_free(&job->found);
    cluecore_error_free(job->error);
    free(job);
}

static bool pass_on(void *context, const Value *grid) {
    Worker *worker = context;
    pthread_mutex_lock(&worker->crew->lock);
    const bool added = grids_add(&worker->job->found, grid);
    /* The first two may settle a verdict. A count can wait for the end of the cube. */
    if (++worker->shown <= 2)
        pthread_cond_signal(&worker->crew->has_news);
    pthread_mutex_unlock(&worker->crew->lock);
    return added || error_no_memory(&worker->task.error);
}

static Job *first_waiting(const Crew *crew) {
    Job *job = crew->jobs;
    for (int i = 0; job && i < JOBS_AHEAD_PER_THREAD * crew->settings.jobs; i++, job = job->next)
        if (job->state == JOB_WAITING)
            return job;
    return NULL;
}

/* Is called, and returns, with the lock held. */
static void do_job(Worker *worker, Conqueror *conqueror) {
    Crew *crew = worker->crew;
    Job *job = worker->job;
    job->state = JOB_RUNNING;
    worker->shown = 0;
    pthread_mutex_unlock(&crew->lock);
    Cube *parts = NULL;
    bool complete = conquer(conqueror, job->cube, &parts);
    pthread_mutex_lock(&crew->lock);
    if (!insert_jobs(&job->next, parts))
        complete = error_no_memory(&worker->task.error);
    job->state = complete ? JOB_COMPLETE : JOB_CUT_SHORT;
    job->error = worker->task.error;
    worker->task.error = NULL;
    pthread_cond_broadcast(&crew->has_work);
    pthread_cond_signal(&crew->has_news);
}

static void *work(void *context) {
    Crew *crew = context;
    Worker worker = {.crew = crew};
    task_init(&worker.task, crew->leader->puzzle, &crew->settings);
    worker.task.deadline = crew->leader->task->deadline;
    Conqueror conqueror = {&worker.task, crew->leader->puzzle, pass_on, &worker, {0}};
    pthread_mutex_lock(&crew->lock);
    /* The search ends at a job that was cut short, so none that comes later is needed. */
    for (bool fit = true; fit && !crew->dismissed;) {
        worker.job = first_waiting(crew);
        if (!worker.job) {
            pthread_cond_wait(&crew->has_work, &crew->lock);
            continue;
        }
        do_job(&worker, &conqueror);
        fit = worker.job->state == JOB_COMPLETE;
    }
    pthread_mutex_unlock(&crew->lock);
    network_free(&conqueror.network);
    task_end(&worker.task, NULL);
    return NULL;
}

/* Shows the first job's solutions so far. Is called, and returns, with the lock held. */
static bool show_found(Crew *crew) {
    Grids found = crew->jobs->found;
    crew->jobs->found = (Grids){.cell_count = found.cell_count};
    pthread_mutex_unlock(&crew->lock);
    bool go_on = true;
    for (int i = 0; go_on && i < found.count; i++)
        go_on = crew->leader->found(crew->leader->context, grids_at(&found, i));
    grids_free(&found);
    pthread_mutex_lock(&crew->lock);
    return go_on;
}

static bool read_jobs(Crew *crew) {
    Task *task = crew->leader->task;
    while (crew->jobs) {
        Job *job = crew->jobs;
        if (job->found.count) {
            if (!show_found(crew))
                return false;
        } else if (job->state == JOB_COMPLETE) {
            drop_first_job(crew);
            pthread_cond_broadcast(&crew->has_work);
        } else if (job->state == JOB_CUT_SHORT) {
            task->interrupted |= !job->error;
            task->error = job->error;
            job->error = NULL;
            return false;
        } else {
            pthread_cond_wait(&crew->has_news, &crew->lock);
        }
    }
    return true;
}

static int start_workers(Crew *crew, pthread_t *threads) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int started = 0;
    while (started < crew->settings.jobs &&
           pthread_create(&threads[started], &attributes, work, crew) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    return started;
}

bool crew_run(const Conqueror *conqueror, Cube **stack) {
    Task *task = conqueror->task;
    Crew crew = {.leader = conqueror,
                 .settings = *task->settings,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .has_work = PTHREAD_COND_INITIALIZER,
                 .has_news = PTHREAD_COND_INITIALIZER};
    crew.settings.cancelled = is_cancelled;
    crew.settings.cancel_context = &crew;
    pthread_t *threads =
        task_require(task, memory_new((size_t)crew.settings.jobs, sizeof *threads));
    if (!threads)
        return false;

    pthread_mutex_lock(&crew.lock);
    const int started = start_workers(&crew, threads);
    bool go_on = true;
    if (started) {
        go_on = insert_jobs(&crew.jobs, *stack) ? read_jobs(&crew) : error_no_memory(&task->error);
        *stack = NULL;
    }
    crew.dismissed = true;
    pthread_cond_broadcast(&crew.has_work);
    pthread_mutex_unlock(&crew.lock);

    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    while (crew.jobs)
        drop_first_job(&crew);
    return go_on;
}
