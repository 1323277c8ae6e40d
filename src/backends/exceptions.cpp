#include "backends/exceptions.h"

#include <new>

bool catch_out_of_memory(void (*work)(void *context), void *context) {
    try {
        work(context);
        return true;
    } catch (const std::bad_alloc &) {
        return false;
    }
}
