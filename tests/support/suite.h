// Lets one program hold many Qt Test classes: `core_tests NAME [Qt Test arguments]` runs the class
// in NAME_test.cpp, and `core_tests` alone runs them all.
#pragma once

#include <QObject>

#include <memory>

namespace pathlight::test {

bool addSuite(const char* file, std::unique_ptr<QObject> (*make)());
int runSuites(int argc, char** argv);

} // namespace pathlight::test

#define PATHLIGHT_SUITE(Class)                                                                     \
    [[maybe_unused]] static const bool added = pathlight::test::addSuite(                          \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
