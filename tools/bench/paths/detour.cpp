// The work of README.md on Recast and Detour. It reads a level, as level.cpp prints one.
#include "../lib/navmesh.h"

#include <DetourNavMeshQuery.h>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

const int MOST_FACES = 8192, MOST_NODES = 65535;

struct Trip {
    int x, z, to_x, to_z;
    double shortest;
};

// The length of a trip's smoothed path, or 0 if that does not lead all the way.
static double plan(dtNavMeshQuery &query, const Trip &trip)
{
    static dtPolyRef faces[MOST_FACES];
    static float bends[MOST_FACES][3];
    const float ends[2][3] = {{trip.x + 0.5f, 0, trip.z + 0.5f},
                              {trip.to_x + 0.5f, 0, trip.to_z + 0.5f}};
    const float extents[] = {0.5f, 1, 0.5f};
    const dtQueryFilter filter;
    dtPolyRef under[2] = {};
    for (int end = 0; end < 2; end++)
        query.findNearestPoly(ends[end], extents, &filter, &under[end], nullptr);
    int face_count = 0, bend_count = 0;
    query.findPath(under[0], under[1], ends[0], ends[1], &filter, faces, &face_count, MOST_FACES);
    if (face_count == 0 || faces[face_count - 1] != under[1])
        return 0;
    query.findStraightPath(ends[0], ends[1], faces, face_count, bends[0], nullptr, nullptr,
                           &bend_count, MOST_FACES);
    double length = 0;
    for (int i = 1; i < bend_count; i++)
        length += rcVdist(bends[i - 1], bends[i]);
    return length;
}

int main()
{
    std::vector<std::string> rows;
    std::vector<Trip> trips;
    for (std::string line; std::getline(std::cin, line);) {
        Trip trip;
        if (std::sscanf(line.c_str(), "%d %d %d %d %lf", &trip.x, &trip.z, &trip.to_x, &trip.to_z,
                        &trip.shortest) == 5)
            trips.push_back(trip);
        else
            rows.push_back(line);
    }
    if (rows.empty() || trips.empty())
        return 2;

    // Voxels are a quarter of a cell, which is a walker's radius. Edges are as in RecastDemo.
    std::clock_t start = std::clock();
    Floor floor = {0, 0, int(rows[0].size()), int(rows.size()),
                   [&](int x, int z) { return rows[z][x] == '.'; }};
    dtNavMeshQuery query;
    query.init(make_mesh(floor, 4, 1, 48), MOST_NODES);
    std::clock_t built = std::clock();
    double arrived = 0, lengths = 0;
    for (const Trip &trip : trips) {
        double length = plan(query, trip);
        arrived += length > 0;
        lengths += length / trip.shortest;
    }
    std::clock_t end = std::clock();
    double scale = 1e6 / CLOCKS_PER_SEC / trips.size();
    std::printf("arrived=%f\nlength=%f\nplan_us=%f\nsearch_us=%f\n", arrived / trips.size(),
                lengths / arrived, scale * (end - start), scale * (end - built));
}
