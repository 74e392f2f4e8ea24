// Baked from "hill.tmx" --scalar "I24F8"
// by edgesweep-bake, in format 1. Do not edit it: bake it again.
// Numbers are the scalar's raw values, and y grows down.

#ifndef BAKED_HILL_AFF9601D
#define BAKED_HILL_AFF9601D

#include "edgesweep.h"

ES_BAKED_FORMAT(1);

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

// "start"
static const es_point baked_hill_start = {6144, 36864};

// "goal"
#define BAKED_HILL_GOAL_ID 2u
static const es_shape baked_hill_goal = ES_AABB(4096, 12288, 6144, 16384);

// The tiles and the cells of "Ground"
static const es_shape baked_hill_1[] = {
    ES_AABB(0, 0, 2048, 768),
};
static const es_point baked_hill_2[] = {
    {0, 2048}, {2048, 0}, {2048, 2048},
};
static const es_outline baked_hill_3[] = {
    ES_BAKED_POLYGON(baked_hill_2, 3, NULL, 0, 0, 1, 0, 0, 2048, 2048),
};
static const es_shape baked_hill_4[] = {
    ES_POLYGON(baked_hill_3),
};
static const es_point baked_hill_5[] = {
    {2048, 2048}, {0, 0}, {0, 2048},
};
static const es_outline baked_hill_6[] = {
    ES_BAKED_POLYGON(baked_hill_5, 3, NULL, 0, 1, 1, 0, 0, 2048, 2048),
};
static const es_shape baked_hill_7[] = {
    ES_POLYGON(baked_hill_6),
};
static const es_tile baked_hill_8[] = {
    ES_TILE(NULL, 0, 0, 0, 0x1u, 0),
    ES_TILE(NULL, 0, 0, 0, 0x1u, ES_SOLID),
    ES_TILE(baked_hill_1, 1, 0, -1, 0x1u, 0),
    ES_TILE(baked_hill_4, 1, 0, 0, 0x1u, 0),
    ES_TILE(baked_hill_7, 1, 0, 0, 0x1u, 0),
};
static const uint8_t baked_hill_9[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 2, 2, 2, 2, 0, 0, 0, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 3, 1, 1, 1, 4, 0, 0, 0, 0, 0, 0, 0, 3, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 0, 0, 0, 0, 0, 0, 0, 3, 1, 1, 1, 1, 1, 4, 0, 0, 0, 0, 0, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
};
static const es_tile_map baked_hill_10[] = {
    ES_TILE_MAP(baked_hill_9, 30, 20, 0, 0, 2048, 2048, baked_hill_8, 5, 0, 0, 2048, 2048, 3u, 0),
};

// "Ground"
static const es_tile_map *const baked_hill_ground = &baked_hill_10[0];

// All that collides.
static const es_obstacle baked_hill_11[] = {
    ES_OBSTACLE(ES_AABB(4096, 12288, 6144, 16384), BAKED_HILL_GOAL_ID, 0, 0, 0x1u, ES_SENSOR),
};
static const es_level baked_hill_level = ES_LEVEL(baked_hill_10, 1, baked_hill_11, 1);

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif
