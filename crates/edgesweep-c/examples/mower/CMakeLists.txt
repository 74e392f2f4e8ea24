cmake_minimum_required(VERSION 3.15)
set(CMAKE_TOOLCHAIN_FILE ${CMAKE_CURRENT_LIST_DIR}/cortex-m0.cmake)
set(CMAKE_BUILD_TYPE MinSizeRel)
project(mower C)

add_executable(mower main.c board.c)
target_compile_options(mower PRIVATE -Wall -Wextra -pedantic)
target_link_options(mower PRIVATE -nostartfiles -T${CMAKE_CURRENT_SOURCE_DIR}/board.ld LINKER:--print-memory-usage)

add_subdirectory(../.. edgesweep)
target_link_libraries(mower PRIVATE edgesweep)
