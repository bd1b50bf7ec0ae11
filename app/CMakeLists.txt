file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pathlight ${sources})
target_link_libraries(pathlight PRIVATE pathlight::ui)
target_compile_definitions(pathlight PRIVATE PATHLIGHT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(pathlight PRIVATE <QCommandLineParser> <QFile> <QImage> ${standard_headers})

install(TARGETS pathlight)
