function(add_benchmark name)
    add_executable(${name}_benchmark ${name}.cpp)
    target_link_libraries(${name}_benchmark PRIVATE test_support ${ARGN})
endfunction()

find_package(Boost REQUIRED)
add_benchmark(solvers pathlight::io Boost::boost)
add_benchmark(routes pathlight::io)
