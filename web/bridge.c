#include <cluecore/cluecore.h>
#include <emscripten.h>
EMSCRIPTEN_KEEPALIVE char *diagnose(const char *text);
char *diagnose(const char *text) {
    cluecore_puzzle *puzzle = cluecore_puzzle_parse(text, NULL, NULL);
    cluecore_result *result = cluecore_diagnose(puzzle, NULL, NULL);
    char *json = cluecore_result_json(result, NULL);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    return json;
}
