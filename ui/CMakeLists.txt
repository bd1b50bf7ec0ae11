find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(pathlight_ui STATIC ${sources})
add_library(pathlight::ui ALIAS pathlight_ui)
set_target_properties(pathlight_ui PROPERTIES AUTOMOC ON)
target_include_directories(pathlight_ui SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
target_link_libraries(pathlight_ui PUBLIC pathlight::io Qt6::Widgets PRIVATE Qt6::Svg ${CGIF_LIBRARY})
target_precompile_headers(pathlight_ui PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QLabel> <QMenu> <QMouseEvent>
    <QPainter> <QPainterPath> <QPushButton> <QSpinBox> <QTimer> ${standard_headers})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS
    ${resources}/assignment/* ${resources}/icons/* ${resources}/lessons/*
    ${resources}/manual/*.md ${resources}/maps/*)
qt_add_resources(pathlight_ui resources PREFIX / BASE ${resources} FILES ${files})
