/* QEMU's micro:bit with its real RAM. boards/run enlarges the flash, which holds every scalar's
   code and every workload at once. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 4M
    RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}

/* For src/rom.rs. QEMU counts a load from RAM and one from flash alike. */
_rom_start = ORIGIN(RAM) + LENGTH(RAM);
