#include "diagnosis/hitting.h"

#include "base/tuning.h"

#include <assert.h>

enum { COLUMN_WORDS = MAX_SETS_TO_HIT / 64 + 1 };

bool hitting_init(Hitting *hitting, Task *task, int range) {
    *hitting = (Hitting){.task = task, .range = range};
    hitting->rows = task_new(task, &hitting->arena, MAX_SETS_TO_HIT,
                             (size_t)set_words(range) * sizeof(uint64_t));
    hitting->columns =
        task_new(task, &hitting->arena, (size_t)range, COLUMN_WORDS * sizeof(uint64_t));
    return !task->error;
}

void hitting_free(Hitting *hitting) {
    arena_free(&hitting->arena);
}

static Set row(const Hitting *hitting, int index) {
    const int words = set_words(hitting->range);
    return (Set){hitting->rows + (size_t)index * (size_t)words, words};
}

static Set column(const Hitting *hitting, int member) {
    return (Set){hitting->columns + (size_t)member * COLUMN_WORDS, set_words(hitting->set_count)};
}

Judgement hitting_add(Hitting *hitting, Set set) {
    assert(set.words == set_words(hitting->range) && set_next(set, hitting->range) < 0);
    if (hitting->set_count == MAX_SETS_TO_HIT)
        return JUDGED_STOP;
    set_copy(row(hitting, hitting->set_count), set);
    FOR_EACH_MEMBER (member, set)
        set_add(column(hitting, member), hitting->set_count);
    hitting->set_count++;
    return JUDGED_ADDED;
}

typedef struct {
    Hitting *hitting;
    Judge *judge;
    void *context;
    int size;
    bool bounded;
    Set chosen;
    Set missed; /* scratch: the sets that `chosen` does not hit */
    Set packed;
    /* For each depth: the sets that are hit, and the members that earlier branches have covered.
     * A set that is added later is missed at every depth, and its bit is clear at each. */
    uint64_t *hit;
    uint64_t *excluded;
} Tree;

static Set hit_at(const Tree *tree, int depth) {
    return (Set){tree->hit + (size_t)depth * COLUMN_WORDS, set_words(tree->hitting->set_count)};
}

static Set excluded_at(const Tree *tree, int depth) {
    return (Set){tree->excluded + (size_t)depth * (size_t)tree->chosen.words, tree->chosen.words};
}

/* The missed set with the fewest members left to choose, or -1. */
static int find_tightest(Tree *tree, int depth, int *fewest) {
    const Hitting *hitting = tree->hitting;
    const Set excluded = excluded_at(tree, depth);
    tree->missed.words = set_words(hitting->set_count);
    set_complement(tree->missed, hit_at(tree, depth), hitting->set_count);
    int tightest = -1;
    *fewest = INT32_MAX;
    FOR_EACH_MEMBER (index, tree->missed) {
        const int choices = set_count_outside(row(hitting, index), excluded);
        hitting->task->effort += (uint64_t)(HITTING_WORD_EFFORT * excluded.words);
        if (choices < *fewest) {
            *fewest = choices;
            tightest = index;
        }
    }
    return tightest;
}

/* Missed sets that share no member each need one of their own. Small ones are packed first. */
static bool needs_more_than(Tree *tree, int depth, int fewest, int room) {
    const Set excluded = excluded_at(tree, depth);
    const int largest[] = {fewest, fewest + 1, INT32_MAX};
    set_clear(tree->packed);
    for (int pass = 0; pass < 3; pass++) {
        FOR_EACH_MEMBER (index, tree->missed) {
            const Set set = row(tree->hitting, index);
            if (set_meets(set, tree->packed) || set_count_outside(set, excluded) > largest[pass])
                continue;
            if (--room < 0)
                return true;
            set_unite(tree->packed, set);
            set_subtract(tree->packed, excluded);
        }
    }
    return false;
}

/* Of the set's members that are left, the one that hits the most missed sets, or -1. */
static int best_member(const Tree *tree, int depth, Set set) {
    int best = -1;
    int best_gain = -1;
    FOR_EACH_MEMBER (member, set) {
        if (set_has(excluded_at(tree, depth), member))
            continue;
        const int gain = set_count_outside(column(tree->hitting, member), hit_at(tree, depth));
        if (gain > best_gain) {
            best = member;
            best_gain = gain;
        }
    }
    return best;
}

static Judgement judge_chosen(const Tree *tree) {
    const Hitting *hitting = tree->hitting;
    for (int i = 0; i < hitting->set_count; i++)
        assert(set_meets(row(hitting, i), tree->chosen));
    const Judgement judgement = tree->judge(tree->context, tree->chosen);
    /* Otherwise the same candidate would be judged for ever. */
    assert(judgement != JUDGED_ADDED ||
           !set_meets(row(hitting, hitting->set_count - 1), tree->chosen));
    return judgement;
}

/* Returns false to stop the whole search. */
static bool descend(Tree *tree, int depth) {
    Hitting *hitting = tree->hitting;
    for (;;) {
        assert(set_count(tree->chosen) == depth);
        assert(!set_meets(tree->chosen, excluded_at(tree, depth)));
        if (task_stopped(hitting->task))
            return false;
        int fewest = 0;
        const int tightest = find_tightest(tree, depth, &fewest);
        if (tightest < 0) {
            const Judgement judgement = judge_chosen(tree);
            if (judgement != JUDGED_ADDED)
                return judgement == JUDGED_GO_ON;
            continue;
        }
        const int member = best_member(tree, depth, row(hitting, tightest));
        if (member < 0)
            return true;
        if (needs_more_than(tree, depth, fewest, tree->size - depth)) {
            tree->bounded = true;
            return true;
        }
        assert(depth < tree->size && !set_has(tree->chosen, member));
        set_copy(hit_at(tree, depth + 1), hit_at(tree, depth));
        set_unite(hit_at(tree, depth + 1), column(hitting, member));
        set_copy(excluded_at(tree, depth + 1), excluded_at(tree, depth));
        set_add(tree->chosen, member);
        if (!descend(tree, depth + 1))
            return false;
        set_remove(tree->chosen, member);
        set_add(excluded_at(tree, depth), member);
    }
}

HittingOutcome hitting_search(Hitting *hitting, int size, Judge *judge, void *context) {
    assert(size >= 0);
    Arena arena = {0};
    const size_t depths = (size_t)size + 1;
    Tree tree = {
        .hitting = hitting,
        .judge = judge,
        .context = context,
        .size = size,
        .chosen = set_new(&arena, hitting->range),
        .missed = set_new(&arena, MAX_SETS_TO_HIT),
        .packed = set_new(&arena, hitting->range),
        .hit = arena_new(&arena, depths, COLUMN_WORDS * sizeof(uint64_t)),
        .excluded = arena_new(&arena, depths, (size_t)set_words(hitting->range) * sizeof(uint64_t)),
    };
    const bool finished = arena.failed ? error_no_memory(&hitting->task->error) : descend(&tree, 0);
    arena_free(&arena);
    if (!finished)
        return HITTING_STOPPED;
    return tree.bounded ? HITTING_BOUNDED : HITTING_COMPLETE;
}
