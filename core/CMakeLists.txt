# The library: plain C++20 with no Qt. io/ is a target of its own.
find_package(Threads REQUIRED)

set(folders map query trace engine prepare algorithms route walk search study)
list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_library(pathlight_core STATIC ${sources})
add_library(pathlight::core ALIAS pathlight_core)
set_target_properties(pathlight_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(pathlight_core PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, and a run must be the same on every machine.
target_compile_options(pathlight_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
# The sources are UTF-8, and their [[gnu::...]] attributes and GCC pragmas are only hints for speed.
target_compile_options(pathlight_core PUBLIC "$<$<CXX_COMPILER_ID:MSVC>:/utf-8;/Zc:preprocessor;/wd5030;/wd4068>")
target_include_directories(pathlight_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/pathlight>)
target_link_libraries(pathlight_core PUBLIC Threads::Threads)
target_precompile_headers(pathlight_core PRIVATE ${standard_headers})

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/pathlight)
write_basic_package_version_file(pathlight-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS pathlight_core EXPORT pathlight-targets COMPONENT library)
install(EXPORT pathlight-targets NAMESPACE pathlight:: DESTINATION ${package} COMPONENT library)
install(FILES pathlight-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/pathlight-config-version.cmake
    DESTINATION ${package} COMPONENT library)
install(DIRECTORY ${folders}
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/pathlight/core COMPONENT library
    FILES_MATCHING PATTERN *.h)
