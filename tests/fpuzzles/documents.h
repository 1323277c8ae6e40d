/* The small f-puzzles document that the tests start from. */
#ifndef FPUZZLES_DOCUMENTS_H
#define FPUZZLES_DOCUMENTS_H

#define GIVEN(value) "{\"value\":" #value ",\"given\":true}"
#define GRID_WITH(r1c2)                                                                            \
    "\"grid\":[[" GIVEN(1) "," r1c2 ",{},{}],[{},{}," GIVEN(2) ",{}],[{}," GIVEN(                  \
        3) ",{},{}],[{},{},{}," GIVEN(4) "]]"
#define OPENING "{\"size\":4," GRID_WITH("{}")

/* The compressed form of another, made by the JavaScript lz-string, version 1.5. */
#define PAYLOAD_START                                                                              \
    "N4IgzglgXgpiBcAWANCALhNAbO8QGEBDAMwEuACQPTIRUBzAJwgBMEBtV0AN0KwFdcAjHQicYAOwRp6"
#define PAYLOAD_END                                                                                \
    "AL7JgchfJkBdZB0Wblajcr0KdSo5pVqQAawhYc9AMaFauDiFsxrYNiABKA/ACYab18AZhAzbj5cEABWEFUZIA"
#define PAYLOAD PAYLOAD_START "/" PAYLOAD_END
#define LINKED "size 4\ntitle Café ♞\n~\n| 1 . |~\n~\n~\n~\n~\n~\ncage 5 r1c2 r1c3\n"

#endif
