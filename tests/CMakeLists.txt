find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC pathlight::core Qt6::Test)
target_compile_definitions(test_support PUBLIC PATHLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(test_support PRIVATE ${standard_headers})

# One program a layer, and one CTest test for each NAME_test.cpp in it, called LAYER/NAME.
function(add_layer_tests layer)
    file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    add_executable(${layer}_tests ${sources})
    set_target_properties(${layer}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${layer}_tests PRIVATE test_support ${ARGN})
    target_precompile_headers(${layer}_tests PRIVATE <QTest> ${standard_headers})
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
add_layer_tests(ui pathlight::ui)
target_precompile_headers(ui_tests PRIVATE <QMainWindow>)
add_layer_tests(app pathlight::io)
target_compile_definitions(app_tests PRIVATE PATHLIGHT_EXECUTABLE="$<TARGET_FILE:pathlight>")

# A student's program, for the commands and the window to run.
add_executable(pupil pupil/main.cpp core/model_student.cpp)
target_link_libraries(pupil PRIVATE test_support)
set_property(SOURCE app/grade_test.cpp ui/my_program_test.cpp
    PROPERTY COMPILE_DEFINITIONS PATHLIGHT_PUPIL="$<TARGET_FILE:pupil>")

# For the thread sanitizer. It cannot see the locks inside Qt, so the window's tests stay out.
set_tests_properties(core/worker core/route core/bench PROPERTIES LABELS threads)

if(NOT PATHLIGHT_SANITIZE)
    set(scratch ${CMAKE_CURRENT_BINARY_DIR}/library)
    add_test(NAME core/install
        COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component library --prefix ${scratch}/prefix)
    set_tests_properties(core/install PROPERTIES FIXTURES_SETUP installed)
    foreach(way INSTALLED FETCH READERS)
        string(TOLOWER core/example-${way} name)
        add_test(NAME ${name}
            COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/library ${scratch}/${way}
                --build-generator ${CMAKE_GENERATOR} --build-noclean
                --build-options -D${way}=ON -DCMAKE_PREFIX_PATH=${scratch}/prefix
                --test-command ${CMAKE_CTEST_COMMAND} --no-tests=error --output-on-failure)
        set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED installed)
    endforeach()
    # It builds the whole library, so it is to start first.
    set_tests_properties(core/install core/example-fetch PROPERTIES COST 1000)
endif()

if(PATHLIGHT_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
