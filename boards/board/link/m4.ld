/* QEMU's mps2-an386. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 4M
    RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}

/* For src/rom.rs. QEMU counts a load from RAM and one from flash alike. */
_rom_start = ORIGIN(RAM) + LENGTH(RAM);
