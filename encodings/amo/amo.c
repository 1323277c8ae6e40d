#include "encodings/amo/amo.h"

#include "base/memory.h"
#include "base/tuning.h"

#include <string.h>

static void amo_auto(Encoder *encoder, const Literal *literals, int count) {
    if (count <= MAX_AUTO_PAIRWISE)
        amo_pairwise(encoder, literals, count);
    else
        amo_sequential(encoder, literals, count);
}

static const AtMostOne encodings[] = {
    {"auto", amo_auto},     {"pairwise", amo_pairwise},   {"sequential", amo_sequential},
    {"ladder", amo_ladder}, {"commander", amo_commander}, {"product", amo_product},
    {"binary", amo_binary}, {"bimander", amo_bimander},
};

bool amo_is_pairwise(const AtMostOne *amo, int count) {
    return amo->encode == amo_pairwise || (amo->encode == amo_auto && count <= MAX_AUTO_PAIRWISE);
}

const char *amo_name(size_t index) {
    return index < COUNT_OF(encodings) ? encodings[index].name : NULL;
}

const AtMostOne *amo_find(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(encodings); i++)
        if (strcmp(name, encodings[i].name) == 0)
            return &encodings[i];
    return name == amo_plugged.name ? &amo_plugged : &encodings[0];
}

const char *amo_label(const Recipe *recipe) {
    return recipe->amo == &amo_plugged ? recipe->plugged_amo->name : recipe->amo->name;
}
