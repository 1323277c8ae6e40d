#include "booklet.h"

#include "batch.h"
#include "output_file.h"

const Flag booklet_flags[] = {
    {.name = "title", .placeholder = "TEXT", .help = "the heading of a booklet"},
    {.name = "timeout"},
    {0},
};

typedef struct {
    cluecore_booklet *booklet;
    bool has_puzzles;
} Binding;

static bool warn_of_key(Streams streams, const cluecore_result *result, cluecore_error **error) {
    char *remark = cluecore_result_remark(result, error);
    const bool made = remark != NULL;
    if (made && *remark)
        print_note(streams, cluecore_result_puzzle(result),
                   "warning: the booklet has the true solution in place of the ", remark);
    cluecore_string_free(remark);
    return made;
}

static Status add(const Batch *batch, const cluecore_puzzle *puzzle, Streams streams,
                  cluecore_error **error) {
    Binding *binding = batch->context;
    cluecore_result *result = cluecore_check(puzzle, batch->invocation->options, error);
    if (!result)
        return STATUS_ERROR;
    const cluecore_verdict verdict = cluecore_result_verdict(result);
    Status status = status_of_verdict(verdict);
    if (verdict != CLUECORE_UNIQUE)
        print_note(streams, puzzle, cluecore_verdict_name(verdict), ": left out of the booklet");
    else if (warn_of_key(streams, result, error) &&
             cluecore_booklet_add(binding->booklet, result, error))
        binding->has_puzzles = true;
    else
        status = STATUS_ERROR;
    cluecore_result_free(result);
    return status;
}

/* Closing the file reports a failed write, and by its name. */
static bool write_booklet(const Binding *binding, FILE *stream) {
    cluecore_error *error = NULL;
    if (cluecore_booklet_write(binding->booklet, stream, &error) || ferror(stream)) {
        cluecore_error_free(error);
        return true;
    }
    report_error(error);
    return false;
}

Status booklet_run(const Invocation *invocation) {
    cluecore_error *error = NULL;
    Binding binding = {cluecore_booklet_new(invocation_value(invocation, "title"), &error), false};
    if (!binding.booklet)
        return report_error(error);
    OutputFile file;
    Status status = STATUS_ERROR;
    if (output_file_open(&file, invocation, invocation_value(invocation, "output"))) {
        status = batch_run(&(Batch){
            .invocation = invocation, .handle = add, .context = &binding, .sequential = true});
        const bool wanted = status != STATUS_ERROR && binding.has_puzzles;
        if (!wanted)
            complain("no booklet was written, because %s",
                     status == STATUS_ERROR ? "of the errors above" : "no puzzle is sound");
        if (!output_file_close(&file, wanted && write_booklet(&binding, file.stream)) && wanted)
            status = STATUS_ERROR;
    }
    cluecore_booklet_free(binding.booklet);
    return status;
}
