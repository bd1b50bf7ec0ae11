cmake_minimum_required(VERSION 3.25)
project(pathlight VERSION 1.0.0 DESCRIPTION "See how pathfinding works" LANGUAGES CXX)

# A project that pulls Pathlight in gets the Qt-free library alone, unless it asks for more.
option(PATHLIGHT_PROGRAM "Build the program, which needs Qt" ${PROJECT_IS_TOP_LEVEL})
option(PATHLIGHT_BENCHMARKS "Build the benchmarks, which need Boost.Graph" OFF)
set(PATHLIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(GNUInstallDirs)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests" ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-add would round differently from one processor to the next.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        -ffp-contract=off)
endif()
if(PATHLIGHT_SANITIZE)
    add_compile_options(-fsanitize=${PATHLIGHT_SANITIZE} -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${PATHLIGHT_SANITIZE})
endif()

# Reading these takes longer than compiling most files does, so every target precompiles them.
set(standard_headers
    <algorithm> <chrono> <cmath> <condition_variable> <functional> <map> <memory> <optional> <ranges>
    <set> <span> <stop_token> <string> <thread> <typeindex> <variant> <vector>)

add_subdirectory(core)

if(PATHLIGHT_PROGRAM)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    # Told that the compiler has concepts, the moc of Qt 6.4 fails on the standard headers.
    set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries
    add_subdirectory(core/io)
    add_subdirectory(ui)
    add_subdirectory(app)
    add_subdirectory(resources)
    if(BUILD_TESTING)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
