#include "player/draw/carve.h"

#include <math.h>

enum { X, Y, Z, SLOPE };

/// Textures are read this share of a cell inside their edges, where every pixel is whole.
static const double HEM = 0.021;

static const projection ISOMETRIC = {MW_CAMERA_ISOMETRIC, 1};

bool is_shaped(const mw_block_view *block)
{
    if (!block)
        return false;
    const mw_block_part *part = block->shape.parts;
    return block->shape.part_count > 1 || part->min[X] + part->min[Y] + part->min[Z] > 0 ||
           part->max[X] + part->max[Z] < 2 || part->normal[X] != 0 || part->normal[Z] != 0;
}

mw_block_part shape_bounds(const mw_block_view *block)
{
    mw_block_part bounds = {.min = {1, 2, 1}};
    for (size_t i = 0; i < block->shape.part_count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            bounds.min[axis] = fmin(bounds.min[axis], block->shape.parts[i].min[axis]);
            bounds.max[axis] = fmax(bounds.max[axis], block->shape.parts[i].max[axis]);
        }
    }
    return bounds;
}

uint32_t shape_digest(const mw_block_view *block)
{
    const unsigned char *bytes = (const unsigned char *)block->shape.parts;
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < block->shape.part_count * sizeof *block->shape.parts; i++)
        hash = (hash ^ bytes[i]) * 16777619U;
    return hash;
}

/// Where a line leaves a part: how many steps from its start, and by which face.
typedef struct exit_point {
    double steps;
    int face;
} exit_point;

/// No component of the step is negative. Returns false if the line misses the part.
static bool find_exit(const mw_block_part *part, const double start[3], const double step[3],
                      exit_point *out)
{
    double entry = -INFINITY, room = part->offset, rate = 0;
    *out = (exit_point){INFINITY, Y};
    for (int axis = 0; axis < 3; axis++) {
        room -= part->normal[axis] * start[axis];
        rate += part->normal[axis] * step[axis];
        if (step[axis] == 0 && (start[axis] < part->min[axis] || start[axis] >= part->max[axis]))
            return false;
        if (step[axis] == 0)
            continue;
        entry = fmax(entry, (part->min[axis] - start[axis]) / step[axis]);
        double steps = (part->max[axis] - start[axis]) / step[axis];
        if (steps < out->steps)
            *out = (exit_point){steps, axis};
    }
    if (rate > 0 && room / rate < out->steps)
        *out = (exit_point){room / rate, SLOPE};
    if (rate < 0)
        entry = fmax(entry, room / rate);
    return entry < out->steps && (rate != 0 || room >= 0);
}

double shape_surface(const mw_block_view *block, mw_vec3 at)
{
    double surface = -1;
    for (size_t i = 0; i < block->shape.part_count; i++) {
        exit_point top;
        if (find_exit(&block->shape.parts[i], (double[]){at.x, 0, at.z}, (double[]){0, 1, 0},
                      &top) &&
            top.steps <= at.y)
            surface = fmax(surface, top.steps);
    }
    return surface;
}

/// The colour of a frame at an offset from its anchor.
static SDL_Color colour_at(const sheet *material, const mw_frame *frame, point offset)
{
    picture placed = picture_standing(frame, (pixel){0, 0}, false);
    SDL_Point at = {(int)floor(offset.x), (int)floor(offset.y)};
    if (!SDL_PointInRect(&at, &placed.target))
        return (SDL_Color){0};
    return *image_pixel(material->image, placed.source.x + at.x - placed.target.x,
                        placed.source.y + at.y - placed.target.y);
}

/// An offset on the screen from the anchor of the cell at the origin.
static point from_anchor(mw_vec3 position)
{
    point at = project(ISOMETRIC, position);
    return (point){at.x, at.y - 2 * ISO_HALF_DEPTH};
}

/// What a cube of the material looks like straight out from a point on a face. A slope takes the
/// top, and is darker the more it faces the right, as the cube's own faces are.
static SDL_Color face_colour(const sheet *material, const mw_block_part *part, int face, mw_vec3 at)
{
    const mw_frame *frame = &material->first;
    double height = fmax(1, round((frame->source_height - 2.0 * ISO_HALF_DEPTH) / ISO_RISE));
    mw_vec3 on_cube = {face == X ? 1 : SDL_clamp(at.x, HEM, 1 - HEM),
                       face == X || face == Z ? SDL_clamp(fmod(at.y, height), HEM, height - HEM)
                                              : height,
                       face == Z ? 1 : SDL_clamp(at.z, HEM, 1 - HEM)};
    SDL_Color colour = colour_at(material, frame, from_anchor(on_cube));
    if (face != SLOPE)
        return colour;
    const double *normal = part->normal;
    double length = fabs(normal[X]) + fabs(normal[Y]) + fabs(normal[Z]);
    double light = 1 - (0.45 * fabs(normal[X]) + 0.25 * fabs(normal[Z])) / length;
    return (SDL_Color){(Uint8)(colour.r * light), (Uint8)(colour.g * light),
                       (Uint8)(colour.b * light), colour.a};
}

/// The nearest face along a pixel's line of sight that is not clear there.
static SDL_Color isometric_colour(const mw_block_view *block, const sheet *material, point offset)
{
    mw_vec3 ground =
        unproject(ISOMETRIC, (point){offset.x, offset.y + 2 * ISO_HALF_DEPTH}, (mw_vec3){0});
    SDL_Color colour = {0};
    double nearest = -INFINITY;
    for (size_t i = 0; i < block->shape.part_count; i++) {
        const mw_block_part *part = &block->shape.parts[i];
        exit_point seen;
        if (!find_exit(part, (double[]){ground.x, 0, ground.z}, (double[]){1, 1, 1}, &seen) ||
            seen.steps <= nearest)
            continue;
        mw_vec3 at = {ground.x + seen.steps, seen.steps, ground.z + seen.steps};
        SDL_Color found = face_colour(material, part, seen.face, at);
        if (found.a > 0) {
            colour = found;
            nearest = seen.steps;
        }
    }
    return colour;
}

SDL_Surface *carve_isometric(const mw_block_view *block, const sheet *material)
{
    int height = 2 * ISO_HALF_DEPTH + (int)ceil(shape_bounds(block).max[Y]) * ISO_RISE;
    SDL_Surface *image = image_new(2 * ISO_HALF_WIDTH, height);
    for (int y = 0; y < image->h; y++)
        for (int x = 0; x < image->w; x++)
            *image_pixel(image, x, y) = isometric_colour(
                block, material, (point){x + 0.5 - ISO_HALF_WIDTH, y + 0.5 - height});
    return image;
}

static bool covers(const mw_block_view *block, double x, double y)
{
    exit_point front;
    for (size_t i = 0; i < block->shape.part_count; i++)
        if (find_exit(&block->shape.parts[i], (double[]){x, y, 0}, (double[]){0, 0, 1}, &front))
            return true;
    return false;
}

SDL_Surface *carve_flat(const mw_block_view *block, const sheet *material)
{
    const mw_frame *top = sheet_variant(material, sheet_clip(material, "top"), 0);
    const mw_frame *fill = sheet_variant(material, sheet_clip(material, "fill"), 0);
    int size = SDL_clamp(top->source_width, 1, 256), rows = SDL_max(top->source_height, 1);
    SDL_Surface *image = image_new(size, size * (int)ceil(shape_bounds(block).max[Y]));
    for (int x = 0; x < image->w; x++) {
        for (int y = 0, depth = 0; y < image->h; y++) {
            if (!covers(block, (x + 0.5) / size, (image->h - y - 0.5) / size)) {
                depth = 0;
                continue;
            }
            point offset = {x - size / 2, depth % rows - rows}; // NOLINT(bugprone-integer-division)
            *image_pixel(image, x, y) = colour_at(material, depth++ < rows ? top : fill, offset);
        }
    }
    return image;
}
