# Reading and writing files. It needs Qt Gui for pictures, but no display.
find_package(yaml-cpp REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(pathlight_io STATIC ${sources})
add_library(pathlight::io ALIAS pathlight_io)
target_link_libraries(pathlight_io PUBLIC pathlight::core Qt6::Gui)
# yaml-cpp's target gained a namespace in 0.8.
target_link_libraries(pathlight_io PRIVATE
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_precompile_headers(pathlight_io PRIVATE
    <QFile> <QImage> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression> <QTextStream>
    ${standard_headers})
