// Detour's mesh of a level floor, for the programs that Mobwright is compared with.
#pragma once

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <cstdlib>
#include <functional>

struct Floor {
    int min_x, min_z, max_x, max_z; // In cells.
    std::function<bool(int x, int z)> is_open;
};

// `fine` is the voxels to a cell. A walker's `radius` and the `longest_edge` of a face, which is 0
// for no limit, are in voxels.
inline dtNavMesh *make_mesh(const Floor &floor, int fine, int radius, int longest_edge)
{
    const int height = 2 * fine;
    const int columns = (floor.max_x - floor.min_x) * fine;
    const int rows = (floor.max_z - floor.min_z) * fine;
    const float voxel = 1.0f / fine;
    const float min[] = {float(floor.min_x), -voxel, float(floor.min_z)};
    const float max[] = {float(floor.max_x), 4, float(floor.max_z)};
    rcContext context(false);
    rcHeightfield ground;
    rcCreateHeightfield(&context, ground, columns, rows, min, max, voxel, voxel);
    for (int i = 0; i < columns * rows; i++) {
        int x = floor.min_x + i % columns / fine, z = floor.min_z + i / columns / fine;
        if (floor.is_open(x, z))
            rcAddSpan(&context, ground, i % columns, i / columns, 0, 1, RC_WALKABLE_AREA, 1);
    }
    rcCompactHeightfield &space = *rcAllocCompactHeightfield();
    rcContourSet &outlines = *rcAllocContourSet();
    rcPolyMesh &faces = *rcAllocPolyMesh();
    rcBuildCompactHeightfield(&context, height, 1, ground, space);
    rcErodeWalkableArea(&context, radius, space);
    rcBuildDistanceField(&context, space);
    rcBuildRegions(&context, space, 0, 0, 400);
    rcBuildContours(&context, space, 1.3f, longest_edge, outlines);
    rcBuildPolyMesh(&context, outlines, DT_VERTS_PER_POLYGON, faces);
    std::fill(faces.flags, faces.flags + faces.npolys, 1);

    dtNavMeshCreateParams tile = {};
    tile.verts = faces.verts;
    tile.vertCount = faces.nverts;
    tile.polys = faces.polys;
    tile.polyCount = faces.npolys;
    tile.polyAreas = faces.areas;
    tile.polyFlags = faces.flags;
    tile.nvp = faces.nvp;
    tile.cs = tile.ch = tile.walkableClimb = voxel;
    tile.walkableHeight = height * voxel;
    tile.walkableRadius = radius * voxel;
    tile.buildBvTree = true;
    rcVcopy(tile.bmin, faces.bmin);
    rcVcopy(tile.bmax, faces.bmax);
    unsigned char *bytes;
    int size;
    dtNavMesh *mesh = dtAllocNavMesh();
    if (!dtCreateNavMeshData(&tile, &bytes, &size) ||
        dtStatusFailed(mesh->init(bytes, size, DT_TILE_FREE_DATA)))
        std::abort();
    return mesh;
}
