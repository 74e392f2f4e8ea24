# Builds hill.gba into $(OUT). A real console also wants the header that `gbafix` writes.

EDGESWEEP := ../..
OUT ?= $(EDGESWEEP)/target/gba
CFLAGS := -mcpu=arm7tdmi -mthumb -O2 -std=c99 -Wall -Wextra -pedantic -I$(EDGESWEEP)/include
LDFLAGS := -nostartfiles --specs=nano.specs -Tgba.ld -Wl,--gc-sections,-z,noexecstack

$(OUT)/hill.gba: $(OUT)/hill.elf
	arm-none-eabi-objcopy -O binary $< $@

$(OUT)/hill.elf: start.s main.c screen.c $(OUT)/libedgesweep.a hill.h screen.h gba.ld
	arm-none-eabi-gcc $(CFLAGS) $(LDFLAGS) $(filter %.s %.c %.a,$^) -o $@

# Cargo knows what is stale, and an unchanged library is not touched.
$(OUT)/libedgesweep.a: always
	$(EDGESWEEP)/build thumbv4t-none-eabi --iwram --output $@

.PHONY: always
