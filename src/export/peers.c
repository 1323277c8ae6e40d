#include "export/peers.h"

#include "puzzle/names.h"

static bool refuse_constraint(const Export *export, const Constraint *constraint) {
    const Puzzle *puzzle = export->task->puzzle;
    if (constraint->guard_count == 0)
        return export_refuse(export, "--break-symmetry");
    const int guard = constraint->guards[0];
    if (guard < puzzle->clue_count)
        return export_refuse(export, name_clue(puzzle, &puzzle->clues[guard]).text);
    return export_refuse(export, rule_at((Rule)(guard - puzzle->clue_count))->phrase);
}

static bool gather(Peers *peers, const Export *export) {
    const Network *network = export->network;
    const Layout *layout = network->layout;
    const Candidates *presolved = export->recipe.candidates;
    for (int cell = 0; cell < layout->cell_count; cell++)
        peers->allowed[cell] = presolved ? presolved[cell] : layout_all_values(layout);
    for (int unit = 0; unit < layout->unit_count; unit++)
        peers->groups[peers->group_count++] = layout_unit_cells(layout, unit);
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        const Span span = {constraint->cells, constraint->cell_count};
        if (constraint->kind == CONSTRAINT_DOMAIN)
            peers->allowed[span.cells[0]] &= constraint->allowed;
        else if (!constraint_is_distinct(constraint, layout->value_count))
            return refuse_constraint(export, constraint);
        else if (span.count > 2 || layout_shared_unit(layout, span.cells[0], span.cells[1]) < 0)
            peers->groups[peers->group_count++] = span;
    }
    return true;
}

/* A counting sort of the groups' members by cell. */
static bool index_cells(Peers *peers, Task *task) {
    const int cell_count = task->puzzle->cell_count;
    for (int group = 0; group < peers->group_count; group++)
        for (int i = 0; i < peers->groups[group].count; i++)
            peers->starts[peers->groups[group].cells[i]]++;
    for (int cell = 0; cell < cell_count; cell++)
        peers->starts[cell + 1] += peers->starts[cell];
    peers->of_cell = task_new(task, &peers->arena, (size_t)peers->starts[cell_count], sizeof(int));
    for (int group = peers->group_count - 1; peers->of_cell && group >= 0; group--)
        for (int i = 0; i < peers->groups[group].count; i++)
            peers->of_cell[--peers->starts[peers->groups[group].cells[i]]] = group;
    return peers->of_cell != NULL;
}

bool peers_init(Peers *peers, const Export *export) {
    Task *task = export->task;
    const Network *network = export->network;
    *peers = (Peers){.group_count = 0};
    if (task->settings->block_solution)
        return export_refuse(export, "--block-solution");
    const size_t most = (size_t)network->layout->unit_count + (size_t)network->constraint_count;
    peers->groups = task_new(task, &peers->arena, most, sizeof(Span));
    peers->starts =
        task_new(task, &peers->arena, (size_t)task->puzzle->cell_count + 1, sizeof(int));
    return !task->error && gather(peers, export) && index_cells(peers, task);
}
