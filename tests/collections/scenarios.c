/* The calls of an editor's job, for the sweep of failed allocations. */
#include "library/scenarios.h"

#include "base/memory.h"

static const char *const keys[] = {"1234342121434312", "123434212143432.", "4321123434122143"};

static bool got(char *string) {
    const bool made = string != NULL;
    cluecore_string_free(string);
    return made;
}

static bool report(const cluecore_result *result, cluecore_error **error) {
    return got(cluecore_result_text(result, 0, error)) &&
           got(cluecore_result_json(result, error)) && got(cluecore_result_remark(result, error)) &&
           got(cluecore_puzzle_origin_json(cluecore_result_puzzle(result), error)) &&
           got(cluecore_label("Title", "Sheet", error)) &&
           got(cluecore_printable("\x9b", false, error));
}

static bool print_booklet(const cluecore_result *result, cluecore_error **error) {
    FILE *file = tmpfile();
    cluecore_booklet *booklet = cluecore_booklet_new("March", error);
    const bool done = booklet && cluecore_booklet_add(booklet, result, error) &&
                      cluecore_booklet_write(booklet, file, error);
    cluecore_booklet_free(booklet);
    fclose(file);
    return done;
}

int scenario_count(void) {
    return (int)COUNT_OF(keys);
}

bool scenario_run(int index, cluecore_error **error) {
    cluecore_puzzle *puzzle =
        cluecore_puzzle_parse("title A\n12.4.4....4.4..2\ncage 3 r1c1 r1c2\n", NULL, error);
    cluecore_puzzle *key = puzzle ? cluecore_puzzle_parse(keys[index], NULL, error) : NULL;
    cluecore_result *result = key && cluecore_puzzle_take_key(puzzle, key, error)
                                  ? cluecore_check(puzzle, NULL, error)
                                  : NULL;
    const bool done = result && report(result, error) && print_booklet(result, error);
    cluecore_result_free(result);
    cluecore_puzzle_free(key);
    cluecore_puzzle_free(puzzle);
    return done;
}
