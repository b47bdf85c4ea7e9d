// The work of README.md on DetourCrowd: detour ring|passage DRAW QUALITY SEPARATION
// QUALITY, from 0 to 3, picks one of the four samplings of velocities that RecastDemo offers.
#include "../lib/navmesh.h"

#include <DetourCrowd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <random>
#include <string>
#include <vector>

// In cells and seconds. The speed and the acceleration are those of scene.lua's walker.
const float WIDTH = 0.6f, WITHIN = 0.5f, LEAST_STEP = 0.02f, TICK = 0.05f;
const float SPEED = 2.698f, ACCELERATION = 24.5f;
const int LIMIT = 1500;

struct Walker {
    float x, z, to_x, to_z;
    float step_x = 0, step_z = 0;
    bool arrived = false;
};

struct Layout {
    int min_x, min_z, max_x, max_z;
    bool has_passage;
    std::vector<Walker> walkers;
};

static Layout ring()
{
    Layout layout = {-56, -56, 56, 56, false, {}};
    for (int i = 0; i < 250; i++) {
        float x = 48 * std::cos(i * M_PI / 125), z = 48 * std::sin(i * M_PI / 125);
        layout.walkers.push_back({x, z, -x, -z});
    }
    return layout;
}

static Layout passage()
{
    Layout layout = {-34, -13, 34, 14, true, {}};
    for (int i = 0; i < 50; i++) {
        float back = 1.5f * (i / 5), z = 1.5f * (i % 5) - 2.5f;
        layout.walkers.push_back({-15 - back, z, 28.5f - back, z});
        layout.walkers.push_back({15 + back, z, back - 28.5f, z});
    }
    return layout;
}

// Moves each start by up to a quarter of a cell along each axis, just as scene.lua does.
static void scatter(Layout &layout, int draw)
{
    std::minstd_rand random(draw);
    auto shift = [&] { return float(random() % 1001) / 2000 - 0.25f; };
    for (Walker &walker : layout.walkers) {
        walker.x += shift();
        walker.z += shift();
    }
}

// Voxels are a tenth of a cell, so that the mesh keeps exactly a walker's radius from the walls.
static dtNavMesh *mesh_of(const Layout &layout)
{
    auto is_open = [&](int x, int z) {
        return !layout.has_passage || x < -10 || x > 9 || std::abs(z) < 2;
    };
    return make_mesh({layout.min_x, layout.min_z, layout.max_x, layout.max_z, is_open}, 10, 3, 0);
}

static void set_quality(dtCrowd &crowd, int quality)
{
    static const unsigned char samplings[][3] = {{5, 2, 1}, {5, 2, 2}, {7, 2, 3}, {7, 3, 3}};
    dtObstacleAvoidanceParams sampling = *crowd.getObstacleAvoidanceParams(0);
    sampling.velBias = 0.5f;
    sampling.adaptiveDivs = samplings[quality][0];
    sampling.adaptiveRings = samplings[quality][1];
    sampling.adaptiveDepth = samplings[quality][2];
    crowd.setObstacleAvoidanceParams(0, &sampling);
}

static void send(dtCrowd &crowd, const Walker &walker, float separation)
{
    dtCrowdAgentParams agent = {};
    agent.radius = WIDTH / 2;
    agent.height = 1.8f;
    agent.maxSpeed = SPEED;
    agent.maxAcceleration = ACCELERATION;
    agent.collisionQueryRange = 12 * agent.radius;
    agent.pathOptimizationRange = 30 * agent.radius;
    agent.separationWeight = separation;
    agent.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO |
                        DT_CROWD_OBSTACLE_AVOIDANCE | (separation > 0 ? DT_CROWD_SEPARATION : 0);
    const float from[] = {walker.x, 0, walker.z}, to[] = {walker.to_x, 0, walker.to_z};
    float end[3];
    dtPolyRef face;
    crowd.getNavMeshQuery()->findNearestPoly(to, crowd.getQueryHalfExtents(), crowd.getFilter(0),
                                             &face, end);
    crowd.requestMoveTarget(crowd.addAgent(from, &agent), face, end);
}

// Moves a walker to where its agent is, and says whether that turned back on its last step.
static bool follow(Walker &walker, const float *at)
{
    float x = at[0] - walker.x, z = at[2] - walker.z;
    walker.x = at[0];
    walker.z = at[2];
    if (std::hypot(x, z) <= LEAST_STEP)
        return false;
    bool reverses = x * walker.step_x + z * walker.step_z < 0;
    walker.step_x = x;
    walker.step_z = z;
    return reverses;
}

static bool overlaps_another(dtCrowd &crowd, int number)
{
    for (int i = 0; i < crowd.getAgentCount(); i++)
        if (i != number && rcVdist(crowd.getAgent(i)->npos, crowd.getAgent(number)->npos) <= 0.75f * WIDTH)
            return true;
    return false;
}

int main(int argc, char **argv)
{
    if (argc != 5)
        return 2;
    Layout layout = std::string(argv[1]) == "ring" ? ring() : passage();
    scatter(layout, std::atoi(argv[2]));
    int count = int(layout.walkers.size()), arrived = 0, tick = 0;
    dtCrowd crowd;
    crowd.init(count, WIDTH / 2, mesh_of(layout));
    set_quality(crowd, std::clamp(std::atoi(argv[3]), 0, 3));
    for (const Walker &walker : layout.walkers)
        send(crowd, walker, float(std::atof(argv[4])));

    double reversals = 0, overlaps = 0, clocks = 0;
    for (; arrived < count && tick < LIMIT; tick++) {
        std::clock_t start = std::clock();
        crowd.update(TICK, nullptr);
        clocks += double(std::clock() - start);
        for (int i = 0; i < count; i++) {
            Walker &walker = layout.walkers[i];
            if (walker.arrived)
                continue;
            reversals += follow(walker, crowd.getAgent(i)->npos);
            overlaps += overlaps_another(crowd, i);
            walker.arrived = std::hypot(walker.x - walker.to_x, walker.z - walker.to_z) <= WITHIN;
            arrived += walker.arrived;
            if (walker.arrived)
                crowd.resetMoveTarget(i);
        }
    }
    std::printf("arrived=%d took=%d reversals=%f overlaps=%f ms=%f\n", arrived, tick,
                reversals / count, overlaps / count, 1e3 * clocks / CLOCKS_PER_SEC);
}
