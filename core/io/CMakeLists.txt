# Reading and writing files. It needs Qt Gui for pictures, but no display.
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(pathlight_io STATIC ${sources})
add_library(pathlight::io ALIAS pathlight_io)
target_link_libraries(pathlight_io PUBLIC pathlight::core Qt6::Gui)
target_include_directories(pathlight_io SYSTEM PRIVATE ${ZLIB_INCLUDE_DIRS} ${ZSTD_INCLUDE_DIR})
target_link_libraries(pathlight_io PRIVATE ${ZLIB_LIBRARIES} ${ZSTD_LIBRARY})
# yaml-cpp's target gained a namespace in 0.8.
target_link_libraries(pathlight_io PRIVATE
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_precompile_headers(pathlight_io PRIVATE
    <QFile> <QImage> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression> <QTextStream>
    ${standard_headers})

set_target_properties(pathlight_io PROPERTIES EXPORT_NAME io POSITION_INDEPENDENT_CODE ON)
install(TARGETS pathlight_io EXPORT pathlight-io-targets COMPONENT library)
install(EXPORT pathlight-io-targets NAMESPACE pathlight::
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/pathlight COMPONENT library)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/pathlight/core/io COMPONENT library
    FILES_MATCHING PATTERN *.h)
