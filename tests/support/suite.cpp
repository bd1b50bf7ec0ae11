#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTest>

#include <map>

// The thread sanitizer cannot see the lock on which Qt Test waits for its watchdog. This leaves out
// only the calls that Qt itself makes to the C and C++ libraries.
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libQt6Test.so";
}

namespace pathlight::test {
namespace {

auto& suites() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> byName;
    return byName;
}

} // namespace

bool addSuite(const char* file, std::unique_ptr<QObject> (*make)()) {
    return suites().emplace(QFileInfo(file).fileName().remove("_test.cpp"), make).second;
}

int runSuites(int argc, char** argv) {
    if (argc > 1) {
        const auto suite = suites().find(argv[1]);
        if (suite == suites().end()) {
            qCritical("There is no suite called %s.", argv[1]);
            return 2;
        }
        return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        failures += QTest::qExec(make().get(), argc, argv);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace pathlight::test
