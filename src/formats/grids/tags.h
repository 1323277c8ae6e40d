/* The tags with which a forum or a web page sets a grid apart, such as [code] and <pre>. */
#ifndef FORMATS_GRIDS_TAGS_H
#define FORMATS_GRIDS_TAGS_H

#include "formats/common/token.h"

/* What stands within the tags on a terminated line. Words outside them are dropped, but
 * nothing that could be a grid. */
Token tags_strip(Token line);

#endif
