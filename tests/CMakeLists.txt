find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC pathlight::core Qt6::Test)
target_compile_definitions(test_support PUBLIC PATHLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program a layer, and one CTest test for each NAME_test.cpp in it, called LAYER/NAME.
function(add_layer_tests layer)
    file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    add_executable(${layer}_tests ${sources})
    set_target_properties(${layer}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${layer}_tests PRIVATE test_support ${ARGN})
    target_precompile_headers(${layer}_tests PRIVATE <QTest>)
    foreach(source ${sources})
        if(source MATCHES "([a-z_]+)_test\\.cpp$")
            add_test(NAME ${layer}/${CMAKE_MATCH_1} COMMAND ${layer}_tests ${CMAKE_MATCH_1})
            set_tests_properties(${layer}/${CMAKE_MATCH_1} PROPERTIES
                ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        endif()
    endforeach()
endfunction()

add_layer_tests(core)
add_layer_tests(io pathlight::io)
add_layer_tests(app pathlight::io)
add_dependencies(app_tests pathlight)
target_compile_definitions(app_tests PRIVATE PATHLIGHT_EXECUTABLE="$<TARGET_FILE:pathlight>")

if(PATHLIGHT_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
