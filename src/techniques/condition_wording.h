/* Steps that rest on a condition, in words. Each is for the trail's last step. */
#ifndef TECHNIQUES_CONDITION_WORDING_H
#define TECHNIQUES_CONDITION_WORDING_H

#include "base/text.h"
#include "techniques/trail.h"

void wording_narrowed(const Trail *trail, const Step *step, Text *text);
void wording_claimed(const Trail *trail, const Step *step, Text *text);
void wording_pointed(const Trail *trail, const Step *step, Text *text);
void wording_crowded(const Trail *trail, const Step *step, Text *text);
void wording_broken(const Trail *trail, const Step *step, Text *text);

#endif
