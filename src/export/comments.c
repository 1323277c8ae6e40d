#include "export/comments.h"

#include "puzzle/names.h"

#include <cluecore/formats.h>

#include <string.h>

static void write_order(const Export *export, const char *mark) {
    for (int i = 0; i < export->interchange.count; i++) {
        const ValueClass *class = &export->interchange.classes[i];
        fprintf(export->stream, "%s symmetry: along %s these values rise:", mark,
                name_unit(export->task->puzzle, class->unit->name).text);
        FOR_EACH_VALUE (value, class->values)
            fprintf(export->stream, " %d", value);
        fputc('\n', export->stream);
    }
}

static void write_blocked(const Export *export, const char *mark) {
    const int size = export->task->puzzle->size;
    for (int row = 0; export->blocked && row < size; row++) {
        fprintf(export->stream, "%s " COMMENT_BLOCKED, mark);
        for (int column = 0; column < size; column++)
            fprintf(export->stream, "%d%c", export->blocked[row * size + column],
                    column + 1 < size ? ' ' : '\n');
    }
}

void comments_write(const Export *export, const char *mark, const char *encoding) {
    const int size = export->task->puzzle->size;
    FILE *stream = export->stream;
    char *text = cluecore_puzzle_format(export->task->puzzle, "text", &export->task->error);
    if (!text)
        return;
    fprintf(stream, "%s " COMMENT_SIGNATURE COMMENT_VERSION "\n", mark);
    fprintf(stream, "%s question: is there a solution%s?\n", mark,
            export->blocked ? " but the blocked one" : "");
    fprintf(stream, "%s encoding: %s\n", mark, encoding);
    fprintf(
        stream,
        "%s map: value v (from 1) in row r and column c (from 0) is variable (r*%d + c)*%d + v\n",
        mark, size, size);
    fprintf(stream, "%s map: any variable above %d is auxiliary\n", mark, size * size * size);
    write_order(export, mark);
    for (size_t start = 0, length = 0; text[start]; start += length) {
        length = strcspn(text + start, "\n") + 1;
        fprintf(stream, "%s " COMMENT_PUZZLE, mark);
        fwrite(text + start, 1, length, stream);
    }
    write_blocked(export, mark);
    cluecore_string_free(text);
}
