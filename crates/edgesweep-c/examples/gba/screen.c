#include "screen.h"

#define REGISTER(offset) (*(volatile uint16_t *)(0x04000000 + (offset)))
#define DISPCNT REGISTER(0x000)
#define VCOUNT REGISTER(0x006)
#define BG0CNT REGISTER(0x008)
#define KEYINPUT REGISTER(0x130)
#define WAITCNT REGISTER(0x204)
#define LOG_SEND REGISTER(0xFFF700)
#define LOG_ENABLE REGISTER(0xFFF780)
#define LOG_TEXT ((volatile char *)0x04FFF600)
#define PALETTE ((volatile uint16_t *)0x05000000)
#define TILE_ROWS ((volatile uint32_t *)0x06000000)
#define SCREEN_ENTRIES ((volatile uint16_t *)0x0600F800)
#define SPRITE_ROWS ((volatile uint32_t *)0x06010000)
#define SPRITES ((volatile uint16_t(*)[4])0x07000000)

#define RGB(red, green, blue) ((red) | (green) << 5 | (blue) << 10)

enum { SKY, GRASS, WOOD, SPRITE_COLOURS = 256 };

// There is no art: a pixel is painted if its centre collides.
static uint32_t colour_of(const es_tile *tile, int x, int y) {
    const es_shape centre = ES_POINT(x * PIXEL + PIXEL / 2, y * PIXEL + PIXEL / 2);
    bool is_painted = tile->flags & ES_SOLID;
    for (size_t i = 0; i < tile->shape_count && !is_painted; i++) {
        es_intersects(&tile->shapes[i], &centre, &is_painted);
    }
    return !is_painted ? SKY : tile->one_way.y ? WOOD : GRASS;
}

void show_map(const es_tile_map *map) {
    WAITCNT = 0x4317; // The wait states and prefetch that cartridges set.
    PALETTE[SKY] = RGB(19, 25, 31), PALETTE[GRASS] = RGB(8, 20, 10), PALETTE[WOOD] = RGB(20, 13, 6);
    PALETTE[SPRITE_COLOURS + 1 + HERO] = RGB(28, 6, 6), PALETTE[SPRITE_COLOURS + 1 + GOAL] = RGB(31, 27, 4);
    for (size_t row = 0; row < 8 * map->tile_count; row++) {
        uint32_t pixels = 0;
        for (int x = 0; x < 8; x++) pixels |= colour_of(&map->tiles[row / 8], x, row % 8) << 4 * x;
        TILE_ROWS[row] = pixels;
    }
    const uint8_t *entry = map->entries;
    for (uint32_t row = 0; row < map->rows; row++) {
        for (uint32_t column = 0; column < map->columns; column++) SCREEN_ENTRIES[32 * row + column] = *entry++;
    }
    for (int row = 0; row < 32; row++) SPRITE_ROWS[row] = 0x11111111 * (1 + row / 16);
    for (int i = 0; i < 128; i++) SPRITES[i][0] = 0x0200; // Hidden.
    BG0CNT = 31 << 8; // Where SCREEN_ENTRIES is.
    DISPCNT = 0x1140; // One background, and sprites whose tiles are in a row.
}

void show_sprite(sprite which, es_point corner) {
    SPRITES[which][0] = 0x8000 | (corner.y / PIXEL & 0xFF); // Tall.
    SPRITES[which][1] = corner.x / PIXEL & 0x1FF;
    SPRITES[which][2] = 2 * which;
}

uint16_t next_frame(void) {
    while (VCOUNT >= 160) {}
    while (VCOUNT < 160) {}
    return ~KEYINPUT;
}

void log_line(const char *text) {
    LOG_ENABLE = 0xC0DE;
    for (int i = 0; text[i]; i++) LOG_TEXT[i] = text[i];
    LOG_SEND = 0x103;
}
