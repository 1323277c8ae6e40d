/* The calling thread reads records into a ring of chunks. Workers take the chunks in turn and write
 * into memory, and whoever finishes the oldest one prints all that are ready, so that the output is
 * the same for any number of threads. Chunks grow while puzzles are quick, to save on locking. */
#include "pool.h"

#include "interrupt.h"
#include "progress.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { MAX_CHUNK = 64, CHUNKS_PER_JOB = 16, MAX_RECORDS_HELD = 512, STACK_SIZE = 4 << 20 };
static const double chunk_seconds = 0.002;

typedef struct {
    Record records[MAX_CHUNK];
    uint64_t first; /* the number of the first record */
    int count;
    bool flush;
    bool done;
    Status status;
    char *output;
    size_t length;
    size_t shown; /* so much of it was printed before the chunk was done */
} Chunk;

typedef struct {
    const Work *work;
    atomic_bool ended; /* early, so that the remaining chunks are dropped */
    Chunk *ring;
    uint64_t ring_size;
    pthread_mutex_t lock; /* for all below */
    pthread_cond_t has_work;
    pthread_cond_t has_room;
    uint64_t filled; /* numbers of chunks */
    uint64_t taken;
    atomic_uint_fast64_t printed; /* is also read without the lock */
    bool closed;
    int chunk_size;
    Status status;
} Pool;

/* What this thread is working on. The library's callbacks are shared, so they find it here. */
static _Thread_local struct {
    const Pool *pool;
    Chunk *chunk; /* or NULL */
    FILE *held;
} current;

Streams pool_streams(void) {
    return current.chunk ? (Streams){current.held, true} : standard_streams();
}

/* Nobody else prints while the oldest chunk is not done. */
bool pool_has_turn(void) {
    const Pool *pool = current.pool;
    return !current.chunk ||
           (current.chunk == &pool->ring[pool->printed % pool->ring_size] && !pool->ended);
}

static void print_unshown(Chunk *chunk) {
    if (chunk->shown < chunk->length)
        print_held(chunk->output + chunk->shown, chunk->length - chunk->shown);
    chunk->shown = chunk->length;
}

void pool_show_output(void) {
    if (current.chunk && fflush(current.held) == 0)
        print_unshown(current.chunk);
    output_failure();
}

static bool ends_run(const Work *work, Status status) {
    return work->all_or_stop && status != STATUS_YES;
}

static void work_on(const Pool *pool, Chunk *chunk) {
    const Work *work = pool->work;
    const Streams streams = {open_memstream(&chunk->output, &chunk->length), true};
    current.pool = pool;
    current.chunk = chunk;
    current.held = streams.out;
    for (int i = 0; i < chunk->count; i++) {
        Record *record = &chunk->records[i];
        if (streams.out && !interrupt_requested() && !output_failed() && !pool->ended &&
            !ends_run(work, chunk->status))
            chunk->status =
                status_worst(chunk->status, work->handle(work->context, chunk->first + (uint64_t)i,
                                                         record, streams));
        record_free(record);
    }
    const bool failed = !streams.out || ferror(streams.out);
    if ((streams.out && fclose(streams.out) != 0) || failed) {
        complain("out of memory");
        chunk->status = STATUS_ERROR;
    }
}

static void print_chunk(Pool *pool, Chunk *chunk) {
    print_unshown(chunk);
    if (chunk->flush)
        output_failure();
    progress_advance((uint64_t)chunk->count);
    pool->status = status_worst(pool->status, chunk->status);
    pool->ended = ends_run(pool->work, chunk->status);
}

static void print_ready(Pool *pool) {
    for (; pool->printed < pool->taken; pool->printed++) {
        Chunk *chunk = &pool->ring[pool->printed % pool->ring_size];
        if (!chunk->done)
            break;
        if (!pool->ended)
            print_chunk(pool, chunk);
        free(chunk->output);
    }
    /* Waking the reader for every chunk would take a core from the workers. */
    if (pool->filled - pool->printed <= pool->ring_size / 2)
        pthread_cond_signal(&pool->has_room);
}

static void adapt_chunk_size(Pool *pool, double seconds) {
    const int largest = (int)(MAX_RECORDS_HELD / pool->ring_size);
    if (seconds > 2 * chunk_seconds)
        pool->chunk_size = (pool->chunk_size + 1) / 2;
    else if (seconds < chunk_seconds && pool->chunk_size < largest && pool->chunk_size < MAX_CHUNK)
        pool->chunk_size++;
}

static void *serve(void *context) {
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closed || pool->taken < pool->filled) {
        if (pool->taken == pool->filled) {
            pthread_cond_wait(&pool->has_work, &pool->lock);
            continue;
        }
        Chunk *chunk = &pool->ring[pool->taken++ % pool->ring_size];
        pthread_mutex_unlock(&pool->lock);
        const double start = seconds_now();
        work_on(pool, chunk);
        const double seconds = seconds_now() - start;
        pthread_mutex_lock(&pool->lock);
        chunk->done = true;
        adapt_chunk_size(pool, seconds);
        print_ready(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void feed(Pool *pool) {
    const Work *work = pool->work;
    uint64_t number = 0;
    for (bool more = true; more;) {
        pthread_mutex_lock(&pool->lock);
        while (pool->filled - pool->printed == pool->ring_size)
            pthread_cond_wait(&pool->has_room, &pool->lock);
        Chunk *chunk = &pool->ring[pool->filled % pool->ring_size];
        const int size = pool->chunk_size;
        pthread_mutex_unlock(&pool->lock);

        *chunk = (Chunk){.first = number};
        while (more && chunk->count < size && !chunk->flush) {
            more = !pool->ended && work->next(work->context, number++,
                                              &chunk->records[chunk->count], &chunk->flush);
            chunk->count += more;
        }
        pthread_mutex_lock(&pool->lock);
        pool->filled++;
        pool->closed = !more;
        pthread_cond_broadcast(&pool->has_work);
        pthread_mutex_unlock(&pool->lock);
    }
}

/* Ctrl-C must reach the reader, which may be waiting for input, so the workers block it. */
static int start_workers(Pool *pool, pthread_t *threads, int jobs) {
    sigset_t blocked;
    sigset_t before;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    sigaddset(&blocked, SIGTERM);
    sigaddset(&blocked, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int started = 0;
    while (started < jobs && pthread_create(&threads[started], &attributes, serve, pool) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

static Status run_in_turn(const Work *work) {
    Status status = STATUS_YES;
    Record record = {0};
    bool flush = false;
    for (uint64_t number = 0;
         !ends_run(work, status) && work->next(work->context, number, &record, &flush); number++) {
        status =
            status_worst(status, work->handle(work->context, number, &record, standard_streams()));
        progress_advance(1);
        if (flush)
            output_failure();
    }
    return status;
}

Status pool_run(const Work *work, int jobs) {
    if (jobs < 2)
        return run_in_turn(work);
    Pool pool = {.work = work,
                 .ring = calloc((size_t)jobs * CHUNKS_PER_JOB, sizeof(Chunk)),
                 .ring_size = (uint64_t)jobs * CHUNKS_PER_JOB,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .has_work = PTHREAD_COND_INITIALIZER,
                 .has_room = PTHREAD_COND_INITIALIZER,
                 .chunk_size = 1};
    pthread_t *threads = calloc((size_t)jobs, sizeof *threads);
    const int started = pool.ring && threads ? start_workers(&pool, threads, jobs) : 0;
    if (started)
        feed(&pool);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    free(pool.ring);
    return started ? pool.status : run_in_turn(work);
}
