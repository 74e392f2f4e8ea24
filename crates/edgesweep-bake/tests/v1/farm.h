// Baked from "farm.geojson" --scalar "I24F8" --origin 8.54,47.39
// by edgesweep-bake, in format 1. Do not edit it: bake it again.
// Numbers are the scalar's raw values, and y grows up.
// Note: x is metres east of longitude 8.54, and y metres north of latitude 47.39. Among the shapes, a distance is off by at most 42 mm in a kilometre.
// Note: rounding to I24F8 changed no number by more than 0.0020.

#ifndef BAKED_FARM_372FBB8B
#define BAKED_FARM_372FBB8B

#include "edgesweep.h"

ES_BAKED_FORMAT(1);

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

// "Home"
static const es_point baked_farm_home = {-19328, -14231};

// "Field"
#define BAKED_FARM_FIELD_ID 1u
static const es_point baked_farm_1[] = {
    {38656, 0}, {46968, 11669}, {34211, 18500}, {36144, 32162}, {22034, 32731}, {17202, 45254},
    {4639, 39562}, {-5798, 48100}, {-13723, 37285}, {-27446, 39846}, {-28992, 26469}, {-42715, 22485},
    {-37497, 9677}, {-48321, 0}, {-37497, -9677}, {-42715, -22485}, {-28992, -26469}, {-27446, -39846},
    {-13723, -37285}, {-5798, -48100}, {4639, -39562}, {17202, -45254}, {22034, -32731}, {36144, -32162},
    {34211, -18500}, {46968, -11669},
};
static const es_aabb baked_farm_2[] = {
    {{22034, 0}, {46968, 32731}}, {{-13723, 0}, {46968, 48100}}, {{-13723, 32731}, {22034, 48100}},
    {{-48321, -26469}, {46968, 48100}}, {{-42715, 9677}, {-13723, 39846}}, {{-48321, -26469}, {-13723, 39846}},
    {{-48321, -26469}, {-28992, 9677}}, {{-48321, -48100}, {46968, 48100}}, {{-28992, -48100}, {4639, -26469}},
    {{-28992, -48100}, {36144, -18500}}, {{4639, -45254}, {36144, -18500}}, {{-28992, -48100}, {46968, 0}},
    {{34211, -18500}, {46968, 0}},
};
static const es_point baked_farm_3[] = {
    {9664, 5692}, {23194, 5692}, {15463, 19923},
};
static const es_point baked_farm_4[] = {
    {57985, -28462}, {77313, -28462}, {77313, 0}, {57985, 0},
};
static const es_outline baked_farm_5[] = {
    ES_BAKED_POLYGON(baked_farm_1, 26, baked_farm_2, 13, 0, 0, -48321, -48100, 46968, 48100),
    ES_BAKED_POLYGON(baked_farm_3, 3, NULL, 0, 0, 1, 9664, 5692, 23194, 19923),
    ES_BAKED_POLYGON(baked_farm_4, 4, NULL, 0, 0, 1, 57985, -28462, 77313, 0),
};
static const es_shape baked_farm_field = ES_REGION(baked_farm_5, 3);

// "Power line"
#define BAKED_FARM_POWER_LINE_ID 2u
static const es_point baked_farm_6[] = {
    {-38656, -56923}, {19328, -62616}, {77313, -42693},
};
static const es_outline baked_farm_7[] = {
    ES_BAKED_POLYLINE(baked_farm_6, 3, NULL, 0, -38656, -62616, 77313, -42693),
};
static const es_shape baked_farm_power_line = ES_POLYLINE(baked_farm_7);

// All that collides.
static const es_obstacle baked_farm_8[] = {
    ES_OBSTACLE(ES_REGION(baked_farm_5, 3), BAKED_FARM_FIELD_ID, 0, 0, 0x1u, 0),
    ES_OBSTACLE(ES_POLYLINE(baked_farm_7), BAKED_FARM_POWER_LINE_ID, 0, 0, 0x1u, 0),
};
static const es_level baked_farm_level = ES_LEVEL(NULL, 0, baked_farm_8, 2);

// Where a longitude and a latitude are, each in degrees times 10^7. False if that is out of range.
static inline bool baked_farm_from_degrees(int32_t longitude, int32_t latitude, es_point *point) {
    int64_t east = (int64_t)longitude - (85400000), north = (int64_t)latitude - (473900000);
    int64_t turn = east > 1800000000 ? -3600000000 : east < -1800000000 ? 3600000000 : 0;
    int64_t x = ((east + turn) * 1037675096 + 268435456) >> 29, y = (north * 1528024919 + 268435456) >> 29;
    if (x < INT32_MIN || x > INT32_MAX || y < INT32_MIN || y > INT32_MAX) return false;
    point->x = (int32_t)x;
    point->y = (int32_t)y;
    return true;
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif
