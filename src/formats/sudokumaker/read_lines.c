/* Reading Sudoku Maker's JSON: renban and region sum lines, which may branch and loop. The editor
 * saves such a figure as lines that share cells. */
#include "base/memory.h"
#include "formats/sudokumaker/parser.h"

#include <stdlib.h>

typedef struct {
    Cell to;
    int next; /* the cell's next step, or 0 */
} Step;

/* The lines of one constraint. */
typedef struct {
    Step *steps; /* from 1 */
    int step_count;
    size_t capacity;
    int first_step[MAX_CELLS];
    int untried_step[MAX_CELLS];
    int figure[MAX_CELLS];    /* the first line of the figure that a cell is in, from 1 */
    int segment[MAX_CELLS];   /* likewise, the first cell of its stretch within one region */
    int visits[MAX_CELLS];    /* how often the lines list it */
    Cell walk[2 * MAX_CELLS]; /* through the current figure */
    Cell on_the_way[MAX_CELLS];
} Graph;

static bool add_step(Graph *graph, int from, int to) {
    Step *steps = memory_reserve(graph->steps, &graph->capacity, (size_t)graph->step_count + 2,
                                 sizeof *steps);
    if (!steps)
        return false;
    graph->steps = steps;
    steps[++graph->step_count] = (Step){(Cell)to, graph->first_step[from]};
    graph->first_step[from] = graph->step_count;
    return true;
}

static bool add_line(MakerParser *parser, Graph *graph, const json_t *line) {
    parser_begin(parser, clue_kind_find(parser->type->word));
    if (!parser_take_cells(parser, line))
        return false;
    const Cell *cells = parser->builder.cells;
    for (int i = 0; i < parser->builder.clue.cell_count; i++) {
        graph->visits[cells[i]]++;
        if (i &&
            !(add_step(graph, cells[i - 1], cells[i]) && add_step(graph, cells[i], cells[i - 1])))
            return error_no_memory(parser->error);
    }
    return true;
}

/* Goes depth first from `start`, within one region if `regions` is given, and labels the cells.
 * Returns the length of the walk, which turns back along itself until its last new cell. */
static int walk_from(Graph *graph, Cell start, const int *regions, int *labels, int label) {
    int depth = 0;
    int length = 0;
    int needed = 1;
    for (Cell cell = start;;) {
        if (!labels[cell]) {
            labels[cell] = label;
            graph->untried_step[cell] = graph->first_step[cell];
            needed = length + 1;
        }
        graph->walk[length++] = cell;
        int *step = &graph->untried_step[cell];
        while (*step && (labels[graph->steps[*step].to] ||
                         (regions && regions[graph->steps[*step].to] != regions[cell])))
            *step = graph->steps[*step].next;
        if (!*step && !depth)
            return needed;
        if (*step)
            graph->on_the_way[depth++] = cell;
        cell = *step ? graph->steps[*step].to : graph->on_the_way[--depth];
    }
}

/* Makes a part of each set of the figure's cells that has a sum of its own. */
static void take_segments(MakerParser *parser, Graph *graph, int figure) {
    const int count = parser->puzzle->cell_count;
    const int *regions = parser->regions;
    const bool by_region = json_is_true(json_object_get(parser->constraint, "singleRegionTotals"));
    parser_begin(parser, maker_kind(KIND_EQUAL_SUM));
    for (int first = 0; first < count; first++) {
        if (graph->figure[first] != figure || graph->segment[first])
            continue;
        if (!by_region)
            walk_from(graph, (Cell)first, regions, graph->segment, first + 1);
        for (int cell = first; cell < count; cell++) {
            if (by_region && graph->figure[cell] == figure && regions[cell] == regions[first])
                graph->segment[cell] = first + 1;
            if (graph->segment[cell] == first + 1)
                builder_add(&parser->builder, cell);
        }
        builder_end_part(&parser->builder);
    }
}

/* How many stretches our own region sum line would see, or 0 if the line meets itself. */
static int count_stretches(const MakerParser *parser, const Graph *graph, const json_t *line) {
    const Region *regions = parser->puzzle->regions;
    int count = 0;
    for (size_t i = 0; i < json_array_size(line); i++) {
        const int cell = fpuzzles_number(json_array_get(line, i));
        if (graph->visits[cell] > 1)
            return 0;
        count += !i || regions[cell] != regions[fpuzzles_number(json_array_get(line, i - 1))];
    }
    return count;
}

static bool read_figure(MakerParser *parser, Graph *graph, const json_t *line) {
    const int start = fpuzzles_number(json_array_get(line, 0));
    if (start < 0 || graph->figure[start])
        return true;
    const int figure = parser->at.item + 1;
    const int length = walk_from(graph, (Cell)start, NULL, graph->figure, figure);
    if (parser->type->number == TYPE_REGION_SUM) {
        take_segments(parser, graph, figure);
        const int parts = parser->builder.clue.part_count;
        if (parts > 1 && parts != count_stretches(parser, graph, line)) {
            parser->builder.clue.name = "region sum line";
            return parser_add(parser);
        }
    }
    parser_begin(parser, clue_kind_find(parser->type->word));
    parser_take_cells(parser, line);
    bool is_alone = true;
    for (int i = 0; i < length; i++)
        is_alone = is_alone && span_has(clue_cells(&parser->builder.clue), graph->walk[i]);
    if (!is_alone) {
        parser->builder.clue.cell_count = 0;
        for (int i = 0; i < length; i++)
            builder_add(&parser->builder, graph->walk[i]);
    }
    builder_end_part(&parser->builder);
    return parser_add(parser);
}

bool maker_read_joined_lines(MakerParser *parser) {
    const json_t *lines = NULL;
    if (!parser_list(parser, parser->type->list, &lines))
        return false;
    if (!json_array_size(lines))
        return true;
    if (parser->type->number == TYPE_REGION_SUM && !parser->regions)
        return parser_refuse(parser, "lacks regions");
    Graph *graph = memory_new(1, sizeof *graph);
    if (!graph)
        return error_no_memory(parser->error);
    bool sound = true;
    for (size_t i = 0; sound && i < json_array_size(lines); i++) {
        parser->at.item = (int)i;
        sound = add_line(parser, graph, json_array_get(lines, i));
    }
    for (size_t i = 0; sound && i < json_array_size(lines); i++) {
        parser->at.item = (int)i;
        sound = read_figure(parser, graph, json_array_get(lines, i));
    }
    free(graph->steps);
    free(graph);
    return sound;
}
