/* The public view of the fixes. */
#include "result/result.h"

const Fix *cluecore_result_fix(const Result *result, size_t index) {
    const Diagnosis *diagnosis = result->diagnosis;
    return diagnosis && index < (size_t)diagnosis->fix_count ? &diagnosis->fixes[index] : NULL;
}

bool cluecore_result_fixes_complete(const Result *result) {
    return result->diagnosis && result->diagnosis->fixes_complete;
}

const char *cluecore_fix_text(const Fix *fix) {
    return fix->text;
}

const uint8_t *cluecore_fix_solution(const Fix *fix) {
    return fix->solution;
}

bool cluecore_fix_is_intended(const Fix *fix) {
    return fix->intended;
}

const char *cluecore_fix_removed(const Fix *fix, size_t index) {
    return index < (size_t)fix->removed.count ? fix->removed.items[index] : NULL;
}

const char *cluecore_fix_added(const Fix *fix, size_t index) {
    return index < (size_t)fix->added.count ? fix->added.items[index] : NULL;
}

Puzzle *cluecore_fix_apply(const Fix *fix, cluecore_error **error) {
    Puzzle *mended = amendment_apply(fix->puzzle, &fix->amendment, error);
    /* A mended file must not carry a solution that it no longer has. */
    if (mended && !fix->fits_key)
        mended->intended = NULL;
    return mended;
}
