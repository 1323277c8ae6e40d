#include "formats/common/xml.h"

#include "base/memory.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

/* expat parses an unfinished tag again with each piece, so an endless one must be refused. */
enum { PIECE_BYTES = 1 << 20, MAX_TAG_BYTES = 4 << 20 };

struct Xml {
    XML_Parser parser;
    XmlHandlers handlers;
    void *context;
    int depth;
    size_t waiting;      /* the bytes that were fed since the last event */
    const char *refusal; /* why we stopped the parser, or NULL */
};

static const char *local_name(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

static void refuse(Xml *xml, const char *reason) {
    xml->refusal = reason;
    XML_StopParser(xml->parser, XML_FALSE);
}

static void on_start(void *data, const char *name, const char **attributes) {
    Xml *xml = data;
    xml->waiting = 0;
    if (++xml->depth > MAX_XML_DEPTH)
        refuse(xml, "is nested too deeply");
    else if (xml->handlers.start)
        xml->handlers.start(xml->context, local_name(name), attributes);
}

static void on_end(void *data, const char *name) {
    Xml *xml = data;
    xml->depth--;
    if (xml->handlers.end && !xml->refusal)
        xml->handlers.end(xml->context, local_name(name));
}

static void on_text(void *data, const char *text, int length) {
    Xml *xml = data;
    xml->waiting = 0;
    if (xml->handlers.text && !xml->refusal)
        xml->handlers.text(xml->context, text, (size_t)length);
}

/* Only an internal subset can declare an entity, since an external one is never read. */
static void on_doctype(void *data, const char *name, const char *system, const char *public,
                       int has_internal_subset) {
    (void)name, (void)system, (void)public;
    if (has_internal_subset)
        refuse(data, "has declarations of its own, such as entities, which are never expanded");
}

static void on_skipped_entity(void *data, const char *name, int is_parameter) {
    (void)name, (void)is_parameter;
    refuse(data, "uses external entities, which are never fetched");
}

Xml *xml_new(const XmlHandlers *handlers, void *context, const char *encoding,
             cluecore_error **error) {
    Xml *xml = memory_new(1, sizeof *xml);
    XML_Parser parser = xml ? XML_ParserCreate(encoding) : NULL;
    if (!parser) {
        free(xml);
        error_no_memory(error);
        return NULL;
    }
    *xml = (Xml){.parser = parser, .handlers = *handlers, .context = context};
    XML_SetUserData(parser, xml);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    XML_SetSkippedEntityHandler(parser, on_skipped_entity);
    return xml;
}

void xml_free(Xml *xml) {
    if (xml)
        XML_ParserFree(xml->parser);
    free(xml);
}

static bool fail(const Xml *xml, cluecore_error **error) {
    const enum XML_Error code = XML_GetErrorCode(xml->parser);
    if (xml->refusal)
        return error_set(error, CLUECORE_ERROR_INPUT, "the XML %s", xml->refusal);
    if (code == XML_ERROR_NO_MEMORY)
        return error_no_memory(error);
    return error_set(error, CLUECORE_ERROR_INPUT, "the XML is damaged: %s", XML_ErrorString(code));
}

static bool parse(Xml *xml, const char *bytes, size_t length, bool last) {
    xml->waiting += length;
    if (xml->waiting > MAX_TAG_BYTES)
        xml->refusal = "has a tag or comment of more than 4 MiB";
    return !xml->refusal && XML_Parse(xml->parser, bytes, (int)length, last) == XML_STATUS_OK;
}

bool xml_feed(Xml *xml, const char *bytes, size_t length, bool last, cluecore_error **error) {
    for (; length > PIECE_BYTES; bytes += PIECE_BYTES, length -= PIECE_BYTES)
        if (!parse(xml, bytes, PIECE_BYTES, false))
            return fail(xml, error);
    return parse(xml, bytes, length, last) || fail(xml, error);
}

uint64_t xml_line(const Xml *xml) {
    return XML_GetCurrentLineNumber(xml->parser);
}

uint64_t xml_column(const Xml *xml) {
    return XML_GetCurrentColumnNumber(xml->parser) + 1;
}

const char *xml_attribute(const char *const *attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(local_name(attributes[0]), name) == 0 &&
            strncmp(attributes[0], "xmlns:", 6) != 0)
            return attributes[1];
    return NULL;
}
