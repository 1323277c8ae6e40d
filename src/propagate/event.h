/* Why a search that can be resumed has returned. */
#ifndef PROPAGATE_EVENT_H
#define PROPAGATE_EVENT_H

typedef enum { SEARCH_EXHAUSTED, SEARCH_FOUND, SEARCH_PAUSED } SearchEvent;

#endif
