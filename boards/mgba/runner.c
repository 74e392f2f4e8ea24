// Runs a Game Boy Advance ROM in libmgba with no window, and prints its debug log.

#include <mgba/flags.h> // First: it decides the layout of the structs below.

#include <errno.h>
#include <getopt.h>
#include <mgba-util/vfs.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>

#include "writable_rom.h"

static const char USAGE[] =
    "usage: boards/run play ROM [--keys FILE] [--frames N] [--screenshot FILE.png] [--writable-rom]\n"
    "  --keys        lines of `FRAMES BUTTON...`: hold those buttons for that many frames.\n"
    "                Buttons: a b select start right left up down r l. `#` starts a comment.\n"
    "  --frames      stop with success after N frames\n"
    "  --screenshot  save the last frame\n"
    "  --writable-rom  let the ROM store to its cartridge, as a flash cart with RAM does\n"
    "The ROM ends the run by logging `exit N`. Logging at the fatal level is a failure, and so is\n"
    "a ROM that is still running after ten emulated minutes, unless --frames is given.\n";

enum { WIDTH = 240, HEIGHT = 160, TIMEOUT_FRAMES = 72000, RUNNING = -1 };

// In the order of their bits in the key register.
static const char* const BUTTONS[] = {"a", "b", "select", "start", "right", "left", "up", "down", "r", "l"};
static const char BLANKS[] = " \t\r\n";

static int status = RUNNING;

static _Noreturn void die(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    exit(2);
}

static void on_log(struct mLogger* logger, int category, enum mLogLevel level, const char* format, va_list arguments) {
    UNUSED(logger);
    bool from_rom = category == mLogCategoryById("gba.debug");
    if (status != RUNNING || !(from_rom || level <= mLOG_ERROR)) {
        return;
    }
    char line[512];
    vsnprintf(line, sizeof line, format, arguments);
    if (from_rom && sscanf(line, "exit %d", &status) == 1) {
        return;
    }
    fprintf(from_rom ? stdout : stderr, "%s\n", line);
    if (level == mLOG_FATAL) {
        status = 1;
    }
}

// The number that `text` spells, or -1.
static long parse_frames(const char* text) {
    char* end;
    long frames = strtol(text, &end, 10);
    return end == text || *end || frames < 0 ? -1 : frames;
}

struct Script {
    FILE* file;
    int line_number;
    long frames_left;
    uint32_t keys;
};

static void read_step(struct Script* script, char* line) {
    line[strcspn(line, "#")] = '\0';
    const char* word = strtok(line, BLANKS);
    if (word && (script->frames_left = parse_frames(word)) < 0) {
        die("keys, line %d: `%s` is not a number of frames", script->line_number, word);
    }
    script->keys = 0;
    while (word && (word = strtok(NULL, BLANKS))) {
        size_t bit = 0;
        while (strcasecmp(word, BUTTONS[bit]) != 0) {
            if (++bit == sizeof BUTTONS / sizeof *BUTTONS) {
                die("keys, line %d: there is no button `%s`", script->line_number, word);
            }
        }
        script->keys |= 1u << bit;
    }
}

// The buttons to hold for the next frame: none once the script has ended.
static uint32_t next_keys(struct Script* script) {
    static char* line;
    static size_t capacity;
    while (script->frames_left == 0) {
        if (!script->file || getline(&line, &capacity, script->file) < 0) {
            return 0;
        }
        script->line_number++;
        read_step(script, line);
    }
    script->frames_left--;
    return script->keys;
}

static struct mCore* boot(const char* rom) {
    static color_t screen[WIDTH * HEIGHT];
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
    struct mCore* core = mCoreFind(rom);
    if (!core || !core->init(core) || !mCoreLoadFile(core, rom)) {
        die("%s is missing or is not a Game Boy Advance ROM", rom);
    }
    core->setVideoBuffer(core, screen, WIDTH);
    mCoreInitConfig(core, NULL);
    core->reset(core);
    return core;
}

int main(int argc, char** argv) {
    static const struct option OPTIONS[] = {
        {"keys", required_argument, NULL, 'k'},
        {"frames", required_argument, NULL, 'f'},
        {"screenshot", required_argument, NULL, 's'},
        {"writable-rom", no_argument, NULL, 'w'},
        {0},
    };
    struct Script script = {0};
    const char* screenshot = NULL;
    long frames = -1;
    bool is_writable = false;
    for (int option; (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        if (option == 'k') {
            if (!(script.file = fopen(optarg, "r"))) {
                die("%s: %s", optarg, strerror(errno));
            }
        } else if (option == 's') {
            screenshot = optarg;
        } else if (option == 'w') {
            is_writable = true;
        } else if (option != 'f' || (frames = parse_frames(optarg)) < 0) {
            die("%s", USAGE);
        }
    }
    if (optind != argc - 1) {
        die("%s", USAGE);
    }

    struct mCore* core = boot(argv[optind]);
    if (is_writable) {
        make_rom_writable(core);
    }
    for (long left = frames < 0 ? TIMEOUT_FRAMES : frames; left > 0 && status == RUNNING; left--) {
        core->setKeys(core, next_keys(&script));
        core->runFrame(core);
    }
    if (screenshot) {
        struct VFile* file = VFileOpen(screenshot, O_WRONLY | O_CREAT | O_TRUNC);
        if (!file || !mCoreTakeScreenshotVF(core, file) || !file->close(file)) {
            die("cannot write %s", screenshot);
        }
    }
    if (status == RUNNING && frames < 0) {
        die("the ROM did not log `exit N` within %d frames", TIMEOUT_FRAMES);
    }
    return status == RUNNING ? 0 : status;
}
