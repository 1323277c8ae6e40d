#include "formats/common/extras.h"

static const char *const extra_names[EXTRA_COUNT] = {
    "drawings", "shading", "fog", "pencil marks", "entries", "unused constraints", "other keys"};

Name name_extras(Extras extras) {
    const char *names[EXTRA_COUNT];
    int count = 0;
    for (Extra extra = 0; extra < EXTRA_COUNT; extra++)
        if (extras.has[extra])
            names[count++] = extra_names[extra];
    Name list = {""};
    for (int i = 0; i < count; i++)
        list = name_printf("%s%s%s", list.text, !i ? "" : i + 1 < count ? ", " : " and ", names[i]);
    return list;
}
