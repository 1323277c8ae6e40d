/* XML as a stream of events, through expat. Names come without their namespace prefix. A document
 * that declares entities is refused, so none is ever fetched or expanded. */
#ifndef FORMATS_COMMON_XML_H
#define FORMATS_COMMON_XML_H

#include "base/error.h"

enum { MAX_XML_DEPTH = 256 };

typedef struct Xml Xml;

/* Each is optional. A text is UTF-8, is not terminated, and may come in several pieces. */
typedef struct {
    void (*start)(void *context, const char *name, const char *const *attributes);
    void (*end)(void *context, const char *name);
    void (*text)(void *context, const char *text, size_t length);
} XmlHandlers;

/* `encoding` overrides the one that the document declares, unless it is NULL. */
Xml *xml_new(const XmlHandlers *handlers, void *context, const char *encoding,
             cluecore_error **error);
void xml_free(Xml *xml);

/* Parses the next piece of the document. An error has no place yet, and ends the parse. */
bool xml_feed(Xml *xml, const char *bytes, size_t length, bool last, cluecore_error **error);

/* Where the current event or the error is, from 1. */
uint64_t xml_line(const Xml *xml);
uint64_t xml_column(const Xml *xml);

/* The value of the attribute with that local name, or NULL. */
const char *xml_attribute(const char *const *attributes, const char *name);

#endif
