#include "pictures/panels.h"

#include "puzzle/names.h"

enum { HEADING_FONT = 17, SMALLEST_FONT = 11 };

/* A label that is too long for the panel is cut, and a key has all of it. */
static void draw_heading(Text *svg, const VariableGroup *group, const Panel *panel, int room) {
    Text words = {0};
    text_printf(&words, "$%s%s%s", group->name, group->label ? " " : "",
                group->label ? group->label : "");
    size_t length = (size_t)(room * 100 / (SMALLEST_FONT * 58));
    if (words.length > length && !words.failed) {
        while (((unsigned char)words.data[length] & 0xc0) == 0x80)
            length--;
        words.length = length;
        text_add(&words, "\xe2\x80\xa6");
    }
    const Font font = font_to_fit((Font){HEADING_FONT, QUIET_INK, true}, text_view(&words), room);
    text_add(svg, "<g text-anchor=\"start\">\n");
    svg_label(svg,
              (Point){panel->corner.column * CELL, panel->corner.row * CELL - PANEL_HEADING / 2},
              font, text_view(&words));
    svg_end_group(svg);
    svg->failed |= words.failed;
    text_free(&words);
}

static void draw_panel(Text *svg, const Canvas *canvas, const VariableGroup *group) {
    const Font font = {11, QUIET_INK, false};
    text_add(svg, "<path d=\"");
    for (int i = 0; i < group->count; i++) {
        const Point centre = cell_centre(canvas, group->first + i);
        text_printf(svg, "M%d %dh%dv%d", centre.x - HALF_CELL, centre.y - HALF_CELL, CELL, CELL);
    }
    text_add(svg, "\" fill=\"none\" stroke=\"" CELL_BORDER "\"/>\n");
    svg_outline(svg, canvas, (Span){cell_alone(group->first), group->count}, 0,
                (Pen){.stroke = QUIET_INK, .width = 2});
    /* Those of a group in rows are named by row and column, as cells are. */
    for (int i = 0; !group->columns && group->count > 1 && i < group->count; i++)
        svg_label(svg, point_moved(cell_centre(canvas, group->first + i), 20, -22), font,
                  name_printf("%d", i + 1).text);
}

void panels_draw(Text *svg, const Puzzle *puzzle, const Display *display) {
    const Canvas *canvas = &display->shown.canvas;
    for (int i = 0; i < puzzle->group_count; i++) {
        const Panel *panel = &display->panels[i];
        if (!panel_is_drawn(panel))
            continue;
        const bool is_last =
            i + 1 == puzzle->group_count || panel[1].corner.row != panel->corner.row;
        const int end = is_last ? canvas->columns : panel[1].corner.column;
        draw_panel(svg, canvas, &puzzle->groups[i]);
        draw_heading(svg, &puzzle->groups[i], panel, (end - panel->corner.column) * CELL - 8);
    }
}
