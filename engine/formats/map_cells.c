// The tile ids of a layer, in each of the ways that Tiled can store them.
#include "formats/map_reader.h"

#define ZLIB_CONST
#include <math.h>
#include <zlib.h>
#include <zstd.h>

#define SPACES " \t\r\n"

enum { BYTES_PER_ID = 4, ZLIB_OR_GZIP = 32 + MAX_WBITS };

/// Takes ids in order, and puts their cells in a rectangle.
typedef struct sink {
    mw_map_reader *in;
    const mw_node *node;
    uint32_t *cells;
    size_t columns, stride, wanted, count;
} sink;

static void put(sink *self, double gid)
{
    if (self->count < self->wanted)
        self->cells[self->count / self->columns * self->stride + self->count % self->columns] =
            mw_map_cell(self->in, self->node, &self->in->ranges, gid);
    self->count++;
}

static void read_csv(sink *self, const char *text)
{
    for (text += strspn(text, SPACES); *text && mw_map_ok(self->in); text += strspn(text, SPACES)) {
        const char *start = text;
        double gid = 0;
        for (; *text >= '0' && *text <= '9'; text++)
            gid = gid * 10 + (*text - '0');
        bool found = text > start;
        text += strspn(text, SPACES);
        if (!found || (*text && *text++ != ','))
            mw_tree_fail(&self->in->tree, self->node,
                         "row %zu: expected tile ids with commas between, found '%.*s'",
                         self->count / self->columns + 1,
                         (int)fmin(12, (double)strcspn(start, "\n")), start);
        put(self, gid);
    }
}

// `out` has room for as many bytes as the text has.
static bool decode_base64(const char *text, uint8_t *out, size_t *size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    for (int held = 0; *text && *text != '='; text++) {
        const char *digit = strchr(DIGITS, *text);
        if (!digit && !strchr(SPACES, *text))
            return false;
        if (!digit)
            continue;
        bits = bits << 6 | (uint32_t)(digit - DIGITS);
        if ((held += 6) >= 8)
            out[(*size)++] = (uint8_t)(bits >> (held -= 8));
    }
    return text[strspn(text, "=" SPACES)] == '\0';
}

// Neither library is given more room than the layer needs, so a bomb stops there.
static bool decompress(bool zstd, const uint8_t *packed, size_t size, uint8_t *out, size_t wanted)
{
    if (zstd)
        return ZSTD_decompress(out, wanted, packed, size) == wanted;
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)wanted};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return false;
    bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static void read_base64(sink *self, const char *text, const char *compression)
{
    mw_tree_reader *tree = &self->in->tree;
    size_t size = 0, wanted = self->wanted * BYTES_PER_ID, room = wanted + strlen(text);
    uint8_t *out = mw_allocate(tree->memory, room);
    if (!mw_tree_allocated(tree, out))
        return;
    uint8_t *packed = out + wanted;
    bool zstd = strcmp(compression, "zstd") == 0;
    if (*compression && !zstd && strcmp(compression, "zlib") != 0 &&
        strcmp(compression, "gzip") != 0)
        mw_tree_fail(tree, self->node, "compression '%.32s' is not supported", compression);
    else if (!decode_base64(text, packed, &size))
        mw_tree_fail(tree, self->node, "expected base64");
    else if (*compression ? !decompress(zstd, packed, size, out, wanted) : size != wanted)
        mw_tree_fail(tree, self->node, "expected %s data that holds exactly %zu tiles",
                     *compression ? compression : "base64", self->wanted);

    const uint8_t *id = *compression ? out : packed;
    for (; self->count < self->wanted && mw_map_ok(self->in); id += BYTES_PER_ID)
        put(self, id[0] | id[1] << 8 | id[2] << 16 | (uint32_t)id[3] << 24);
    mw_free(tree->memory, out, room);
}

void mw_map_read_cells(mw_map_reader *in, const mw_node *data, const mw_node *part, int columns,
                       int rows, uint32_t *cells, size_t stride)
{
    mw_tree_reader *tree = &in->tree;
    sink self = {in, part, NULL, (size_t)columns, stride, (size_t)columns * (size_t)rows, 0};
    self.cells = cells;
    const char *encoding = mw_node_text(tree, data, "encoding", "");
    const char *text = part->text ? part->text : "";
    if (part->numbers) {
        for (size_t i = 0; i < part->number_count; i++)
            put(&self, part->numbers[i]);
    } else if (strcmp(encoding, "csv") == 0) {
        read_csv(&self, text);
    } else if (strcmp(encoding, "base64") == 0) {
        read_base64(&self, text, mw_node_text(tree, data, "compression", ""));
    } else if (*encoding) {
        mw_tree_fail(tree, data, "encoding '%.32s' is not supported", encoding);
    } else {
        for (const mw_node *tile = part->first; tile; tile = tile->next)
            put(&self, mw_node_number(tree, tile, "gid", 0, 0, UINT32_MAX));
    }
    if (self.count != self.wanted)
        mw_tree_fail(tree, part, "expected %d by %d tiles, found %zu", columns, rows, self.count);
}
