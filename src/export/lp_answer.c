#include "export/lp_answer.h"

#include "base/memory.h"
#include "base/scanner.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Any other status is unknown. That includes GLPK's "OPTIMAL", which is for the relaxation. */
static const struct {
    const char *words;
    Answer answer;
} statuses[] = {
    {"INTEGER OPTIMAL", ANSWER_SAT},
    {"INTEGER NON-OPTIMAL", ANSWER_SAT},
    {"Optimal", ANSWER_SAT},
    {"optimal solution found", ANSWER_SAT},
    {"INTEGER EMPTY", ANSWER_UNSAT},
    {"Infeasible", ANSWER_UNSAT},
    {"Integer infeasible", ANSWER_UNSAT},
    {"infeasible", ANSWER_UNSAT},
};

typedef struct {
    Reply *reply;
    bool has_status;
    bool status_is_next;
    bool has_ended; /* what follows is about something else */
} Reading;

static const char *next_word(const char *text) {
    text += strcspn(text, " \t");
    return text + strspn(text, " \t");
}

/* The words of the line that give the status, or NULL. Only the first such line counts. */
static const char *find_status(const Reading *reading, const char *line) {
    static const char *const labels[] = {"Status:", "c Status:", "solution status:"};
    if (reading->has_status)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (strncmp(line, labels[i], strlen(labels[i])) == 0)
            return next_word(strchr(line, ':'));
    return reading->status_is_next || strstr(line, " - objective value") ? line : NULL;
}

static Answer answer_of(const char *status) {
    const char *dash = strstr(status, " - ");
    const size_t length = dash ? (size_t)(dash - status) : strlen(status);
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        if (length == strlen(statuses[i].words) && strncmp(status, statuses[i].words, length) == 0)
            return statuses[i].answer;
    return ANSWER_UNKNOWN;
}

/* The variable's number in "x7 1", "7 x7 * 1 0 1" or "j 7 1", or NULL. GLPK numbers the columns as
 * they first occur, which is in order for the placements. */
static const char *find_variable(const char *line) {
    if (line[0] == 'j' && line[1] == ' ')
        return next_word(line);
    const char *word = *line >= '0' && *line <= '9' ? next_word(line) : line;
    return word[0] == 'x' && word[1] >= '1' && word[1] <= '9' ? word + 1 : NULL;
}

/* Jansson reads a decimal point whatever the locale. */
static bool read_value(Reply *reply, const char *number, cluecore_error **error) {
    const long variable = strtol(number, NULL, 10);
    const char *text = next_word(number);
    text = *text == '*' ? next_word(text) : text;
    json_t *parsed = json_loadb(text, strcspn(text, " \t"), JSON_DECODE_ANY, NULL);
    const double value = json_is_number(parsed) ? json_number_value(parsed) : -1;
    json_decref(parsed);
    if (variable < 1 || fmin(fabs(value), fabs(value - 1)) > 1e-4)
        return error_set(error, CLUECORE_ERROR_INPUT, "x%ld is '%.*s', expected 0 or 1", variable,
                         answer_quotable(text), text);
    if (variable <= reply->model_size)
        reply->model[variable] = value > 0.5;
    reply->has_values = true;
    return true;
}

static bool read_line(Reading *reading, const char *line, cluecore_error **error) {
    Reply *reply = reading->reply;
    line += strspn(line, " \t");
    const char *status = find_status(reading, line);
    reading->status_is_next = strcmp(line, "Model status") == 0;
    reading->has_ended |= strcmp(line, "# Dual solution values") == 0;
    if (status) {
        reading->has_status = true;
        reply->answer = answer_of(status);
    }
    const bool wants_values =
        !reading->has_ended && (!reading->has_status || reply->answer == ANSWER_SAT);
    const char *variable = wants_values ? find_variable(line) : NULL;
    return !variable || read_value(reply, variable, error);
}

bool lp_answer_read(FILE *stream, const char *name, Reply *reply, cluecore_error **error) {
    Scanner scanner = {.stream = stream};
    Reading reading = {.reply = reply};
    bool valid = true;
    while (valid && scanner_line(&scanner, error))
        valid = read_line(&reading, text_view(&scanner.text), error);
    if (!reading.has_status)
        reply->answer = ANSWER_SAT;
    if (reply->answer == ANSWER_SAT && !reply->has_values)
        error_set(error, CLUECORE_ERROR_INPUT,
                  "found no values, expected the solver's solution file, as from glpsol -w");
    error_locate(error, name, scanner.line, 0);
    text_free(&scanner.text);
    return !*error;
}
