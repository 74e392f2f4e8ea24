// Lets a ROM store to its cartridge. Loads keep the cartridge's wait states.

#include <mgba/core/core.h>
#include <mgba/internal/arm/arm.h>
#include <mgba/internal/gba/memory.h>

static struct ARMMemory bus;

static bool is_rom(uint32_t address) {
    return address >> BASE_OFFSET == REGION_CART0;
}

#define DEFINE_STORE(BITS)                                                                           \
    static void store##BITS(struct ARMCore* cpu, uint32_t address, int##BITS##_t value, int* cycles) { \
        if (is_rom(address)) {                                                                       \
            GBAPatch##BITS(cpu, address, value, NULL);                                               \
        } else {                                                                                     \
            bus.store##BITS(cpu, address, value, cycles);                                            \
        }                                                                                            \
    }

DEFINE_STORE(8)
DEFINE_STORE(16)
DEFINE_STORE(32)

// Registers go to ascending addresses, whichever way the base moves. Returns the new base.
static uint32_t store_multiple(struct ARMCore* cpu, uint32_t base, int mask, enum LSMDirection direction, int* cycles) {
    if (!is_rom(base)) {
        return bus.storeMultiple(cpu, base, mask, direction, cycles);
    }
    uint32_t bytes = 4 * __builtin_popcount(mask);
    uint32_t address = base - (direction & LSM_D ? bytes : 0) + (direction == LSM_IB || direction == LSM_DA ? 4 : 0);
    for (int i = 0; i < 16; i++) {
        if (mask >> i & 1) {
            GBAPatch32(cpu, address, cpu->gprs[i], NULL);
            address += 4;
        }
    }
    return direction & LSM_D ? base - bytes : base + bytes;
}

static void make_rom_writable(struct mCore* core) {
    struct ARMMemory* memory = &((struct ARMCore*) core->cpu)->memory;
    bus = *memory;
    memory->store8 = store8;
    memory->store16 = store16;
    memory->store32 = store32;
    memory->storeMultiple = store_multiple;
}
