//! Runs one frame on an emulated board, and prints the bytes of stack that it took.

#![no_std]
#![no_main]

board::entry!(main);

fn main() {
    board::print_hex(board::peak_stack(&mut || targets::frame().expect("the scene is in range")));
}
