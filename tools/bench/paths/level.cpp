// Prints a level: level caves|maze|rooms|scatter|FILE.map SEED
// A level is rows of cells, of which '.' is open, and then a line for each trip: the x and z of its
// two cells, and the length of the shortest way between them.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <queue>
#include <random>
#include <string>
#include <vector>

const int SIDE = 256, STARTS = 40, ENDS_EACH = 50, SHORTEST_TRIP = 10, MOST_DRAWS = 100000;

using Rows = std::vector<std::string>;

static std::minstd_rand dice;

static int roll(int low, int high)
{
    return low + int(dice() % (high - low + 1));
}

static void fill(Rows &rows, int x, int z, int width, int depth, char cell)
{
    for (int row = std::max(z, 0); row < std::min(z + depth, SIDE); row++)
        for (int column = std::max(x, 0); column < std::min(x + width, SIDE); column++)
            rows[row][column] = cell;
}

// Blocks at random, on three cells in ten.
static void scatter(Rows &rows)
{
    for (std::string &row : rows)
        for (char &cell : row)
            cell = roll(1, 10) <= 3 ? '@' : '.';
}

// Noise, in which each cell then comes to be like most of those about it.
static void caves(Rows &rows)
{
    for (std::string &row : rows)
        for (char &cell : row)
            cell = roll(1, 100) <= 46 ? '@' : '.';
    for (int pass = 0; pass < 6; pass++) {
        const Rows old = rows;
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            int open = 0;
            for (int near = 0; near < 9; near++) {
                int x = cell % SIDE + near % 3 - 1, z = cell / SIDE + near / 3 - 1;
                open += std::min(x, z) >= 0 && std::max(x, z) < SIDE && old[z][x] == '.';
            }
            rows[cell / SIDE][cell % SIDE] = open > 4 ? '.' : '@';
        }
    }
}

// Rooms of 11 x 11, with a doorway in three walls out of four.
static void rooms(Rows &rows)
{
    for (int z = 1; z < SIDE - 11; z += 12) {
        for (int x = 1; x < SIDE - 11; x += 12) {
            fill(rows, x, z, 11, 11, '.');
            if (roll(1, 4) > 1)
                fill(rows, x - 1, z + roll(0, 10), 1, 1, '.');
            if (roll(1, 4) > 1)
                fill(rows, x + roll(0, 10), z - 1, 1, 1, '.');
        }
    }
}

// Corridors 4 wide, with one way between any two places.
static void maze(Rows &rows)
{
    const int width = 4, pitch = width + 1;
    std::vector<std::pair<int, int>> trail = {{1, 1}};
    while (!trail.empty()) {
        auto [x, z] = trail.back();
        std::vector<std::pair<int, int>> ways;
        for (auto [dx, dz] : {std::pair{pitch, 0}, {-pitch, 0}, {0, pitch}, {0, -pitch}})
            if (std::min(x + dx, z + dz) > 0 && std::max(x + dx, z + dz) + width < SIDE &&
                rows[z + dz][x + dx] != '.')
                ways.push_back({x + dx, z + dz});
        if (ways.empty()) {
            trail.pop_back();
            continue;
        }
        auto [to_x, to_z] = trail.emplace_back(ways[roll(0, int(ways.size()) - 1)]);
        fill(rows, std::min(x, to_x), std::min(z, to_z), std::abs(to_x - x) + width,
             std::abs(to_z - z) + width, '.');
    }
}

// Empty if there is no such map.
static Rows make_map(const std::string &name)
{
    const std::pair<std::string, void (*)(Rows &)> makers[] = {
        {"caves", caves}, {"maze", maze}, {"rooms", rooms}, {"scatter", scatter}};
    for (auto &[known, make] : makers) {
        if (name == known) {
            Rows rows(SIDE, std::string(SIDE, '@'));
            make(rows);
            return rows;
        }
    }
    std::ifstream file(name);
    std::string word;
    while (file >> word && word != "map") {}
    Rows rows;
    while (file >> word && (rows.empty() || word.size() == rows[0].size()))
        rows.push_back(word);
    return rows;
}

// The length of the shortest way to each cell, in eight directions and cutting no corner.
static std::vector<double> lengths_from(const Rows &rows, int start)
{
    const int width = int(rows[0].size()), depth = int(rows.size());
    auto is_open = [&](int x, int z) {
        return x >= 0 && x < width && z >= 0 && z < depth && rows[z][x] == '.';
    };
    std::vector<double> lengths(width * depth, INFINITY);
    std::priority_queue<std::pair<double, int>> frontier;
    for (frontier.push({0, start}); !frontier.empty();) {
        auto [negated, cell] = frontier.top();
        frontier.pop();
        if (std::isfinite(lengths[cell]))
            continue;
        lengths[cell] = -negated;
        for (int near = 0, x = cell % width, z = cell / width; near < 9; near++) {
            int dx = near % 3 - 1, dz = near / 3 - 1, next = cell + dz * width + dx;
            if (is_open(x + dx, z + dz) && is_open(x + dx, z) && is_open(x, z + dz) &&
                std::isinf(lengths[next]))
                frontier.push({negated - std::hypot(dx, dz), next});
        }
    }
    return lengths;
}

struct Trip {
    int from, to;
    double length;
};

static std::vector<Trip> choose_trips(const Rows &rows)
{
    const int width = int(rows[0].size()), cells = width * int(rows.size());
    std::vector<Trip> trips;
    for (int draw = 0; draw < MOST_DRAWS && trips.size() < STARTS * ENDS_EACH; draw++) {
        int start = roll(0, cells - 1);
        if (rows[start / width][start % width] != '.')
            continue;
        std::vector<double> lengths = lengths_from(rows, start);
        std::vector<int> ends;
        for (int cell = 0; cell < cells; cell++)
            if (lengths[cell] > SHORTEST_TRIP && std::isfinite(lengths[cell]))
                ends.push_back(cell);
        for (int i = 0; i < ENDS_EACH && ends.size() >= ENDS_EACH; i++) {
            int end = ends[roll(0, int(ends.size()) - 1)];
            trips.push_back({start, end, lengths[end]});
            std::swap(trips.back(), trips[roll(0, int(trips.size()) - 1)]);
        }
    }
    return trips;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    dice.seed(std::atoi(argv[2]));
    Rows rows = make_map(argv[1]);
    std::vector<Trip> trips = rows.empty() ? std::vector<Trip>() : choose_trips(rows);
    if (trips.empty()) {
        std::fprintf(stderr, "%s: expected a kind of map, or a .map file with open ground\n", argv[1]);
        return 1;
    }
    for (const std::string &row : rows)
        std::puts(row.c_str());
    for (int width = int(rows[0].size()); const Trip &trip : trips)
        std::printf("%d %d %d %d %f\n", trip.from % width, trip.from / width, trip.to % width,
                    trip.to / width, trip.length);
}
