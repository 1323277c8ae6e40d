#include "backends/answer.h"

#include "base/memory.h"
#include "base/scanner.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char optimum[] = "s OPTIMUM FOUND";

static const struct {
    const char *line;
    Answer answer;
} statuses[] = {
    {"s SATISFIABLE", ANSWER_SAT}, {"s UNSATISFIABLE", ANSWER_UNSAT},
    {"s UNKNOWN", ANSWER_UNKNOWN}, {"s INDETERMINATE", ANSWER_UNKNOWN},
    {"c UNKNOWN", ANSWER_UNKNOWN}, /* all that CaDiCaL says at a limit */
    {"SAT", ANSWER_SAT},           {"UNSAT", ANSWER_UNSAT},
    {"INDET", ANSWER_UNKNOWN},     {optimum, ANSWER_SAT},
};

typedef struct {
    Reply *reply;
    bool has_status;
    bool has_ended; /* the model has, so that more values begin another */
    int bit_count;  /* of a model that is a string of bits */
    bool *is_set;
    size_t column;
} Reading;

int answer_quotable(const char *text) {
    int length = 0;
    while (length < 30 && text[length] >= ' ' && text[length] <= '~')
        length++;
    return length;
}

static bool set_variable(Reading *reading, int variable, bool value, cluecore_error **error) {
    Reply *reply = reading->reply;
    reply->highest = variable > reply->highest ? variable : reply->highest;
    if (variable > reply->model_size)
        return true;
    if (reading->is_set[variable] && reply->model[variable] != value)
        return error_set(error, CLUECORE_ERROR_FALSE_MODEL,
                         "the solver gave a false model: variable %d is both true and false",
                         variable);
    reading->is_set[variable] = true;
    reply->model[variable] = value;
    return true;
}

/* Returns the end of the literal at `text`, or NULL if there is none. */
static const char *read_literal(const char *text, Dialect dialect, int *literal) {
    const bool is_negative = *text == '-' || (*text == '~' && dialect == DIALECT_PB);
    text += is_negative || *text == '+';
    text += *text == 'x' && dialect == DIALECT_PB;
    if (*text < '0' || *text > '9')
        return NULL;
    char *end = NULL;
    const long long variable = strtoll(text, &end, 10);
    if (variable > INT_MAX || (*end && *end != ' ' && *end != '\t'))
        return NULL;
    *literal = (int)(is_negative ? -variable : variable);
    return end;
}

static bool read_literals(Reading *reading, const char *line, const char *next,
                          cluecore_error **error) {
    while (*next) {
        reading->column = (size_t)(next - line) + 1;
        int literal = 0;
        const char *end = read_literal(next, reading->reply->dialect, &literal);
        if (!end)
            return error_set(error, CLUECORE_ERROR_INPUT, "found '%.*s', expected a literal",
                             answer_quotable(next), next);
        if (reading->has_ended)
            return error_set(error, CLUECORE_ERROR_INPUT,
                             "found a literal after the model's closing 0");
        if (literal && !set_variable(reading, abs(literal), literal > 0, error))
            return false;
        reading->has_ended = literal == 0;
        next = end + strspn(end, " \t");
    }
    return true;
}

/* "v 101" is a literal only if others came before it. */
static bool is_bit_string(const Reading *reading, const char *values) {
    const Reply *reply = reading->reply;
    return reply->dialect == DIALECT_MAXSAT && reply->highest == reading->bit_count &&
           !values[strspn(values, "01")] && (reading->bit_count || strlen(values) > 1);
}

static bool read_values(Reading *reading, const char *line, cluecore_error **error) {
    Reply *reply = reading->reply;
    const char *values = line + (line[0] == 'v');
    values += strspn(values, " \t");
    if (reading->has_ended) {
        memset(reply->model, 0, (size_t)reply->model_size + 1);
        memset(reading->is_set, 0, (size_t)reply->model_size + 1);
        reply->highest = reading->bit_count = 0;
        reading->has_ended = false;
    }
    reply->has_values = true;
    if (!is_bit_string(reading, values))
        return read_literals(reading, line, values, error);
    for (; *values && reading->bit_count < INT_MAX; values++)
        set_variable(reading, ++reading->bit_count, *values == '1', error);
    return true;
}

static bool read_line(Reading *reading, const char *line, cluecore_error **error) {
    Reply *reply = reading->reply;
    reading->column = 1;
    for (size_t i = 0; i < COUNT_OF(statuses); i++) {
        if (strcmp(line, statuses[i].line) != 0)
            continue;
        if (reading->has_status)
            return error_set(error, CLUECORE_ERROR_INPUT, "found a second answer, expected one");
        reading->has_status = true;
        reply->answer = statuses[i].answer;
        reply->is_optimum = statuses[i].line == optimum;
        return true;
    }
    if (line[0] == '\0' || line[0] == 'c')
        return true;
    /* The cost of a model stands before or after it. */
    if (line[0] == 'o' && line[1] == ' ' && reply->dialect != DIALECT_SAT) {
        reading->has_ended = reply->highest >= reply->model_size;
        return true;
    }
    const bool lists_groups = reply->answer == ANSWER_UNSAT && reply->dialect == DIALECT_MUS;
    if (reading->has_status ? reply->answer == ANSWER_SAT || lists_groups
                            : line[0] == 'v' && line[1] <= ' ')
        return read_values(reading, line, error);
    return error_set(error, CLUECORE_ERROR_INPUT, "found '%.*s', expected %s",
                     answer_quotable(line), line,
                     reading->has_status
                         ? "no model after that answer"
                         : "'s SATISFIABLE' or 's UNSATISFIABLE' (for MiniSat, its result file)");
}

static void check_whole(const Reading *reading, cluecore_error **error) {
    const Reply *reply = reading->reply;
    const bool closes = reply->dialect == DIALECT_SAT || reply->dialect == DIALECT_MUS;
    const bool needs_values =
        reply->dialect == DIALECT_MUS ? reply->has_values : reply->answer == ANSWER_SAT;
    if (!reading->has_status)
        error_set(error, CLUECORE_ERROR_INPUT,
                  "found no answer, expected 's SATISFIABLE' or 's UNSATISFIABLE'");
    else if (reply->answer == ANSWER_UNSAT && reply->has_values && reply->dialect != DIALECT_MUS)
        error_set(error, CLUECORE_ERROR_INPUT, "found a model, and then that there is none");
    else if (needs_values && !reading->has_ended && closes)
        error_set(error, CLUECORE_ERROR_INPUT,
                  "the model is cut short, expected literals ending in 0");
    else if (needs_values && !reading->has_ended && reply->highest < reply->model_size)
        error_set(error, CLUECORE_ERROR_INPUT, "the model is cut short, expected %d variables",
                  reply->model_size);
}

bool answer_read(FILE *stream, const char *name, Reply *reply, cluecore_error **error) {
    Scanner scanner = {.stream = stream};
    Reading reading = {.reply = reply,
                       .is_set = memory_new((size_t)reply->model_size + 1, sizeof(bool))};
    bool valid = reading.is_set || error_no_memory(error);
    while (valid && scanner_line(&scanner, error))
        valid = read_line(&reading, text_view(&scanner.text), error);
    check_whole(&reading, error);
    error_locate(error, name, scanner.line, valid ? 0 : reading.column);
    text_free(&scanner.text);
    free(reading.is_set);
    return !*error;
}
