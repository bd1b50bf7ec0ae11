# Another project's use of the library: the manual's example, built against an installed Pathlight
# or, with FETCH, against its sources. Qt is kept out of reach.
cmake_minimum_required(VERSION 3.25)
project(example CXX)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(CMAKE_DISABLE_FIND_PACKAGE_Qt6 ON)
if(FETCH)
    include(FetchContent)
    FetchContent_Declare(pathlight SOURCE_DIR ${root})
    FetchContent_MakeAvailable(pathlight)
else()
    find_package(pathlight 1.0 REQUIRED)
endif()

set(page ${root}/resources/manual/library.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```cpp\n([^`]*)```" example "${text}")
file(WRITE ${PROJECT_BINARY_DIR}/example.cpp "${CMAKE_MATCH_1}")
add_executable(example ${PROJECT_BINARY_DIR}/example.cpp)
target_link_libraries(example PRIVATE pathlight::core)
