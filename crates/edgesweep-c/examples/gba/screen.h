// The console's hardware: as little of it as the game needs.

#include "edgesweep.h"

// The map is baked as I24F8.
enum { PIXEL = 256 };

enum { KEY_A = 1 << 0, KEY_RIGHT = 1 << 4, KEY_LEFT = 1 << 5, KEY_DOWN = 1 << 7 };

typedef enum { HERO, GOAL } sprite;

// Shows a map of 8×8 tiles that fits the screen.
void show_map(const es_tile_map *map);

// Shows an 8×16 sprite with this top left corner.
void show_sprite(sprite which, es_point corner);

// Waits for the next frame, and gives the keys that are held.
uint16_t next_frame(void);

// Prints a line in mGBA's log.
void log_line(const char *text);
