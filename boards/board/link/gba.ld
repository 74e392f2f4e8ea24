ENTRY(_start)

MEMORY {
    IWRAM : ORIGIN = 0x03000000, LENGTH = 32K - 256 /* The BIOS keeps the top. */
    ROM   : ORIGIN = 0x08000000, LENGTH = 8M
}

/* For src/rom.rs: the rest of the cartridge, which the runner lets the firmware write. */
_rom_start = ORIGIN(ROM) + LENGTH(ROM);

SECTIONS {
    .text : { KEEP(*(.header)) *(.text .text.*) } > ROM
    .rodata : { *(.rodata .rodata.*) . = ALIGN(4); } > ROM

    /* Start-up copies these two from ROM in one go. */
    .iwram : ALIGN(4) { _copy_start = .; *(.iwram .iwram.*) . = ALIGN(4); } > IWRAM AT > ROM
    .data : { *(.data .data.*) . = ALIGN(4); _copy_end = .; } > IWRAM AT > ROM
    _copy_source = LOADADDR(.iwram);

    .bss (NOLOAD) : { *(.bss .bss.*) . = ALIGN(4); _stack_end = .; } > IWRAM
    _stack_start = ORIGIN(IWRAM) + LENGTH(IWRAM);

    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}

ASSERT(LOADADDR(.data) - LOADADDR(.iwram) == ADDR(.data) - ADDR(.iwram), ".data must follow .iwram in ROM as in RAM")
