/* The puzzle that a request is about. */
#ifndef BRIDGE_RECORDS_H
#define BRIDGE_RECORDS_H

#include "bridge.h"

cluecore_reader *open_source(Request *request);

/* The record of the source whose index is "at", or the last if there are fewer. The caller frees
 * it. `*is_alone`, unless NULL, tells whether the source has no other, even after a failure. */
cluecore_puzzle *read_record(Request *request, bool *is_alone);

/* The same, without the clues and rules that "off" lists. */
cluecore_puzzle *read_puzzle_in_play(Request *request);

/* The directive that states a rule, by which "off" knows it. */
json_t *rule_directive(const char *word);

/* Takes out what "off" lists. */
void switch_off(Request *request, cluecore_puzzle *puzzle);

#endif
