//! Start-up, output and cost counters for the three emulated boards.
//!
//! A program names its main function with [`entry!`]. The emulator exits with success when that
//! returns, and with failure on a panic, a fault or a stack that outgrew RAM.

#![no_std]

#[cfg_attr(board = "gba", path = "gba.rs")]
#[cfg_attr(not(board = "gba"), path = "cortex_m.rs")]
mod hardware;
pub mod rom;
mod stack;

#[cfg(feature = "log")]
#[doc(hidden)]
pub use hardware::log;
pub use hardware::{cost, print_hex};
pub use stack::peak_stack;

/// Makes `$main`, a `fn()`, the program.
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        #[unsafe(no_mangle)]
        fn board_main() {
            $main()
        }
    };
}

fn run() -> ! {
    unsafe extern "Rust" {
        safe fn board_main();
    }
    stack::paint();
    board_main();
    hardware::exit(!stack::overflowed())
}

#[cfg(feature = "log")]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    log::panic(info);
    hardware::exit(false)
}

/// Calls a function that nothing defines, so only firmware that cannot panic links.
#[cfg(not(feature = "log"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn this_firmware_can_panic() -> !;
    }
    this_firmware_can_panic()
}

fn hex_digits(number: u32) -> impl Iterator<Item = u8> {
    let digit = move |place: u32| b"0123456789abcdef"[(number >> (4 * place)) as usize & 15];
    (0..8).rev().map(digit)
}
