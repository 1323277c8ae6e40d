#include "search/workers.h"

#include "base/memory.h"
#include "base/tuning.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { STACK_SIZE = 4 << 20 };

typedef enum { JOB_WAITING, JOB_RUNNING, JOB_COMPLETE, JOB_CUT_SHORT } JobState;

typedef struct Job {
    Cube *cube;
    JobState state;
    Grids found; /* and not yet read */
    cluecore_error *error;
    struct Job *next;
} Job;

typedef struct {
    const CubeSolver *leader;
    Settings settings; /* the leader's, but cancelled by `dismissed` too */
    atomic_bool dismissed;
    pthread_mutex_t lock; /* for the jobs */
    pthread_cond_t has_work;
    pthread_cond_t has_news;
    Job *jobs; /* in the order of a search by one thread */
} Workers;

typedef struct {
    Workers *workers;
    Task task;
    Job *job;
    int shown;
} Worker;

static bool is_cancelled(void *context) {
    Workers *workers = context;
    const Settings *settings = workers->leader->task->settings;
    return workers->dismissed ||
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

static void drop_first_job(Workers *workers) {
    Job *job = workers->jobs;
    workers->jobs = job->next;
    cubes_free(job->cube);
    grids_free(&job->found);
    cluecore_error_free(job->error);
    free(job);
}

static bool pass_on(void *context, const Value *grid) {
    Worker *worker = context;
    pthread_mutex_lock(&worker->workers->lock);
    const bool added = grids_add(&worker->job->found, grid);
    /* The first two may settle a verdict. A count can wait for the end of the cube. */
    if (++worker->shown <= 2)
        pthread_cond_signal(&worker->workers->has_news);
    pthread_mutex_unlock(&worker->workers->lock);
    return added || error_no_memory(&worker->task.error);
}

static Job *first_waiting(const Workers *workers) {
    Job *job = workers->jobs;
    for (int i = 0; job && i < JOBS_AHEAD_PER_THREAD * workers->settings.jobs; i++, job = job->next)
        if (job->state == JOB_WAITING)
            return job;
    return NULL;
}

/* Is called, and returns, with the lock held. */
static void do_job(Worker *worker, CubeSolver *cube_solver) {
    Workers *workers = worker->workers;
    Job *job = worker->job;
    job->state = JOB_RUNNING;
    worker->shown = 0;
    pthread_mutex_unlock(&workers->lock);
    Cube *parts = NULL;
    bool complete = cube_solve(cube_solver, job->cube, &parts);
    pthread_mutex_lock(&workers->lock);
    if (!insert_jobs(&job->next, parts))
        complete = error_no_memory(&worker->task.error);
    job->state = complete ? JOB_COMPLETE : JOB_CUT_SHORT;
    job->error = worker->task.error;
    worker->task.error = NULL;
    pthread_cond_broadcast(&workers->has_work);
    pthread_cond_signal(&workers->has_news);
}

static void *work(void *context) {
    Workers *workers = context;
    Worker worker = {.workers = workers};
    task_init(&worker.task, workers->leader->puzzle, &workers->settings);
    worker.task.deadline = workers->leader->task->deadline;
    CubeSolver cube_solver;
    cube_solver_init(&cube_solver, &worker.task, workers->leader->puzzle, pass_on, &worker);
    pthread_mutex_lock(&workers->lock);
    /* The search ends at a job that was cut short, so none that comes later is needed. */
    for (bool fit = true; fit && !workers->dismissed;) {
        worker.job = first_waiting(workers);
        if (!worker.job) {
            pthread_cond_wait(&workers->has_work, &workers->lock);
            continue;
        }
        do_job(&worker, &cube_solver);
        fit = worker.job->state == JOB_COMPLETE;
    }
    pthread_mutex_unlock(&workers->lock);
    cube_solver_free(&cube_solver);
    task_end(&worker.task, NULL);
    return NULL;
}

/* Shows the first job's solutions so far. Is called, and returns, with the lock held. */
static bool show_found(Workers *workers) {
    Grids found = workers->jobs->found;
    workers->jobs->found = (Grids){.cell_count = found.cell_count};
    pthread_mutex_unlock(&workers->lock);
    bool go_on = true;
    for (int i = 0; go_on && i < found.count; i++)
        go_on = workers->leader->found(workers->leader->context, grids_at(&found, i));
    grids_free(&found);
    pthread_mutex_lock(&workers->lock);
    return go_on;
}

static bool read_jobs(Workers *workers) {
    Task *task = workers->leader->task;
    while (workers->jobs) {
        Job *job = workers->jobs;
        if (job->found.count) {
            if (!show_found(workers))
                return false;
        } else if (job->state == JOB_COMPLETE) {
            drop_first_job(workers);
            pthread_cond_broadcast(&workers->has_work);
        } else if (job->state == JOB_CUT_SHORT) {
            task->interrupted |= !job->error;
            task->error = job->error;
            job->error = NULL;
            return false;
        } else {
            pthread_cond_wait(&workers->has_news, &workers->lock);
        }
    }
    return true;
}

static int start_workers(Workers *workers, pthread_t *threads) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int started = 0;
    while (started < workers->settings.jobs &&
           pthread_create(&threads[started], &attributes, work, workers) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    return started;
}

bool workers_run(const CubeSolver *cube_solver, Cube **stack) {
    Task *task = cube_solver->task;
    Workers workers = {.leader = cube_solver,
                       .settings = *task->settings,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .has_work = PTHREAD_COND_INITIALIZER,
                       .has_news = PTHREAD_COND_INITIALIZER};
    workers.settings.cancelled = is_cancelled;
    workers.settings.cancel_context = &workers;
    pthread_t *threads =
        task_require(task, memory_new((size_t)workers.settings.jobs, sizeof *threads));
    if (!threads)
        return false;

    task_turn(task, "the remaining parts, on threads that keep no account of effort");
    pthread_mutex_lock(&workers.lock);
    const int started = start_workers(&workers, threads);
    bool go_on = true;
    if (started) {
        go_on = insert_jobs(&workers.jobs, *stack) ? read_jobs(&workers)
                                                   : error_no_memory(&task->error);
        *stack = NULL;
    }
    workers.dismissed = true;
    pthread_cond_broadcast(&workers.has_work);
    pthread_mutex_unlock(&workers.lock);

    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    while (workers.jobs)
        drop_first_job(&workers);
    return go_on;
}
