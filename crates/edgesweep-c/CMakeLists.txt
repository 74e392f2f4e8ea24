# add_subdirectory(PATH/TO/edgesweep/crates/edgesweep-c edgesweep)
# target_link_libraries(your_program PRIVATE edgesweep)
cmake_minimum_required(VERSION 3.15)

set(EDGESWEEP_TARGET "" CACHE STRING "The Rust target, such as thumbv6m-none-eabi. Empty for the host")
option(EDGESWEEP_SMALL "Optimise for size, as a MinSizeRel build does" OFF)
option(EDGESWEEP_IWRAM "On the Game Boy Advance, put the hottest loops in .iwram" OFF)

if(EDGESWEEP_TARGET)
    set(arguments ${EDGESWEEP_TARGET})
elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Set EDGESWEEP_TARGET to the Rust target for your chip: docs/c.md lists them")
else()
    set(arguments host)
endif()
if(EDGESWEEP_SMALL OR CMAKE_BUILD_TYPE STREQUAL "MinSizeRel")
    list(APPEND arguments --small)
endif()
if(EDGESWEEP_IWRAM)
    list(APPEND arguments --iwram)
endif()
if(DEFINED ENV{CARGO_TARGET_DIR})
    set(folder $ENV{CARGO_TARGET_DIR})
else()
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/cargo)
endif()

# It runs on every build. Cargo knows what is stale, and an unchanged library is not touched.
set(library ${CMAKE_CURRENT_BINARY_DIR}/libedgesweep.a)
add_custom_target(edgesweep_build
    COMMAND ${CMAKE_COMMAND} -E env CARGO_TARGET_DIR=${folder} AR=${CMAKE_AR}
        sh ${CMAKE_CURRENT_SOURCE_DIR}/build ${arguments} --output ${library}
    BYPRODUCTS ${library}
    VERBATIM)

add_library(edgesweep INTERFACE)
add_dependencies(edgesweep edgesweep_build)
target_include_directories(edgesweep INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/include)
target_link_libraries(edgesweep INTERFACE ${library})
# The library is one object file, so without this a program would hold all of it.
if(APPLE)
    target_link_options(edgesweep INTERFACE LINKER:-dead_strip)
else()
    target_link_options(edgesweep INTERFACE LINKER:--gc-sections)
endif()
# The library says that its stack holds no code. GNU ld warns if newlib's objects are silent on that.
if(EDGESWEEP_TARGET MATCHES "-none-")
    target_link_options(edgesweep INTERFACE LINKER:-z,noexecstack)
endif()
