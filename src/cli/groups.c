#include "groups.h"

#include "batch.h"
#include "interrupt.h"
#include "progress.h"

#include <inttypes.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct Member {
    struct Member *next;
    char name[]; /* a line of text, or a JSON object */
} Member;

/* The puzzles that have one canonical form, in input order. */
typedef struct Group {
    char *form;
    size_t size;
    Member *first;
    Member *last;
    struct Group *next; /* in the order of their first members */
} Group;

typedef struct {
    void *by_form; /* a tree of <search.h> */
    Group *first;
    Group *last;
} Groups;

static int by_form(const void *a, const void *b) {
    return strcmp(((const Group *)a)->form, ((const Group *)b)->form);
}

/* Takes the form. Returns NULL when memory runs out. */
static Group *group_of(Groups *groups, char *form) {
    Group *group = calloc(1, sizeof *group);
    if (group)
        group->form = form;
    Group *const *found = group ? tsearch(group, &groups->by_form, by_form) : NULL;
    if (!found || *found != group) {
        cluecore_string_free(form);
        free(group);
        return found ? *found : NULL;
    }
    *(groups->last ? &groups->last->next : &groups->first) = group;
    groups->last = group;
    return group;
}

static Member *member_as_json(const cluecore_puzzle *puzzle) {
    char *object = cluecore_puzzle_origin_json(puzzle, NULL);
    Member *member = object ? calloc(1, sizeof *member + strlen(object)) : NULL;
    if (member)
        memcpy(member->name, object, strcspn(object, "\n"));
    cluecore_string_free(object);
    return member;
}

static Member *member_as_text(const cluecore_puzzle *puzzle) {
    char *source = cluecore_printable(cluecore_puzzle_source(puzzle), false, NULL);
    char *label =
        cluecore_label(cluecore_puzzle_title(puzzle), cluecore_puzzle_sheet(puzzle), NULL);
    Member *member = NULL;
    if (source && label)
        member = calloc(1, sizeof *member + strlen(source) + strlen(label) +
                               sizeof ":18446744073709551615");
    if (member)
        sprintf(member->name, "%s:%" PRIu64 "%s", source, cluecore_puzzle_line(puzzle), label);
    cluecore_string_free(source);
    cluecore_string_free(label);
    return member;
}

static Status add(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                  cluecore_error **error) {
    char *form = cluecore_canonical_form(puzzle, batch->invocation->options, error);
    if (!form && cluecore_error_kind(*error) != CLUECORE_ERROR_INPUT)
        return STATUS_ERROR;
    if (!form) {
        print_note(streams, puzzle, "note: not compared: ", cluecore_error_message(*error));
        cluecore_error_free(*error);
        *error = NULL;
        return STATUS_YES;
    }
    Group *group = group_of(batch->context, form);
    Member *member = batch->invocation->json ? member_as_json(puzzle) : member_as_text(puzzle);
    if (!group || !member) {
        free(member);
        complain("out of memory");
        return STATUS_ERROR;
    }
    *(group->last ? &group->last->next : &group->first) = member;
    group->last = member;
    group->size++;
    return STATUS_YES;
}

static void print_group(const Group *group, bool json) {
    if (json)
        printf("{\"canonical\":\"%s\",\"members\":[", group->form);
    else
        printf("%zu equivalent puzzles:\n", group->size);
    for (const Member *member = group->first; member; member = member->next) {
        if (json)
            printf("%s%s", member->name, member->next ? "," : "]}\n");
        else
            printf("  %s\n", member->name);
    }
}

static void groups_free(Groups *groups) {
    for (Group *group = groups->first, *next_group = NULL; group; group = next_group) {
        next_group = group->next;
        tdelete(group, &groups->by_form, by_form);
        for (Member *member = group->first, *next = NULL; member; member = next) {
            next = member->next;
            free(member);
        }
        cluecore_string_free(group->form);
        free(group);
    }
}

Status groups_run(const Invocation *invocation) {
    Groups groups = {0};
    const Status status = batch_run(
        &(Batch){.invocation = invocation, .handle = add, .context = &groups, .sequential = true});
    progress_clear();
    bool any = false;
    for (const Group *group = groups.first; group; group = group->next) {
        if (group->size > 1)
            print_group(group, invocation->json);
        any |= group->size > 1;
    }
    if (!any && groups.first && !invocation->json && !interrupt_requested())
        complain("no two of the puzzles compared are equivalent");
    groups_free(&groups);
    return status;
}
