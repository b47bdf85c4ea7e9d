// Makes a tree of a TMX map, a TSX tileset or a TX template.
#include "formats/map_tree.h"

#include <expat.h>

typedef struct builder {
    mw_tree_reader *in;
    XML_Parser parser;
    mw_node *open;
    MW_ARRAY(char) text; ///< Since the last tag.
} builder;

static int line_of(const builder *self)
{
    return (int)XML_GetCurrentLineNumber(self->parser);
}

static void stop_on_failure(const builder *self)
{
    if (self->in->status != MW_OK)
        XML_StopParser(self->parser, XML_FALSE);
}

static void on_start(void *user, const char *tag, const char **attributes)
{
    builder *self = user;
    self->text.count = 0;
    self->open = mw_node_add(self->in, self->open, tag);
    if (self->open)
        self->open->line = line_of(self);
    for (; *attributes; attributes += 2)
        mw_node_set(self->in, self->open, attributes[0], attributes[1], 0);
    stop_on_failure(self);
}

static void on_end(void *user, const char *tag)
{
    (void)tag;
    builder *self = user;
    if (!self->open)
        return;
    if (!self->open->first)
        self->open->text =
            mw_tree_copy(self->in, &self->in->scratch, self->text.items, self->text.count);
    self->open = self->open->parent;
}

static void on_text(void *user, const char *text, int length)
{
    builder *self = user;
    size_t count = self->text.count + (size_t)length;
    if (length > 0 &&
        mw_tree_allocated(self->in, MW_RESERVE(self->in->memory, self->text, count))) {
        memcpy(self->text.items + self->text.count, text, (size_t)length);
        self->text.count = count;
    }
    stop_on_failure(self);
}

// Old maps name a DTD, which is never fetched. One of their own could make a small file huge.
static void on_doctype(void *user, const char *name, const char *system, const char *public,
                       int has_declarations)
{
    (void)name, (void)system, (void)public;
    builder *self = user;
    if (has_declarations)
        mw_tree_fail(self->in, &(mw_node){.file = self->open->file, .line = line_of(self)},
                     "XML entities and other declarations are not supported");
    stop_on_failure(self);
}

void mw_tree_parse_xml(mw_tree_reader *in, mw_node *file, const char *text, size_t size)
{
    builder self = {.in = in, .parser = XML_ParserCreate(NULL), .open = file};
    if (!mw_tree_allocated(in, self.parser))
        return;
    XML_SetUserData(self.parser, &self);
    XML_SetElementHandler(self.parser, on_start, on_end);
    XML_SetCharacterDataHandler(self.parser, on_text);
    XML_SetStartDoctypeDeclHandler(self.parser, on_doctype);
    if (XML_Parse(self.parser, text, (int)size, XML_TRUE) != XML_STATUS_OK)
        mw_tree_fail(in, &(mw_node){.file = file->file, .line = line_of(&self)},
                     "expected XML, or JSON in UTF-8: %s",
                     XML_ErrorString(XML_GetErrorCode(self.parser)));
    XML_ParserFree(self.parser);
    MW_RELEASE(in->memory, self.text);
}
